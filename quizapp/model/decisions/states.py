"""Every state that a trial can reach, whatever is chosen, and the moves between them."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import fmpq

from quizapp.model.exact.budget import Allowance, NotExact
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.explorer import Explorer, Move
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.runtime.choices import DECIDE, Observation
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import Code, Stack, line_of, pending, resume
from quizapp.model.machine.runtime.snapshots import Snapshot

START, END = 0, -1
_FEW_ROUNDS = 30
_PATIENCE = 1_500_000  # steps, before a game is suspected of having no end of states


class Edge(NamedTuple):
    chance: fmpq
    target: int  # a state, or END
    totals: Sequence[Total]  # as in a `Move`


class Limitless(NotExact):
    def __init__(self) -> None:
        super().__init__("its positions seem to have no limit")


class States:
    """Raises ModelError, NotExact, or a failure for `Assumptions.revise`."""

    def __init__(self, code: Code, allowance: Allowance, assumptions: Assumptions) -> None:
        self.code = code
        self.allowance = allowance
        self._explorer = _Explorer(code, "mean", allowance, assumptions)
        self._numbers: dict[Snapshot, int] = {}
        self._arrivals = [Move(CERTAIN, (), ())]
        self._depths = [0]
        self._stops = sum(map(bool, code.main.results)) + len(code.decisions)
        # The edges of each option. A state at a draw has a single option, and no observation.
        self.options: list[list[list[Edge]]] = [[self._edges(self._explorer.first_moves(), 0)]]
        self.observations: list[Observation | None] = [None]
        while (state := len(self.options)) < len(self._arrivals):
            depth = self._depths[state]
            self.check_depth(depth // self._stops)
            observation, options = self._explorer.options(self._arrivals[state])
            self.observations.append(observation)
            self.options.append([self._edges(moves, depth + 1) for moves in options])

    def _edges(self, moves: list[Move], depth: int) -> list[Edge]:
        edges = []
        for move in moves:
            target = END
            if move.state:
                target = self._numbers.setdefault(move.state, len(self._arrivals))
                if target == len(self._arrivals):
                    self._arrivals.append(move)
                    self._depths.append(depth)
            edges.append(Edge(move.chance, target, move.totals))
        return edges

    def check_depth(self, rounds: int) -> None:
        """Gives up on meeting new states after more rounds than the model's numbers suggest."""
        allowance = self.allowance
        is_wandering = rounds > _FEW_ROUNDS + 2 * self.code.largest_number
        if is_wandering and allowance.steps - allowance.left > _PATIENCE:
            raise Limitless

    def totals(self, state: int) -> Sequence[Total]:
        return self._arrivals[state].totals

    def stack(self, state: int) -> Stack:
        return self._explorer.restore(self._arrivals[state])

    def line(self, state: int) -> int:
        return line_of(self.stack(state), pending=True)


class _Explorer(Explorer):
    def options(self, arrival: Move) -> tuple[Observation | None, list[list[Move]]]:
        stack = self.restore(arrival)
        request = pending(stack)
        if type(request) is not Request or request.name != DECIDE:
            return None, [self.moves(arrival)]
        options = []
        with self._budget:
            for place in range(len(request.population or ())):
                stack = self.restore(arrival) if place else stack
                resume(stack, pending(stack).result([place]))
                options.append(self.run(stack, CERTAIN))
        return request.args, options
