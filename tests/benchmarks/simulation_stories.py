"""Stories like the bank's, each as a model and as the loop that one would write for Numba.

The simulator is tuned on these, so `simulation_held_out` is the better guide to a new model.
"""

import math
import random

import numpy as np

PROFILED = {}


def story(group, model):
    def register(trial):
        group[trial] = model
        return trial

    return register


@story(
    PROFILED,
    """
    length, cuts = 1, 0
    while length > 0.2:
        cut = uniform(0, length)
        length = max(cut, length - cut)
        cuts += 1
    return cuts""",
)
def longer_piece():
    length, cuts = 1.0, 0
    while length > 0.2:
        cut = random.uniform(0, length)
        length = max(cut, length - cut)
        cuts += 1
    return cuts


@story(PROFILED, "return uniform(0, 0.5) < 0.4 * sin(uniform(0, pi))")
def needle_crosses():
    return random.uniform(0, 0.5) < 0.4 * math.sin(random.uniform(0, math.pi))


@story(
    PROFILED,
    """
    last = 0
    while True:
        entry = last + exponential(1 / 10)
        if entry > 10:
            return entry - last
        last = entry""",
)
def inspected_lull():
    last = 0.0
    while True:
        entry = last + random.expovariate(1 / 10)
        if entry > 10:
            return entry - last
        last = entry


@story(
    PROFILED,
    """
    money = 5
    while 0 < money < 15:
        money += 1 if flip() else -1
    return money == 15""",
)
def ruin():
    money = 5
    while 0 < money < 15:
        money += 1 if random.random() < 0.5 else -1
    return money == 15


@story(
    PROFILED,
    """
    run = flips = 0
    while run < 2:
        flips += 1
        run = run + 1 if flip() else 0
    return flips""",
)
def two_heads():
    run = flips = 0
    while run < 2:
        flips += 1
        run = run + 1 if random.random() < 0.5 else 0
    return flips


@story(
    PROFILED,
    """
    seen = zeros(6)
    boxes = 0
    while not all(seen):
        seen[randint(0, 5)] = 1
        boxes += 1
    return boxes""",
)
def coupons():
    seen = boxes = 0
    while seen != 63:
        seen |= 1 << random.randint(0, 5)
        boxes += 1
    return boxes


@story(
    PROFILED,
    """
    u, v = uniform(), uniform()
    a, b = min(u, v), max(u, v)
    return max(a, b - a, 1 - b) < 0.5""",
)
def stick():
    u, v = random.random(), random.random()
    a, b = min(u, v), max(u, v)
    return max(a, b - a, 1 - b) < 0.5


@story(PROFILED, "return distinct(die(365, size=23)) < 23")
def birthdays():
    seen = np.zeros(365, np.bool_)
    for _ in range(23):
        day = random.randint(0, 364)
        if seen[day]:
            return True
        seen[day] = True
    return False


@story(PROFILED, "return sum(die(size=100))")
def hundred_dice():
    total = 0
    for _ in range(100):
        total += random.randint(1, 6)
    return total


@story(
    PROFILED,
    """
    price = 100 * exp(normal(-0.02, 0.2))
    return max(price - 105, 0)""",
)
def call_option():
    price = 100 * math.exp(random.gauss(-0.02, 0.2))
    return max(price - 105, 0.0)


@story(
    PROFILED,
    """
    ill = flip(0.1)
    given(flip(0.9 if ill else 0.2))
    return ill""",
)
def positive_test():
    ill = random.random() < 0.1
    if not random.random() < (0.9 if ill else 0.2):
        return math.nan
    return 1.0 if ill else 0.0


@story(
    PROFILED,
    """
    place = highest = 0
    for step in range(16):
        place += normal(0, 0.25)
        highest = max(highest, place)
    return highest""",
)
def brownian_maximum():
    place = highest = 0.0
    for _ in range(16):
        place += random.gauss(0, 0.25)
        highest = max(highest, place)
    return highest


@story(
    PROFILED,
    """
    x = array(normal(size=10))
    y = 2 * x + normal(0, 3, size=10)
    return sum(x * y) / sum(x * x)""",
)
def fitted_slope():
    xy = xx = 0.0
    for _ in range(10):
        x = random.gauss(0, 1)
        y = 2 * x + random.gauss(0, 3)
        xy += x * y
        xx += x * x
    return xy / xx


@story(
    PROFILED,
    """
    time = exponential(3)
    arrivals = 0
    while time < 2:
        arrivals += 1
        time += exponential(3)
    return arrivals""",
)
def arrivals():
    time = random.expovariate(3.0)
    count = 0
    while time < 2:
        count += 1
        time += random.expovariate(3.0)
    return count


@story(
    PROFILED,
    """
    old, new = binomial(200, 0.1), binomial(200, 0.15)
    pooled = (old + new) / 400
    return (new - old) / 200 > 1.96 * sqrt(pooled * (1 - pooled) / 100)""",
)
def power_of_a_test():
    old, new = np.random.binomial(200, 0.1), np.random.binomial(200, 0.15)
    pooled = (old + new) / 400
    return (new - old) / 200 > 1.96 * math.sqrt(pooled * (1 - pooled) / 100)


@story(PROFILED, "return sum(shuffle(range(10)) == range(10)) == 0")
def no_hat_returned():
    hats = np.arange(10)
    np.random.shuffle(hats)
    for place in range(10):  # noqa: SIM110 (Numba cannot compile all() of a generator)
        if hats[place] == place:
            return False
    return True


