"""Solves a Markov decision process exactly, one strongly connected component at a time.

It uses backward induction, and policy iteration where positions recur. Only strategies that are
sure to end count, since play that goes on for ever returns nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from flint import fmpq

from quizapp.model.decisions.rewards import Action, values_of
from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.running.chains import ZERO, Endless, Row, components

Process = Sequence[Sequence[Action]]  # the actions at each position; play starts from position 0
Reward = Callable[[Action], fmpq]


class Optimum(NamedTuple):
    value: fmpq
    choices: list[int]  # at each position, the first of the best actions that lets play end


class Unbounded(Exception):
    """Going round a loop from this position gains something every time."""

    def __init__(self, position: int) -> None:
        self.position = position


class AllDiscarded(Exception):
    """`given` keeps no trial, whatever is chosen."""


def best_mean(process: Process, sign: int, allowance: Allowance) -> Optimum:
    """The most that `sign` times the mean outcome can be, among the trials that are kept.

    Where some are discarded that is a ratio, which Dinkelbach's method finds: pay each discarded
    trial the best mean so far, until no strategy can beat it.
    """

    def reward(action: Action) -> fmpq:
        return action.reward if sign > 0 else -action.reward

    def loss(action: Action) -> fmpq:
        return -action.discarded

    def mean_of(choices: list[int]) -> fmpq:
        played = [[actions[choice]] for actions, choice in zip(process, choices, strict=True)]
        if not (kept := 1 + optimum(played, loss, allowance).value):
            raise AllDiscarded
        return optimum(played, reward, allowance).value / kept

    if not any(action.discarded for actions in process for action in actions):
        return optimum(process, reward, allowance)
    choices = optimum(process, loss, allowance).choices
    while True:
        mean = mean_of(choices)

        def paid(action: Action, mean: fmpq = mean) -> fmpq:
            return reward(action) + mean * action.discarded

        better = optimum(process, paid, allowance)
        if better.value == mean:
            return Optimum(mean, choices)
        choices = better.choices


def optimum(process: Process, reward: Reward, allowance: Allowance) -> Optimum:
    """The greatest expected sum of rewards. Play must be able to end from every position."""
    values, choices = [ZERO] * len(process), [0] * len(process)
    graph = [{to: p for action in each for to, p in action.targets.items()} for each in process]
    for component in components(graph):
        position = component[0]
        if len(component) > 1 or position in graph[position]:
            best = _Loop(process, component, reward, values, allowance).solve()
            for position, (value, choice) in zip(component, best, strict=True):
                values[position], choices[position] = value, choice
            continue
        worths = [_worth(reward(action), action.targets, values) for action in process[position]]
        values[position] = value = max(worths)
        choices[position] = worths.index(value)
        allowance.spend(3 + len(graph[position]) * (1 + arithmetic_cost(value.height_bits())))
    return Optimum(values[0], choices)


def _worth(reward: fmpq, targets: Row, values: Sequence[fmpq]) -> fmpq:
    for target, chance in targets.items():
        reward += chance * values[target]
    return reward


class _Stay(NamedTuple):
    """An action, seen from inside a component."""

    reward: fmpq  # with the value of all that lies outside
    targets: Row  # by their places in the component
    may_leave: bool


class _Loop:
    """Policy iteration on positions that can all lead to one another."""

    def __init__(
        self,
        process: Process,
        component: list[int],
        reward: Reward,
        values: list[fmpq],
        allowance: Allowance,
    ) -> None:
        self.component = component
        self.allowance = allowance
        places = {position: place for place, position in enumerate(component)}

        def stay(action: Action) -> _Stay:
            inside = {places[to]: p for to, p in action.targets.items() if to in places}
            outside = {to: p for to, p in action.targets.items() if to not in places}
            may_leave = bool(outside) or sum(inside.values(), ZERO) < 1
            return _Stay(_worth(reward(action), outside, values), inside, may_leave)

        self.stays = [[*map(stay, process[position])] for position in component]
        self.size = sum(1 + len(stay.targets) for stays in self.stays for stay in stays)

    def solve(self) -> Iterable[tuple[fmpq, int]]:
        choices = self.ending([range(len(stays)) for stays in self.stays], {})
        while True:
            values = self.values(choices)
            bits = max(value.height_bits() for value in values)
            self.allowance.spend(self.size * (1 + arithmetic_cost(bits)))
            worths = [[_worth(x.reward, x.targets, values) for x in stays] for stays in self.stays]
            # Changing only for a strict gain keeps play ending, unless a loop itself pays.
            better = {
                place: each.index(most)
                for place, each in enumerate(worths)
                if (most := max(each)) > values[place]
            }
            if not better:
                break
            choices |= better
        best = [
            [choice for choice, worth in enumerate(each) if worth == value]
            for each, value in zip(worths, values, strict=True)
        ]
        choices = self.ending(best, self.ending([each[:1] for each in best], {}))
        return [(value, choices[place]) for place, value in enumerate(values)]

    def values(self, choices: Mapping[int, int]) -> list[fmpq]:
        played = [stays[choices[place]] for place, stays in enumerate(self.stays)]
        try:
            return values_of(
                [x.targets for x in played], [x.reward for x in played], self.allowance
            )
        except Endless as endless:
            raise Unbounded(self.component[endless.states[0]]) from None

    def ending(self, allowed: Sequence[Sequence[int]], settled: dict[int, int]) -> dict[int, int]:
        """Adds to `settled` a choice that may lead out, at every place that is allowed one."""
        sources = defaultdict(list)
        for place, choices in enumerate(allowed):
            for choice in choices:
                stay = self.stays[place][choice]
                if stay.may_leave:
                    settled.setdefault(place, choice)
                for target in stay.targets:
                    sources[target].append((place, choice))
        reached = list(settled)
        for target in reached:
            for place, choice in sources[target]:
                if place not in settled:
                    settled[place] = choice
                    reached.append(place)
        return settled
