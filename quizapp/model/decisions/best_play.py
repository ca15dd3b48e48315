"""Finds the best strategy for a model that decides, or says why there is none."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

from quizapp.garbage import without_garbage_collection
from quizapp.model.decisions.beliefs import Positions
from quizapp.model.decisions.optimum import AllDiscarded, NoOptimum, Optimum, best_mean
from quizapp.model.decisions.rewards import add_rewards
from quizapp.model.decisions.states import START, Limitless, NeverEnds, States
from quizapp.model.errors import NOTHING_KEPT, ModelError
from quizapp.model.exact.budget import Allowance, NotExact, TooManyStates, too_long
from quizapp.model.limits import MAX_BEST_PLAY_STEPS
from quizapp.model.machine.compiler.survey import Marks
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.cards import ToldApart
from quizapp.model.machine.runtime.choices import Observation, Policy
from quizapp.model.machine.runtime.execution import Code
from quizapp.model.machine.runtime.unordered import Inspected
from quizapp.solver.numbers import FormulaError, Number, checked

_UNBOUNDED = (
    "the value of this game is unbounded: going round this loop once more is always better, so "
    "best play never ends"
)
_NEVER_ENDS = "play never ends once it gets here, whatever is chosen: give this loop a way out"
_LIMITLESS = (
    "this game keeps reaching new positions, so its value may be unbounded, or best play may "
    "never end: limit the rounds or the total, as in `while total < 100 and decide(...)`"
)


@dataclass(frozen=True)
class BestPlay:
    value: Number  # the mean outcome
    positions: Positions
    optimum: Optimum
    steps: float  # those that solving took

    @cached_property
    def policy(self) -> Policy:
        """It holds only the start and the decisions that best play reaches, the nearest first."""
        positions, choices = self.positions, self.optimum.choices
        reached = [START]

        @cache
        def following(position: int) -> dict[Observation, int]:
            found = {}
            for target in positions.actions[position][choices[position]].targets:
                if (observation := positions.observation(target)) is None:
                    return following(target)  # a draw, which is the only target
                found[observation] = target
            reached.extend(found.values())
            return found

        onward = {position: following(position) for position in reached}
        return Policy({position: choices[position] for position in onward}, onward)


def find_best_play(compiled: Callable[[Marks], Code], goal: str) -> BestPlay:
    """Raises ModelError, since a model cannot even be simulated without its strategy."""
    allowance = Allowance(MAX_BEST_PLAY_STEPS)
    try:
        with without_garbage_collection():
            return _solved(compiled, 1 if goal == "max" else -1, allowance)
    except Limitless:
        raise ModelError(_LIMITLESS) from None
    except TooManyStates:
        raise ModelError(
            "this game has too many positions to find its best play: make it smaller, limit its "
            "rounds, or keep counts in place of lists"
        ) from None
    except NotExact as error:
        raise ModelError(
            f"best play cannot be found, because {error.reason}: a model that decides needs "
            "fractions, and draws with a finite list of outcomes"
        ) from None


def _solved(compiled: Callable[[Marks], Code], sign: int, allowance: Allowance) -> BestPlay:
    positions = _positions(compiled, sign, allowance)
    try:
        optimum = best_mean(positions.actions, allowance)
        value = checked(sign * Fraction(int(optimum.value.p), int(optimum.value.q)))
    except NoOptimum as loop:
        line = positions.states.line(positions.belief(loop.position)[0][0])
        raise ModelError(_UNBOUNDED if loop.is_unbounded else _NEVER_ENDS, line) from None
    except AllDiscarded:
        raise ModelError(NOTHING_KEPT) from None
    except FormulaError:
        raise too_long() from None
    return BestPlay(value, positions, optimum, allowance.steps - allowance.left)


def _positions(compiled: Callable[[Marks], Code], sign: int, allowance: Allowance) -> Positions:
    assumptions = Assumptions()
    while True:
        try:
            states = States(compiled(assumptions.marks), sign, allowance, assumptions)
            add_rewards(states)
            return Positions(states)
        except (Inspected, ToldApart) as failure:
            assumptions.revise(failure)
        except NeverEnds as trap:
            raise ModelError(_NEVER_ENDS, states.line(trap.state)) from None
