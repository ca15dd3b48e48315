"""Draws that are tilted towards one extreme, each with its likelihood ratio."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# A value, and the logarithm of its true likelihood over its tilted one.
Weighted = tuple[float, float]


class Tilt(NamedTuple):
    towards: float  # from 0, for the least value, to 1, for the greatest
    strength: float  # above 1: roughly, the factor by which that value is made likelier

    @property
    def sign(self) -> int:
        return 1 if self.towards >= 1 / 2 else -1


def tilted(
    random: np.random.Generator, tilt: Tilt, name: str, args: Sequence[float]
) -> Weighted | None:
    """None where the draw has no rare values, or no tilted form."""
    match name, args:
        case "flip", [p] if 0 < p < 1:
            heads, ratio = _binomial(random, tilt, 1, p)
            return bool(heads), ratio
        case "binomial", [n, p] if 0 < p < 1:
            return _binomial(random, tilt, int(n), p)
        case "die", [sides]:
            return _whole_number(random, tilt, 1, int(sides))
        case "randint", [low, high]:
            return _whole_number(random, tilt, int(low), int(high))
        case "choice", weights:
            return _weighted_place(random, tilt, weights)
        case "poisson", [rate] if rate > 0:
            new = min(rate * tilt.strength**tilt.sign, rate + 8 * math.sqrt(rate) + 3)
            count = int(random.poisson(new))
            return count, new - rate + count * math.log(rate / new)
        case "uniform", [a, b]:
            # Beta(strength, 1), measured from the far end. It follows a product of uniforms.
            log_share = -random.standard_exponential() / tilt.strength
            gap = -math.expm1(log_share) * (b - a)
            ratio = -math.log(tilt.strength) - (tilt.strength - 1) * log_share
            return b - gap if tilt.sign > 0 else a + gap, ratio
        case "normal", [mu, sigma]:
            shift = tilt.sign * math.log2(tilt.strength) / 4
            z = random.standard_normal() + shift
            return mu + sigma * z, shift * shift / 2 - shift * z
        case "exponential", [rate]:
            return _gamma(random, tilt, 1, rate)
        case "gamma", [shape, rate]:
            return _gamma(random, tilt, shape, rate)
        case "geometric", [p] if p < 1:
            wait, ratio = _gamma(random, tilt, 1, -math.log1p(-p))
            return 1 + int(wait), ratio
    return None


def _binomial(random: np.random.Generator, tilt: Tilt, n: int, p: float) -> Weighted:
    factor = tilt.strength**tilt.sign  # of the odds
    total = 1 - p + p * factor
    count = int(random.binomial(n, p * factor / total))
    return count, n * math.log(total) - count * math.log(factor)


def _whole_number(random: np.random.Generator, tilt: Tilt, low: int, high: int) -> Weighted:
    sides = high - low + 1
    favourite = low + min(int(tilt.towards * sides), sides - 1)
    total = sides - 1 + tilt.strength
    is_forced = random.random() * total < tilt.strength - 1
    value = favourite if is_forced else low + int(random.integers(sides))
    return value, math.log(total / sides / (tilt.strength if value == favourite else 1))


def _weighted_place(random: np.random.Generator, tilt: Tilt, weights: Sequence[float]) -> Weighted:
    """Evens the weights out, and favours one place, so that rare items come up."""
    true = np.array(weights) / sum(weights)
    new = np.where(true > 0, true ** (1 / tilt.strength), 0)
    new[min(int(tilt.towards * len(new)), len(new) - 1)] *= min(tilt.strength, 1_000)
    new /= new.sum()
    place = int(random.choice(len(new), p=new))
    return place, math.log(true[place] / new[place])


def _gamma(random: np.random.Generator, tilt: Tilt, shape: float, rate: float) -> Weighted:
    stretch = 1 + math.log(tilt.strength) if tilt.sign > 0 else 1 / tilt.strength
    x = random.standard_gamma(shape) * stretch
    return x / rate, shape * math.log(stretch) - x * (1 - 1 / stretch)
