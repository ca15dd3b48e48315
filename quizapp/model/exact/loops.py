"""Carries a distribution over states through a loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flint import fmpq

from quizapp.model.errors import ModelError
from quizapp.model.exact import chains
from quizapp.model.exact.budget import Budget, NotExact
from quizapp.model.exact.evaluation import Layout, State
from quizapp.model.exact.instructions import Loop, Rounds
from quizapp.model.exact.laws import CERTAIN
from quizapp.model.exact.states import Exits, Step, Weights, moved, projection, upkeep

if TYPE_CHECKING:
    from quizapp.model.exact.steps import Steps

# The rounds still to come are expected to cost, on average, at least this share of the latest.
_LATER_ROUNDS = 0.3


def rounds(steps: Steps, node: Rounds, layout: Layout) -> Step:
    budget, carried = steps.budget, node.top - {node.name}
    top, end = steps.layout(carried), steps.layout(carried | node.after)
    named = node.name in node.top
    body = steps.block(node.body, (*top, node.name) if named else top, carried | node.after)
    enter, again = projection(layout, top), projection(end, top)
    leave = projection(end, steps.layout(node.after))
    count = len(node.values[: budget.steps])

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

    return run


def loop(steps: Steps, node: Loop, layout: Layout) -> Step:
    top, budget = steps.layout(node.top), steps.budget
    body, enter = steps.block(node.body, top, node.top), projection(layout, top)
    chain = _Chain(body, budget, node.line)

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

    def __init__(self, body: Step, budget: Budget, line: int) -> None:
        self.body = body
        self.budget = budget
        self.line = line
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
            raise ModelError("in some trials this loop never ends", self.line) from None
        for state, times in zip(states, visits, strict=True):
            for label, leaving in self.known[state][1].items():
                self.budget.spend(len(leaving))
                gathered = exits.setdefault(label, {})
                for new, share in leaving.items():
                    gathered[new] = gathered.get(new, 0) + times * share

    def explore(self, states: list[State]) -> list[chains.Row]:
        """Adds every state that can be reached, and gives the row of each."""
        numbers = {state: number for number, state in enumerate(states)}
        rows, fee = [], 0.0
        for number, state in enumerate(states):
            if number % 32 == 0:
                fee = 2 + upkeep({state: CERTAIN})
            self.budget.spend(fee)
            row = {}
            for target, share in self.round(state)[0].items():
                place = numbers.get(target)
                if place is None:
                    place = numbers[target] = len(states)
                    states.append(target)
                row[place] = share
            rows.append(row)
        return rows

    def round(self, state: State) -> tuple[Weights, Exits]:
        found = self.known.get(state)
        if found is None:
            exits: Exits = {}
            found = self.known[state] = self.body({state: CERTAIN}, exits), exits
        return found
