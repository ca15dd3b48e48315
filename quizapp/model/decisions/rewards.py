"""Turns the totals that a model adds up into a reward for each move.

The mean outcome from a state is linear in its totals. If the slopes are the same whatever is
chosen, what has been added so far cannot change the best choice, and need not be state.
"""

from collections import defaultdict
from typing import NamedTuple

from flint import fmpq

from quizapp.model.decisions.states import END, Edge, States
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import rational
from quizapp.model.exact.running.chains import ONE, ZERO, Row, components, visits
from quizapp.model.machine.runtime.unordered import Inspected


class Action(NamedTuple):
    """What follows a choice. Any chance that is not accounted for is that of returning."""

    reward: fmpq  # on average
    discarded: fmpq  # the chance that `given` discards the trial
    targets: Row


def actions_of(states: States) -> list[list[Action]]:
    """Each state's actions. Raises Inspected for a total that must be part of the state."""
    slopes = _Slopes(states)
    return [[slopes.action(edges) for edges in options] for options in states.options]


def values_of(rows: list[Row], rewards: list[fmpq], allowance: Allowance) -> list[fmpq]:
    """Solves v = rewards + rows·v, which is the transpose of a count of visits."""
    columns: list[Row] = [{} for _ in rows]
    for source, row in enumerate(rows):
        for target, share in row.items():
            columns[target][source] = share
    return visits(columns, rewards, allowance)


class _Slopes:
    """Has a node for each total of each state, and node 0 for the outcome."""

    def __init__(self, states: States) -> None:
        self.states = states
        self.first = {END: 0}
        self.owners: list[tuple[int, int]] = [(END, 0)]
        for state in range(len(states.options)):
            if totals := states.totals(state):
                self.first[state] = len(self.owners)
                self.owners += [(state, place) for place in range(len(totals))]
        by_option = [self.rows(*owner) for owner in self.owners[1:]]
        # Under random play every game ends, so that gives the slopes, if any play does.
        rows = [{}, *map(_averaged, by_option)]
        self.refuse_growth(rows)
        self.slopes = values_of(rows, [ONE, *[ZERO] * len(by_option)], states.allowance)
        for node, options in enumerate(by_option, 1):
            for row in options[1:]:
                if sum((x * self.slopes[to] for to, x in row.items()), ZERO) != self.slopes[node]:
                    raise self.needed(node)

    def rows(self, state: int, place: int) -> list[Row]:
        """For each option, the mean factor with which a total passes into each later one."""
        rows = []
        for edges in self.states.options[state]:
            self.states.allowance.spend(3 * len(edges))
            row: Row = defaultdict(fmpq)
            for chance, target, totals in edges:
                for node, total in enumerate(totals, self.first.get(target, 0)):
                    if factor := total.terms.get(place):
                        row[node] += chance if factor == 1 else chance * rational(factor)
            rows.append(row)
        return rows

    def refuse_growth(self, rows: list[Row]) -> None:
        """A total that a loop multiplies may have no mean, so it stays part of the state."""
        for component in components(rows):
            if len(component) == 1 and component[0] not in rows[component[0]]:
                continue
            inside = set(component)
            for node in component:
                state, place = self.owners[node]
                for edges in self.states.options[state]:
                    for _, target, totals in edges:
                        later = enumerate(totals, self.first.get(target, 0))
                        factors = [x.terms.get(place, 0) for to, x in later if to in inside]
                        if sum(factors) > 1 or min(factors, default=0) < 0:
                            raise self.needed(node)

    def needed(self, node: int) -> Inspected:
        state, place = self.owners[node]
        total = self.states.totals(state)[place]
        return Inspected(total, total.sites)

    def action(self, edges: list[Edge]) -> Action:
        reward, discarded = ZERO, ONE
        targets: Row = {}
        for chance, target, totals in edges:
            discarded -= chance
            if target != END:
                targets[target] = targets[target] + chance if target in targets else chance
            for node, total in enumerate(totals, self.first.get(target, 0)):
                if total.constant:
                    reward += chance * self.slopes[node] * rational(total.constant)
        return Action(reward, discarded, targets)


def _averaged(rows: list[Row]) -> Row:
    mean: Row = defaultdict(fmpq)
    for row in rows:
        for node, factor in row.items():
            mean[node] += factor / len(rows)
    return dict(mean)
