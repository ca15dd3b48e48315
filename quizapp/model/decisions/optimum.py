"""Solves a Markov decision process exactly, one strongly connected component at a time.

It uses backward induction, and policy iteration where positions recur. Only strategies that are
sure to end count, since play that goes on for ever returns nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from flint import fmpq

from quizapp.model.decisions.rewards import values_of, worth
from quizapp.model.decisions.states import START, Action
from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.running.chains import ONE, ZERO, Endless, Row, components

_SHORT = 200  # bits, up to which the length of a fraction costs nothing

Process = Sequence[Sequence[Action]]  # the actions at each position


class Optimum(NamedTuple):
    value: fmpq
    choices: list[int]  # at each position, the first of the best actions that lets play end
    ties: set[int]  # the positions with more than one best action


class NoOptimum(Exception):
    """From this position a loop gains something every time, or else there is no way to end."""

    def __init__(self, position: int, *, is_unbounded: bool) -> None:
        self.position = position
        self.is_unbounded = is_unbounded


class AllDiscarded(Exception):
    """`given` keeps no trial, whatever is chosen."""


def best_mean(process: Process, allowance: Allowance) -> Optimum:
    """The greatest mean reward among the trials that are kept.

    Where some are discarded that is a ratio, which Dinkelbach's method finds: pay each discarded
    trial the best mean so far, until no strategy can beat it.
    """
    if not any(action.discarded for actions in process for action in actions):
        return optimum(process, allowance)

    def fewest_discarded(process: Process) -> Optimum:
        return optimum(_repaid(process, lambda action: -action.discarded), allowance)

    def mean_of(choices: list[int]) -> fmpq | None:
        played = [actions[i : i + 1] for actions, i in zip(process, choices, strict=True)]
        kept = 1 + fewest_discarded(played).value
        return optimum(played, allowance).value / kept if kept else None

    def paying(mean: fmpq) -> Optimum:
        return optimum(_repaid(process, lambda x: x.reward + mean * x.discarded), allowance)

    best = fewest_discarded(process)
    if (mean := mean_of(best.choices)) is None:
        raise AllDiscarded
    while True:
        better = paying(mean)
        # Discarding every trial earns just the mean so far, so it is only ever a tie.
        if (improved := mean_of(better.choices)) is None:
            return Optimum(mean, best.choices, set())
        if improved == mean:
            return better
        best, mean = better, improved


def _repaid(process: Process, reward: Callable[[Action], fmpq]) -> Process:
    return [[Action(reward(x), x.discarded, x.targets) for x in actions] for actions in process]


def optimum(process: Process, allowance: Allowance) -> Optimum:
    """The greatest expected sum of rewards. Raises NoOptimum."""
    values, choices, ties = [ZERO] * len(process), [0] * len(process), set[int]()
    graph = [[target for x in actions for target in x.targets] for actions in process]
    for component in _last_first(graph):
        position = component[0]
        if len(component) > 1 or position in graph[position]:
            for position, value, choice, is_tied in _Loop(
                process, component, values, allowance
            ).solve():
                values[position], choices[position] = value, choice
                ties |= {position} if is_tied else set()
            continue
        best, is_tied = ZERO, False
        for choice, action in enumerate(process[position]):
            found = action.reward
            for target, chance in action.targets.items():
                share = values[target] if chance is ONE else chance * values[target]
                found = share if found is ZERO else found + share
            if not choice or found > best:
                best, choices[position], is_tied = found, choice, False
            elif found == best:
                is_tied = True
        if is_tied:
            ties.add(position)
        values[position], bits = best, best.height_bits()
        allowance.spend(5 + len(graph[position]) * (1 + (bits > _SHORT and arithmetic_cost(bits))))
    return Optimum(values[START], choices, ties)


def _last_first(graph: list[list[int]]) -> Iterable[list[int]]:
    """The components, each after all that it leads to. Often the numbering is already in order."""
    if all(position < min(targets) for position, targets in enumerate(graph) if targets):
        return ([position] for position in reversed(range(len(graph))))
    return components(graph)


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
        values: list[fmpq],
        allowance: Allowance,
    ) -> None:
        self.component = component
        self.allowance = allowance
        places = {position: place for place, position in enumerate(component)}

        def stay(action: Action) -> _Stay:
            reward, inside, staying = action.reward, {}, ZERO
            for target, chance in action.targets.items():
                if target in places:
                    inside[places[target]] = chance
                    staying += chance
                else:
                    reward += chance * values[target]
            return _Stay(reward, inside, staying != ONE)

        self.stays = [[*map(stay, process[position])] for position in component]
        self.size = sum(1 + len(stay.targets) for stays in self.stays for stay in stays)

    def solve(self) -> Iterator[tuple[int, fmpq, int, bool]]:
        """Each position, with its value, its choice, and whether another is as good."""
        choices = self.ending([range(len(stays)) for stays in self.stays], {})
        if not choices:
            raise NoOptimum(self.component[0], is_unbounded=False)
        while True:
            values = self.values(choices)
            bits = max(value.height_bits() for value in values)
            self.allowance.spend(self.size * (1 + arithmetic_cost(bits)))
            worths = [[worth(x.reward, x.targets, values) for x in stays] for stays in self.stays]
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
            [choice for choice, found in enumerate(each) if found == value]
            for each, value in zip(worths, values, strict=True)
        ]
        choices = self.ending(best, self.ending([each[:1] for each in best], {}))
        for place, position in enumerate(self.component):
            yield position, values[place], choices[place], len(best[place]) > 1

    def values(self, choices: Mapping[int, int]) -> list[fmpq]:
        played = [stays[choices[place]] for place, stays in enumerate(self.stays)]
        try:
            return values_of(
                [x.targets for x in played], [x.reward for x in played], self.allowance
            )
        except Endless as endless:
            raise NoOptimum(self.component[endless.states[0]], is_unbounded=True) from None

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
