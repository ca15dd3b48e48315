"""More stories for `simulation`. Never profile these: they show what a new model can expect."""

import math
import random

import numpy as np

from tests.benchmarks.simulation_stories import story

HELD_OUT = {}


@story(
    HELD_OUT,
    """
    mine = die(size=4)
    yours = die(size=3)
    return sum(mine) - min(mine) > sum(yours)""",
)
def drop_the_lowest():
    mine, lowest = 0, 6
    for _ in range(4):
        roll = random.randint(1, 6)
        mine += roll
        lowest = min(lowest, roll)
    yours = 0
    for _ in range(3):
        yours += random.randint(1, 6)
    return 1.0 if mine - lowest > yours else 0.0


@story(
    HELD_OUT,
    """
    first, second = flip(), flip()
    while True:
        third = flip()
        if first and second and not third:
            return True
        if first and not second and not third:
            return False
        first, second = second, third""",
)
def pattern_race():
    first, second = random.random() < 0.5, random.random() < 0.5
    while True:
        third = random.random() < 0.5
        if first and second and not third:
            return 1.0
        if first and not second and not third:
            return 0.0
        first, second = second, third


@story(
    HELD_OUT,
    """
    deck = [(rank, suit) for rank in range(13) for suit in "CDHS"]
    hand = sample(deck, 6)
    return len({suit for rank, suit in hand}) == 4""",
)
def every_suit():
    dealt = suits = held = 0
    while held < 6:
        card = random.randint(0, 51)
        if not dealt >> card & 1:
            dealt |= 1 << card
            suits |= 1 << card % 4
            held += 1
    return 1.0 if suits == 15 else 0.0


@story(
    HELD_OUT,
    """
    green, white = 9, 6
    while green > 0 and white > 0:
        if flip(green / (green + white)):
            green -= 1
        else:
            white -= 1
    return green + white""",
)
def left_in_the_urn():
    green, white = 9, 6
    while green > 0 and white > 0:
        if random.random() < green / (green + white):
            green -= 1
        else:
            white -= 1
    return float(green + white)


@story(
    HELD_OUT,
    """
    ax, ay = uniform(), uniform()
    bx, by = uniform(), uniform()
    cx, cy = uniform(), uniform()
    return abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay)) / 2""",
)
def triangle_area():
    ax, ay = random.random(), random.random()
    bx, by = random.random(), random.random()
    cx, cy = random.random(), random.random()
    return abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay)) / 2


@story(
    HELD_OUT,
    """
    def stall():
        radius, angle = sqrt(uniform()), uniform(0, 2 * pi)
        return radius * cos(angle), radius * sin(angle)

    x1, y1 = stall()
    x2, y2 = stall()
    return sqrt((x1 - x2)**2 + (y1 - y2)**2)""",
)
def across_a_plaza():
    def stall():
        radius, angle = math.sqrt(random.random()), random.uniform(0, 2 * math.pi)
        return radius * math.cos(angle), radius * math.sin(angle)

    x1, y1 = stall()
    x2, y2 = stall()
    return math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2)


@story(
    HELD_OUT,
    """
    wait = 0
    for customer in range(7):
        service = exponential(1 / 4)
        gap = exponential(1 / 5)
        wait = max(0, wait + service - gap)
    return wait""",
)
def eighth_in_line():
    wait = 0.0
    for _ in range(7):
        service = random.expovariate(1 / 4)
        gap = random.expovariate(1 / 5)
        wait = max(0.0, wait + service - gap)
    return wait


@story(
    HELD_OUT,
    """
    hours = 0
    while True:
        tunnel = choice(["exit", "short loop", "long loop"])
        if tunnel == "exit":
            return hours + 2
        hours += 3 if tunnel == "short loop" else 7""",
)
def three_tunnels():
    hours = 0.0
    while True:
        tunnel = random.randint(0, 2)
        if tunnel == 0:
            return hours + 2
        hours += 3 if tunnel == 1 else 7


