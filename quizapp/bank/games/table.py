"""A table, compiled from its YAML: a model that deals, and what is shown, paid or bet on."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from random import Random
from typing import NamedTuple

from quizapp.bank.faults import Collect, Place, ProblemError
from quizapp.bank.games.clue import Clue
from quizapp.bank.games.deal import Deal
from quizapp.bank.games.entry import Game, TableEntry
from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS
from quizapp.model.syntax.source import Model
from quizapp.text.english import did_you_mean

NARROWEST, WIDEST = Fraction(1, 10), 10**6

_DRAW = re.compile(rf"\b({'|'.join(DRAWS)})\s*\(")
_NUMBER = re.compile(r"(\d{1,9}(?:/[1-9]\d{0,8})?|\d{0,9}\.\d{1,9})\s*(%?)")


class Insider(NamedTuple):
    knows: str  # in words, such as `the last die`
    secret: Clue
    chance: Fraction  # that anyone at the table has been told it
    is_named: bool


class Bet(NamedTuple):
    that: str  # in words, such as `the total is 7`
    wins: str  # the condition


class Table:
    """Faults that need no solving are in `errors`. `bank/verify/games.py` finds the rest."""

    def __init__(self, entry: TableEntry) -> None:
        self.entry = entry
        self.errors: list[ProblemError] = []
        self.quantities: dict[tuple[Place, str], None] = {}  # each with where it was written
        spec = entry.spec
        self.deal = Deal(textwrap.dedent(spec["model"]).rstrip())
        self._variables = self._read_model()
        self.reveals = [self._clue(("reveals", at), t) for at, t in enumerate(spec["reveals"])]
        self.showdown = self._clue(("showdown",), spec["showdown"]) if spec["showdown"] else None
        self.bets = [
            Bet(bet["that"], self._quantity(("bets", at, "wins"), bet["wins"]))
            for at, bet in enumerate(spec["bets"])
        ]
        self.pays, self.width = "", Fraction(0)
        self.insider: Insider | None = None
        if entry.game is Game.MARKET:
            self._read_market()
            return
        for key in filter(spec.get, ("pays", "width", "insider")):
            remedy = "Remove it, or make the market a table of its own."
            self._refuse((key,), f"a table with `bets` has no `{key}`", remedy)

    def reveal_all(self, random: Random) -> tuple[Deal, list[str]]:
        """A new deal as it is known after every reveal, and what they said."""
        deal, said = self.deal, []
        for clue in self.reveals:
            values = clue.draw(deal, random)
            deal = clue.heard(deal, values)
            said.append(clue.say(values))
        return deal, said

    def _read_model(self) -> frozenset[str] | None:
        """The names that it sets, or None if it is faulty."""
        with Collect(self.errors), solving(("model",)):
            if found := re.search(r"^return\b", self.deal.model, re.MULTILINE):
                raise has_return(self.deal.model.count("\n", 0, found.start()))
            return Model(f"{self.deal.model}\nreturn 0", "mean").assigned
        return None

    def _read_market(self) -> None:
        spec = self.entry.spec
        if not spec["pays"]:
            remedy = "Say what the contract is worth, as in `pays: a + b`, or list `bets`."
            self._refuse((), "`pays` is missing", remedy)
            return
        self.pays = self._quantity(("pays",), spec["pays"])
        self.width = _number(spec["width"] or "")
        if not NARROWEST <= self.width <= WIDEST or (100 * self.width).denominator > 1:
            remedy = "It is the widest quote allowed. Try the contract's standard deviation."
            cause = f"`width` must be from 0.1 to {WIDEST:,}, with at most two decimals"
            self._refuse(("width",), cause if spec["width"] else "`width` is missing", remedy)
        if insider := spec["insider"]:
            secret = self._clue(("insider", "secret"), insider["secret"])
            chance = _number(insider["chance"])
            if not 0 < chance <= 1:
                cause = "`chance` must be above 0 and at most 1"
                self._refuse(("insider", "chance"), cause, "Write it as 1/2, 0.5 or 50%.")
            self.insider = Insider(insider["knows"].rstrip("."), secret, chance, insider["named"])

    def _clue(self, place: Place, template: str) -> Clue:
        clue = Clue(template)
        if clue.has_stray_braces or not clue.quantities:
            remedy = "Put what it tells in double braces, as in `The first die shows {{a}}.`"
            cause = "its braces do not pair up" if clue.has_stray_braces else "this reveals nothing"
            self._refuse(place, cause, remedy)
        for quantity in clue.quantities:
            self._quantity(place, quantity)
        return clue

    def _quantity(self, place: Place, written: str) -> str:
        with Collect(self.errors), solving(place):
            if not written.strip():
                raise ProblemError(place, "these braces are empty", "Put a variable in them.")
            if draw := _DRAW.search(written):
                remedy = "Draw it in the model, and give its name here."
                raise ProblemError(place, f"only the model may call `{draw[1]}()`", remedy)
            Model(f"return ({written})", "mean")
            if self._variables is not None:
                for name in sorted(Model(f"{self.deal.model}\nreturn ({written})", "mean").names):
                    remedy = did_you_mean(name, self._variables) or "Set it in the model."
                    is_in_model = not re.search(rf"\b{name}\b", written)
                    at = ("model",) if is_in_model else place
                    raise ProblemError(at, f"unknown name `{name}`", remedy)
        self.quantities[place, written] = None
        return written

    def _refuse(self, place: Place, cause: str, remedy: str) -> None:
        self.errors.append(ProblemError(place, cause, remedy))


@contextmanager
def solving(place: Place) -> Iterator[None]:
    """Turns a model's error into a fault at `place`."""
    try:
        yield
    except ModelError as error:
        offset = (error.line or 1) - 1 if place == ("model",) else 0
        remedy = "docs/drills.md says what a table may use."
        raise ProblemError(place, error.message, remedy, offset) from None


def has_return(offset: int = 0) -> ProblemError:
    remedy = "It only deals. Put what the contract is worth in `pays`, or list `bets`."
    return ProblemError(("model",), "a table's model has no `return`", remedy, offset)


def _number(text: str) -> Fraction:
    """Zero for anything that is not a number, since no key allows that."""
    found = _NUMBER.fullmatch(text.strip())
    return Fraction(found[1]) / (100 if found[2] else 1) if found else Fraction(0)
