"""Carries a distribution over states through a loop that may run for ever."""

from fractions import Fraction

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, check_value
from quizapp.model.exact.evaluation import Layout, State
from quizapp.model.exact.instructions import Loop, flatten
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.exact.running import chains
from quizapp.model.exact.running.states import (
    BlockCompiler,
    Exits,
    Transition,
    Weights,
    moved,
    projection,
)
from quizapp.model.traversal import walk
from quizapp.model.tree import Const

_FEW_ROUNDS = 100


def loop(compiler: BlockCompiler, node: Loop, layout: Layout) -> Transition:
    top, budget = compiler.layout(node.top), compiler.budget
    body, enter = compiler.block(node.body, top, node.top), projection(layout, top)
    chain = _Chain(node, body, budget)

    def run(weights: Weights, exits: Exits) -> Weights:
        chain.run(moved(weights, enter), exits)
        return {}

    return run


class _Chain:
    """A loop that may run for ever, as an absorbing chain on the states at its top."""

    def __init__(self, node: Loop, body: Transition, budget: Allowance) -> None:
        self.node = node
        self.body = body
        self.budget = budget
        # Where one round leads from each state. An inner loop meets the same states many times.
        self.known: dict[State, tuple[Weights, Exits]] = {}

    def run(self, weights: Weights, exits: Exits) -> None:
        states = list(weights)
        rows = self.explore(states)
        arriving = [*weights.values(), *[fmpq(0)] * (len(states) - len(weights))]
        try:
            visits = chains.visits(rows, arriving, self.budget)
        except chains.Endless as endless:
            if all(any(states[place][0]) for place in endless.states):
                raise NotExact("a total grows so fast that its mean may be infinite") from None
            raise ModelError("in some trials this loop never ends", self.node.line) from None
        for state, times in zip(states, visits, strict=True):
            for label, leaving in self.known[state][1].items():
                self.budget.spend(len(leaving))
                gathered = exits.setdefault(label, {})
                for new, share in leaving.items():
                    gathered[new] = gathered.get(new, 0) + times * share

    def explore(self, states: list[State]) -> list[chains.Row]:
        """Adds every state that can be reached, and gives the row of each."""
        numbers = {state: number for number, state in enumerate(states)}
        rows = []
        entries = level_end = len(states)
        depth, suspect = 0, _FEW_ROUNDS
        for number, state in enumerate(states):
            if number == level_end:
                depth, level_end = depth + 1, len(states)
                if depth == suspect:
                    suspect = self.suspect_depth(depth, states[:entries])
            if number % 32 == 0:
                check_value(state[1:])
            self.budget.spend(2)
            row = {}
            for target, share in self.round(state)[0].items():
                place = numbers.get(target)
                if place is None:
                    place = numbers[target] = len(states)
                    states.append(target)
                row[place] = share
            rows.append(row)
        return rows

    def suspect_depth(self, depth: int, entries: list[State]) -> int:
        """Gives up on a chain that seems to have no end of states, or says when to look again.

        One that still meets new states after several times as many rounds as any number it began
        with is most likely wandering off, and gets only a small part of the budget.
        """
        code = tuple(step.expressions for step in flatten(self.node.body))
        values = [node.value for node in walk(code) if isinstance(node, Const)]
        if depth > 4 * _height((*values, *entries)) and self.budget.left < 0.95 * self.budget.steps:
            raise NotExact("a loop's states seem to have no limit")
        return depth + depth // 2

    def round(self, state: State) -> tuple[Weights, Exits]:
        found = self.known.get(state)
        if found is None:
            exits: Exits = {}
            found = self.known[state] = self.body({state: CERTAIN}, exits), exits
        return found


def _height(value: object) -> int:
    """The largest numerator, denominator or length within a value."""
    if isinstance(value, tuple):
        return max([len(value), *map(_height, value)])
    return max(abs(value.numerator), value.denominator) if isinstance(value, (int, Fraction)) else 0
