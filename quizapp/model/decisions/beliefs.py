"""The game as the player knows it: a Markov decision process over beliefs.

A position is the distribution of the state, given all that has been seen and chosen. Equal
distributions merge. Where the player is sure of the state, the position has that state's number.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from flint import fmpq

from quizapp.model.decisions.states import START, Action, NeverEnds, States
from quizapp.model.exact.budget import arithmetic_cost
from quizapp.model.exact.running.chains import ONE, ZERO, Endless, Row, visits
from quizapp.model.machine.runtime.choices import Observation

Belief = tuple[tuple[int, fmpq], ...]  # states in order, each with its probability


class Positions:
    """Raises NotExact or NeverEnds.

    A position is at a decision, or else at a draw that the player is sure comes next, from where
    its one action leads to decisions. A number that is not a position has no actions.
    """

    def __init__(self, states: States) -> None:
        self.states = states
        self.actions: list[Sequence[Action]] = [()] * len(states.actions)
        numbers: dict[Observation | None, int] = {None: 0}
        self._views = [numbers.setdefault(seen, len(numbers)) for seen in states.observations]
        self._uncertain: dict[int, tuple[Belief, int]] = {}  # each with its depth
        self._numbers: dict[Hashable, int] = {}
        self._after_draws: dict[int, Action] = {}
        waiting = [START]
        for position in waiting:
            if not self.actions[position]:
                self.actions[position] = actions = self._actions(position)
                for action in actions:
                    waiting += action.targets

    def belief(self, position: int) -> Belief:
        return self._uncertain[position][0] if position in self._uncertain else ((position, ONE),)

    def observation(self, position: int) -> Observation | None:
        return self.states.observations[self.belief(position)[0][0]]

    def _actions(self, position: int) -> Sequence[Action]:
        of_states, views = self.states.actions, self._views
        if position in self._uncertain:
            belief, depth = self._uncertain[position]
            self.states.check_depth(depth)
            self.states.allowance.spend(3 * len(belief) * len(of_states[belief[0][0]]))
            return [
                self._observed(
                    _mixed([(self._to_decisions(of_states[s][i]), p) for s, p in belief]), depth
                )
                for i in range(len(of_states[belief[0][0]]))
            ]
        actions = of_states[position]
        for option, action in enumerate(actions):
            targets = action.targets
            if len(targets) > 1 or not views[position]:
                seen = {0, *map(views.__getitem__, targets)}
                if len(seen) <= len(targets):  # some are draws, or look alike
                    actions = [*actions] if actions is of_states[position] else actions
                    actions[option] = self._observed(self._to_decisions(action), 0)
        return actions

    def _observed(self, action: Action, depth: int) -> Action:
        """The action, with the states that look alike made into one position."""
        reached, alike = action.targets, defaultdict(list)
        self.states.allowance.spend(10 + 3 * len(reached))
        for state in reached:
            alike[self._views[state]].append(state)
        targets: Row = {}
        for states in alike.values():
            if len(states) == 1:
                targets[states[0]] = reached[states[0]]
                continue
            chance = sum((reached[state] for state in states), ZERO)
            belief = tuple((state, reached[state] / chance) for state in sorted(states))
            bits = belief[0][1].height_bits()
            self.states.allowance.spend(len(states) * (6 + arithmetic_cost(bits)))
            # Hashing flint's fractions is slow, and hashing their parts is not.
            key = tuple((state, int(p.p), int(p.q)) for state, p in belief)
            position = self._numbers.setdefault(key, len(self.actions))
            if position == len(self.actions):
                self.actions.append(())
                self._uncertain[position] = belief, depth + 1
            targets[position] = chance
        return Action(action.reward, action.discarded, targets)

    def _to_decisions(self, action: Action) -> Action:
        """The action, carried on through any draws to the next decision."""
        draws = [state for state in action.targets if not self._views[state]]
        if not draws:
            return action
        parts = [(self._from_draw(state), action.targets[state]) for state in draws]
        self.states.allowance.spend(sum(len(part.targets) for part, _ in parts))
        return _mixed([(self._without_draws(action), ONE), *parts])

    def _without_draws(self, action: Action) -> Action:
        targets = {state: p for state, p in action.targets.items() if self._views[state]}
        return Action(action.reward, action.discarded, targets)

    def _from_draw(self, first: int) -> Action:
        of_states, views = self.states.actions, self._views
        if all(map(views.__getitem__, of_states[first][0].targets)):
            return of_states[first][0]
        if first not in self._after_draws:
            draws, places = [first], {first: 0}
            rows: list[Row] = []
            for draw in draws:
                rows.append({})
                for state, chance in of_states[draw][0].targets.items():
                    if not views[state]:
                        if state not in places:
                            places[state] = len(draws)
                            draws.append(state)
                        rows[-1][places[state]] = chance
            self.states.allowance.spend(sum(10 + len(of_states[x][0].targets) for x in draws))
            try:
                counts = visits(rows, [ONE] + [ZERO] * len(draws[1:]), self.states.allowance)
            except Endless as endless:
                raise NeverEnds(draws[endless.states[0]]) from None
            ends = (self._without_draws(of_states[draw][0]) for draw in draws)
            self._after_draws[first] = _mixed([*zip(ends, counts, strict=True)])
        return self._after_draws[first]


def _mixed(parts: list[tuple[Action, fmpq]]) -> Action:
    """The weighted sum of actions."""
    reward = discarded = ZERO
    targets: Row = {}
    for action, weight in parts:
        reward += weight * action.reward
        discarded += weight * action.discarded
        for state, chance in action.targets.items():
            targets[state] = targets.get(state, ZERO) + weight * chance
    return Action(reward, discarded, targets)
