"""Bayes: be exact about what was revealed and how, then update."""

from fractions import Fraction

from quizapp.solver.library.domains import (
    non_negative,
    paired,
    positive,
    probability,
    require,
    whole,
)
from quizapp.solver.library.lists import product, total
from quizapp.solver.numbers import Number, Value, add, divide, multiply, power, spend, subtract


def posterior(priors: Value, likelihoods: Value) -> tuple[Number, ...]:
    """The chance of each hypothesis after the evidence. The priors may be any weights."""
    joint = [
        multiply(non_negative(prior, "a prior"), non_negative(likelihood, "a likelihood"))
        for prior, likelihood in paired(priors, likelihoods)
    ]
    require((evidence := total(joint)) > 0, "the evidence is impossible under every hypothesis")
    return tuple(divide(weight, evidence) for weight in joint)


def _after_test(prevalence: Number, if_ill: Number, if_well: Number) -> Number:
    prevalence = probability(prevalence, "prevalence")
    return posterior((prevalence, subtract(1, prevalence)), (if_ill, if_well))[0]


def posterior_if_positive(prevalence: Number, sensitivity: Number, specificity: Number) -> Number:
    """P(ill | positive)."""
    false_alarm = subtract(1, probability(specificity, "specificity"))
    return _after_test(prevalence, probability(sensitivity, "sensitivity"), false_alarm)


def posterior_if_negative(prevalence: Number, sensitivity: Number, specificity: Number) -> Number:
    """P(ill | negative)."""
    miss = subtract(1, probability(sensitivity, "sensitivity"))
    return _after_test(prevalence, miss, probability(specificity, "specificity"))


def beta_posterior_mean(successes: Number, trials: Number, a: Number = 1, b: Number = 1) -> Number:
    """The chance of another success under a Beta(a, b) prior; by default, Laplace's rule."""
    successes, trials = whole(successes, "successes"), whole(trials, "trials")
    require(successes <= trials, "successes must be at most trials")
    return divide(add(successes, positive(a, "a")), total((trials, a, positive(b, "b"))))


def beta_beats_beta(a1: Number, b1: Number, a2: Number, b2: Number) -> Number:
    """P(X > Y) for independent X ~ Beta(a1, b1) and Y ~ Beta(a2, b2), with whole parameters."""
    a1, b1, a2, b2 = (whole(x, "each parameter", 1) for x in (a1, b1, a2, b2))
    spend(a1 + b1)
    chance = term = product(Fraction(b2 + j, a2 + b2 + j) for j in range(b1))
    for i in range(a1 - 1):
        term = multiply(term, Fraction((a2 + i) * (b1 + i), (a2 + b1 + b2 + i) * (i + 1)))
        chance = add(chance, term)
    return chance


def normal_posterior_mean(
    mu: Number, tau: Number, x: Number, sigma: Number, n: Number = 1
) -> Number:
    """Update a Normal(mu, tau) prior on the mean x of n readings, each with sd sigma."""
    ratio = divide(positive(tau, "tau"), positive(sigma, "sigma"))
    weight = multiply(whole(n, "n", 1), power(ratio, 2))
    return divide(add(mu, multiply(weight, x)), add(1, weight))
