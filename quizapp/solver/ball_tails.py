"""The tails of distributions and their inverses, in ball arithmetic.

The incomplete gamma function serves the chi-square and Poisson too, and the incomplete beta
function the t and binomial.
"""

import math
from collections.abc import Callable

from flint import arb, ctx

from quizapp.solver.budget import spend

# Past this shape FLINT may integrate numerically, which takes seconds at high precision.
_LARGE_SHAPE = 64
_PRECISION_IF_LARGE = 320
_MOST_NEWTON_STEPS = 200


def steps_for(weight: float) -> int:
    """The cost at the current precision of what takes `weight` steps at 512 bits."""
    return int(weight * (ctx.prec / 512) ** 1.6)


def _precision_for(*shapes: arb) -> int:
    is_large = any(shape > _LARGE_SHAPE for shape in shapes)
    return min(ctx.prec, _PRECISION_IF_LARGE) if is_large else int(ctx.prec)


def normal_tail(z: arb) -> arb:
    half_square, half = z * z / 2, arb(1) / 2
    if half_square > ctx.prec:  # far enough out, FLINT's erfc gives only an upper bound
        return (-half_square).exp() * half_square.hypgeom_u(half, half) / (4 * arb.pi()).sqrt()
    return half_square.sqrt().erfc() / 2


def _gamma_density(x: arb, shape: arb) -> arb:
    """The density of log x."""
    return (shape * x.log() - x - shape.lgamma()).exp()


def gamma_upper(x: arb, shape: arb) -> arb:
    with ctx.workprec(_precision_for(shape)):
        spend(steps_for(min(600 + 30 * float(shape) ** 0.5, 15_000)))
        return x.gamma_upper(shape, regularized=1)


def gamma_lower(x: arb, shape: arb) -> arb:
    """For x up to about the shape. FLINT's own fails for a shape in the hundreds."""
    if (shape - x) ** 2 < 25 * shape and 2 * x > shape:
        return 1 - gamma_upper(x, shape)  # within five standard deviations, where little cancels
    term = total = 1 / shape
    negligible, divisor = term * arb(2) ** -ctx.prec, shape + 1
    while term > negligible or not divisor > x:
        spend(32 + steps_for(8))
        for _ in range(16):
            term = term * x / divisor
            total, divisor = total + term, divisor + 1
    # The remaining terms fall faster than a geometric series.
    return _gamma_density(x, shape) * (total + arb(0, term * x / (divisor - x)))


def beta_lower(x: arb, a: arb, b: arb) -> arb:
    """For x up to about the mean."""
    with ctx.workprec(_precision_for(a, b)):
        spend(steps_for(_beta_weight(float(x), float(a), float(b))))
        return x.beta_lower(a, b, regularized=1)


def _beta_weight(x: float, a: float, b: float) -> float:
    """Fitted to timings. FLINT integrates where its series would cancel, or be very long."""
    smaller, larger = sorted((a, b))
    if smaller > 10_000 or (x > 0.75 and larger > _LARGE_SHAPE and larger * (1 - x) > 16):
        return 60_000 + 12_000 * math.sqrt(math.sqrt(larger))
    return 900 + 40 * math.sqrt(smaller)


def gamma_inverse(below: arb, above: arb, shape: arb) -> arb:
    """The point with these chances below and above it."""

    def at(log_x: arb) -> tuple[arb, arb, arb]:
        x = log_x.exp()
        if x < shape:
            return (lower := gamma_lower(x, shape)), 1 - lower, _gamma_density(x, shape)
        return 1 - (upper := gamma_upper(x, shape)), upper, _gamma_density(x, shape)

    return _invert(at, below, above, shape.log(), 1 / shape).exp()


def beta_inverse(below: arb, above: arb, a: arb, b: arb) -> arb:
    """The point with these chances below and above it."""
    log_beta, centre = a.lgamma() + b.lgamma() - (a + b).lgamma(), (a / b).log()

    def at(log_odds: arb) -> tuple[arb, arb, arb]:
        x, y = 1 / (1 + (-log_odds).exp()), 1 / (1 + log_odds.exp())
        density = (a * x.log() + b * y.log() - log_beta).exp()
        if log_odds < centre:
            return (lower := beta_lower(x, a, b)), 1 - lower, density
        return 1 - (upper := beta_lower(y, b, a)), upper, density

    return 1 / (1 + (-_invert(at, below, above, centre, 1 / a + 1 / b)).exp())


def _invert(
    at: Callable[[arb], tuple[arb, arb, arb]], below: arb, above: arb, mode: arb, variance: arb
) -> arb:
    """Newton's method on the log of the smaller tail, which is concave, so that it converges.

    `at` gives the chance below a point, the chance above it and the density there.
    """
    point, reach, from_below = mode.mid(), variance.sqrt().min(arb(1)), below < above
    for _ in range(_MOST_NEWTON_STEPS):
        lower, upper, density = at(point)
        if from_below:
            step = (below / lower).log() * lower / density
        else:
            step = (upper / above).log() * upper / density
        if step.contains(0) or abs(step) < abs(point) * arb(2) ** (4 - ctx.prec):
            return point + arb(0, 2 * step.abs_upper())
        # A growing limit on the step stops it from overshooting into a far tail.
        point, reach = (point + step.max(-reach).min(reach)).mid(), 2 * reach
    return arb.nan()
