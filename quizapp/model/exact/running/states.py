"""A distribution over states, and how states are laid out.

A state is a tuple: a monomial, then the value of each live variable. The monomial is a product of
rewards, as a sorted tuple of their names padded with "" (which stands for 1). A state's weight is
the mean of that product over all trials, counting as 0 those that are elsewhere. With no reward in
the monomial, the weight is simply the state's probability. All weights may share a constant factor,
as every report divides by the weight of the trials that are kept.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Protocol

from flint import fmpq

from quizapp.model.exact.budget import Allowance, arithmetic_cost, check_value
from quizapp.model.exact.evaluation import Layout, Reader, State, place_of
from quizapp.model.exact.instructions import Code, Names
from quizapp.model.tree import Expr

MONOMIAL = "$monomial"
Monomial = tuple[str, ...]
Weights = dict[State, fmpq]
Exits = dict[int, Weights]  # the states that have jumped to each label
# Carries states through some code. It may change or keep the dictionary that it is given.
Transition = Callable[[Weights, Exits], Weights]
Move = Callable[[State], State]


class BlockCompiler(Protocol):
    """What loops and hoisting need of `Transitions`, which calls them in turn."""

    budget: Allowance
    ignored: Names

    def layout(self, live: Names) -> Layout: ...

    def reader(self, node: Expr, layout: Layout) -> Reader: ...

    def ignoring(self, names: Names) -> "BlockCompiler": ...

    def block(self, code: Code, layout: Layout, live: Names) -> Transition: ...


def projection(source: Layout, target: Layout) -> Move:
    if source == target:
        return tuple
    places = [place_of(name, source) for name in target]
    if places == list(range(len(places))):
        return itemgetter(slice(len(places)))
    return itemgetter(*places)


def moved(weights: Weights, move: Move) -> Weights:
    if move is tuple:  # every state stays as it is
        return weights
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
    """The extra cost of long fractions in one round of a loop, estimated from one state."""
    state = next(reversed(weights))
    check_value(state[1:])
    return len(weights) * arithmetic_cost(weights[state].height_bits())
