"""Turns the totals that a model adds up into a reward for each move.

The mean outcome from a state is linear in its totals. If the slopes are the same whatever is
chosen, what has been added so far cannot change the best choice, and need not be state.
"""

from collections.abc import Sequence

from flint import fmpq

from quizapp.model.decisions.states import END, NeverEnds, States, Transfer
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import rational
from quizapp.model.exact.running.chains import ONE, ZERO, Endless, Row, components, visits
from quizapp.model.machine.runtime.unordered import Inspected


def add_rewards(states: States) -> None:
    """Raises NeverEnds, or Inspected for a total that must be part of the state."""
    if not states.transfers:
        return
    totals = _Totals(states)
    slopes = totals.slopes()
    for (state, option), transfers in states.transfers.items():
        action = states.actions[state][option]
        for chance, target, carried in transfers:
            for node, total in enumerate(carried, totals.first[target]):
                if total.constant:
                    action.reward += chance * slopes[node] * rational(total.constant)


def values_of(rows: list[Row], rewards: list[fmpq], allowance: Allowance) -> list[fmpq]:
    """Solves v = rewards + rows·v, which is the transpose of a count of visits."""
    columns: list[Row] = [{} for _ in rows]
    for source, row in enumerate(rows):
        for target, share in row.items():
            columns[target][source] = share
    return visits(columns, rewards, allowance)


def worth(reward: fmpq, targets: Row, values: Sequence[fmpq]) -> fmpq:
    for target, chance in targets.items():
        reward += values[target] if chance is ONE else chance * values[target]
    return reward


class _Totals:
    """Has a node for each total of each state, and node 0 for the outcome."""

    def __init__(self, states: States) -> None:
        self.states = states
        self.first = {END: 0}  # the node of each state's first total
        self.owners = [(END, 0)]  # each node's state, and its place among that state's totals
        for state, totals in enumerate(states.totals):
            if totals:
                self.first[state] = len(self.owners)
                self.owners += [(state, place) for place in range(len(totals))]

    def slopes(self) -> list[fmpq]:
        states = self.states
        by_option = [
            [self.row(transfers, place) for transfers in self.options(state)]
            for state, place in self.owners[1:]
        ]
        # If any play is sure to end, so is random play. So that gives the slopes, if there are any.
        rows = [{}, *map(_averaged, by_option)]
        self.check_growth(rows)
        try:
            slopes = values_of(
                rows, [fmpq(states.sign)] + [ZERO] * len(by_option), states.allowance
            )
        except Endless as endless:
            raise NeverEnds(self.owners[endless.states[0]][0]) from None
        for node, options in enumerate(by_option, 1):
            if any(worth(ZERO, row, slopes) != slopes[node] for row in options[1:]):
                raise self.needed(node)
        return slopes

    def options(self, state: int) -> list[Sequence[Transfer]]:
        options = range(len(self.states.actions[state]))
        return [self.states.transfers.get((state, option), ()) for option in options]

    def row(self, transfers: Sequence[Transfer], place: int) -> Row:
        """The mean factor with which a total passes into each later one."""
        self.states.allowance.spend(3 + 3 * len(transfers))
        row: Row = {}
        for chance, target, totals in transfers:
            for node, total in enumerate(totals, self.first[target]):
                if factor := total.terms.get(place):
                    share = chance if factor == 1 else chance * rational(factor)
                    row[node] = row[node] + share if node in row else share
        return row

    def check_growth(self, rows: list[Row]) -> None:
        """A total that a loop multiplies may have no mean, so it stays part of the state."""
        for component in components(rows):
            if len(component) == 1 and component[0] not in rows[component[0]]:
                continue
            inside = set(component)
            for node in component:
                state, place = self.owners[node]
                for transfers in self.options(state):
                    for _, target, totals in transfers:
                        later = enumerate(totals, self.first[target])
                        factors = [x.terms.get(place, 0) for to, x in later if to in inside]
                        if factors and (sum(factors) > 1 or min(factors) < 0):
                            raise self.needed(node)

    def needed(self, node: int) -> Inspected:
        state, place = self.owners[node]
        total = self.states.totals[state][place]
        return Inspected(total, total.sites)


def _averaged(rows: list[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    mean: Row = {}
    for row in rows:
        for node, factor in row.items():
            mean[node] = mean.get(node, ZERO) + factor / len(rows)
    return mean
