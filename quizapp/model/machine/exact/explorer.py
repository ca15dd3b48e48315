"""The states of a model and the moves between them.

A state is a trial that waits at a draw, or at an instruction that needs a draw which was put off.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, irrational
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.limits import MAX_TRIAL_STEPS
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.branches import Branches, branches
from quizapp.model.machine.exact.forks import Fork
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import (
    Code,
    OutOfSteps,
    Returned,
    Stack,
    Stop,
    advance,
    line_of,
    pending,
    resume,
)
from quizapp.model.machine.runtime.snapshots import Snapshot, Snapshots
from quizapp.model.machine.runtime.trials import outcomes_of
from quizapp.model.machine.runtime.values import Replace, concrete
from quizapp.solver.numbers import Budget, FormulaError

# In the exact solver's steps, of about half a microsecond.
MOVE_STEPS = 22
_PER_MACHINE_STEP = 0.08
_PER_VALUE_SAVED = 1.5


class Move(NamedTuple):
    """A way to the next draw, or to the end. Trials that `given` discards have none."""

    chance: fmpq
    state: Snapshot | None  # None once the trial has returned
    # The new state's totals, or else the outcomes, in terms of the totals of the state before.
    totals: Sequence[Total]


class Explorer:
    """Call its methods within `with explorer.budget`.

    They raise ModelError, NotExact, or a failure for `Assumptions.revise`.
    """

    def __init__(
        self, code: Code, report: str, allowance: Allowance, assumptions: Assumptions
    ) -> None:
        self.code = code
        self.report = report
        self.allowance = allowance
        self.assumptions = assumptions
        self.snapshots = Snapshots([Total])
        self.budget = Budget(MAX_TRIAL_STEPS)
        self._branches: dict[int, tuple[Request, Branches]] = {}

    def first_moves(self) -> list[Move]:
        return self.run(self.code.start(), CERTAIN)

    def restore(self, arrival: Move) -> Stack:
        """A fresh copy of the trial that a move led to."""
        assert arrival.state
        totals = [Total(0, {place: 1}, total.sites) for place, total in enumerate(arrival.totals)]
        return self.snapshots.restore(arrival.state, totals)

    def moves(self, arrival: Move, pick: Callable[[Branches], Branches] = list) -> list[Move]:
        """The moves on from the state that a move led to, for the branches that `pick` keeps."""
        moves = []
        self.budget.left = MAX_TRIAL_STEPS
        stack: Any = self.restore(arrival)
        is_at_draw = type(pending(stack)) is Request
        if is_at_draw:
            options, place = self._branches_at(stack), None
        else:
            fork = self._fork(stack)
            options, place = fork.options(self.allowance), self.snapshots.place_of(fork.stand_in)
        settle: Any
        for settle, chance in pick(options):
            stack = stack or self.restore(arrival)
            if is_at_draw:
                resume(stack, settle(pending(stack)))
            else:
                settle(self._fork(stack).stand_in if place is None else self.snapshots.made[place])
            moves += self.run(stack, chance)
            stack = None
        return moves

    def _branches_at(self, stack: Stack) -> Branches:
        # A request with nothing mutable in it is restored as the same object each time.
        request = pending(stack)
        if id(request) not in self._branches:
            try:
                found = branches(request, self.allowance, self.assumptions, self.code)
            except FormulaError as error:
                raise ModelError(str(error), line_of(stack, pending=True)) from None
            self._branches[id(request)] = request, found
        return self._branches[id(request)][1]

    def _fork(self, stack: Stack) -> Fork:
        """Runs again the instruction that needs a draw which was put off."""
        try:
            advance(stack, self.budget)
        except Fork as fork:
            return fork
        raise AssertionError("an instruction that forked once must fork again")

    def run(self, stack: Stack, chance: fmpq) -> list[Move]:
        """Runs a trial to its next draw."""
        budget, snapshots = self.budget, self.snapshots
        budget.left, snapshots.work = MAX_TRIAL_STEPS, 0
        try:
            stop = self._advance(stack)
            if type(stop) is Returned:
                return [Move(chance, None, [*map(_outcome, outcomes_of(stop, self.report, stack))])]
            return [] if stop is Stop.DISCARDED else [Move(chance, *snapshots.save(stack))]
        except OutOfSteps:
            raise NotExact("a trial takes too many steps") from None
        except FormulaError as error:
            raise ModelError(str(error), line_of(stack)) from None
        finally:
            work = (MAX_TRIAL_STEPS - budget.left) * _PER_MACHINE_STEP
            self.allowance.spend(MOVE_STEPS + work + snapshots.work * _PER_VALUE_SAVED)

    def _advance(self, stack: Stack) -> Request | Returned | Stop | Fork:
        while True:
            try:
                return advance(stack, self.budget)
            except Fork as fork:
                return fork
            except Replace as replace:
                self.allowance.spend(MOVE_STEPS)
                stack[:] = self.snapshots.restore(*self.snapshots.save(stack, replace.replaced))
                if not self.snapshots.has_saved(replace.stand_in):
                    concrete(replace.stand_in)  # the instruction makes the list anew each time


def _outcome(value: Any) -> Total:
    if type(value) is Total:
        return value
    if isinstance(value := concrete(value), float):
        raise irrational()
    return Total(value, {}, frozenset())
