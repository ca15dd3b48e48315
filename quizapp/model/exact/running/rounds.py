"""Carries a distribution over states through a loop that is sure to end."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import lcm

from quizapp.model.errors import ModelError
from quizapp.model.exact.evaluation import picker
from quizapp.model.exact.instructions import Leave, Repeat, Rounds, flatten
from quizapp.model.exact.running.states import (
    STAYS,
    BlockCompiler,
    Exits,
    State,
    Table,
    Transition,
    source_column,
)
from quizapp.model.exact.running.sums import added_total, repeated_sums, unread_totals
from quizapp.model.exact.running.transfers import Node, by_generating_functions, by_known_moves
from quizapp.solver.numbers import FormulaError

# The rounds still to come are expected to cost, on average, at least this share of the latest.
_LATER_ROUNDS = 0.3
_FEW_ROUNDS = 100
_FEWEST_FOR_A_POWER = 3
_FIRST_ROUNDS = 12
_FEW_STATES = 1_000
_MOSTLY_OLD = 0.25  # the share of new states up to which each state's moves are worth keeping
_FEW_STEPS = 1_000  # for the rounds to come, which are then not worth a transfer matrix


class SetRounds:
    """A loop with a set number of rounds. They are taken one at a time only while that is best."""

    def __init__(self, compiler: BlockCompiler, node: Rounds) -> None:
        self.compiler, self.node, self.budget = compiler, node, compiler.budget
        self.carried = node.top - {node.name}
        self.is_named = node.name in node.top
        # Whether the last round leaves nothing more to be read than the others do.
        self.ends_alike = node.after - compiler.ignored <= self.carried
        self.body = compiler.block(node.body)
        self.count = len(node.values[: self.budget.steps + 1])

    def __call__(self, table: Table, exits: Exits) -> Table | None:
        table = self.compiler.merged(table, self.carried)
        if not self.is_named and self.ends_alike and self.count >= _FEWEST_FOR_A_POWER:
            total, rounds = (
                added_total(self.node.body, self.carried),
                [self.count] * len(table.weights),
            )
            if total and (summed := repeated_sums(self.compiler, table, rounds, self.body, total)):
                return summed
        return self.one_at_a_time(table, exits)

    def one_at_a_time(self, table: Table, exits: Exits) -> Table | None:
        budget, next_look = self.budget, 2
        for done, value in enumerate(self.node.values, 1):
            before, states = budget.left, len(table.weights)
            earlier = Table({**table.columns}, table.weights, table.scale)
            budget.spend(2)
            if self.is_named:
                table.columns[self.node.name] = [value] * states
            if (end := self.body(table, exits)) is None or done == self.count <= budget.steps:
                return end
            table = self.compiler.merged(end, self.carried)
            if done % 8 == 0:
                table.check()
            steps, left, rows = before - budget.left, self.count - done, len(table.weights)
            is_long = steps * left > _FEW_STEPS and self.count <= budget.steps
            if is_long and done >= next_look and self.ends_alike:
                next_look = done + 1 + done // 4
                if (rest := self.all_at_once(table, earlier, done)) is not None:
                    staying = rest.pop(STAYS, None)
                    for label, leaving in rest.items():
                        exits.setdefault(label, []).append(leaving)
                    return staying
            # While a transfer matrix may yet take over, the rounds so far are no guide.
            may_transfer = done < _FIRST_ROUNDS and rows < _FEW_STATES
            if not may_transfer and rows >= states and not (exits and done < _FEW_ROUNDS):
                budget.expect(steps * left * _LATER_ROUNDS)
        return table

    def all_at_once(self, table: Table, earlier: Table, done: int) -> dict[int, Table] | None:
        """The rest of the rounds, if a transfer matrix suits them. `earlier` began the last one."""
        left, budget, body = self.count - done, self.budget, flatten(self.node.body)
        totals = unread_totals(body, self.carried - self.compiler.ignored)
        names, may_repeat = [*table.columns], False
        if not self.is_named and left >= _FEWEST_FOR_A_POWER:
            budget.spend(len(table.weights) / 2)
            new = len({*table.states(names)}.difference(earlier.states(names)))
            may_repeat = new <= (0 if totals else len(table.weights) * _MOSTLY_OLD)
        if not (totals or may_repeat):
            return None
        marks, ignored = table.names(frozenset()), self.compiler.ignored
        layouts = {x.label: [*marks, *(x.after - ignored)] for x in body if type(x) is Leave}
        layouts[STAYS] = names
        weights = dict(zip(table.states(layouts[STAYS]), table.weights, strict=True))
        one_round, ends = partial(self.one_round, layouts), None
        for total in totals:
            budget.spend(len(weights) / 2)
            if ends is None and None not in table.columns[total]:
                places = {k: x.index(total) if total in x else None for k, x in layouts.items()}
                values = self.node.values[done:] if self.is_named else [None] * left
                ends = by_generating_functions(weights, one_round, values, places, budget)
        if ends is None and may_repeat:
            ends = by_known_moves(weights, one_round, left, budget)
        if ends is None:
            return None
        by_label: dict[int, dict[State, int]] = defaultdict(dict)
        for (label, state), weight in ends[0].items():
            by_label[label][state] = weight
        return {
            label: Table.of(layouts[label], found, [*found.values()], table.scale * ends[1])
            for label, found in by_label.items()
        }

    def one_round(
        self, layouts: dict[int, list[str]], states: Sequence[State], value: object
    ) -> tuple[list[tuple[int, Node, int]], int]:
        """A `transfers.Round`. `layouts` has the columns of the states at each label."""
        start, exits = Table.of(layouts[STAYS], states, [1] * len(states)), Exits()
        start.check()
        start.columns[source := source_column(layouts[STAYS])] = range(len(states))
        start.columns[self.node.name] = [value] * len(states)
        if end := self.body(start, exits):
            exits[STAYS] = [end]
        ends = {}
        for label, tables in exits.items():
            live = frozenset(layouts[label])
            ends[label] = self.compiler.merged(self.compiler.gathered(tables, live), live)
            ends[label].reduce()
        scale, moves = lcm(*[end.scale for end in ends.values()]), list[tuple[int, Node, int]]()
        for label, end in ends.items():
            self.budget.spend(len(end.weights))
            nodes = [(label, state) for state in end.states(layouts[label])]
            moves += zip(end.columns[source], nodes, end.over(scale), strict=True)
        return moves, scale


def repeat(compiler: BlockCompiler, node: Repeat) -> Transition:
    """Trials with more rounds to go run first, so that they merge with those that have fewer."""
    body, times = compiler.block(node.body), compiler.reader(node.times)
    total = added_total(node.body, node.top)

    def run(table: Table, exits: Exits) -> Table | None:
        table = compiler.merged(table, node.before)
        try:
            rounds = [*times(table.columns, len(table.weights))]
        except FormulaError as error:
            raise ModelError(str(error), node.line) from None
        columns = {name: table.columns[name] for name in table.names(node.top)}
        table = Table(columns, table.weights, table.scale, 0.1)
        if total and max(rounds) >= _FEWEST_FOR_A_POWER:
            summed = repeated_sums(compiler, table, rounds, body, total)
            if summed:
                return summed
        rows = defaultdict(list)
        for row, count in enumerate(rounds):
            rows[count].append(row)
        counts, running = sorted(rows, reverse=True), None
        for count, fewer in zip(counts, [*counts[1:], 0], strict=True):
            pick = picker(rows[count])
            joining = {name: pick(column) for name, column in columns.items()}
            starting = Table(joining, pick(table.weights), table.scale, 0.1)
            running = compiler.gathered((running, starting), node.top) if running else starting
            for _ in range(count - fewer):
                compiler.budget.spend(2)
                running.check()
                if (running := body(compiler.merged(running, node.top), exits)) is None:
                    break
        return running

    return run
