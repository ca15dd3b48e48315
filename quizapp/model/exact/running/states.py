"""A distribution over states, and how states are laid out.

A state is a tuple: a tag, then the value of each live variable. The tag is a product of rewards,
as a sorted tuple of their names padded with "" (which stands for 1), and a state's weight is the
mean of that product over all trials, counting as 0 those that are elsewhere. With no reward in
the tag, the weight is simply the state's probability.
"""

from collections.abc import Callable
from operator import itemgetter

from flint import fmpq

from quizapp.model.exact.budget import arithmetic_cost, check_value
from quizapp.model.exact.evaluation import Layout, State, place_of

TAG = "$tag"
Tag = tuple[str, ...]
Weights = dict[State, fmpq]
Exits = dict[int, Weights]  # the states that have jumped to each label
# Carries states through some code. It may change or keep the dictionary that it is given.
Step = Callable[[Weights, Exits], Weights]
Move = Callable[[State], State]


def projection(source: Layout, target: Layout) -> Move:
    places = [place_of(name, source) for name in target]
    if places == list(range(len(places))):
        return itemgetter(slice(len(places)))
    return itemgetter(*places)


def moved(weights: Weights, move: Move) -> Weights:
    result: Weights = {}
    for state, weight in weights.items():
        new = move(state)
        old = result.get(new)
        result[new] = weight if old is None else old + weight
    return result


def merged(first: Weights, second: Weights) -> Weights:
    if len(first) < len(second):
        first, second = second, first
    for state, weight in second.items():
        old = first.get(state)
        first[state] = weight if old is None else old + weight
    return first


def upkeep(weights: Weights) -> float:
    """The further steps that long numbers cost in one round of a loop, judged by one state."""
    state = next(reversed(weights))
    check_value(state[1:])
    return len(weights) * arithmetic_cost(weights[state].height_bits())
