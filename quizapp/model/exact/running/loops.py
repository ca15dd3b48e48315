"""Carries a distribution over states through a loop that may run for ever."""

from fractions import Fraction
from operator import mul

from flint import fmpq, fmpq_poly

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import NoEndOfStates, NotExact, length_cost
from quizapp.model.exact.instructions import Loop, flatten
from quizapp.model.exact.running import chains
from quizapp.model.exact.running.states import (
    MONOMIAL,
    BlockCompiler,
    Exits,
    State,
    Table,
    source_column,
)
from quizapp.model.traversal import walk
from quizapp.model.tree import Const

_FEW_ROUNDS = 100


class Chain:
    """A loop that may run for ever, as an absorbing chain on the states at its top."""

    def __init__(self, compiler: BlockCompiler, node: Loop) -> None:
        self.compiler, self.node, self.budget = compiler, node, compiler.budget
        outer, compiler.is_in_chain = compiler.is_in_chain, True
        self.body = compiler.block(node.body)
        compiler.is_in_chain = outer

    def __call__(self, table: Table, exits: Exits) -> None:
        table = self.compiler.merged(table, self.node.top)
        names = [*table.columns]
        states, leaving = [*table.states(names)], Exits()
        rows, scales = self.explore(names, states, leaving)
        source, compiler = source_column(names), self.compiler
        ends = {}
        for label, tables in leaving.items():
            live = compiler.at_label[label]
            ends[label] = compiler.merged(compiler.gathered(tables, live), live)
        wanted = {number for end in ends.values() for number in end.columns[source]}
        try:
            visits = chains.whole_visits(rows, scales, table.weights, wanted, self.budget)
        except chains.Endless as endless:
            if MONOMIAL in names and all(
                any(states[place][names.index(MONOMIAL)]) for place in endless.states
            ):
                raise NotExact("a total grows so fast that its mean may be infinite") from None
            raise ModelError("in some trials this loop never ends", self.node.line) from None
        for label, end in ends.items():
            end = self.weighted(end, source, visits)
            end.scale *= table.scale
            exits.setdefault(label, []).append(end)

    def explore(
        self, names: list[str], states: list[State], leaving: Exits
    ) -> tuple[list[chains.Ways], list[int]]:
        """Adds every state that can be reached, a level at a time, and gives its ways and scale."""
        numbers, source = {state: n for n, state in enumerate(states)}, source_column(names)
        rows, scales = list[chains.Ways](), list[int]()
        entries, depth, suspect = len(states), 0, _FEW_ROUNDS
        while (first := len(rows)) < len(states):
            if depth == suspect:
                suspect = self.suspect_depth(depth, states[:entries])
            level = Table.of(names, states[first:], [1] * (len(states) - first))
            level.columns[source] = range(first, len(states))
            rows += [{} for _ in level.weights]
            if depth % 8 == 0:
                level.check()
            self.budget.spend(6 + 2 * len(level.weights))
            depth += 1
            if (end := self.body(level, leaving)) is None:
                return rows, scales + [1] * (len(rows) - first)
            end = self.compiler.merged(end, self.node.top)
            self.budget.spend(len(end.weights) * 0.3)
            scales += [end.scale] * (len(rows) - first)
            targets = [*end.states(names)]
            for target in dict.fromkeys(targets):
                if target not in numbers:
                    numbers[target] = len(states)
                    states.append(target)
            places = map(numbers.__getitem__, targets)
            for number, place, ways in zip(end.columns[source], places, end.weights, strict=True):
                rows[number][place] = ways
        return rows, scales

    def weighted(self, end: Table, source: str, visits: dict[int, fmpq]) -> Table:
        """The states that jump to a label, counting each visit to the state that they came from."""
        numbers = end.columns.pop(source)
        different = [*dict.fromkeys(numbers)]
        # A polynomial puts its terms over one denominator. The last only keeps zeros in place.
        terms = fmpq_poly([*map(visits.__getitem__, different), 1])
        self.budget.spend(len(numbers) * (0.5 + 2 * length_cost(terms.denom().bit_length())))
        times = dict(zip(different, map(int, terms.numer().coeffs()), strict=False))
        weights = [*map(mul, map(times.__getitem__, numbers), end.weights)]
        return Table(end.columns, weights, end.scale * int(terms.denom()), 0.1)

    def suspect_depth(self, depth: int, entries: list[State]) -> int:
        """Gives up on a chain that seems to have no end of states, or says when to look again.

        One that still meets new states after several times as many rounds as any number it began
        with is most likely wandering off, and gets only a small part of the budget.
        """
        code = tuple(step.expressions for step in flatten(self.node.body))
        values = [node.value for node in walk(code) if isinstance(node, Const)]
        if depth > 4 * _height((*values, *entries)) and self.budget.left < 0.95 * self.budget.steps:
            raise NoEndOfStates
        return depth + depth // 2


def _height(value: object) -> int:
    """The largest numerator, denominator or length within a value."""
    if isinstance(value, tuple):
        return max([len(value), *map(_height, value)])
    return max(abs(value.numerator), value.denominator) if isinstance(value, (int, Fraction)) else 0
