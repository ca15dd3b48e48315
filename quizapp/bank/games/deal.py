"""What is known of one deal of a table's model. Every chance comes from the exact solver."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import TypeVar

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.solve import distribution, solve_exactly
from quizapp.model.program import Program, bind
from quizapp.model.syntax.source import Model

T = TypeVar("T")

STEPS = 100_000  # for one question to the solver. A round of a game asks some dozens.


@dataclass(frozen=True)
class Deal:
    """A quantity is an expression in the model's variables. Any method may raise ModelError."""

    model: str  # it has no `return`
    facts: tuple[str, ...] = ()  # conditions that are known to hold

    def given(self, quantity: str, value: Fraction) -> "Deal":
        return replace(self, facts=(*self.facts, f"({quantity}) == {value}"))

    def mean(self, quantity: str) -> Fraction:
        return _report(self._story(quantity), "mean")

    def variance(self, quantity: str) -> Fraction:
        return _report(self._story(quantity), "variance")

    def distribution(self, quantity: str) -> Mapping[Fraction, Fraction]:
        """Each possible value with its chance."""
        return _distribution(self._story(quantity))

    def draw(self, quantity: str, random: Random) -> Fraction:
        """A value at random, with its true chance."""
        chances = self.distribution(quantity)
        return random.choices(list(chances), list(map(float, chances.values())))[0]

    def _story(self, quantity: str) -> str:
        facts = (f"given({fact})" for fact in self.facts)
        return "\n".join([self.model, *facts, f"return ({quantity})"])


@lru_cache(maxsize=20_000)
def _report(source: str, report: str) -> Fraction:
    return Fraction(_solved(solve_exactly, Model(source, report)))


@lru_cache(maxsize=2_000)
def _distribution(source: str) -> Mapping[Fraction, Fraction]:
    return _solved(distribution, Model(source, "mean"))


def _solved(solve: Callable[[Program, int], T], model: Model) -> T:
    try:
        return solve(bind(model, {}), STEPS)
    except NotExact as error:
        cause = f"its chances cannot be worked out exactly, because {error.reason}"
        raise ModelError(cause) from None
