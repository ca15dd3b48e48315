"""More questions for `exact`. Never profile these: they show how well the tuning carries over."""

import icepool
from icepool import Deck, Die, d, mean_time_to_absorb, multiset_function

# Sums

FUDGE_SHIFTS = """
roll = sum(choice([-1, 0, 1], size=n))
return max(roll + skill - difficulty, 0)
"""


def fudge_shifts(n, skill, difficulty):
    return (n @ Die([-1, 0, 1]) + skill - difficulty).clip(0).mean()


PAID_THE_PRODUCT = """
profit = 0
for game in range(games):
    profit += die() * die() - fee
return profit > 0
"""


def paid_the_product(games, fee):
    return (games @ (d(6) * d(6) - fee)).probability(">", 0)


WOOD_AND_BRICK = """
import random

wood = brick = 0
for turn in range(turns):
    roll = random.randint(1, 6) + random.randint(1, 6)
    if roll in (6, 9):
        wood += 1
    if roll in (5, 9, 10):
        brick += 1
return min(wood, brick) >= roads
"""


def wood_and_brick(turns, roads):
    def harvest(roll):
        return icepool.Vector([int(roll in (6, 9)), int(roll in (5, 9, 10))])

    stock = turns @ (2 @ d(6)).map(harvest)
    return stock.map(min, star=False).probability(">=", roads)


# Comparisons

NEW_HIGHS = """
best = records = 0
for roll in die(sides, size=n):
    if roll > best:
        best = roll
        records += 1
return records
"""


def new_highs(n, sides):
    def throw(state, roll):
        best, records = state
        return (roll, records + 1) if roll > best else state

    return icepool.map(throw, (0, 0), d(sides), repeat=n, star=False).marginals[1].mean()


PARRIED_DICE = """
attack = [die() for _ in range(n)]
for parry in die(size=m):
    if parry in attack:
        attack.remove(parry)
return sum(attack)
"""


def parried_dice(n, m):
    return (d(6).pool(n) - d(6).pool(m)).sum().mean()


RED_PULLS_AHEAD = """
deck = shuffle(repeat([1, -1], [n, n]))
return max(cumsum(deck)) >= lead
"""


def red_pulls_ahead(n, lead):
    def turn(red, black):
        if red - black >= lead:
            return red, black
        return Die([(red + 1, black), (red, black + 1)], times=[n - red, n - black])

    ends = Die([(0, 0)]).map(turn, repeat=2 * n)
    return ends.map(lambda red, black: red - black >= lead).probability(True)


# Order statistics

WINNING_MARGIN = """
bids = sorted(die(sides, size=n))
return bids[-1] - bids[-2]
"""


def winning_margin(n, sides):
    return d(sides).pool(n)[..., -1, 1].sum().mean()


BEST_AGAINST_WORST = """
rolls = sorted(die(sides) for _ in range(n))
return max(rolls) > sum(rolls[:worst])
"""


def best_against_worst(n, sides, worst):
    weights = [-1] * worst + [0] * (n - worst - 1) + [1]
    return d(sides).pool(n)[weights].sum().probability(">", 0)


CLOSE_NUMBERS = """
ticket = sorted(sample(range(1, balls + 1), n))
return min(diff(ticket)) <= gap
"""


class Close(icepool.MultisetEvaluator):
    def __init__(self, gap):
        self.gap = gap

    def next_state(self, state, order, ball, drawn):
        found, within = state or (False, 0)
        if found or (drawn and within):
            return True, 0
        return False, self.gap if drawn else max(within - 1, 0)

    def final_outcome(self, state, *_):
        return state[0]


def close_numbers(n, balls, gap):
    return Close(gap)(Deck(range(1, balls + 1)).deal(n)).probability(True)


# Matching faces

WIDER_THEN_HIGHER = """
from collections import Counter

def best_set(dice):
    counts = Counter(die(10, size=dice))
    return max((width, face) for face, width in counts.items())

mine, yours = best_set(n), best_set(m)
return mine[0] >= 2 and mine > yours
"""


def wider_then_higher(n, m):
    mine, yours = (d(10).pool(dice).largest_count_and_outcome() for dice in (n, m))
    wins = icepool.map(lambda a, b: a[0] >= 2 and a > b, mine, yours, star=False)
    return wins.probability(True)


