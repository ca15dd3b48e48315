"""Turns instructions into functions that carry a distribution over states through them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from math import lcm
from operator import not_
from typing import Any

from quizapp.model.checker.scope import INT
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import MAX_WEIGHT_BITS, Allowance, check_value, length_cost
from quizapp.model.exact.evaluation import Evaluator, Reader
from quizapp.model.exact.instructions import (
    Accrue,
    Branch,
    Code,
    Discard,
    Labelled,
    Leave,
    Loop,
    Names,
    Repeat,
    Rounds,
    Sample,
    Set,
)
from quizapp.model.exact.linear import only_adds
from quizapp.model.exact.outcomes import Law
from quizapp.model.exact.running import draws, loops
from quizapp.model.exact.running.draws import Spread, Spreads
from quizapp.model.exact.running.hoist import hoisted
from quizapp.model.exact.running.rounds import SetRounds, repeat
from quizapp.model.exact.running.states import MONOMIAL, Exits, Table, Transition, joined
from quizapp.model.exact.running.sums import added_total, repeated_sums
from quizapp.model.traversal import constants
from quizapp.model.tree import Expr, Scalar, Var
from quizapp.solver.numbers import FormulaError

_FEW_ROWS = 16
_TOO_FEW_TO_MERGE = 3
_FEW_VALUES = 16  # of a total and of what is added to it, for which polynomials do not pay
_FEW_TABLES = 8
_SHORT = 256  # bits, up to which a common factor of the weights is not worth looking for
# Relative costs, in steps for each row.
_MERGING, _COPYING = 0.3, 0.03
_WORTH_MERGING = 1.5
_FRACTIONS = (Scalar.RATIONAL, Scalar.REAL)  # which are slow to hash


class Transitions:
    def __init__(self, budget: Allowance, ignored: Names, maybe_unset: Names) -> None:
        self.budget = budget
        self.ignored = ignored  # variables, such as rewards, that are kept out of the state
        self.maybe_unset, self.is_in_chain = maybe_unset, False
        self.evaluator = Evaluator(budget, maybe_unset)
        self.at_label: dict[int, Names] = {}  # the live variables
        self.laws: dict[Law, Spreads] = {}
        # The steps to copy or hash each variable that holds a list or a fraction.
        self.storage: dict[str, float] = {}
        self.reduce_above = _SHORT

    def reader(self, node: Expr) -> Reader:
        return self.evaluator.paying(node)

    def ignoring(self, names: Names) -> "Transitions":
        inner = Transitions(self.budget, self.ignored | names, self.maybe_unset)
        inner.laws, inner.storage = self.laws, self.storage
        return inner

    def merged(self, table: Table, live: Names) -> Table:
        """Without its dead columns, and with one row for each state."""
        names, rows = table.names(live), len(table.weights)
        if not table.unmerged and len(names) == len(table.columns):
            return table
        self.budget.spend(rows * self.hashing(names))
        table = table.merged(names)
        if (bits := table.bits) > self.reduce_above:
            self.budget.spend((len(table.weights) + bits / 100) * bits / 1000)
            table.reduce()
            self.reduce_above = min(max(2 * table.bits, _SHORT), MAX_WEIGHT_BITS)
        return table

    def tidied(self, table: Table, live: Names) -> Table:
        """Without its dead columns. It is merged too, unless it is too small to gain by that."""
        if len(table.weights) > _TOO_FEW_TO_MERGE:
            return self.merged(table, live)
        table.columns = {
            x: column for x, column in table.columns.items() if x in live or x[0] == "#"
        }
        table.unmerged += 0.1
        return table

    def hashing(self, names: Sequence[str]) -> float:
        stored = sum([self.storage.get(name, 0) for name in names]) if self.storage else 0
        return _MERGING + _COPYING * len(names) + stored

    def gathered(self, tables: Sequence[Table], live: Names) -> Table:
        """All their rows. Many are joined by halves, so that few weights are scaled up far."""
        if len(tables) == 1:
            return tables[0]
        if len(tables) > _FEW_TABLES:
            halves = tables[: len(tables) // 2], tables[len(tables) // 2 :]
            tables = [self.merged(self.gathered(half, live), live) for half in halves]
        scale = self.common([table.scale for table in tables])
        if (bits := scale.bit_length()) > _SHORT:
            for table in tables:
                self.pay_to_multiply(
                    len(table.weights), table.bits, bits - table.scale.bit_length()
                )
        return joined(tables, live, scale)

    def pay_to_multiply(self, rows: int, bits: int, more_bits: int) -> None:
        self.budget.spend(rows * (length_cost(bits + more_bits) + bits * more_bits / 300_000))

    def block(self, code: Code) -> Transition:
        steps: list[Transition] = []
        draw, sets = None, list[tuple[Set, Transition]]()
        for node in hoisted(self, code):
            if type(node) is Sample:
                steps.append(draw := self.sample(node, sets := []))
            elif type(node) is Set and draw is not None and steps[-1] is draw:
                sets.append((node, self.assign(node)))
            else:
                steps.append(_TRANSITIONS[type(node)](self, node))
            if type(node) is Leave or type(node) is Discard:
                break
        return steps[0] if len(steps) == 1 else partial(_in_turn, steps)

    def values(self, node: Set | Branch, value: Expr) -> Callable[[Table], tuple[Table, list[Any]]]:
        """Works out an expression for each row, first merging them if that is likely to pay."""
        read, price = self.evaluator.priced(self.evaluator.reader, value)
        spend, price = self.budget.spend, price + 0.1

        def run(table: Table) -> tuple[Table, list[Any]]:
            if table.unmerged + price > _WORTH_MERGING and len(table.weights) > _FEW_ROWS:
                table = self.merged(table, node.before)
            rows = len(table.weights)
            table.unmerged += price
            spend(1 + rows * price)
            try:
                return table, [*read(table.columns, rows)]
            except FormulaError as error:
                raise ModelError(str(error), node.line) from None

        return run

    def assign(self, node: Set) -> Transition:
        values, name, type_ = self.values(node, node.value), node.name, node.value.type
        if type_.length or type_.scalar in _FRACTIONS:
            steps = (type_.length or 1) * (3 if type_.scalar in _FRACTIONS else 0.025)
            self.storage[name] = max(self.storage.get(name, 0), steps)

        def run(table: Table, _: Exits) -> Table:
            if name in self.storage:
                self.budget.spend(len(table.weights) * self.storage[name] / 2)
            table, column = values(table)
            table.columns[name] = column
            return table

        return run

    def branch(self, node: Branch) -> Transition:
        values = self.values(node, node.condition)
        then, otherwise = self.block(node.then), self.block(node.otherwise)
        if_yes, if_no = (side[0].before if side else node.after for side in node.blocks)

        def run(table: Table, exits: Exits) -> Table | None:
            table, mask = values(table)
            if all(mask):
                return then(table, exits)
            if not any(mask):
                return otherwise(table, exits)
            self.budget.spend(2 + len(mask) * _COPYING * len(table.columns))
            yes = then(table.where(mask, if_yes), exits)
            no = otherwise(table.where([*map(not_, mask)], if_no), exits)
            return self.gathered((yes, no), node.after) if yes and no else yes or no

        return run

    def sample(self, node: Sample, sets: list[tuple[Set, Transition]]) -> Transition:
        """A draw, and the assignments that follow it."""
        law, budget = node.law, self.budget
        if (known := self.laws.get(law)) is None:
            known = self.laws[law] = Spreads(lambda *args: draws.spread_of(law(budget, *args)))
        split = self.splitting(node, node.names, node.args, known)

        def run(table: Table, exits: Exits) -> Table | None:
            table = self.tidied(table, node.before)
            summed = len(table.weights) > _FEW_VALUES and self.convolved(node, sets, table)
            after, done = summed or (split(table), 0)
            for _, assign in sets[done:]:
                after = after and assign(after, exits)
            return after

        return run

    def accrue(self, node: Accrue) -> Transition:
        def shares(*args: Any) -> Spread:
            self.budget.spend(6)
            return draws.shares(node, *args)

        args = Var(MONOMIAL, INT), *node.terms.values()
        split = self.splitting(node, (MONOMIAL,), args, Spreads(shares))
        return lambda table, _: split(self.tidied(table, node.before))

    def splitting(
        self, node: Sample | Accrue, names: Sequence[str], args: Sequence[Expr], known: Spreads
    ) -> Callable[[Table], Table | None]:
        if (fixed := constants(args)) is None:
            read, price = self.evaluator.priced(self.evaluator.together, args)
        else:
            check_value(fixed)

        def split(table: Table) -> Table | None:
            rows = len(table.weights)
            try:
                if fixed is not None:
                    spread = known[fixed]
                    self.pay_to_split(table, rows * len(spread.ways), spread.total)
                    return draws.all_alike(table, names, spread)
                self.budget.spend(rows * (0.4 + price))
                spreads = [*map(known.__getitem__, read(table.columns, rows))]
            except FormulaError as error:
                raise ModelError(str(error), node.line) from None
            if rows == 1 and (spread := spreads[0]).ways:
                self.pay_to_split(table, len(spread.ways), spread.total)
                return draws.all_alike(table, names, spread)
            total = self.common({spread.total for spread in spreads})
            counts = [len(spread.ways) for spread in spreads]
            self.pay_to_split(table, outcomes := sum(counts), total)
            return draws.each_its_own(table, names, spreads, counts, total) if outcomes else None

        return split

    def common(self, totals: Iterable[int]) -> int:
        """Their least common multiple, unless that is too long."""
        multiple = 1
        for total in totals:
            if (multiple := lcm(multiple, total)) >> _SHORT:
                self.pay_to_multiply(2, multiple.bit_length(), total.bit_length())
        return multiple

    def pay_to_split(self, table: Table, outcomes: int, total: int) -> None:
        self.budget.spend(2 + outcomes * (0.15 + _COPYING * len(table.columns)))
        if (table.scale | table.weights[-1] | total) >> _SHORT:
            self.pay_to_multiply(outcomes, table.bits, total.bit_length())

    def convolved(
        self, node: Sample, sets: list[tuple[Set, Transition]], table: Table
    ) -> tuple[Table, int] | None:
        """The states after a draw and so many assignments, if they only add it to a total."""
        done = next((place for place, (step, _) in enumerate(sets, 1) if only_adds(step)), 0)
        if node.reads or not done or sets[done - 1][0].after != node.before:
            return None
        code: Code = [node, *[step for step, _ in sets[:done]]]
        if (total := added_total(code, node.before)) is None:
            return None
        others = {*table.states([name for name in table.columns if name != total])}
        known = self.laws[node.law]
        if (
            len(others) * _FEW_VALUES > len(table.weights)
            or (fixed := constants(node.args)) is None
        ):
            return None
        with suppress(FormulaError):  # which the draw itself reports
            if len(known[fixed].ways) > _FEW_VALUES:
                rounds = [1] * len(table.weights)
                summed = repeated_sums(self, table, rounds, self.sample(node, sets[:done]), total)
                return (summed, done) if summed else None
        return None

    def labelled(self, node: Labelled) -> Transition:
        self.at_label[label := node.label] = node.after
        body = self.block(node.body)

        def run(table: Table, exits: Exits) -> Table | None:
            if end := body(table, exits):
                exits.setdefault(label, []).append(end)
            return self.gathered(exits.pop(label), node.after) if label in exits else None

        return run

    def leave(self, node: Leave) -> Transition:
        def run(table: Table, exits: Exits) -> None:
            if len(table.weights) > _FEW_ROWS:
                table = self.merged(table, node.after)
            exits.setdefault(node.label, []).append(table)

        return run


_TRANSITIONS: dict[type, Callable[[Transitions, Any], Transition]] = {
    Set: Transitions.assign,
    Accrue: Transitions.accrue,
    Branch: Transitions.branch,
    Labelled: Transitions.labelled,
    Leave: Transitions.leave,
    Discard: lambda *_: lambda table, exits: None,
    Rounds: SetRounds,
    Repeat: repeat,
    Loop: loops.Chain,
}


def _in_turn(steps: list[Transition], table: Table, exits: Exits) -> Table | None:
    for step in steps:
        if (after := step(table, exits)) is None:
            return None
        table = after
    return table