@story(
    HELD_OUT,
    """
    x = y = steps = 0
    while abs(x) < 3 and abs(y) < 4:
        dx, dy = choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        x += dx
        y += dy
        steps += 1
    return steps""",
)
def off_the_grid():
    x = y = steps = 0
    while abs(x) < 3 and abs(y) < 4:
        dx, dy = ((1, 0), (-1, 0), (0, 1), (0, -1))[random.randint(0, 3)]
        x += dx
        y += dy
        steps += 1
    return float(steps)


@story(
    HELD_OUT,
    """
    price = peak = 100
    for day in range(20):
        price *= 1 + normal(0.002, 0.02)
        peak = max(peak, price)
        if price < 0.95 * peak:
            break
    return price""",
)
def trailing_stop():
    price = peak = 100.0
    for _ in range(20):
        price *= 1 + random.gauss(0.002, 0.02)
        peak = max(peak, price)
        if price < 0.95 * peak:
            break
    return price


@story(
    HELD_OUT,
    """
    sides = choice([4, 6, 8, 12])
    rolls = die(sides, size=3)
    given(max(rolls) <= 5)
    return die(sides)""",
)
def unknown_die():
    sides = (4, 6, 8, 12)[random.randint(0, 3)]
    highest = 0
    for _ in range(3):
        highest = max(highest, random.randint(1, sides))
    if highest > 5:
        return math.nan
    return float(random.randint(1, sides))


@story(
    HELD_OUT,
    """
    spam = flip(0.3)
    accuracies = [0.9, 0.8, 0.75, 0.7, 0.6]
    votes = sum(spam if flip(accuracy) else not spam for accuracy in accuracies)
    given(votes >= 3)
    return spam""",
)
def majority_label():
    spam = random.random() < 0.3
    votes = 0
    for accuracy in (0.9, 0.8, 0.75, 0.7, 0.6):
        votes += spam if random.random() < accuracy else not spam
    if votes < 3:
        return math.nan
    return 1.0 if spam else 0.0


@story(
    HELD_OUT,
    """
    latencies = [exp(normal(3, 0.5)) for shard in range(8)]
    return max(latencies) - min(latencies)""",
)
def latency_spread():
    fastest, slowest = math.inf, 0.0
    for _ in range(8):
        latency = math.exp(random.gauss(3, 0.5))
        fastest, slowest = min(fastest, latency), max(slowest, latency)
    return slowest - fastest


@story(
    HELD_OUT,
    """
    lives = sorted(gamma(2, 0.5) for disk in range(6))
    return lives[2]""",
)
def third_failure():
    first = second = third = math.inf
    for _ in range(6):
        life = random.gammavariate(2.0, 2.0)
        if life < first:
            first, second, third = life, first, second
        elif life < second:
            second, third = life, second
        elif life < third:
            third = life
    return third


@story(
    HELD_OUT,
    """
    counts = zeros(6)
    for roll in range(30):
        counts[die() - 1] += 1
    return sum((seen - 5)**2 / 5 for seen in counts) > 11.07""",
)
def chi_square_alarm():
    counts = np.zeros(6, np.int64)
    for _ in range(30):
        counts[random.randint(1, 6) - 1] += 1
    statistic = 0.0
    for seen in counts:
        statistic += (seen - 5) ** 2 / 5
    return 1.0 if statistic > 11.07 else 0.0


@story(
    HELD_OUT,
    """
    data = exponential(1, size=10)
    resample = [choice(data) for place in range(10)]
    return (mean(resample) - mean(data))**2""",
)
def bootstrap_variance():
    data = np.empty(10)
    total = resampled = 0.0
    for place in range(10):
        data[place] = random.expovariate(1.0)
        total += data[place]
    for _ in range(10):
        resampled += data[random.randint(0, 9)]
    return (resampled / 10 - total / 10) ** 2
