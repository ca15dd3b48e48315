"""A shuffled deck whose cards are drawn only when they are read."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from flint import fmpq

from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.machine.exact.forks import Fork, Options
from quizapp.model.machine.exact.hands import Hand
from quizapp.model.machine.exact.summaries import is_plain
from quizapp.model.machine.runtime.operators import OPERATORS
from quizapp.model.machine.runtime.unordered import Inspected
from quizapp.model.machine.runtime.values import Builtin, Drawn, Record, StandIn, concrete

_HIDDEN, _GONE = range(2)


class Cards:
    """The cards of one shuffle, which all its states share."""

    is_constant = True

    def __init__(self, cards: Sequence[Any], site: int, deals_hands: bool) -> None:
        """If `deals_hands`, a slice is dealt all at once and in no order."""
        self.cards = cards
        self.site = site
        self.deals_hands = deals_hands

    def __repr__(self) -> str:
        return repr((self.site, self.cards))


class Deck(StandIn, Record):
    """Each of `places` is hidden, holds its card in a tuple, or is gone: read, and forgotten.

    `left` has each card that may be hidden, as its first place among the cards. `hands` has the
    slices that were dealt at once.
    """

    __slots__ = ("hands", "is_drawn", "left", "of", "places")
    description = "a list"
    is_mutable = True

    def __init__(self, of: Cards, left: Sequence[int], length: int) -> None:
        self.of = of
        self.left = tuple(sorted(left))
        self.is_drawn = True  # whether its slices are `Drawn` or plain lists
        self.places: list[Any] = [_HIDDEN] * length
        self.hands: tuple[tuple[range, tuple[Any, ...], list[bool]], ...] = ()

    def concrete(self) -> Any:
        raise Inspected(self, frozenset({self.of.site}))

    def __bool__(self) -> bool:
        return bool(self.places)

    def source(self) -> Any:
        """For a loop, which forgets each card once it has passed. So nothing else may read them."""
        dealing = Deck(self.of, self.left, 0)
        dealing.places, self.places, self.left = self.places, [_GONE] * len(self.places), ()
        return dealing

    def __getitem__(self, place: int) -> Any:
        card = self._card(place)
        self.places[place] = _GONE
        return card

    def applied(self, builtin: Builtin, args: tuple[Any, ...]) -> Any:
        name, places = builtin.name, range(len(self.places))
        if args[0] is not self:
            return self.concrete()
        if (
            name in ("in", ".count", "count")
            and self.places.count(_HIDDEN) == len(self.left)
            and _GONE not in self.places
        ):
            known = [place[0] for place in self.places if place != _HIDDEN]
            return builtin([*known, *(self.of.cards[i] for i in self.left)], *args[1:])
        match name, [*map(concrete, args[1:])]:
            case "len" | "not" | "bool", []:
                return builtin(places)
            case "enumerate", _:
                return builtin.function(*args)
            case "[]", [index]:
                return self._card(builtin(places, index))
            case ".pop", [] | [_] as index if places and not self.hands:
                place = OPERATORS["[]"](places, *index or [-1])
                card = self._card(place)
                del self.places[place]
                return card
            case ".index", [item] if is_plain(item):
                found = (place for place in places if OPERATORS["=="](self._card(place), item))
                return self.concrete() if (first := next(found, None)) is None else first
            case "[:]", ends:
                return self._slice(builtin(places, *ends))
        return self.concrete()

    def _card(self, place: int) -> Any:
        if self.places[place] == _HIDDEN:
            raise Fork(self, partial(self._options, range(place, place + 1)))
        return self.concrete() if self.places[place] == _GONE else self.places[place][0]

    def _slice(self, places: range) -> Any:
        listed = Drawn if self.is_drawn else list
        for dealt, cards, is_settled in self.hands:
            if dealt == places:
                return Hand(listed(cards), frozenset({self.of.site}), is_settled)
        if self.of.deals_hands and places[1:] and all(self.places[i] == _HIDDEN for i in places):
            raise Fork(self, partial(self._options, places))
        return listed(map(self._card, places))

    def _options(self, places: range, allowance: Allowance) -> Options:
        if places[1:]:
            hands = outcomes.probabilities(outcomes.dealt_sorted(allowance, len(places), self.left))
            return [(partial(_deal, places, hand), chance) for (hand,), chance in hands]
        return [
            (partial(_deal, places, (card,)), fmpq(copies, len(self.left)))
            for card, copies in Counter(self.left).items()
        ]


def _deal(places: range, hand: tuple[int, ...], deck: Deck) -> None:
    left, cards = list(deck.left), tuple([deck.of.cards[card] for card in hand])
    for place, card in zip(places, hand, strict=True):
        left.remove(card)
        deck.places[place] = _GONE if hand[1:] else cards
    deck.left = tuple(left)
    if hand[1:]:
        deck.hands += ((places, cards, [False]),)
