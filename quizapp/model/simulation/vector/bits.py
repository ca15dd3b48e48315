"""Exactly fair random numbers that use as few of the generator's bits as they can."""

import math
from collections.abc import Callable, Hashable
from hashlib import shake_128
from typing import Any

import numpy as np
from numpy.random.bit_generator import ISeedSequence

from quizapp.model.simulation.vector.values import Array, narrowest

Shape = tuple[int, ...]

_FEW = 1_000  # with fewer draws than this, starting NumPy's operations costs more than drawing
_LEAST_BUFFER, _BUFFER = 64, 8_192
_MOST_BUFFERS = 64
_NONE = np.zeros(0)
_UNSIGNED = {width: np.dtype(f"u{width}") for width in (1, 2, 4, 8)}


class _HashedSeed(ISeedSequence):
    """NumPy's own `SeedSequence` takes as long as 20,000 draws."""

    def __init__(self, seed: tuple[int, ...]) -> None:
        self._hash = shake_128(" ".join(map(hex, seed)).encode())

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> Array:
        word = np.dtype(dtype).newbyteorder("<")
        return np.frombuffer(self._hash.digest(n_words * word.itemsize), word).astype(dtype)


class Source:
    """A seeded generator, with a buffer for each distribution that is asked for a few at a time."""

    def __init__(self, seed: tuple[int, ...]) -> None:
        words = np.random.SFC64(_HashedSeed(seed))  # type: ignore[arg-type]
        self.random = np.random.Generator(words)
        self._buffers: dict[Hashable, tuple[Array, int]] = {}  # the draws, and how many are used

    def raw(self, count: int, width: int) -> Array:
        """Unsigned numbers of `width` random bytes."""
        words: Array = self.random.bit_generator.random_raw((count * width + 7) // 8)
        return words.view(_UNSIGNED[width])[:count]

    def draw(self, sampler: Callable[..., Array], shape: Shape, *parameters: Hashable) -> Array:
        """What `sampler(self, count, *parameters)` gives, in a shape. No draw is given twice."""
        count = math.prod(shape)
        if count > _BUFFER // 2:
            return sampler(self, count, *parameters).reshape(shape)
        key = sampler, parameters
        draws, used = self._buffers.get(key) or (_NONE, 0)
        if used + count > len(draws) or draws is _NONE:
            if len(self._buffers) > _MOST_BUFFERS:
                self._buffers.clear()
            # A buffer grows as it proves useful, as its parameters may never come up again.
            size = min(max(count, 4 * len(draws), _LEAST_BUFFER), _BUFFER)
            draws, used = sampler(self, size, *parameters), 0
        self._buffers[key] = draws, used + count
        return draws[used : used + count].reshape(shape)


def coins(source: Source, count: int, chance: float) -> Array:
    if chance == 0.5:
        return np.unpackbits(source.raw((count + 7) // 8, 1), count=count).view(np.bool_)
    if count < 2 * _FEW or chance >= 1:
        return source.random.random(count) < chance
    # One byte settles all but 1 toss in 256.
    bar, rest = divmod(chance * 256, 1)
    draws = source.raw(count, 1)
    heads = draws < int(bar)
    if rest:
        ties = (draws == int(bar)).nonzero()[0]
        heads[ties] = source.random.random(ties.size) < rest
    return heads


def count_heads(source: Source, tosses: int, chances: Array) -> Array:
    """For each chance, the heads in fewer than 128 tosses, at about a byte a toss."""
    scaled = chances.ravel() * 256
    bars = np.minimum(scaled, 255).astype(np.uint8)
    heads, ties = np.zeros((2, bars.size), np.int8)
    for _ in range(tosses):
        draws = source.raw(bars.size, 1)
        heads += (draws < bars).view(np.int8)
        ties += (draws == bars).view(np.int8)
    # A toss whose byte ties with its bar is settled by the rest of the chance's digits.
    tied = ties.astype(np.bool_).nonzero()[0]
    heads[tied] += source.random.binomial(ties[tied], scaled[tied] - bars[tied])
    return np.reshape(heads, chances.shape)


def below(source: Source, count: int, sides: int) -> Array:
    """Whole numbers from 0 to `sides` − 1, in the narrowest dtype that holds `sides`."""
    dtype = narrowest(0, sides)
    if sides == 2:
        return coins(source, count, 0.5).view(np.int8)
    if sides > 2**26 or sides == 1 or count < _FEW:
        return source.random.integers(0, sides, count, dtype)
    if sides < 45 and count > 12 * _FEW:
        # Two small numbers from one larger draw, with half as many rejections to look for.
        pairs = below(source, (count + 1) // 2, sides * sides)
        first = pairs // sides
        pairs -= first * sides
        return np.concatenate((first, pairs), dtype=dtype, casting="unsafe")[:count]
    width = next(w for w in (1, 2, 4) if 256**w % sides * 40 < 256**w and dtype.itemsize <= w)
    draws = source.raw(count, width)
    draws //= 256**width // sides
    if 256**width % sides:
        rejected = (draws >= sides).nonzero()[0]
        draws[rejected] = source.random.integers(0, sides, rejected.size)
    return draws.astype(dtype) if dtype.itemsize < width else draws.view(dtype)


def below_each(source: Source, shape: Shape, sides: Array) -> Array:
    """As `below`, with each draw's own number of sides, from 1 to 2³¹. Lemire's method."""
    most = int(sides.max(initial=1))
    width = 2 if most <= 256 else 4
    words = source.raw(math.prod(shape), width).reshape(shape)
    products = np.multiply(words, sides, dtype=_UNSIGNED[2 * width], casting="unsafe")
    fractions = products.astype(_UNSIGNED[width]).ravel()
    products >>= 8 * width
    draws: Array = products.astype(sides.dtype, order="C")
    if (doubtful := (fractions < most).nonzero()[0]).size:
        full = sides if sides.shape == shape else np.broadcast_to(sides, shape)
        theirs = full.flat[doubtful].astype(np.int64)
        if np.count_nonzero(is_rejected := fractions[doubtful] < 256**width % theirs):
            draws.flat[doubtful[is_rejected]] = source.random.integers(0, theirs[is_rejected])
    return draws


def deal(source: Source, trials: int, cards: int, hand: int) -> Array:
    """For each trial, `hand` different places among `cards`, in random order."""
    dtype = narrowest(0, cards)
    if hand * hand * dtype.itemsize > 130 * hand + 20 * cards:
        places = np.tile(np.arange(cards), (trials, 1))
        source.random.permuted(places, axis=1, out=places)
        return np.array(places[:, :hand].T, dtype, order="C")
    # Each card is drawn as a place among those left, then moved up past the ones dealt before it.
    dealt = np.empty((hand, trials), dtype)
    for turn in reversed(range(hand)):
        dealt[turn] = source.draw(below, (trials,), cards - turn)
        later = dealt[turn + 1 :]
        later += (later >= dealt[turn]).view(np.int8)
    return dealt
