"""The sure route to an irrational result: its recipe, run in ball arithmetic.

A ball is a midpoint and a radius that enclose the true value. The precision is raised until the
ball is narrow enough. No precision can prove that an irrational expression is 0, so a sum counts
as 0 once it has cancelled to far more digits than any number in its recipe could account for.
"""

import math
import operator
import threading
from collections.abc import Callable
from fractions import Fraction

from flint import arb, ctx

from quizapp.solver import ball_tails
from quizapp.solver.budget import Budget, spend
from quizapp.solver.computable import Computable, Operation
from quizapp.solver.values import MAX_DIGITS, Number, TooLarge

_WANTED_BITS = 60
_FIRST_PRECISION = 128
_TIE_PRECISION = 1024  # and more for a recipe with very long, large or small numbers
_MOST_PRECISION = 4 * MAX_DIGITS
_STEPS_TO_START = 30
_STEPS_PER_OPERATION = 4

_precision_lock = threading.Lock()  # python-flint has one precision for all threads

# Each operation on balls, and its steps at 512 bits. Those of `ball_tails` pay as they go.
_RULES: dict[Operation, tuple[Callable[..., arb], float]] = {
    "pi": (arb.pi, 0),
    "+": (operator.add, 0.01),
    "*": (operator.mul, 0.1),
    "/": (operator.truediv, 0.2),
    "^": (operator.pow, 10),
    "exp": (arb.exp, 4),
    "log": (arb.log, 6),
    "log1p": (arb.log1p, 6),
    "sin": (arb.sin, 6),
    "cos": (arb.cos, 6),
    "atan": (arb.atan, 6),
    "log_gamma": (arb.lgamma, 100),
    "normal_density": (lambda z: (-z * z / 2).exp() / (2 * arb.pi()).sqrt(), 6),
    "normal_tail": (ball_tails.normal_tail, 40),
    "normal_tail_inverse": (lambda tail: (2 * tail).erfcinv() * arb(2).sqrt(), 150),
    "gamma_lower": (ball_tails.gamma_lower, 0),
    "gamma_upper": (ball_tails.gamma_upper, 0),
    "gamma_inverse": (ball_tails.gamma_inverse, 0),
    "beta_lower": (ball_tails.beta_lower, 0),
    "beta_inverse": (ball_tails.beta_inverse, 0),
}


def leading_bits(x: Computable, *, may_be_zero: bool) -> tuple[int, int]:
    """A mantissa and a power of 2 that give x to a float's accuracy. The mantissa of 0 is 0."""
    with _precision_lock, Budget():
        spend(_STEPS_TO_START)
        precision, limit, scale = _FIRST_PRECISION, _TIE_PRECISION, None
        while _enclose(x, precision).rel_accuracy_bits() < _WANTED_BITS:
            if scale is None:
                scale = _scale(x)
                limit = min(_TIE_PRECISION + 4 * scale, _MOST_PRECISION)
            if precision == limit:
                if may_be_zero and x.ball.contains(0) and _accuracy(x) >= 128 + 2 * scale:
                    return 0, 0
                raise TooLarge("a step needs more digits than can be worked out")
            precision = min(4 * precision, limit)
        with ctx.workprec(_WANTED_BITS):
            mantissa, exponent = (+x.ball.mid()).mid().man_exp()
    return int(mantissa), int(exponent)


def _enclose(x: Computable, precision: int) -> arb:
    """Without recursion, since the recipe of a long sum is as deep as it has terms."""
    stack = [x]
    with ctx.workprec(precision):
        while stack:
            node = stack[-1]
            waiting = [
                a for a in node.arguments if type(a) is Computable and a.precision < precision
            ]
            if waiting:
                stack += waiting
            elif stack.pop().precision < precision:
                rule, weight = _RULES[node.operation]
                spend(_STEPS_PER_OPERATION + ball_tails.steps_for(weight))
                node.ball, node.precision = rule(*map(_as_ball, node.arguments)), precision
    ball: arb = x.ball
    return ball


def _as_ball(x: Number) -> arb:
    if isinstance(x, Fraction):
        return arb(x.numerator) / x.denominator
    ball: arb = x.ball if type(x) is Computable else arb(x)
    return ball


def _scale(x: Computable) -> int:
    """In bits, the longest rational or the furthest value from 1 among all that went into x."""
    scale, seen, stack = 0, set(), list(x.arguments)
    while stack:
        spend(1)
        node = stack.pop()
        if type(node) is not Computable:
            scale = max(scale, *(part.bit_length() for part in node.as_integer_ratio()))
        elif id(node) not in seen:
            seen.add(id(node))
            stack += node.arguments
            scale = max(scale, -node.tiny[1] if node.tiny else abs(math.frexp(node)[1]))
    return scale


def _accuracy(x: Computable) -> int:
    """How many bits of x's arguments are known."""
    known = [a.ball.rel_accuracy_bits() for a in x.arguments if type(a) is Computable]
    return min([x.precision, *known])
