"""The moments of a model's outcomes, from the expected visits to each of its states.

Each state has a node for every product of its totals, up to the degree that the report needs. A
node's weight is the mean of that product, summed over the visits to the state.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from typing import Any

from flint import fmpq

from quizapp.garbage import without_garbage_collection
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NoEndOfStates, NotExact
from quizapp.model.exact.instructions import OUTCOMES
from quizapp.model.exact.outcomes import CERTAIN, rational
from quizapp.model.exact.running import chains
from quizapp.model.exact.running.states import Weights
from quizapp.model.machine.compiler.survey import Marks
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.branches import Branches
from quizapp.model.machine.exact.cards import ToldApart
from quizapp.model.machine.exact.explorer import MOVE_STEPS, Explorer, Move
from quizapp.model.machine.runtime.execution import PC, Code, line_of
from quizapp.model.machine.runtime.unordered import Inspected

Monomial = tuple[int, ...]  # places among a state's totals, in order

_PROBES = ((2_000, 1), (20_000, 6))  # after so many steps, so many trials
_PROBE_DRAWS = 60
_COMPILE_STEPS = 25  # for each node of the syntax
_FEW_ROUNDS = 4


def outcome_weights(
    compiled: Callable[[Marks], Code], report: str, degree: int, allowance: Allowance
) -> Weights:
    """In the form that `exact.solve` reads. With a degree of 0, each outcome's probability."""
    assumptions = Assumptions(with_totals=degree > 0)
    while True:
        code = compiled(assumptions.marks)
        allowance.spend(_COMPILE_STEPS * code.main.cost)
        explorer = Explorer(code, report, allowance, assumptions)
        try:
            with explorer.budget, without_garbage_collection():
                return _Chain(explorer, degree).solve()
        except (Inspected, ToldApart) as failure:
            assumptions.revise(failure)


def probe(explorer: Explorer, trials: int) -> int:
    """Follows a few trials, so that a wrong assumption fails before much work rests on it.

    Gives the fewest moves that one of them made.
    """
    random = Random(trials)

    def one(options: Branches) -> Branches:
        return [random.choice(options)]

    first, fewest = explorer.first_moves(), _PROBE_DRAWS
    for _ in range(trials):
        moves = first
        for made in range(_PROBE_DRAWS):
            if not moves or (move := random.choice(moves)).state is None:
                fewest = min(fewest, made)
                break
            moves = explorer.moves(move, one)
    return fewest


@cache
def _monomials(totals: int, degree: int) -> dict[Monomial, int]:
    """Each product of up to `degree` totals, and its place among a state's nodes."""
    every = (m for d in range(degree + 1) for m in combinations_with_replacement(range(totals), d))
    return {monomial: place for place, monomial in enumerate(every)}


