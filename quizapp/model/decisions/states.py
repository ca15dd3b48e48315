"""Every state that a trial can reach, whatever is chosen, and the moves between them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, cast

from flint import fmpq

from quizapp.model.decisions.flat import Flat, FlatKeys, Revisit
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, irrational
from quizapp.model.exact.outcomes import rational
from quizapp.model.exact.running.chains import ONE, ZERO, Row
from quizapp.model.limits import MAX_TRIAL_STEPS
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.explorer import Explorer, Move
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.choices import DECIDE, Observation
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import (
    Code,
    OutOfSteps,
    Returned,
    Stack,
    Stop,
    line_of,
    pending,
    resume,
)
from quizapp.model.machine.runtime.trials import outcomes_of
from quizapp.model.machine.runtime.values import concrete
from quizapp.solver.numbers import FormulaError

START, END = 0, -1
_FEW_ROUNDS = 30
# In the exact solver's steps.
_PATIENCE = 1_500_000  # before a game is suspected of having no end of states
_MOVE_STEPS = 10
_SNAPSHOT_STEPS = 30
_MACHINE_STEPS = 16  # that make one of them
_PER_VALUE_SAVED = 1.5


@dataclass(slots=True)
class Action:
    """What follows a choice or a draw. Any chance that is left over is that of returning."""

    reward: fmpq  # on average
    discarded: fmpq  # the chance that `given` discards the trial
    targets: Row


class Transfer(NamedTuple):
    """A move that carries totals."""

    chance: fmpq
    target: int  # a state, or END
    totals: Sequence[Total]  # the target's, or else the outcome, in terms of those before


class Limitless(NotExact):
    def __init__(self) -> None:
        super().__init__("its positions seem to have no limit")


class NeverEnds(Exception):
    """No choices lead from this state to an end."""

    def __init__(self, state: int) -> None:
        self.state = state


class States(Explorer):
    """Raises ModelError, NotExact, or a failure for `Assumptions.revise`.

    A state at a decision has an action for each option, and any other has just one. The rewards
    are the outcomes times `sign`, leaving out whatever the `transfers` carry.
    """

    def __init__(
        self, code: Code, sign: int, allowance: Allowance, assumptions: Assumptions
    ) -> None:
        super().__init__(code, "mean", allowance, assumptions)
        self.sign = sign
        self.actions: list[list[Action]] = []
        self.transfers: dict[tuple[int, int], list[Transfer]] = defaultdict(list)  # by option
        self.observations: list[Observation | None] = [None]
        self.totals: list[Sequence[Total]] = [()]  # of the first move to each state
        self._trials: list[Flat | Move] = [Move(ONE, (), ())]
        self._keys = FlatKeys(code)
        self._numbers: dict[Hashable, int] = {}
        self._faces: dict[int, list[tuple[Any, fmpq]]] = {}  # by the id of the request
        self._explore()

    def _explore(self) -> None:
        stops = sum(map(bool, self.code.main.results)) + len(self.code.decisions)
        depth = layer_end = 0
        for state, trial in enumerate(self._trials):
            if state > layer_end:
                depth, layer_end = depth + 1, len(self._trials) - 1
                self.check_depth(depth // stops)
            self.actions.append([])
            if type(trial) is Flat:
                with self._budget:
                    self._from_flat(trial)
            elif observation := self.observations[state]:
                with self._budget:
                    for option in range(len(observation[1])):
                        stack = self.stack(state)
                        resume(stack, pending(stack).result([option]))
                        self._follow(stack, ONE, self._new_action())
            else:
                self._new_action()
                _ = self.moves(cast(Move, trial)) if state else self.first_moves()

    def _from_flat(self, trial: Flat) -> None:
        request = trial.request
        if request.name == DECIDE:
            for option in request.args[1]:
                self._follow(trial.answered(option), ONE, self._new_action())
            return
        action, faces = self._new_action(), self._faces.get(id(request))
        if faces is None:
            faces = [(make(request), p) for make, p in self._branches_at([trial.frame])]
            if request.size is None and request.name != "uniform":  # or else they are mutable
                self._faces[id(request)] = faces
        for face, chance in faces:
            self._follow(trial.answered(face), chance, action)

    def _new_action(self) -> Action:
        self.actions[-1].append(action := Action(ZERO, ZERO, {}))
        return action

    def check_depth(self, rounds: int) -> None:
        """Gives up on meeting new states after more rounds than the model's numbers suggest."""
        code, allowance = self.code, self.allowance
        is_wandering = code.may_be_endless and rounds > _FEW_ROUNDS + 2 * code.largest_number
        if is_wandering and allowance.steps - allowance.left > _PATIENCE:
            raise Limitless

    def stack(self, state: int) -> Stack:
        """A fresh copy of the trial. Only its live slots mean anything."""
        trial = self._trials[state]
        return trial.answered(trial.request) if isinstance(trial, Flat) else self.restore(trial)

    def line(self, state: int) -> int:
        return line_of(self.stack(state), pending=True)

    def run(self, stack: Stack, chance: fmpq) -> list[Move]:
        """Adds a branch of a draw to the action that is being explored, in place of giving it."""
        self._follow(stack, chance, self.actions[-1][-1])
        return []

    def _follow(self, stack: Stack, chance: fmpq, action: Action, may_flip: bool = True) -> None:
        """Runs a trial to its next state, and records the move in `action`."""
        budget, keys, allowance = self._budget, self._keys, self.allowance
        budget.left, keys.last_top = MAX_TRIAL_STEPS, None
        totals: Sequence[Total] = ()
        try:
            stop: Any = self._advance(stack)
            allowance.spend(_MOVE_STEPS + (MAX_TRIAL_STEPS - budget.left) // _MACHINE_STEPS)
            if type(stop) is Revisit:
                target, keys.last_top = stop.state, None
            elif type(stop) is Returned:
                return self._end(stop, stack, chance, action)
            elif type(stop) is Request and (flat := keys.of(stack, stop)):
                (key, cursors, slots), frame = flat, stack[0]
                if may_flip and stop.name == "flip" and (heads := _chance_of_heads(stop)):
                    return self._flip(Flat(frame, stop, cursors), heads, chance, action)
                if slots:
                    totals = [frame[slot] for slot in slots]
                    for place, slot in enumerate(slots):
                        frame[slot] = Total(0, {place: 1}, totals[place].sites)
                if (target := self._numbers.setdefault(key, len(self.totals))) == len(self.totals):
                    self._add(Flat(frame, stop, cursors), totals, stop)
            elif stop is Stop.DISCARDED:
                action.discarded += chance
                return None
            else:
                self.snapshots.work = 0
                key, totals = self.snapshots.save(stack)
                allowance.spend(_SNAPSHOT_STEPS + self.snapshots.work * _PER_VALUE_SAVED)
                if (target := self._numbers.setdefault(key, len(self.totals))) == len(self.totals):
                    self._add(Move(chance, key, totals), totals, stop)
        except OutOfSteps:
            raise NotExact("a trial takes too many steps") from None
        except FormulaError as error:
            raise ModelError(str(error), line_of(stack)) from None
        targets = action.targets
        targets[target] = targets[target] + chance if target in targets else chance
        if totals:
            self._transfer(chance, target, totals)
        elif keys.last_top:
            keys.revisits[keys.last_top] = Revisit(target)
        return None

    def _flip(self, trial: Flat, heads: fmpq, chance: fmpq, action: Action) -> None:
        """Running both ways at once is quicker than making the flip a state."""
        heads = heads if chance is ONE else chance * heads
        self._follow(trial.answered(False), chance - heads, action, False)
        self._follow(trial.answered(True), heads, action, False)

    def _add(self, trial: Flat | Move, totals: Sequence[Total], stop: object) -> None:
        self._trials.append(trial)
        self.totals.append(totals)
        self.observations.append(
            stop.args if type(stop) is Request and stop.name == DECIDE else None
        )

    def _end(self, returned: Returned, stack: Stack, chance: fmpq, action: Action) -> None:
        outcome = returned.value
        if type(outcome) is not int:
            (outcome,) = outcomes_of(returned, self.report, stack)
            if type(outcome) is Total:
                return self._transfer(chance, END, [outcome])
            if isinstance(outcome := concrete(outcome), float):
                raise irrational()
            outcome = rational(outcome)
        if outcome:
            paid = chance * (self.sign * outcome)
            action.reward = paid if action.reward is ZERO else action.reward + paid
        return None

    def _transfer(self, chance: fmpq, target: int, totals: Sequence[Total]) -> None:
        source = len(self.actions) - 1, len(self.actions[-1]) - 1
        self.transfers[source].append(Transfer(chance, target, totals))


def _chance_of_heads(flip: Request) -> fmpq | None:
    """None unless it is a single flip that can fall either way."""
    p = flip.args[0]
    if flip.size is None and type(p) is Fraction:
        heads, flips = p.as_integer_ratio()
        return fmpq(heads, flips) if 0 < heads < flips else None
    return None
