"""Standard errors, tests, intervals and power. Tests are two-sided unless `sides` is 1."""

from fractions import Fraction

from quizapp.solver.library.distributions import chi2_cdf, normal_cdf, normal_quantile, t_cdf
from quizapp.solver.library.domains import (
    data,
    iterable,
    non_negative,
    open_probability,
    paired,
    positive,
    probability,
    require,
    whole,
)
from quizapp.solver.library.elementary import ceil, sqrt
from quizapp.solver.library.lists import total
from quizapp.solver.library.special import special
from quizapp.solver.numbers import (
    Number,
    Value,
    as_number,
    divide,
    magnitude,
    multiply,
    power,
    subtract,
)

_ALPHA = Fraction(1, 20)
_LEVEL = 1 - _ALPHA
_POWER = Fraction(4, 5)


def se_mean(sd: Number, n: Number) -> Number:
    return divide(non_negative(sd, "sd"), sqrt(positive(n, "n")))


def se_proportion(p: Number, n: Number) -> Number:
    return sqrt(divide(_bernoulli_var(p), positive(n, "n")))


def se_difference(sd1: Number, n1: Number, sd2: Number, n2: Number) -> Number:
    """The standard error of the difference between two independent means."""
    groups = ((sd1, n1), (sd2, n2))
    return sqrt(
        total(divide(power(non_negative(sd, "sd"), 2), positive(n, "n")) for sd, n in groups)
    )


def _bernoulli_var(p: Number) -> Number:
    return probability(p) * (1 - p)


def _rate(successes: Number, n: Number) -> Number:
    require(whole(successes, "successes") <= whole(n, "n", 1), "successes must be at most n")
    return divide(successes, n)


def two_proportion_z(x1: Number, n1: Number, x2: Number, n2: Number) -> Number:
    """The pooled z for x1/n1 - x2/n2."""
    difference = _rate(x1, n1) - _rate(x2, n2)
    variance = _bernoulli_var(_rate(x1 + x2, n1 + n2)) * (divide(1, n1) + divide(1, n2))
    require(variance > 0, "z is undefined when every outcome is the same")
    return divide(difference, sqrt(variance))


def _sides(sides: Number) -> int:
    require(sides in (1, 2), "sides must be 1 or 2")
    return int(sides)


def _lower_tail_point(statistic: Number, sides: Number) -> Number:
    return -magnitude(statistic) if _sides(sides) == 2 else -as_number(statistic)


def z_p_value(z: Number, sides: Number = 2) -> Number:
    """With one side, the chance of z or more."""
    return multiply(sides, normal_cdf(_lower_tail_point(z, sides)))


def t_p_value(t: Number, df: Number, sides: Number = 2) -> Number:
    return multiply(sides, t_cdf(_lower_tail_point(t, sides), df))


def chi2_p_value(statistic: Number, df: Number) -> Number:
    # Not one minus the cdf, which would round a small p-value to 0.
    return special("chdtrc", df, statistic) if chi2_cdf(statistic, df) else 1


def z_critical(alpha: Number = _ALPHA, sides: Number = 2) -> Number:
    return -normal_quantile(open_probability(alpha, "alpha") / _sides(sides))


def wald_interval(successes: Number, n: Number, level: Number = _LEVEL) -> tuple[Number, Number]:
    p, z = _rate(successes, n), z_critical(1 - open_probability(level, "level"))
    margin = z * se_proportion(p, n)
    return p - margin, p + margin


def wilson_interval(successes: Number, n: Number, level: Number = _LEVEL) -> tuple[Number, Number]:
    p, z = _rate(successes, n), z_critical(1 - open_probability(level, "level"))
    centre = (successes + z * z / 2) / (n + z * z)
    margin = z * sqrt(n * p * (1 - p) + z * z / 4) / (n + z * z)
    return 0 if p == 0 else centre - margin, 1 if p == 1 else centre + margin


def _sample_size(
    effect: Number, variance: Number, alpha: Number, power: Number, sides: Number
) -> int:
    require(effect != 0, "there must be a difference to detect")
    z = z_critical(alpha, sides) + normal_quantile(open_probability(power, "power"))
    require(z > 0, "power must be above the rate of false alarms")
    return ceil(divide(multiply(z * z, variance), multiply(effect, effect)))


def sample_size_means(
    effect: Number, sd: Number, alpha: Number = _ALPHA, power: Number = _POWER, sides: Number = 2
) -> int:
    """The size of each of two groups, by the normal approximation, rounded up."""
    return _sample_size(effect, 2 * positive(sd, "sd") ** 2, alpha, power, sides)


def sample_size_proportions(
    p1: Number, p2: Number, alpha: Number = _ALPHA, power: Number = _POWER, sides: Number = 2
) -> int:
    """The size of each of two groups, from the unpooled variance, rounded up."""
    variance = _bernoulli_var(open_probability(p1, "p1")) + _bernoulli_var(
        open_probability(p2, "p2")
    )
    return _sample_size(p1 - p2, variance, alpha, power, sides)


def z_power(effect: Number, se: Number, alpha: Number = _ALPHA, sides: Number = 2) -> Number:
    """The chance that a z-test rejects, in either direction if it has two sides."""
    shift, critical = divide(effect, positive(se, "se")), z_critical(alpha, sides)
    return normal_cdf(shift - critical) + (normal_cdf(-shift - critical) if sides == 2 else 0)


def chi2_statistic(observed: Value, expected: Value) -> Number:
    return total(
        divide(power(subtract(non_negative(o, "a count"), e), 2), positive(e, "an expected count"))
        for o, e in paired(observed, expected)
    )


def chi2_independence(table: Value) -> Number:
    """The chi-square statistic of a table of counts, with no continuity correction."""
    rows = [data(row) for row in iterable(table)]
    require(len({len(row) for row in rows}) == 1, "the rows must be of one length")
    across, down = [total(row) for row in rows], [total(c) for c in zip(*rows, strict=True)]
    count = total(across)
    expected = tuple(divide(multiply(a, d), count) for a in across for d in down)
    return chi2_statistic(tuple(cell for row in rows for cell in row), expected)
