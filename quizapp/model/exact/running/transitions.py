"""Turns instructions into functions that carry a distribution over states through them."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from operator import itemgetter
from typing import Any, assert_never

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact, arithmetic_cost
from quizapp.model.exact.evaluation import Evaluator, Layout, Reader, State, cost, place_of
from quizapp.model.exact.instructions import (
    Accrue,
    Branch,
    Code,
    Discard,
    Instruction,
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
from quizapp.model.exact.outcomes import CERTAIN, Chances, Law, bits, rational
from quizapp.model.exact.queries import cannot_fail
from quizapp.model.exact.running import loops
from quizapp.model.exact.running.hoist import hoisted
from quizapp.model.exact.running.rounds import SetRounds, repeat
from quizapp.model.exact.running.states import (
    MONOMIAL,
    Exits,
    Monomial,
    Move,
    Transition,
    Weights,
    merged,
    moved,
    projection,
)
from quizapp.model.exact.running.sums import added_total, repeated_sums
from quizapp.model.tree import Expr, IfElse, Var
from quizapp.solver.numbers import FormulaError

_FEW_VALUES = 12  # of a total and of what is added to it, for which polynomials do not pay


class Transitions:
    """Each method takes the layout of the states that arrive."""

    def __init__(
        self, budget: Allowance, ignored: Names, maybe_unset: Names, storage: Mapping[str, float]
    ) -> None:
        self.budget = budget
        self.storage = storage
        self.ignored = ignored  # variables, such as rewards, that are kept out of the state
        self.evaluator = Evaluator(budget, maybe_unset)
        self.laws: dict[Law, dict[State, Chances]] = {}  # the outcomes for any arguments so far

    def layout(self, live: Names) -> Layout:
        return (MONOMIAL, *sorted(live - self.ignored))

    def reader(self, node: Expr, layout: Layout) -> Reader:
        return self.evaluator.reader(node, layout)

    def ignoring(self, names: Names) -> "Transitions":
        return Transitions(
            self.budget, self.ignored | names, self.evaluator.maybe_unset, self.storage
        )

    def price(self, layout: Layout, sets: Sequence[Set] = ()) -> float:
        """The steps that it takes to make some assignments in one state, and to store it."""
        # Relative costs: hashing and storing a state is a little under half a step.
        names = (*layout, *[node.name for node in sets])
        stored = sum([self.storage.get(name, 0) for name in names])
        return 0.45 + stored + sum([0.2 + cost(node.value) for node in sets])

    def block(self, code: Code, layout: Layout, live: Names) -> Transition:
        """Runs the code, and keeps the `live` variables of the states that reach its end."""
        steps: list[Transition] = []
        for first, sets in _runs([self.unbranched(x) for x in hoisted(self, code, layout)]):
            after = self.layout((sets[-1] if sets else first).after)
            steps.append(self.transition(first, sets, layout, after))
            if isinstance(first, (Leave, Discard)):
                break
            layout = after
        else:
            if layout != self.layout(live):
                steps.append(self.assign([], layout, self.layout(live)))
        if len(steps) == 1:
            return steps[0]

        def run(weights: Weights, exits: Exits) -> Weights:
            for step in steps:
                if not weights:
                    break
                weights = step(weights, exits)
            return weights

        return run

    def unbranched(self, node: Instruction) -> Instruction:
        """Turns `if test: x = y` into one assignment, which needs no pass over the states."""
        match node:
            case Branch(test, [Set(name, value, line)], []) if name in node.after:
                if self.evaluator.maybe_unset.isdisjoint({name, *node.reads}) and cannot_fail(test):
                    step = Set(name, IfElse(test, value, Var(name, value.type), value.type), line)
                    step.after = node.after
                    return step
        return node

    def transition(
        self, node: Instruction, sets: Sequence[Set], layout: Layout, after: Layout
    ) -> Transition:
        match node:
            case Sample():
                return self.sample(node, sets, layout, after)
            case Set():
                return self.assign(sets, layout, after)
            case Accrue():
                return self.accrue(node, layout)
            case Branch():
                return self.branch(node, layout)
            case Labelled():
                return self.labelled(node, layout)
            case Leave():
                return self.leave(node, layout)
            case Rounds():
                return SetRounds(self, node, layout)
            case Repeat():
                return repeat(self, node, layout)
            case Loop():
                return loops.loop(self, node, layout)
            case Discard():
                return lambda weights, exits: {}
            case _:
                assert_never(node)

    def move(self, sets: Sequence[Set], layout: Layout, after: Layout) -> Move:
        """Makes some assignments in one state, and then forgets what is dead."""
        if not sets:
            return projection(layout, after)
        before, readers = layout, list[tuple[Reader, int]]()
        for node in sets:
            readers.append((self.evaluator.reader(node.value, layout), node.line))
            layout = (*layout, node.name)
        keep, width = projection(layout, after), len(before)
        # Assignments that read only part of the state are worked out once for each such part.
        inputs = {name for node in sets for name in node.reads}.intersection(before)
        repeats = 0 < len(inputs) < len({*before}) - 1
        key_of = repeats and itemgetter(*[place_of(name, before) for name in inputs])
        known: dict[object, State] = {}

        def move(state: State) -> State:
            if key_of and (values := known.get(key := key_of(state))):
                return keep(state + values)
            for read, line in readers:
                try:
                    state += (read(state),)
                except FormulaError as error:
                    raise ModelError(str(error), line) from None
            if key_of:
                known[key] = state[width:]
            return keep(state)

        return move

    def assign(self, sets: Sequence[Set], layout: Layout, after: Layout) -> Transition:
        move, price, spend = (
            self.move(sets, layout, after),
            self.price(after, sets),
            self.budget.spend,
        )

        def run(weights: Weights, _: Exits) -> Weights:
            spend(1 + len(weights) * price)
            return moved(weights, move)

        return run

    def sample(
        self, node: Sample, sets: Sequence[Set], layout: Layout, after: Layout
    ) -> Transition:
        """A draw, and the assignments that follow it, with no merging in between."""
        budget, arguments = self.budget, self.evaluator.together(node.args, layout)
        move = self.move(sets, layout + node.names, after)
        fee, price = 0.3 + cost(node.args), 0.3 + self.price(after, sets)
        known, longest = self.laws.setdefault(node.law, {}), 0

        def run(weights: Weights, _: Exits) -> Weights:
            nonlocal longest
            budget.spend(1 + len(weights) * fee)
            work, outcomes = [], 0
            for state in weights:
                try:
                    args = arguments(state)
                    chances = known.get(args)
                    if chances is None:
                        chances = known[args] = node.law(budget, *args)
                        longest = max(longest, bits(chances))
                    elif not longest:
                        longest = bits(chances)
                except FormulaError as error:
                    raise ModelError(str(error), node.line) from None
                work.append(chances)
                outcomes += len(chances)
            is_large = outcomes > _FEW_VALUES * len(weights) > _FEW_VALUES**2
            if is_large and (summed := self.convolved(node, sets, layout, after, weights)):
                return summed
            typical = next(reversed(weights.values())).height_bits()
            budget.spend(outcomes * (price + arithmetic_cost(longest + typical)))
            result: Weights = {}
            for (state, weight), chances in zip(weights.items(), work, strict=True):
                for values, chance in chances:
                    new = move(state + values)
                    old, share = result.get(new), chance if weight is CERTAIN else weight * chance
                    result[new] = share if old is None else old + share
            return result

        return run

    def convolved(
        self, node: Sample, sets: Sequence[Set], layout: Layout, after: Layout, weights: Weights
    ) -> Weights | None:
        """What `sample` gives, by polynomials, if the draw is only added to a total."""
        split = next((place for place, step in enumerate(sets, 1) if only_adds(step)), 0)
        if not split or self.layout(sets[split - 1].after) != layout:
            return None
        if (total := added_total([node, *sets[:split]], frozenset(layout))) is None:
            return None
        place = layout.index(total)
        others = {state[:place] + state[place + 1 :] for state in weights}
        if len(others) * _FEW_VALUES > len(weights):
            return None
        adding = self.sample(node, sets[:split], layout, layout)
        summed = repeated_sums(
            {1: weights}, adding, place, self.budget, may_scale=node.is_unavoidable
        )
        return summed and self.assign(sets[split:], layout, after)(summed, {})

    def accrue(self, node: Accrue, layout: Layout) -> Transition:
        terms = self.evaluator.together(list(node.terms.values()), layout)
        keep = projection(layout, self.layout(node.after))
        price, spend = 1 + self.price(layout) + cost(tuple(node.terms.values())), self.budget.spend
        known: dict[tuple[Monomial, State], list[tuple[State, fmpq | None]]] = {}

        def run(weights: Weights, _: Exits) -> Weights:
            spend(1 + len(weights) * price)
            result: Weights = {}
            for state, weight in weights.items():
                try:
                    key = state[0], terms(state)
                except FormulaError as error:
                    raise ModelError(str(error), node.line) from None
                shares = known.get(key)
                if shares is None:
                    spend(6)
                    shares = known[key] = _shares(node, *key)
                rest = keep(state)[1:]
                for monomial, factor in shares:
                    new, share = monomial + rest, weight if factor is None else weight * factor
                    old = result.get(new)
                    result[new] = share if old is None else old + share
            return result

        return run

    def branch(self, node: Branch, layout: Layout) -> Transition:
        test = self.evaluator.reader(node.condition, layout)
        then = self.block(node.then, layout, node.after)
        otherwise = self.block(node.otherwise, layout, node.after)
        price, spend = self.price(layout) + cost(node.condition), self.budget.spend

        def run(weights: Weights, exits: Exits) -> Weights:
            spend(1 + len(weights) * price)
            yes: Weights = {}
            no: Weights = {}
            try:
                for state, weight in weights.items():
                    (yes if test(state) else no)[state] = weight
            except FormulaError as error:
                raise ModelError(str(error), node.line) from None
            if not no:
                return then(yes, exits)
            if not yes:
                return otherwise(no, exits)
            return merged(then(yes, exits), otherwise(no, exits))

        return run

    def labelled(self, node: Labelled, layout: Layout) -> Transition:
        body, label = self.block(node.body, layout, node.after), node.label
        return lambda weights, exits: merged(body(weights, exits), exits.pop(label, {}))

    def leave(self, node: Leave, layout: Layout) -> Transition:
        keep, label = projection(layout, self.layout(node.after)), node.label

        def run(weights: Weights, exits: Exits) -> Weights:
            leaving = moved(weights, keep)
            exits[label] = merged(exits[label], leaving) if label in exits else leaving
            return {}

        return run


def _runs(code: Code) -> list[tuple[Instruction, list[Set]]]:
    """Each instruction, with the assignments that can be made in the same pass over the states."""
    runs: list[tuple[Instruction, list[Set]]] = []
    for node in code:
        if not isinstance(node, Set):
            runs.append((node, []))
        elif runs and isinstance(runs[-1][0], (Set, Sample)) and len(runs[-1][1]) < 8:
            runs[-1][1].append(node)
        else:
            runs.append((node, [node]))
    return runs


def _shares(
    node: Accrue, monomial: Monomial, values: Sequence[Any]
) -> list[tuple[State, fmpq | None]]:
    """The monomials that this one's weight passes to, each with its factor, or None for 1.

    Each reward in the monomial stays as it is, unless it is overwritten, and also passes into the
    reward that is being set, times its term.
    """
    terms = dict(zip(node.terms, values, strict=True))
    if any(terms.get(name, 0) < 0 for name in node.compounding):
        raise NotExact("a loop that may run for ever keeps changing the sign of a total")
    choices = []
    for name in monomial:
        stays = not name or (name != node.name and name in node.after)
        ways = [(name, CERTAIN)] if stays else []
        if terms.get(name) and node.name in node.after:
            ways.append((node.name, rational(terms[name])))
        choices.append(ways)
    shares: list[tuple[State, fmpq | None]] = []
    for chosen in product(*choices):
        factor = prod([factor for _, factor in chosen], start=CERTAIN)
        new = tuple(sorted([name for name, _ in chosen]))
        shares.append(((new,), None if factor == 1 else factor))
    return shares
