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
from quizapp.model.machine.exact.forks import Fork
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.choices import DECIDE, Observation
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
from quizapp.model.machine.runtime.trials import outcomes_of
from quizapp.model.machine.runtime.values import Replace, concrete
from quizapp.solver.numbers import FormulaError

START, END = 0, -1
_FEW_ROUNDS = 30
# In the exact solver's steps.
_PATIENCE = 1_500_000  # before a game is suspected of having no end of states
_MOVE_STEPS = 10
_SNAPSHOT_STEPS = 30
_MACHINE_STEPS = 16  # that make one of them
_PER_VALUE_SAVED = 1.5
_PAY_BELOW = MAX_TRIAL_STEPS - 10_000  # the machine's work is paid for in lots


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
        self._keys = FlatKeys(code)
        super().__init__(self._keys.code, "mean", allowance, assumptions)
        self.sign = sign
        self.actions: list[list[Action]] = []
        self.transfers: dict[tuple[int, int], list[Transfer]] = defaultdict(list)  # by option
        self.observations: list[Observation | None] = [None]
        self.totals: list[Sequence[Total]] = [()]  # of the first move to each state
        self._trials: list[Flat | Move] = [Move(ONE, (), ())]
        self._numbers: dict[Hashable, int] = {}
        self._faces: dict[int, list[tuple[Any, fmpq]]] = {}  # by the id of the request
        self._coin: tuple[Any, fmpq, fmpq] = (
            None,
            ZERO,
            ZERO,
        )  # the last flip's chance, and its sides
        with self.budget:
            self._explore()

    def _explore(self) -> None:
        stops = sum(map(bool, self.code.main.results)) + len(self.code.decisions)
        depth = layer_end = 0
        for state, trial in enumerate(self._trials):
            if state > layer_end:
                depth, layer_end = depth + 1, len(self._trials) - 1
                self.check_depth(depth // stops)
            actions: list[Action] = []
            self.actions.append(actions)
            if type(trial) is Flat:
                self._from_flat(trial, actions)
            elif observation := self.observations[state]:
                for option in range(len(observation[1])):
                    stack = self.stack(state)
                    resume(stack, pending(stack).result([option]))
                    actions.append(Action(ZERO, ZERO, {}))
                    self.run(stack, ONE)
            else:
                actions.append(Action(ZERO, ZERO, {}))
                _ = self.moves(cast(Move, trial)) if state else self.first_moves()

    def _from_flat(self, trial: Flat, actions: list[Action]) -> None:
        request, follow, answered = trial.request, self._follow, trial.answered
        if request.name == DECIDE:
            self.allowance.spend(_MOVE_STEPS * len(options := request.args[1]))
            for option in options:
                actions.append(action := Action(ZERO, ZERO, {}))
                follow(answered(option), ONE, action)
            return
        actions.append(action := Action(ZERO, ZERO, {}))
        if (faces := self._faces.get(id(request))) is None:
            faces = [(make(request), p) for make, p in self._branches_at([trial.frame])]
            if request.size is None and request.name != "uniform":  # or else they are mutable
                self._faces[id(request)] = faces
        self.allowance.spend(_MOVE_STEPS * len(faces))
        for face, chance in faces:
            follow(answered(face), chance, action)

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
        self.allowance.spend(_MOVE_STEPS)
        self._follow(stack, chance, self.actions[-1][-1])
        self._pay_machine()
        return []

    def _pay_machine(self) -> None:
        self.allowance.spend((MAX_TRIAL_STEPS - self.budget.left) / _MACHINE_STEPS)
        self.budget.left = MAX_TRIAL_STEPS

    def _follow(self, stack: Stack, chance: fmpq, action: Action, may_flip: bool = True) -> None:
        """Runs a trial to its next state, and records the move in `action`."""
        budget, keys = self.budget, self._keys
        if budget.left < _PAY_BELOW:
            self._pay_machine()
        keys.last_top = None
        totals: Sequence[Total] = ()
        try:
            try:
                stop: Any = advance(stack, budget)
            except (Fork, Replace):
                stop = self._advance(stack)
            cls = type(stop)
            if cls is Revisit:
                targets, target = action.targets, stop.state
                targets[target] = targets[target] + chance if target in targets else chance
                return None
            if cls is Returned:
                return self._end(stop, stack, chance, action)
            if (
                cls is Request
                and may_flip
                and stop.name == "flip"
                and self._flip(stack, stop, chance, action)
            ):
                return None
            if cls is Request and (flat := keys.of(stack, stop)):
                (key, cursors, slots), frame = flat, stack[0]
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
                self.allowance.spend(_SNAPSHOT_STEPS + self.snapshots.work * _PER_VALUE_SAVED)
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

    def _flip(self, stack: Stack, flip: Request, chance: fmpq, action: Action) -> bool:
        """Runs a single flip both ways at once if it can, which is quicker than making a state."""
        if (p := flip.args[0]) is not self._coin[0]:
            if type(p) is not Fraction or not 0 <= p.numerator <= p.denominator:
                return False
            self._coin = p, (heads := rational(p)), ONE - heads
        if flip.size is not None or (cursors := self._keys.cursors(stack)) is None:
            return False
        _, heads, tails = self._coin
        self.allowance.spend(2 * _MOVE_STEPS)
        trial = Flat(stack[0], flip, cursors)
        if tails:
            self._follow(
                trial.answered(False), tails if chance is ONE else chance * tails, action, False
            )
        if heads:
            self._follow(
                trial.answered(True), heads if chance is ONE else chance * heads, action, False
            )
        return True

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