PAIRS_TO_SPEND = """
rolls = die(sides, size=n)
return sum(count(rolls, face) // 2 for face in range(1, sides + 1)) >= pairs
"""


def pairs_to_spend(n, sides, pairs):
    return (d(sides).pool(n) // 2).size().probability(">=", pairs)


NO_CARD_IN_PLACE = """
import random

cards = list(range(n))
random.shuffle(cards)
return all(card != place for place, card in enumerate(cards))
"""


def no_card_in_place(n):
    matched = (-1,)

    def turn(left):
        if left == matched:
            return left
        place = n - len(left)
        after = [
            matched if card == place else left[:i] + left[i + 1 :] for i, card in enumerate(left)
        ]
        return Die(after)

    return Die([tuple(range(n))]).map(turn, repeat=n, star=False).probability(())


# Hands of cards

NO_FIFTEENS = """
import random
from itertools import combinations

deck = [min(rank, 10) for rank in range(1, 14)] * 4
hand = random.sample(deck, n)
return not any(sum(cards) == 15 for k in range(2, n + 1) for cards in combinations(hand, k))
"""


class Fifteen(icepool.MultisetEvaluator):
    def next_state(self, totals, order, value, copies):
        # Bit t is set if some of the cards so far add up to t. Once 15 is, the rest do not matter.
        totals = totals or 1
        for _ in range(copies):
            totals |= (totals << value) % 2**16
        return min(totals, 2**15)

    def final_outcome(self, totals, *_):
        return totals == 2**15


def no_fifteens(n):
    deck = Deck([min(rank, 10) for rank in range(1, 14)], times=4)
    return Fifteen()(deck.deal(n)).probability(False)


SHORT_SUIT_POINTS = """
import random

deck = [(suit, rank) for suit in range(suits) for rank in range(13)]
random.shuffle(deck)
hand = deck[:n]
points = 0
for suit in range(suits):
    length = len([card for card in hand if card[0] == suit])
    points += {0: 5, 1: 3, 2: 1}.get(length, 0)
return points >= need
"""


class Shortness(icepool.MultisetEvaluator):
    def next_state(self, points, order, suit, length):
        return (points or 0) + {0: 5, 1: 3, 2: 1}.get(length, 0)


def short_suit_points(n, suits, need):
    return Shortness()(Deck(range(suits), times=13).deal(n)).probability(">=", need)


A_MARRIAGE = """
deck = [rank + suit for rank in "9JQKTA" for suit in "CDHS"] * copies
hand = sample(deck, n)
return any("K" + suit in hand and "Q" + suit in hand for suit in "CDHS")
"""


class Marriage(icepool.MultisetEvaluator):
    def next_state(self, state, order, card, copies):
        # In either order, a suit's king and queen come one after the other.
        found, waiting = state or (False, "")
        if found or (copies and card[0] == waiting):
            return True, ""
        return False, card[0] if copies else ""

    def final_outcome(self, state, *_):
        return state[0]


def a_marriage(n, copies):
    royals = {suit + rank: copies for suit in "CDHS" for rank in "KQ"}
    return Marriage()(Deck(royals | {"other": 16 * copies}).deal(n)).probability(True)


# Rerolls

PUSH_THE_ROLL = """
rolls = die(size=n)
if rolls.count(6) >= need:
    return True
pushed = [roll if roll in (1, 6) else die() for roll in rolls]
return pushed.count(6) >= need and pushed.count(1) < stamina
"""


def push_the_roll(n, need, stamina):
    tally = d(6).map(lambda roll: icepool.Vector([int(roll == 6), int(roll == 1)]))

    def push(sixes, ones):
        if sixes >= need:
            return True
        if ones >= stamina:
            return False
        again = (n - sixes - ones) @ tally
        return again.map(lambda hits, banes: sixes + hits >= need and ones + banes < stamina)

    return (n @ tally).map(push).probability(True)


SWAP_THE_DEAR_CARDS = """
import random

deck = [cost for cost in range(1, 8) for copy in range(copies)]
random.shuffle(deck)
kept = [cost for cost in deck[:n] if cost <= 3]
hand = kept + deck[n:2 * n - len(kept)]
return sum(hand)
"""


def swap_the_dear_cards(n, copies):
    deck = Deck(range(1, 8), times=copies)

    def swap(first):
        kept = [cost for cost in first if cost <= 3]
        return sum(kept) + (deck - first).deal(n - len(kept)).sum()

    return deck.deal(n).expand().map(swap, star=False).mean()


THREES = """
score = 0
left = n
while left > 0:
    values = [0 if roll == 3 else roll for roll in die(size=left)]
    kept = [value for value in values if value <= 1]
    if not kept:
        kept = [min(values)]
    score += sum(kept)
    left -= len(kept)
return score
"""


def threes(n):
    @multiset_function
    def look(values):
        low = values.keep_outcomes([0, 1])
        return low.size(), low.sum(), values.lowest(1).sum()

    def keep(low, total, least, *, left):
        return total + scores[left - low] if low else least + scores[left - 1]

    value = d(6).map({3: 0})
    scores = [Die([0])]
    for left in range(1, n + 1):
        scores.append(look(value.pool(left)).map(keep, star=True, left=left).simplify())
    return scores[n].mean()


# Stopping rules

DEATH_SAVES = """
saved = failed = 0
while saved < need and failed < need:
    roll = die(20)
    if roll == 20:
        return True
    if roll >= 10:
        saved += 1
    elif roll == 1:
        failed += 2
    else:
        failed += 1
return saved >= need
"""


def death_saves(need):
    def save(state, gain):
        if max(state) >= need:
            return state
        return min(state[0] + gain[0], need), min(state[1] + gain[1], need)

    gain = Die({(need, 0): 1, (1, 0): 10, (0, 1): 8, (0, 2): 1})
    ends = icepool.map(save, (0, 0), gain, repeat=2 * need - 1, star=False)
    return ends.marginals[0].probability(need)


FIRST_REPEAT = """
seen = set()
while True:
    roll = die(sides)
    if roll in seen:
        return len(seen) + 1
    seen.add(roll)
"""


def first_repeat(sides):
    def throw(state, roll):
        rolls, seen = state
        if rolls:
            return state
        return (len(seen) + 1, ()) if roll in seen else (0, tuple(sorted((*seen, roll))))

    ends = icepool.map(throw, (0, ()), d(sides), repeat=sides + 1, star=False)
    return ends.marginals[0].mean()


ROUND_THE_TABLE = """
seat = passes = 0
while seat != players // 2:
    roll = die()
    if roll <= 2:
        seat = (seat - 1) % players
    elif roll >= 4:
        seat = (seat + 1) % players
    passes += 1
return passes
"""


def round_the_table(players):
    def move(seat, step):
        return seat if seat == players // 2 else (seat + step) % players

    return mean_time_to_absorb(move, 0, Die([-1, -1, 0, 1, 1, 1]))


# Conditioning

WHICH_DIE = """
sides = choice([4, 6, 8, 10, 12, 20])
given(sum(die(sides, size=n)) == total)
return sides == 8
"""


def which_die(n, total):
    trials = Die([4, 6, 8, 10, 12, 20]).map(lambda sides: (sides, n @ d(sides) == total))
    return trials.filter(lambda sides, fits: fits, depth="inf").marginals[0].probability(8)


TOTAL_GIVEN_THE_ENDS = """
rolls = die(sides, size=n)
given(max(rolls) == sides and min(rolls) <= low)
return sum(rolls)
"""


def total_given_the_ends(n, sides, low):
    @multiset_function
    def look(dice):
        return dice.issuperset([sides]), dice.isdisjoint(range(1, low + 1)), dice.sum()

    rolls = look(d(sides).pool(n))
    return rolls.filter(lambda top, none, _: top and not none, depth="inf").marginals[2].mean()


TRUMPS_BREAK = """
unseen = shuffle(["trump"] * trumps + ["plain"] * (2 * n - trumps))
west = unseen[:n].count("trump")
east = unseen[n:].count("trump")
given(west >= followed and east >= followed)
return abs(west - east) <= 1
"""


def trumps_break(n, trumps, followed):
    west = Deck({1: trumps, 0: 2 * n - trumps}).deal(n).sum()
    west = west.filter(lambda held: min(held, trumps - held) >= followed, depth="inf")
    return west.map(lambda held: abs(held - (trumps - held)) <= 1).probability(True)


UNTUNED = [
    (
        "Fudge shifts",
        FUDGE_SHIFTS,
        fudge_shifts,
        {"n": 4, "skill": 3, "difficulty": 2},
        {"n": 150, "skill": 10, "difficulty": 6},
    ),
    (
        "paid the product",
        PAID_THE_PRODUCT,
        paid_the_product,
        {"games": 5, "fee": 12},
        {"games": 40, "fee": 12},
    ),
    (
        "wood and brick",
        WOOD_AND_BRICK,
        wood_and_brick,
        {"turns": 8, "roads": 2},
        {"turns": 30, "roads": 7},
    ),
    ("new highs", NEW_HIGHS, new_highs, {"n": 5, "sides": 6}, {"n": 20, "sides": 20}),
    ("parried dice", PARRIED_DICE, parried_dice, {"n": 4, "m": 3}, {"n": 12, "m": 9}),
    (
        "red pulls ahead",
        RED_PULLS_AHEAD,
        red_pulls_ahead,
        {"n": 26, "lead": 4},
        {"n": 52, "lead": 6},
    ),
    (
        "winning margin",
        WINNING_MARGIN,
        winning_margin,
        {"n": 4, "sides": 20},
        {"n": 12, "sides": 100},
    ),
    (
        "best against worst",
        BEST_AGAINST_WORST,
        best_against_worst,
        {"n": 3, "sides": 6, "worst": 2},
        {"n": 15, "sides": 20, "worst": 5},
    ),
    (
        "close numbers",
        CLOSE_NUMBERS,
        close_numbers,
        {"n": 6, "balls": 49, "gap": 1},
        {"n": 12, "balls": 200, "gap": 2},
    ),
    (
        "wider, then higher",
        WIDER_THEN_HIGHER,
        wider_then_higher,
        {"n": 5, "m": 4},
        {"n": 18, "m": 15},
    ),
    (
        "pairs to spend",
        PAIRS_TO_SPEND,
        pairs_to_spend,
        {"n": 7, "sides": 6, "pairs": 3},
        {"n": 40, "sides": 20, "pairs": 16},
    ),
    ("no card in place", NO_CARD_IN_PLACE, no_card_in_place, {"n": 5}, {"n": 10}),
    ("no fifteens", NO_FIFTEENS, no_fifteens, {"n": 5}, {"n": 8}),
    (
        "short suit points",
        SHORT_SUIT_POINTS,
        short_suit_points,
        {"n": 13, "suits": 4, "need": 3},
        {"n": 39, "suits": 12, "need": 8},
    ),
    ("a marriage", A_MARRIAGE, a_marriage, {"n": 6, "copies": 1}, {"n": 20, "copies": 8}),
    (
        "push the roll",
        PUSH_THE_ROLL,
        push_the_roll,
        {"n": 6, "need": 1, "stamina": 3},
        {"n": 18, "need": 4, "stamina": 6},
    ),
    (
        "swap the dear cards",
        SWAP_THE_DEAR_CARDS,
        swap_the_dear_cards,
        {"n": 3, "copies": 4},
        {"n": 5, "copies": 6},
    ),
    ("Threes", THREES, threes, {"n": 5}, {"n": 15}),
    ("death saves", DEATH_SAVES, death_saves, {"need": 3}, {"need": 15}),
    ("first repeat", FIRST_REPEAT, first_repeat, {"sides": 6}, {"sides": 12}),
    ("round the table", ROUND_THE_TABLE, round_the_table, {"players": 6}, {"players": 60}),
    ("which die", WHICH_DIE, which_die, {"n": 3, "total": 14}, {"n": 30, "total": 150}),
    (
        "total, given ends",
        TOTAL_GIVEN_THE_ENDS,
        total_given_the_ends,
        {"n": 4, "sides": 6, "low": 2},
        {"n": 15, "sides": 12, "low": 2},
    ),
    (
        "trumps break",
        TRUMPS_BREAK,
        trumps_break,
        {"n": 13, "trumps": 5, "followed": 1},
        {"n": 260, "trumps": 101, "followed": 45},
    ),
]
