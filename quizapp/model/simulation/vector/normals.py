"""Standard normal draws by McFarland's ziggurat, which on arrays is twice as fast as NumPy's.

Rectangles of equal area are stacked wholly under the density, so a draw is a uniform number times
the width of a random one. The slivers that they leave uncovered are drawn by rejection.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from quizapp.model.simulation.vector.bits import Source
from quizapp.model.simulation.vector.values import Array

SLOTS = 2048  # all but a few hold a rectangle, and the slivers have the area of the rest
_FEWEST = 4_000  # for which this is quicker than NumPy's
_CHUNK = 16_384  # draws, so that the temporaries stay in the cache


class Ziggurat(NamedTuple):
    """Under exp(−x²/2) for x ≥ 0. Box i holds the sliver above rectangle i; the last, the tail."""

    widths: Array  # of the rectangles, from the bottom up, over 2⁶³
    corners: Array  # each rectangle's width, then 0 for the peak
    heights: Array  # the density at those
    box_shares: Array  # running totals of the boxes' areas, as a share of them all


@cache
def ziggurat() -> Ziggurat:
    area = math.sqrt(math.pi / 2) / SLOTS
    widths, floor, width = [], 0.0, 10.0
    # Each rectangle is narrowed until its top corner is on the curve.
    while (top := floor + area / width) < 1:
        width, before = math.sqrt(-2 * math.log(top)), width
        if before - width <= 1e-15 * width:
            widths.append(width)
            floor = top
    corners = np.array([*widths, 0])
    heights = np.exp(-corners * corners / 2)
    areas = np.append(-np.diff(corners) * np.diff(heights), heights[0] / corners[0]).cumsum()
    return Ziggurat(corners[:-1] / 2**63, corners, heights, areas[:-1] / areas[-1])


def normals(source: Source, count: int) -> Array:
    if count < _FEWEST:
        return source.random.standard_normal(count)
    widths, draws, missed = ziggurat().widths, np.empty(count), []
    size = math.ceil(count / max(count // _CHUNK, 1))
    for start in range(0, count, size):
        chunk = draws[start : start + size]
        # The word's eleven lowest bits, which a float has no room for, choose the slot.
        words = source.raw(chunk.size, 8).view(np.int64)
        slots = words & (SLOTS - 1)
        widths.take(slots, out=chunk, mode="wrap")
        chunk *= words
        missed.append((slots >= len(widths)).nonzero()[0] + start)
    places = np.concatenate(missed)
    draws[places] = source.draw(slivers, places.shape)
    return draws


def slivers(source: Source, count: int) -> Array:
    """Draws from the part of the density that no rectangle covers."""
    _, corners, heights, box_shares = ziggurat()
    kept = np.zeros(0)
    while len(kept) < count:
        pick, across, up, sign = source.random.random((4, 2 * count + 40))
        box = box_shares.searchsorted(pick)
        x = corners[box] + across * (corners.take(box + 1, mode="clip") - corners[box])
        y = heights[box] + up * (heights.take(box + 1, mode="clip") - heights[box])
        # The tail is proposed from under the exponential curve that touches it where it starts.
        tail = box == len(box_shares)
        x[tail] = corners[0] - np.log1p(-across[tail]) / corners[0]
        y[tail] = up[tail] * heights[0] * (1 - across[tail])
        kept = np.append(kept, np.copysign(x, sign - 0.5)[y < np.exp(-x * x / 2)])
    return kept[:count]
