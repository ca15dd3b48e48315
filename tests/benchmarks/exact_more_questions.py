"""More tuned questions for `exact`, in the form of `exact_questions`."""

import icepool
from icepool import Deck, Die, coin, d, mean_time_to_absorb, multiset_function

BEST_OF_EACH = """
mine = max(die(sides, size=n))
yours = max(die(sides, size=n + 1))
return mine >= yours
"""


def best_of_each(n, sides):
    return (d(sides).highest(n) >= d(sides).highest(n + 1)).probability(True)


PAIRS = """
rolls = die(sides, size=n)
pairs = 0
for face in range(1, sides + 1):
    if rolls.count(face) == 2:
        pairs += 1
return pairs >= 2
"""


def pairs(n, sides):
    return d(sides).pool(n).keep_counts("==", 2).unique().size().probability(">=", 2)


TRIMMED = """
rolls = die(sides, size=n)
return sum(rolls) - max(rolls) - min(rolls) > (n - 2) * sides // 2
"""


def trimmed(n, sides):
    return d(sides).pool(n)[1:-1].sum().probability(">", (n - 2) * sides // 2)


REROLL_ONES = """
total = 0
for _ in range(n):
    roll = die()
    if roll == 1:
        roll = die()
    total += roll
return total >= 4 * n
"""


def reroll_ones(n):
    return (n @ d(6).reroll([1], depth=1)).probability(">=", 4 * n)


HEADS_RUNNING = """
run = 0
for _ in range(n):
    run = run + 1 if flip() else 0
    if run == k:
        return True
return False
"""


def heads_running(n, k):
    def toss(run, heads):
        return run if run == k else run + 1 if heads else 0

    return Die([0]).map(toss, coin(1, 2), repeat=n).probability(k)


SHARED_FACES = """
mine = die(sides, size=n)
yours = die(sides, size=n)
return sum(face in mine and face in yours for face in range(1, sides + 1)) >= 2
"""


def shared_faces(n, sides):
    return (d(sides).pool(n) & d(sides).pool(n)).unique().size().probability(">=", 2)


SECOND_ACE = """
import random

deck = ["ace"] * 4 + ["other"] * 48
aces = random.sample(deck, n).count("ace")
given(aces >= 1)
return aces >= 2
"""


def second_ace(n):
    aces = Deck({1: 4, 0: 48}).deal(n).sum()
    return aces.reroll([0], depth="inf").probability(">=", 2)


TWO_HANDS = """
deck = shuffle(repeat(range(1, 14), 4))
return sum(deck[:n]) > sum(deck[n:2 * n])
"""


def two_hands(n):
    @multiset_function
    def totals(hands):
        return hands[0].sum(), hands[1].sum()

    dealt = totals(Deck(range(1, 14), times=4).deal((n, n)))
    return dealt.map(lambda mine, yours: mine > yours).probability(True)


MIXED_DICE = "return sum(die(4, size=n)) + sum(die(8, size=n)) + die(20) >= 8 * n + 10"


def mixed_dice(n):
    return (n @ d(4) + n @ d(8) + d(20)).probability(">=", 8 * n + 10)


ADVANTAGE = """
hits = 0
for _ in range(n):
    if max(die(20), die(20)) + 5 >= 18:
        hits += 1
return hits > 2 * n // 3
"""


def advantage(n):
    return (n @ (d(20).highest(2) + 5 >= 18)).probability(">", 2 * n // 3)


MIDDLE_DIE = "return sorted(die(sides, size=n))[n // 2] > sides // 3"


def middle_die(n, sides):
    return d(sides).middle(n).probability(">", sides // 3)


SIXES_OVER_ONES = """
rolls = die(size=n)
return rolls.count(6) > rolls.count(1)
"""


def sixes_over_ones(n):
    return (n @ d(6).map({6: 1, 1: -1, 2: 0, 3: 0, 4: 0, 5: 0})).probability(">", 0)


SERIES = """
wins = losses = 0
while wins < n and losses < n:
    if flip(3 / 5):
        wins += 1
    else:
        losses += 1
return wins == n
"""


def series(n):
    def game(wins, losses, won):
        return (wins, losses) if n in (wins, losses) else (wins + won, losses + 1 - won)

    scores = icepool.map(lambda score, won: game(*score, won), (0, 0), coin(3, 5), repeat=2 * n - 1)
    return scores.marginals[0].probability(n)


DEALER = """
total = 0
while total < stand:
    total += min(die(13), 10)
return total > stand + 4
"""


def dealer(stand):
    def hit(total, card):
        return total + card if total < stand else total

    return icepool.map(hit, 0, d(13).clip(1, 10), repeat="inf").probability(">", stand + 4)


DOUBLE = """
last = die(sides)
rolls = 1
while True:
    roll = die(sides)
    rolls += 1
    if roll == last:
        return rolls
    last = roll
"""


def double(sides):
    def throw(last, roll):
        return -1 if last in (-1, roll) else roll

    return mean_time_to_absorb(throw, 0, d(sides))


RANKS_HELD = """
import random

deck = [rank for rank in range(13) for suit in range(4)]
random.shuffle(deck)
return len(set(deck[:n]))
"""


def ranks_held(n):
    return Deck(range(13), times=4).deal(n).unique().size().mean()


DAMAGE = """
damage = 0
for _ in range(n):
    attack = die(20)
    if attack == 20:
        damage += die(8) + die(8) + 3
    elif attack >= 11:
        damage += die(8) + 3
return damage >= 4 * n
"""


def damage(n):
    def strike(attack):
        return 2 @ d(8) + 3 if attack == 20 else d(8) + 3 if attack >= 11 else 0

    return (n @ d(20).map(strike)).probability(">=", 4 * n)


MORE_QUESTIONS = [
    ("best of each", BEST_OF_EACH, best_of_each, {"n": 2, "sides": 6}, {"n": 20, "sides": 100}),
    ("two pairs", PAIRS, pairs, {"n": 5, "sides": 6}, {"n": 20, "sides": 12}),
    ("drop both ends", TRIMMED, trimmed, {"n": 5, "sides": 6}, {"n": 20, "sides": 10}),
    ("reroll ones", REROLL_ONES, reroll_ones, {"n": 4}, {"n": 100}),
    ("heads running", HEADS_RUNNING, heads_running, {"n": 10, "k": 3}, {"n": 200, "k": 7}),
    ("shared faces", SHARED_FACES, shared_faces, {"n": 3, "sides": 6}, {"n": 8, "sides": 12}),
    ("a second ace", SECOND_ACE, second_ace, {"n": 5}, {"n": 13}),
    ("two hands", TWO_HANDS, two_hands, {"n": 2}, {"n": 4}),
    ("mixed dice", MIXED_DICE, mixed_dice, {"n": 2}, {"n": 50}),
    ("advantage", ADVANTAGE, advantage, {"n": 4}, {"n": 100}),
    ("middle die", MIDDLE_DIE, middle_die, {"n": 3, "sides": 6}, {"n": 21, "sides": 20}),
    ("sixes over ones", SIXES_OVER_ONES, sixes_over_ones, {"n": 6}, {"n": 100}),
    ("a series", SERIES, series, {"n": 4}, {"n": 20}),
    ("dealer busts", DEALER, dealer, {"stand": 17}, {"stand": 100}),
    ("same face twice", DOUBLE, double, {"sides": 6}, {"sides": 30}),
    ("ranks held", RANKS_HELD, ranks_held, {"n": 5}, {"n": 13}),
    ("damage", DAMAGE, damage, {"n": 3}, {"n": 30}),
]
