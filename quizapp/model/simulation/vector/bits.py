"""Exactly fair random numbers that use as few of the generator's bits as they can."""

import math

import numpy as np
from numpy.random import Generator

from quizapp.model.simulation.vector.values import Array, narrowest

Shape = tuple[int, ...]


def _raw(random: Generator, count: int, width: int) -> Array:
    words: Array = random.bit_generator.random_raw((count * width + 7) // 8)
    return words.view(f"u{width}")[:count]


def coins(random: Generator, shape: Shape, chance: float) -> Array:
    count = math.prod(shape)
    if chance == 0.5:
        bits = np.unpackbits(_raw(random, (count + 7) // 8, 1), count=count)
        return bits.view(np.bool_).reshape(shape)
    if count < 2_000 or chance >= 1:
        return random.random(shape) < chance
    # One byte settles all but 1 toss in 256.
    bar, rest = divmod(chance * 256, 1)
    draws = _raw(random, count, 1)
    heads = draws < int(bar)
    if rest:
        ties = (draws == int(bar)).nonzero()[0]
        heads[ties] = random.random(ties.size) < rest
    return heads.reshape(shape)


def below(random: Generator, shape: Shape, sides: int) -> Array:
    """Whole numbers from 0 to `sides` − 1, in the narrowest dtype that holds `sides`."""
    count, dtype = math.prod(shape), narrowest(0, sides)
    if sides == 2:
        return coins(random, shape, 0.5).view(np.int8)
    if sides > 2**26:
        return random.integers(0, sides, shape, dtype)
    if count < 2_000 or sides == 1:
        return (random.random(shape) * sides).astype(dtype)
    if sides < 45 and count > 20_000:
        # Two small numbers from one larger draw, with half as many rejections to look for.
        pairs = below(random, ((count + 1) // 2,), sides * sides)
        first = pairs // sides
        pairs -= first * sides
        return np.concatenate((first, pairs), dtype=dtype, casting="unsafe")[:count].reshape(shape)
    width = next(w for w in (1, 2, 4) if 256**w % sides * 40 < 256**w and dtype.itemsize <= w)
    draws = _raw(random, count, width)
    draws //= 256**width // sides
    if 256**width % sides:
        rejected = (draws >= sides).nonzero()[0]
        draws[rejected] = below(random, rejected.shape, sides)
    return draws.view(f"i{width}").astype(dtype, copy=False).reshape(shape)


def deal(random: Generator, trials: int, cards: int, hand: int) -> Array:
    """For each trial, `hand` different places among `cards`, in random order."""
    dtype = narrowest(0, cards)
    if hand * hand * dtype.itemsize > 130 * hand + 20 * cards:
        places = np.tile(np.arange(cards), (trials, 1))
        random.permuted(places, axis=1, out=places)
        return np.array(places[:, :hand].T, dtype, order="C")
    # Each card is drawn as a place among those left, then moved up past the ones dealt before it.
    dealt = np.empty((hand, trials), dtype)
    for turn in reversed(range(hand)):
        dealt[turn] = below(random, (trials,), cards - turn)
        later = dealt[turn + 1 :]
        later += (later >= dealt[turn]).view(np.int8)
    return dealt
