"""More stories for `simulation`. Never profile these: they show what a new model can expect."""

import math
import random

import numpy as np

from tests.benchmarks.simulation_stories import story

HELD_OUT = {}


@story(
    HELD_OUT,
    """
    centre = uniform(0, 2)
    angle = uniform(0, pi)
    reach = 0.75 * sin(angle)
    return centre < reach or centre > 2 - reach""",
)
def needle():
    centre = random.uniform(0, 2)
    reach = 0.75 * math.sin(random.uniform(0, math.pi))
    return centre < reach or centre > 2 - reach


@story(
    HELD_OUT,
    """
    market = normal()
    first = 0.6 * market + 0.8 * normal()
    second = 0.6 * market + 0.8 * normal()
    given(first < -0.5)
    return second < -0.5""",
)
def joint_losses():
    market = random.gauss(0, 1)
    if not 0.6 * market + 0.8 * random.gauss(0, 1) < -0.5:
        return math.nan
    return 1.0 if 0.6 * market + 0.8 * random.gauss(0, 1) < -0.5 else 0.0


@story(
    HELD_OUT,
    """
    rate = 1 / mean(exponential(3, size=6))
    return (rate - 3)^2""",
)
def rate_error():
    total = 0.0
    for _ in range(6):
        total += random.expovariate(3.0)
    return (6 / total - 3) ** 2


@story(
    HELD_OUT,
    """
    times = sorted(uniform(0, 60, size=5))
    return min(diff(times)) > 4""",
)
def spaced_buses():
    times = np.empty(5)
    for bus in range(5):
        time = random.uniform(0, 60)
        for earlier in range(bus):
            if abs(time - times[earlier]) <= 4:
                return False
        times[bus] = time
    return True


@story(HELD_OUT, "return median(normal(10, 2, size=7)) > 11")
def high_median():
    above = 0
    for _ in range(7):
        above += random.gauss(10, 2) > 11
    return above >= 4


@story(
    HELD_OUT,
    """
    last = uniform()
    length = 1
    while True:
        draw = uniform()
        if draw < last:
            return length
        last = draw
        length += 1""",
)
def rising_run():
    last = random.random()
    length = 1
    while True:
        draw = random.random()
        if draw < last:
            return length
        last = draw
        length += 1


@story(
    HELD_OUT,
    """
    order = shuffle(range(12))
    bar = max(order[:4])
    for quality in order[4:]:
        if quality > bar:
            return quality == 11
    return False""",
)
def secretary():
    order = np.random.permutation(12)
    bar = order[:4].max()
    for quality in order[4:]:
        if quality > bar:
            return quality == 11
    return False


@story(
    HELD_OUT,
    """
    loads = zeros(4)
    for job in range(10):
        loads[randint(0, 3)] += 1
    return max(loads)""",
)
def busiest_server():
    loads = np.zeros(4, np.int64)
    for _ in range(10):
        loads[random.randint(0, 3)] += 1
    return loads.max()


@story(
    HELD_OUT,
    """
    positives = normal(1, 1, size=3)
    negatives = normal(0, 1, size=5)
    return mean([p > q for p in positives for q in negatives]) > 0.8""",
)
def small_sample_auc():
    negatives = np.random.normal(0, 1, 5)
    ordered = 0
    for _ in range(3):
        positive = random.gauss(1, 1)
        for negative in negatives:
            ordered += positive > negative
    return ordered / 15 > 0.8


@story(
    HELD_OUT,
    """
    corner = steps = 0
    while corner != 4:
        corner = (corner + choice([-1, 1])) % 8
        steps += 1
    return steps""",
)
def round_an_octagon():
    corner = steps = 0
    while corner != 4:
        corner = (corner + (1 if random.random() < 0.5 else -1)) % 8
        steps += 1
    return steps


@story(
    HELD_OUT,
    """
    total = 0
    for look in range(1, 9):
        total += normal()
        if abs(total) / sqrt(look) > 1.96:
            return True
    return False""",
)
def peeking():
    total = 0.0
    for look in range(1, 9):
        total += random.gauss(0, 1)
        if abs(total) / math.sqrt(look) > 1.96:
            return True
    return False


@story(
    HELD_OUT,
    """
    wealth = 1
    for bet in range(15):
        wealth *= 1.25 if flip(0.6) else 0.75
    return wealth < 1""",
)
def fixed_stakes():
    wealth = 1.0
    for _ in range(15):
        wealth *= 1.25 if random.random() < 0.6 else 0.75
    return wealth < 1
