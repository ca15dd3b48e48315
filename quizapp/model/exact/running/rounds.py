"""Carries a distribution over states through a loop that is sure to end."""

from collections import defaultdict
from functools import cached_property

from quizapp.model.errors import ModelError
from quizapp.model.exact.evaluation import Layout, State, cost
from quizapp.model.exact.instructions import Leave, Repeat, Rounds, flatten
from quizapp.model.exact.outcomes import CERTAIN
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
from quizapp.model.exact.running.sums import added_total, repeated_sums, unread_totals
from quizapp.model.exact.running.transfers import STAYS, by_generating_functions, by_matrix_power
from quizapp.solver.numbers import FormulaError

# The rounds still to come are expected to cost, on average, at least this share of the latest.
_LATER_ROUNDS = 0.3
_FEW_ROUNDS = 100
_FEWEST_FOR_A_POWER = 3
_FIRST_ROUNDS = 12
_FEW_STATES = 1_000
_FEW_STEPS = 1_000  # for the rounds to come, which are then not worth a transfer matrix


class SetRounds:
    """A loop with a set number of rounds. They are taken one at a time only while that is best."""

    def __init__(self, compiler: BlockCompiler, node: Rounds, layout: Layout) -> None:
        self.compiler, self.node, self.budget = compiler, node, compiler.budget
        self.carried = node.top - {node.name}
        self.top = top = compiler.layout(self.carried)
        self.end = compiler.layout(self.carried | node.after)
        self.is_named = node.name in node.top
        inside = (*top, node.name) if self.is_named else top
        self.body = compiler.block(node.body, inside, self.carried | node.after)
        self.enter, self.again = projection(layout, top), projection(self.end, top)
        self.leave = projection(self.end, compiler.layout(node.after))
        self.count = len(node.values[: self.budget.steps + 1])

    def __call__(self, weights: Weights, exits: Exits) -> Weights:
        weights = moved(weights, self.enter)
        if self.total is not None:
            place = self.top.index(self.total)
            summed = repeated_sums(
                {self.count: weights},
                self.body,
                place,
                self.budget,
                may_scale=self.node.is_unavoidable,
            )
            if summed is not None:
                return moved(summed, self.leave)
        return moved(self.one_at_a_time(weights, exits), self.leave)

    @cached_property
    def total(self) -> str | None:
        """The variable that the rounds add to, if they are all alike and do nothing else."""
        is_alike = not self.is_named and self.end == self.top and self.count >= _FEWEST_FOR_A_POWER
        return added_total(self.node.body, self.carried) if is_alike else None

    def one_at_a_time(self, weights: Weights, exits: Exits) -> Weights:
        budget, next_look = self.budget, 2
        for done, value in enumerate(self.node.values, 1):
            before, states = budget.left, len(weights)
            budget.spend(2 + upkeep(weights))
            if done > 1 and self.end != self.top:
                weights = moved(weights, self.again)
            if self.is_named:
                weights = {(*state, value): weight for state, weight in weights.items()}
            if not (weights := self.body(weights, exits)):
                break
            steps, left = before - budget.left, self.count - done
            is_long = steps * left > _FEW_STEPS and self.count <= budget.steps
            if is_long and done >= next_look and self.end == self.top:
                next_look = done + 1 + done // 4
                rest = self.all_at_once(weights, done, steps, has_grown=len(weights) != states)
                if rest is not None:
                    weights = rest.pop(STAYS, {})
                    for label, leaving in rest.items():
                        exits[label] = merged(exits.get(label, {}), leaving)
                    break
            # While a transfer matrix may yet take over, the rounds so far are no guide.
            may_transfer = done < _FIRST_ROUNDS and len(weights) < _FEW_STATES
            if not may_transfer and len(weights) >= states and not (exits and done < _FEW_ROUNDS):
                budget.expect(steps * left * _LATER_ROUNDS)
        return weights

    def all_at_once(
        self, weights: Weights, done: int, steps: float, *, has_grown: bool
    ) -> Exits | None:
        """The rest of the rounds, if a transfer matrix suits them. The last one took `steps`."""
        left, budget = self.count - done, self.budget
        for places in self.places_of_totals:
            budget.spend(len(weights) / 2)
            if None not in [state[places[STAYS] or 0] for state in weights]:
                values = self.node.values[done:] if self.is_named else [None] * left
                ends = by_generating_functions(weights, self.one_round, values, places, budget)
                if ends is not None:
                    return ends
        if self.is_named or has_grown:
            return None
        return by_matrix_power(weights, self.one_round, left, steps, budget)

    def one_round(self, state: State, value: object) -> Exits:
        exits: Exits = {}
        exits[STAYS] = self.body({(*state, value) if self.is_named else state: CERTAIN}, exits)
        return exits

    @cached_property
    def places_of_totals(self) -> list[dict[int, int | None]]:
        """For each total that the rounds only add to, its place in the states of each label."""
        steps = flatten(self.node.body)
        layouts = {x.label: self.compiler.layout(x.after) for x in steps if type(x) is Leave}
        layouts[STAYS] = self.top
        return [
            {
                label: names.index(total) if total in names else None
                for label, names in layouts.items()
            }
            for total in unread_totals(steps, self.carried - self.compiler.ignored)
        ]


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
            summed = repeated_sums(
                by_rounds, body, top.index(total), budget, may_scale=node.is_unavoidable
            )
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
