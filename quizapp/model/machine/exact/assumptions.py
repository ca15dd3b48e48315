"""What the solver assumes that a model never looks at, so that it can be left out of the state.

Each assumption belongs to one site in the code, and is enforced by a stand-in that raises if the
model does look. The assumption is then weakened or dropped, and solving starts again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, assert_never

from quizapp.model.exact.urns import Urn
from quizapp.model.machine.compiler.survey import Mark
from quizapp.model.machine.exact.cards import ToldApart, one_of
from quizapp.model.machine.exact.histories import History
from quizapp.model.machine.exact.questions import Source
from quizapp.model.machine.exact.summaries import NeedsMore
from quizapp.model.machine.exact.totals import NeedsMoreItems, as_total
from quizapp.model.machine.runtime.unordered import Inspected, Unknown, Unordered
from quizapp.model.machine.runtime.values import NUMBERS

_LONGEST_HISTORY = 12
_MOST_SPLITS = 20  # of one deck, before all its cards are taken to differ


class Assumptions:
    def __init__(self, *, with_totals: bool = True) -> None:
        self._with_totals = with_totals
        self._failures: Counter[int] = Counter()
        self._keep: Counter[int] = Counter()
        self._patterns: dict[int, set[str]] = defaultdict(set)
        # Sites whose hands stand for summaries, with what more they need, and those at which no
        # summaries were enough.
        self._summarised: dict[int, frozenset[str]] = {}
        self._looked_into: set[int] = set()
        self._splits: Counter[int] = Counter()
        # For each deck, what each card has answered to the questions that told cards apart.
        self._answers: dict[tuple[int, str], str] = defaultdict(str)

    def marks(self, mark: Mark, site: int) -> Callable[[Any], Any] | None:
        """For `compile_model`."""
        failures = self._failures[site]
        match mark:
            case Mark.TOTAL:
                return partial(as_total, site) if self._with_totals and not failures else None
            case Mark.GROWING:
                return partial(self._growing, site, failures) if failures < 2 else None
            case Mark.SAME_DRAWS:
                return None if failures else partial(_as_one_draw, site)
            case _:
                assert_never(mark)

    def _growing(self, site: int, failures: int, empty: Any) -> Any:
        """First try keeping only its end, and then only what it holds in any order."""
        if type(empty) in (list, str) and not failures and self._with_totals:
            watched = tuple((word, False) for word in sorted(self._patterns[site]))
            return History(empty, site, self._keep[site], watched)
        return empty if type(empty) is str else Unordered(empty, frozenset({site}))

    def may_summarise(self, site: int) -> bool:
        """Whether the list from this draw may be `Undrawn`."""
        return site not in self._looked_into

    def summarised(self, site: int, urn: Urn) -> Source:
        return Source(urn, site, self._summarised.setdefault(site, frozenset()))

    def ignores_order(self, site: int) -> bool:
        """Whether the list from this draw may be `Unordered`."""
        return not self._failures[site]

    def deals_lazily(self, site: int) -> bool:
        """Whether this shuffle or sample may give a `Deck`."""
        return self._failures[site] < 2

    def deck(self, site: int, cards: Sequence[Any]) -> Sequence[Any]:
        """The cards, which are immutable, with one value standing for all those of a class."""
        if self._splits[site] > _MOST_SPLITS:
            return cards
        classes = defaultdict(list)
        for card in cards:
            classes[self._answers[site, repr(card)]].append(card)
        try:
            merged = {answers: one_of(site, alike, alike) for answers, alike in classes.items()}
        except ValueError:
            return cards
        return [merged[self._answers[site, repr(card)]] for card in cards]

    def revise(self, failure: Inspected | ToldApart) -> None:
        if isinstance(failure, ToldApart):
            alike = failure.stand_in
            self._splits[alike.site] += 1
            for card, value in {*zip(map(repr, alike.cards), map(repr, alike.values), strict=True)}:
                self._answers[alike.site, card] += f" {value}"
            return
        for site in failure.sites:
            if isinstance(failure, NeedsMore):
                self._summarised[site] |= {failure.need}
            elif site in self._summarised and self.may_summarise(site):
                self._looked_into.add(site)
            elif isinstance(failure, NeedsMoreItems) and failure.keep <= _LONGEST_HISTORY:
                self._keep[site] = max(self._keep[site], failure.keep)
                self._patterns[site] |= {failure.pattern} if failure.pattern is not None else set()
            else:
                self._failures[site] += 1


def _as_one_draw(site: int, numbers: list[Any]) -> Any:
    """The size of a list of like draws, given it and then their numerical arguments."""
    if not NUMBERS.issuperset(map(type, numbers)):
        raise Inspected(Unknown(frozenset({site})), frozenset({site}))
    return numbers[0]