class _Chain:
    def __init__(self, explorer: Explorer, degree: int) -> None:
        self.explorer = explorer
        self.degree = degree
        self.rows: list[chains.Row] = [{}]  # node 0 is the start
        self.first_node: dict[Any, int] = {}
        self.arrivals: list[tuple[Move, int, int]] = []  # each state's first move, node and depth
        self.ends: dict[Any, Move] = {}
        self.waiting: Counter[Any] = Counter()  # the unexplored states at each draw
        self.has_negative_factor = self.has_merged = False

    def solve(self) -> Weights:
        explorer, allowance = self.explorer, self.explorer.allowance
        self.link(0, 0, explorer.first_moves(), 0)
        code = explorer.code
        levels: Counter[int] = Counter()
        fewest_moves, steps_at_start, probes = 0, allowance.left, list(_PROBES)
        for explored, (arrival, node, depth) in enumerate(self.arrivals):
            if probes and steps_at_start - allowance.left > probes[0][0]:
                fewest_moves = probe(explorer, probes.pop(0)[1]) * (not probes)
            if depth not in levels:
                levels[depth] = len(self.arrivals) - explored
                # While no two paths have met, the states multiply at a steady rate.
                if depth > 1 and not self.has_merged and allowance.left < 0.99 * allowance.steps:
                    levels_left = min(max(fewest_moves - depth, 0), 8)
                    rate = min(levels[k] / levels[k - 1] for k in (depth - 1, depth))
                    allowance.expect(levels[depth] * rate**levels_left * MOVE_STEPS)
            # Still meeting new states after more rounds than any number in the model suggests.
            is_wandering = depth > (_FEW_ROUNDS + code.largest_number) * len(self.waiting)
            if code.may_be_endless and is_wandering and allowance.left < 0.92 * allowance.steps:
                raise NoEndOfStates
            place = _place(arrival)

            def affordable(options: Branches, others: int = self.waiting[place]) -> Branches:
                allowance.expect(others * len(options) * MOVE_STEPS / 2)
                return options

            self.link(node, len(arrival.totals), explorer.moves(arrival, affordable), depth + 1)
            self.waiting[place] -= 1
        visits = self.visits()
        weights: Weights = {}
        for key, end in self.ends.items():
            node = self.first_node[key]
            for monomial, offset in _monomials(len(end.totals), self.degree).items():
                names = ("",) * (self.degree - len(monomial)) + tuple(OUTCOMES[i] for i in monomial)
                # A product of two different factors holds the weight of both their orders.
                weights[(names, *key[1:])] = visits[node + offset] * max(len(set(names)), 1)
        return weights

    def link(self, source: int, totals: int, moves: list[Move], depth: int) -> None:
        rows, degree = self.rows, self.degree
        offsets = _monomials(totals, degree)
        for move in moves:
            key = move.state or ((None,) if degree else (None, move.totals[0].constant))
            monomials = _monomials(len(move.totals), degree)
            target = self.first_node.get(key)
            self.has_merged |= bool(move.state and target)
            if target is None:
                target = self.first_node[key] = len(rows)
                rows += [{} for _ in monomials]
                if move.state:
                    self.arrivals.append((move, target, depth))
                    self.waiting[_place(move)] += 1
                else:
                    self.ends[key] = move
            self.explorer.allowance.spend(3 * len(monomials))
            for monomial, offset in monomials.items():
                for product, factor in self.expanded(move, monomial):
                    row = rows[source + offsets[product]]
                    row[target + offset] = row.get(target + offset, 0) + factor

    def expanded(self, move: Move, monomial: Monomial) -> list[tuple[Monomial, fmpq]]:
        """A product of the new totals times the move's chance, in products of the old ones."""
        terms: list[tuple[Monomial, fmpq]] = [((), move.chance)]
        for place in monomial:
            total = move.totals[place]
            factors = [((), total.constant), *(((i,), x) for i, x in total.terms.items())]
            self.has_negative_factor |= (
                min(total.terms.values(), default=0) < 0 or total.constant < 0
            )
            terms = [
                (tuple(sorted(product + more)), weight * rational(factor))
                for product, weight in terms
                for more, factor in factors
                if factor
            ]
        return terms

    def visits(self) -> list[fmpq]:
        rows = self.rows
        for cycle in map(set, chains.components(rows) if self.has_negative_factor else ()):
            if any(x < 0 for node in cycle for target, x in rows[node].items() if target in cycle):
                raise NotExact("a loop that may run for ever keeps changing the sign of a total")
        try:
            return chains.visits(
                rows, [CERTAIN, *[fmpq(0)] * (len(rows) - 1)], self.explorer.allowance
            )
        except chains.Endless as endless:
            for arrival, node, _ in self.arrivals:
                if node in endless.states:
                    line = line_of(self.explorer.restore(arrival), pending=True)
                    raise ModelError("in some trials this loop never ends", line) from None
            raise NotExact("a total grows so fast that its mean may be infinite") from None


def _place(arrival: Move) -> Any:
    """The routine and the instruction at which a state waits."""
    assert arrival.state
    return arrival.state[-1][1 : PC + 2]
