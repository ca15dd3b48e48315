"""Finds the best strategy for a model that decides, or says why there is none."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from flint import fmpq

from quizapp.model.decisions.beliefs import Positions
from quizapp.model.decisions.optimum import AllDiscarded, Unbounded, best_mean
from quizapp.model.decisions.states import END, Limitless, States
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
    policy: Policy
    positions: Positions
    steps: float  # those that solving took


def find_best_play(compiled: Callable[[Marks], Code], goal: str) -> BestPlay:
    """Raises ModelError, since a model cannot even be simulated without its strategy."""
    allowance = Allowance(MAX_BEST_PLAY_STEPS)
    try:
        return _solved(_positions(compiled, allowance), 1 if goal == "max" else -1, allowance)
    except Limitless:
        raise ModelError(_LIMITLESS) from None
    except TooManyStates:
        raise ModelError(
            "this game has too many positions to find its best play: make it smaller, or keep "
            "counts in place of lists"
        ) from None
    except NotExact as error:
        raise ModelError(
            f"best play cannot be found, because {error.reason}: a model that decides needs "
            "fractions, and draws with a finite list of outcomes"
        ) from None


def _positions(compiled: Callable[[Marks], Code], allowance: Allowance) -> Positions:
    assumptions = Assumptions()
    while True:
        try:
            states = States(compiled(assumptions.marks), allowance, assumptions)
            _check_ends(states)
            return Positions(states)
        except (Inspected, ToldApart) as failure:
            assumptions.revise(failure)


def _check_ends(states: States) -> None:
    """Refuses a game with a state from which no choices lead to an end."""
    sources = defaultdict(list)
    for state, options in enumerate(states.options):
        for edges in options:
            for edge in edges:
                sources[edge.target].append(state)
            if states.code.discards and sum((edge.chance for edge in edges), fmpq(0)) < 1:
                sources[END].append(state)
    reached, trapped = [END], set(range(len(states.options)))
    for target in reached:
        for state in sources[target]:
            if state in trapped:
                trapped.remove(state)
                reached.append(state)
    if trapped:
        raise ModelError(_NEVER_ENDS, states.line(max(trapped)))


def _solved(positions: Positions, sign: int, allowance: Allowance) -> BestPlay:
    try:
        value, choices = best_mean(positions.actions, sign, allowance)
        mean = checked(sign * Fraction(int(value.p), int(value.q)))
    except Unbounded as loop:
        decision = positions.states.code.decisions[positions.observation(loop.position)[0]]
        raise ModelError(_UNBOUNDED, decision.line) from None
    except AllDiscarded:
        raise ModelError(NOTHING_KEPT) from None
    except FormulaError:
        raise too_long() from None
    return BestPlay(mean, _policy(positions, choices), positions, allowance.steps - allowance.left)


def _policy(positions: Positions, choices: list[int]) -> Policy:
    """It holds only the positions that best play reaches, the nearest first."""
    onward: dict[int, dict[Observation, int]] = {}
    reached = [0]
    for position in reached:
        if position not in onward:
            targets = positions.actions[position][choices[position]].targets
            onward[position] = {positions.observation(target): target for target in targets}
            reached += targets
    return Policy({position: choices[position] for position in onward}, onward)