@story(
    PROFILED,
    """
    x, y = uniform(-1, 1), uniform(-1, 1)
    given(x * x + y * y < 1)
    return 2 * sqrt(1 - x * x - y * y) > 1.2""",
)
def chord():
    x, y = random.uniform(-1, 1), random.uniform(-1, 1)
    if not x * x + y * y < 1:
        return math.nan
    return 1.0 if 2 * math.sqrt(1 - x * x - y * y) > 1.2 else 0.0


@story(
    PROFILED,
    """
    red = blue = 1
    for turn in range(12):
        if flip(red / (red + blue)):
            red += 1
        else:
            blue += 1
    return red > 9""",
)
def polya_urn():
    red = blue = 1
    for _ in range(12):
        if random.random() < red / (red + blue):
            red += 1
        else:
            blue += 1
    return red > 9


@story(PROFILED, "return sorted(uniform(0, 100, size=6))[-2]")
def second_price():
    best = second = 0.0
    for _ in range(6):
        bid = random.uniform(0, 100)
        if bid > best:
            best, second = bid, best
        elif bid > second:
            second = bid
    return second


@story(
    PROFILED,
    """
    xs = normal(5, 2, size=8)
    return abs(mean(xs) - 5) < 1.96 * std(xs, 1) / sqrt(8)""",
)
def interval_covers():
    xs = np.random.normal(5, 2, 8)
    return abs(xs.mean() - 5) < 1.96 * xs.std() / math.sqrt(7)


@story(
    PROFILED,
    """
    point = die() + die()
    if point in [7, 11]:
        return True
    if point in [2, 3, 12]:
        return False
    while True:
        roll = die() + die()
        if roll == point:
            return True
        if roll == 7:
            return False""",
)
def craps():
    point = random.randint(1, 6) + random.randint(1, 6)
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        roll = random.randint(1, 6) + random.randint(1, 6)
        if roll == point:
            return True
        if roll == 7:
            return False


@story(PROFILED, "return sum(exponential(1 / 50) for claim in range(poisson(4)))")
def total_claims():
    total = 0.0
    for _ in range(np.random.poisson(4)):
        total += random.expovariate(1 / 50)
    return total


@story(
    PROFILED,
    """
    tickets, hours = 3, 0
    while tickets > 0:
        tickets += -1 if flip(0.7) else 1
        hours += 1
    return hours""",
)
def backlog():
    tickets, hours = 3, 0
    while tickets > 0:
        tickets += -1 if random.random() < 0.7 else 1
        hours += 1
    return hours


@story(
    PROFILED,
    """
    won = lost = 0
    while won < 4 and lost < 4:
        if flip(0.55):
            won += 1
        else:
            lost += 1
    return won + lost""",
)
def best_of_seven():
    won = lost = 0
    while won < 4 and lost < 4:
        if random.random() < 0.55:
            won += 1
        else:
            lost += 1
    return won + lost


@story(
    PROFILED,
    """
    total = 0
    crash = exponential(1 / 5)
    while crash < 6:
        total += crash + 0.5
        crash = exponential(1 / 5)
    return total + 6""",
)
def restarted_job():
    total = 0.0
    crash = random.expovariate(1 / 5)
    while crash < 6:
        total += crash + 0.5
        crash = random.expovariate(1 / 5)
    return total + 6


@story(PROFILED, "return distinct(die(10, size=12))")
def lift_stops():
    stops = np.zeros(10, np.bool_)
    for _ in range(12):
        stops[random.randint(0, 9)] = True
    return stops.sum()


@story(
    PROFILED,
    """
    rate = beta(2, 8)
    given(binomial(20, rate) == 5)
    return rate""",
)
def posterior_rate():
    rate = random.betavariate(2, 8)
    return rate if np.random.binomial(20, rate) == 5 else math.nan


@story(
    PROFILED,
    """
    skill = array(normal(size=5))
    score = skill + normal(0, 2, size=5)
    return skill[argmax(score)]""",
)
def winners_curse():
    best, chosen = -math.inf, 0.0
    for _ in range(5):
        skill = random.gauss(0, 1)
        score = skill + random.gauss(0, 2)
        if score > best:
            best, chosen = score, skill
    return chosen


@story(
    PROFILED,
    """
    won = flip(0.4, size=20)
    return sum(won[i] != won[i + 1] for i in range(19)) + 1""",
)
def runs_of_results():
    runs, last = 1, random.random() < 0.4
    for _ in range(19):
        won = random.random() < 0.4
        runs += won != last
        last = won
    return runs


@story(
    PROFILED,
    """
    rolls = 0
    roll = 0
    all_even = True
    while roll != 6:
        roll = die()
        rolls += 1
        all_even = all_even and roll % 2 == 0
    given(all_even)
    return rolls""",
)
def even_until_six():
    rolls, roll, all_even = 0, 0, True
    while roll != 6:
        roll = random.randint(1, 6)
        rolls += 1
        all_even = all_even and roll % 2 == 0
    return float(rolls) if all_even else math.nan


@story(
    PROFILED,
    """
    segment = choice([0, 1, 2], weights=[0.5, 0.3, 0.2])
    visits = poisson([1, 3, 6][segment])
    given(visits >= 3)
    return segment == 2""",
)
def heavy_user():
    draw = random.random()
    segment = 0 if draw < 0.5 else 1 if draw < 0.8 else 2
    if np.random.poisson((1.0, 3.0, 6.0)[segment]) < 3:
        return math.nan
    return 1.0 if segment == 2 else 0.0
