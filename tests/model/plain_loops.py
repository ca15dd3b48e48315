"""One trial of each example model, as someone would write it with Python's `random` alone."""

import math
from random import choices, expovariate, gauss, randint, random, sample, shuffle

LOOPS = {}


def story(trial):
    LOOPS[trial.__name__] = trial
    return trial


@story
def ant_on_cube():
    corner, edges = [0, 0, 0], 0
    while sum(corner) < 3:
        axis = randint(0, 2)
        corner[axis] = 1 - corner[axis]
        edges += 1
    return edges


@story
def ballot_tie():
    votes, lead = [1] * 20 + [-1] * 8, 0
    shuffle(votes)
    for vote in votes:
        lead += vote
        if lead == 0:
            return True
    return False


@story
def banana_monkey():
    total = 0
    while (face := randint(1, 6)) == 6:
        total += 5
    return total + face


@story
def beat_the_dealer():
    mine, theirs = sample(range(52), 2)
    return mine // 4 > theirs // 4


@story
def candies_left():
    jar = [10, 20, 30]
    while jar[0] > 0:
        jar[choices([0, 1, 2], jar)[0]] -= 1
    return jar[1] > 0 and jar[2] > 0


@story
def corr_min_max():
    u, v = random(), random()
    return min(u, v), max(u, v)


@story
def craps():
    point = randint(1, 6) + randint(1, 6)
    if point in (2, 3, 7, 11, 12):
        return point in (7, 11)
    while True:
        throw = randint(1, 6) + randint(1, 6)
        if throw in (point, 7):
            return throw == point


@story
def crossing_the_road():
    waited = 0
    while (gap := expovariate(2)) < 1:
        waited += gap
    return waited


@story
def dating_match():
    return len(set(sample(range(24), 5)) & set(sample(range(24), 5))) >= 4


RANKS = [card // 4 for card in range(52)]


@story
def full_house():
    hand = sample(RANKS, 5)
    return len(set(hand)) == 2 and 2 <= hand.count(hand[0]) <= 3


@story
def german_tanks():
    return max(sample(range(1, 31), 3)) * 4 / 3 - 1


@story
def guess_cards_feedback():
    deck, naming = list(range(52)), 0
    shuffle(deck)
    for card in deck:
        if card == naming:
            naming += 1
    return naming


@story
def half_life():
    return expovariate(1 / 5)


@story
def local_maxima():
    xs = list(range(7))
    shuffle(xs)
    return sum((i == 0 or xs[i] > xs[i - 1]) and (i == 6 or xs[i] > xs[i + 1]) for i in range(7))


@story
def long_needle():
    eye = random()
    return math.floor(eye + 2 * math.sin(random() * 2 * math.pi)) != 0


@story
def lying_witness():
    snowed = random() < 1 / 8
    says_snow = (not snowed) if random() < 5 / 6 else snowed
    return snowed if says_snow else None


@story
def noodle_loops():
    far, loops = [1, 0, 3, 2, 5, 4, 7, 6], 0
    for _ in range(4):
        a, b = sample([end for end in range(8) if far[end] >= 0], 2)
        far_a, far_b = far[a], far[b]
        far[a] = far[b] = -1
        if far_a == b:
            loops += 1
        else:
            far[far_a], far[far_b] = far_b, far_a
    return loops


@story
def painting_balls():
    colour, turns = [0, 1, 2, 3], 0
    while len(set(colour)) > 1:
        first, second = sample(range(4), 2)
        colour[second] = colour[first]
        turns += 1
    return turns


@story
def peeking_five_times():
    total = 0
    for look in range(1, 6):
        total += sum(gauss() for _ in range(20))
        if abs(total) / math.sqrt(20 * look) > 1.959964:
            return True
    return False


@story
def pepys_twelve_dice():
    return [randint(1, 6) for _ in range(12)].count(6) >= 2


@story
def perfect_bridge_hand():
    left = [13, 13, 13, 13]
    for _ in range(13):
        left[choices([0, 1, 2, 3], left)[0]] -= 1
    return min(left) == 0


@story
def post_office_empties():
    done = [expovariate(1), expovariate(2)]
    clerk = done.index(min(done))
    done[clerk] += expovariate(clerk + 1)
    return max(done)


def _centred_noise():
    xs = [gauss() for _ in range(10)]
    centre = sum(xs) / 10
    return [x - centre for x in xs]


def _dot(xs, ys):
    return sum(x * y for x, y in zip(xs, ys, strict=True))


@story
def r_squared_of_noise():
    y, u, v = _centred_noise(), _centred_noise(), _centred_noise()
    uu, uv, vv, uy, vy = _dot(u, u), _dot(u, v), _dot(v, v), _dot(u, y), _dot(v, y)
    a, b = ((vv * uy - uv * vy) / (uu * vv - uv**2), (uu * vy - uv * uy) / (uu * vv - uv**2))
    return 1 - sum((y[i] - a * u[i] - b * v[i]) ** 2 for i in range(10)) / _dot(y, y)


@story
def rule_of_succession():
    bias = random()
    return random() < bias if all(random() < bias for _ in range(5)) else None


@story
def six_given_all_even():
    rolls = 0
    while True:
        face = randint(1, 6)
        rolls += 1
        if face % 2:
            return None
        if face == 6:
            return rolls


@story
def sum_passes_one():
    total = draws = 0
    while total <= 1:
        total += random()
        draws += 1
    return draws


@story
def ten_heads_fair_coin():
    fair = random() < 999 / 1000
    for _ in range(10):
        if random() >= (1 / 2 if fair else 1):
            return None
    return fair


@story
def time_since_last_bus():
    last = 0
    while (following := last + expovariate(1 / 10)) <= 200:
        last = following
    return 200 - last


@story
def traffic_groups():
    ahead, bunches = 2, 0
    for _ in range(10):
        if (wish := random()) < ahead:
            bunches += 1
            ahead = wish
    return bunches


@story
def two_rods():
    together, apart = 12 + gauss(), 2 + gauss()
    return ((together + apart) / 2 - 7) ** 2


@story
def yahtzee():
    held = [0] * 6
    for _ in range(3):
        for _ in range(5 - sum(held)):
            held[randint(0, 5)] += 1
        copies = max(held)
        face, held = held.index(copies), [0] * 6
        held[face] = copies
    return max(held) == 5
