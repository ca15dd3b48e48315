"""Carries a distribution over states through a loop."""

from fractions import Fraction

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, check_value
from quizapp.model.exact.evaluation import Layout, State
from quizapp.model.exact.instructions import Loop, Rounds, expressions, flatten
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.exact.running import chains
from quizapp.model.exact.running.states import (
    BlockCompiler,
    Exits,
    Transition,
    Weights,
    moved,
    projection,
    upkeep,
)
from quizapp.model.exact.running.sums import added_total, repeated_sums
from quizapp.model.traversal import walk
from quizapp.model.tree import Const

# The rounds still to come are expected to cost, on average, at least this share of the latest.
_LATER_ROUNDS = 0.3
_FEW_ROUNDS = 100


def rounds(compiler: BlockCompiler, node: Rounds, layout: Layout) -> Transition:
    budget, carried = compiler.budget, node.top - {node.name}
    top, end = compiler.layout(carried), compiler.layout(carried | node.after)
    named = node.name in node.top
    body = compiler.block(node.body, (*top, node.name) if named else top, carried | node.after)
    enter, again = projection(layout, top), projection(end, top)
    leave = projection(end, compiler.layout(node.after))
    count = len(node.values[: budget.steps + 1])

    def run(weights: Weights, exits: Exits) -> Weights:
        weights = moved(weights, enter)
        for done, value in enumerate(node.values):
            before, states = budget.left, len(weights)
            budget.spend(2 + upkeep(weights))
            if done and end != top:
                weights = moved(weights, again)
            if named:
                weights = {(*state, value): weight for state, weight in weights.items()}
            weights = body(weights, exits)
            if not weights:
                break
            if len(weights) >= states and not (exits and done < 100):
                budget.expect((before - budget.left) * (count - done - 1) * _LATER_ROUNDS)
        return moved(weights, leave)

    total = added_total(node)
    if total is None or count > budget.steps:
        return run
    place = top.index(total)

    def run_by_powers(weights: Weights, exits: Exits) -> Weights:
        summed = repeated_sums(moved(weights, enter), body, place, count, budget)
        return run(weights, exits) if summed is None else moved(summed, leave)

    return run_by_powers if end == top else run


def loop(compiler: BlockCompiler, node: Loop, layout: Layout) -> Transition:
    top, budget = compiler.layout(node.top), compiler.budget
    body, enter = compiler.block(node.body, top, node.top), projection(layout, top)
    chain = _Chain(node, body, budget)

    def run(weights: Weights, exits: Exits) -> Weights:
        weights = moved(weights, enter)
        if not node.bounded:
            chain.run(weights, exits)
            return {}
        while weights:
            budget.spend(2 + upkeep(weights))
            weights = body(weights, exits)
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
        code = tuple(expressions(step) for step in flatten(self.node.body))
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
