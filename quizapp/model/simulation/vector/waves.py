"""Sines and cosines from a table and a Taylor series, as NumPy works them out one at a time.

The error is about as large as that of rounding the angle.
"""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from quizapp.model.simulation.vector.values import Array

_STEPS = 2**14  # in a full turn: so many that the series can stop at its cubic term
_QUARTER = _STEPS // 4


@cache
def _sines() -> Array:
    """Over a turn and a half. Built by symmetry, so that its zeros and ones are exact."""
    rising = np.sin(np.arange(_QUARTER + 1) * (math.tau / _STEPS))
    half = np.concatenate((rising, rising[-2:0:-1]))
    return np.concatenate((half, -half, half))


def _sine(phase: int, angles: Array) -> Array:
    """Of angles that are advanced by `phase` steps."""
    gaps = angles * (_STEPS / math.tau)
    nearest = np.rint(gaps)
    gaps -= nearest
    gaps *= math.tau / _STEPS
    places = nearest.astype(np.intp)
    places &= _STEPS - 1
    heights, slopes = _sines()[phase:].take(places), _sines()[phase + _QUARTER :].take(places)
    sines: Array = np.multiply(slopes, 1 / 3, out=nearest)
    for term, factor in (heights, -1 / 2), (slopes, 1), (heights, 1):  # by Horner's rule
        sines *= gaps
        sines += term
        if factor != 1:
            sines *= factor
    return sines


WAVES: dict[str, Callable[[Array], Array]] = {
    "sin": partial(_sine, 0),
    "cos": partial(_sine, _QUARTER),
}
