"""Entropy and its kin, in bits unless another base is given, and the logistic function."""

from quizapp.solver.library.domains import distribution, open_probability, paired, require
from quizapp.solver.library.elementary import exp, log
from quizapp.solver.library.lists import total
from quizapp.solver.numbers import Number, Value, add, divide, magnitude, multiply, subtract


def _possible(ps: Value, qs: Value) -> list[tuple[Number, Number]]:
    pairs = [(p, q) for p, q in paired(distribution(ps, "ps"), distribution(qs, "qs")) if p]
    require(all(q for _, q in pairs), "it is infinite, since q is 0 where p is not")
    return pairs


def entropy(ps: Value, base: Number = 2) -> Number:
    return cross_entropy(ps, ps, base)


def cross_entropy(ps: Value, qs: Value, base: Number = 2) -> Number:
    return total(multiply(-p, log(q, base)) for p, q in _possible(ps, qs))


def kl_divergence(ps: Value, qs: Value, base: Number = 2) -> Number:
    return total(multiply(p, log(divide(p, q), base)) for p, q in _possible(ps, qs))


def gini_impurity(ps: Value) -> Number:
    return subtract(1, total(multiply(p, p) for p in distribution(ps, "ps")))


def sigmoid(x: Number) -> Number:
    small = exp(-magnitude(x))
    tail = divide(small, add(1, small))
    return tail if x < 0 else subtract(1, tail)


def logit(p: Number) -> Number:
    p = open_probability(p)
    return log(divide(p, subtract(1, p)))
