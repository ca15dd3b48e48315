"""The game as the player knows it: a Markov decision process over beliefs.

A position is the distribution of the state at a decision, given all that has been seen and chosen.
Equal distributions merge. Where nothing is hidden, each position is a single state.
"""

from collections import defaultdict

from flint import fmpq

from quizapp.model.decisions.rewards import Action, actions_of
from quizapp.model.decisions.states import START, States
from quizapp.model.exact.budget import arithmetic_cost
from quizapp.model.exact.running.chains import ONE, ZERO, Row, visits
from quizapp.model.machine.runtime.choices import Observation

Belief = tuple[tuple[int, fmpq], ...]  # states in order, each with its probability


class Positions:
    """Position 0 is the start, which has a single action. Raises NotExact or Inspected."""

    def __init__(self, states: States) -> None:
        self.states = states
        self.beliefs: list[Belief] = [((START, ONE),)]
        self.actions: list[list[Action]] = []
        self._of_states = actions_of(states)
        self._after_draws: dict[int, Action] = {}
        self._numbers: dict[object, int] = {}
        self._depths = [0]
        for belief, depth in zip(self.beliefs, self._depths, strict=True):
            states.check_depth(depth)
            options = range(len(self._of_states[belief[0][0]]))
            self.actions.append([self._action(belief, option, depth + 1) for option in options])

    def observation(self, position: int) -> Observation:
        observation = self.states.observations[self.beliefs[position][0][0]]
        assert observation
        return observation

    def _action(self, belief: Belief, option: int, depth: int) -> Action:
        reward, discarded, reached = _mixed(
            [(self._to_decisions(self._of_states[state][option]), p) for state, p in belief]
        )
        self.states.allowance.spend(5 + 3 * len(belief) + 2 * len(reached))
        alike = defaultdict(list)
        for state in reached:
            alike[self.states.observations[state]].append(state)
        targets: Row = {}
        for states in alike.values():
            key: object
            if len(states) == 1:
                key, chance = states[0], reached[states[0]]
                after: Belief = ((states[0], ONE),)
            else:
                chance = sum((reached[state] for state in states), ZERO)
                after = tuple((state, reached[state] / chance) for state in sorted(states))
                # Hashing flint's fractions is slow, and hashing their parts is not.
                key = tuple((state, int(p.p), int(p.q)) for state, p in after)
                cost = 6 + arithmetic_cost(after[0][1].height_bits())
                self.states.allowance.spend(len(states) * cost)
            position = self._numbers.setdefault(key, len(self.beliefs))
            if position == len(self.beliefs):
                self.beliefs.append(after)
                self._depths.append(depth)
            targets[position] = chance
        return Action(reward, discarded, targets)

    def _to_decisions(self, action: Action) -> Action:
        """The action, carried on through any draws to the next decision."""
        observations = self.states.observations
        draws = [state for state in action.targets if not observations[state]]
        if not draws:
            return action
        parts = [(self._from_draw(state), action.targets[state]) for state in draws]
        if len(draws) < len(action.targets) or action.reward or action.discarded:
            parts.append((self._without_draws(action), ONE))
        return _mixed(parts)

    def _without_draws(self, action: Action) -> Action:
        observations = self.states.observations
        targets = {state: p for state, p in action.targets.items() if observations[state]}
        return Action(action.reward, action.discarded, targets)

    def _from_draw(self, first: int) -> Action:
        observations, (action,) = self.states.observations, self._of_states[first]
        if all(map(observations.__getitem__, action.targets)):
            return action
        if first not in self._after_draws:
            draws, places = [first], {first: 0}
            rows: list[Row] = []
            for draw in draws:
                rows.append({})
                for state, chance in self._of_states[draw][0].targets.items():
                    if not observations[state]:
                        if state not in places:
                            places[state] = len(draws)
                            draws.append(state)
                        rows[-1][places[state]] = chance
            self.states.allowance.spend(10 * len(draws))
            counts = visits(rows, [ONE, *[ZERO] * len(draws[1:])], self.states.allowance)
            ends = (self._without_draws(self._of_states[draw][0]) for draw in draws)
            self._after_draws[first] = _mixed([*zip(ends, counts, strict=True)])
        return self._after_draws[first]


def _mixed(parts: list[tuple[Action, fmpq]]) -> Action:
    """The weighted sum of actions."""
    if len(parts) == 1 and parts[0][1] == 1:
        return parts[0][0]
    reward = discarded = ZERO
    targets: Row = {}
    for action, weight in parts:
        reward += weight * action.reward
        discarded += weight * action.discarded
        for state, chance in action.targets.items():
            targets[state] = targets.get(state, ZERO) + weight * chance
    return Action(reward, discarded, targets)
