"""Carries a distribution over states through a loop."""

from collections import defaultdict
from fractions import Fraction

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, check_value
from quizapp.model.exact.evaluation import Layout, State, cost
from quizapp.model.exact.instructions import Loop, Repeat, Rounds, flatten
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.exact.running import chains
from quizapp.model.exact.running.states import (
    BlockCompiler,
    Exits,
    Transition,
    Weights,
    merged,
    moved,
    projection,
    upkeep,
)
from quizapp.model.exact.running.sums import added_total, repeated_sums
from quizapp.model.traversal import walk
from quizapp.model.tree import Const
from quizapp.solver.numbers import FormulaError

# The rounds still to come are expected to cost, on average, at least this share of the latest.
_LATER_ROUNDS = 0.3
_FEW_ROUNDS = 100
_FEWEST_FOR_A_POWER = 3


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

    is_alike = not named and end == top and count >= _FEWEST_FOR_A_POWER
    total = added_total(node.body, carried) if is_alike else None
    if total is None:
        return run
    place = top.index(total)

    def run_by_powers(weights: Weights, exits: Exits) -> Weights:
        summed = repeated_sums({count: moved(weights, enter)}, body, place, budget)
        return run(weights, exits) if summed is None else moved(summed, leave)

    return run_by_powers


def repeat(compiler: BlockCompiler, node: Repeat, layout: Layout) -> Transition:
    """Trials with more rounds to go run first, so that they merge with those that have fewer."""
    budget, top = compiler.budget, compiler.layout(node.top)
    body, times = compiler.block(node.body, top, node.top), compiler.reader(node.times, layout)
    enter, leave = projection(layout, top), projection(top, compiler.layout(node.after))
    total, price = added_total(node.body, node.top), 1 + cost(node.times)

    def run(weights: Weights, exits: Exits) -> Weights:
        budget.spend(1 + len(weights) * price)
        grouped: dict[int, Weights] = defaultdict(dict)
        try:
            for state, weight in weights.items():
                grouped[times(state)][state] = weight
        except FormulaError as error:
            raise ModelError(str(error), node.line) from None
        by_rounds = {count: moved(group, enter) for count, group in grouped.items()}
        counts = sorted(by_rounds, reverse=True)
        if total is not None and counts[0] >= _FEWEST_FOR_A_POWER:
            summed = repeated_sums(by_rounds, body, top.index(total), budget)
            if summed is not None:
                return moved(summed, leave)
        weights = {}
        for count, fewer in zip(counts, [*counts[1:], 0], strict=True):
            weights = merged(weights, by_rounds[count])
            for _ in range(count - fewer):
                budget.spend(2 + upkeep(weights))
                if not (weights := body(weights, exits)):
                    break
        return moved(weights, leave)

    return run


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
