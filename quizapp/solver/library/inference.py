"""Standard errors, tests, intervals and power. Tests are two-sided unless `sides` is 1."""

from fractions import Fraction

from quizapp.solver.library.distributions import normal_cdf, normal_quantile, t_cdf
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
from quizapp.solver.library.elementary import sqrt
from quizapp.solver.library.lists import total
from quizapp.solver.library.special import incomplete_gamma
from quizapp.solver.numbers import (
    Number,
    Value,
    add,
    as_number,
    ceil,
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
    return multiply(probability(p), subtract(1, p))


def _rate(successes: Number, n: Number) -> Number:
    successes, n = whole(successes, "successes"), whole(n, "n", 1)
    require(successes <= n, "successes must be at most n")
    return divide(successes, n)


def two_proportion_z(x1: Number, n1: Number, x2: Number, n2: Number) -> Number:
    """The pooled z for x1/n1 - x2/n2."""
    difference, pooled = subtract(_rate(x1, n1), _rate(x2, n2)), _rate(add(x1, x2), add(n1, n2))
    variance = multiply(_bernoulli_var(pooled), add(divide(1, n1), divide(1, n2)))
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
    shape, x = divide(positive(df, "df"), 2), divide(statistic, 2)
    return incomplete_gamma(x, shape)[1] if x > 0 else 1


def z_critical(alpha: Number = _ALPHA, sides: Number = 2) -> Number:
    return -normal_quantile(divide(open_probability(alpha, "alpha"), _sides(sides)))


def wald_interval(successes: Number, n: Number, level: Number = _LEVEL) -> tuple[Number, Number]:
    p, z = _rate(successes, n), z_critical(subtract(1, open_probability(level, "level")))
    margin = multiply(z, se_proportion(p, n))
    return subtract(p, margin), add(p, margin)


def wilson_interval(successes: Number, n: Number, level: Number = _LEVEL) -> tuple[Number, Number]:
    p, z = _rate(successes, n), z_critical(subtract(1, open_probability(level, "level")))
    extra = multiply(z, z)  # as if this many more trials had been run, half of them successes
    centre, trials = add(successes, divide(extra, 2)), add(n, extra)
    margin = multiply(z, sqrt(add(multiply(n, _bernoulli_var(p)), divide(extra, 4))))
    low = 0 if p == 0 else divide(subtract(centre, margin), trials)
    return low, 1 if p == 1 else divide(add(centre, margin), trials)


def _sample_size(
    effect: Number, variance: Number, alpha: Number, power: Number, sides: Number
) -> int:
    require(effect != 0, "there must be a difference to detect")
    z = add(z_critical(alpha, sides), normal_quantile(open_probability(power, "power")))
    require(z > 0, "power must be above the rate of false alarms")
    return ceil(divide(multiply(multiply(z, z), variance), multiply(effect, effect)))


def sample_size_means(
    effect: Number, sd: Number, alpha: Number = _ALPHA, power: Number = _POWER, sides: Number = 2
) -> int:
    """The size of each of two groups, by the normal approximation, rounded up."""
    variance = multiply(2, multiply(positive(sd, "sd"), sd))
    return _sample_size(effect, variance, alpha, power, sides)


def sample_size_proportions(
    p1: Number, p2: Number, alpha: Number = _ALPHA, power: Number = _POWER, sides: Number = 2
) -> int:
    """The size of each of two groups, from the unpooled variance, rounded up."""
    variance = total(map(_bernoulli_var, (open_probability(p1, "p1"), open_probability(p2, "p2"))))
    return _sample_size(subtract(p1, p2), variance, alpha, power, sides)


def z_power(effect: Number, se: Number, alpha: Number = _ALPHA, sides: Number = 2) -> Number:
    """The chance that a z-test rejects, in either direction if it has two sides."""
    shift, critical = divide(effect, positive(se, "se")), z_critical(alpha, sides)
    wrong_way = normal_cdf(-add(shift, critical)) if sides == 2 else 0
    return add(normal_cdf(subtract(shift, critical)), wrong_way)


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
