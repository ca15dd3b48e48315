"""What is known of one deal of a table's model. Every chance comes from the exact solver."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from quizapp.model.errors import ModelError
from quizapp.model.syntax.source import Model

STEPS = 100_000  # for one question to the solver. A round of a game asks some dozens.


class _Split(NamedTuple):
    """A quantity's median, and the chances that it is below and equal to it."""

    median: Fraction
    below: Fraction
    equal: Fraction

    @property
    def above(self) -> Fraction:
        return 1 - self.below - self.equal


@dataclass(frozen=True)
class Deal:
    """A quantity is an expression in the model's variables. Any method may raise ModelError."""

    model: str  # it has no `return`
    facts: tuple[str, ...] = ()  # conditions that are known to hold

    def given(self, quantity: str, value: Fraction, relation: str = "==") -> "Deal":
        return replace(self, facts=(*self.facts, f"({quantity}) {relation} {value}"))

    def mean(self, quantity: str) -> Fraction:
        return self._solve(quantity, "mean")

    def variance(self, quantity: str) -> Fraction:
        return self._solve(quantity, "variance")

    def draw(self, quantity: str, random: Random) -> Fraction:
        """A value at random, with its true chance, by bisection."""
        split = self._split(quantity)
        [side] = random.choices("<=>", [split.below, split.equal, split.above])
        if side == "=":
            return split.median
        return self.given(quantity, split.median, side).draw(quantity, random)

    def distribution(self, quantity: str) -> Iterator[tuple[Fraction, Fraction]]:
        """Each possible value with its chance."""
        split = self._split(quantity)
        if split.equal:
            yield split.median, split.equal
        for side, chance in (("<", split.below), (">", split.above)):
            if chance:
                within = self.given(quantity, split.median, side).distribution(quantity)
                yield from ((value, chance * share) for value, share in within)

    def _split(self, quantity: str) -> _Split:
        """The solver gives one number at a time, and only a median says where the values lie."""
        median = self._solve(quantity, "median")
        equal = self.mean(f"({quantity}) == {median}")
        below = self.mean(f"({quantity}) < {median}") if equal < 1 else Fraction(0)
        return _Split(median, below, equal)

    def _solve(self, quantity: str, report: str) -> Fraction:
        facts = (f"given({fact})" for fact in self.facts)
        return _solve("\n".join([self.model, *facts, f"return ({quantity})"]), report)


@lru_cache(maxsize=20_000)
def _solve(source: str, report: str) -> Fraction:
    # Imported here because they are slow to load, and every problem file's loader imports this.
    from quizapp.model.engines import MustSimulate, choose_engine
    from quizapp.model.program import bind

    answer = choose_engine(bind(Model(source, report), {}), STEPS)
    if isinstance(answer, MustSimulate):
        raise ModelError(f"its chances cannot be worked out exactly, because {answer.reason}")
    return Fraction(answer.value)
