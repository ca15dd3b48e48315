"""Martingales: find the quantity that is fair, and stop it.

In the ruin problems a gambler bets 1 at a time, wins each bet with chance p, and stops at 0 or
at the goal.
"""

from fractions import Fraction

from quizapp.solver.library.domains import open_probability, positive, probability, require, whole
from quizapp.solver.library.elementary import ln
from quizapp.solver.numbers import Number, add, compare, divide, multiply, power, subtract

_FAIR = Fraction(1, 2)


def goal_probability(start: Number, goal: Number, p: Number = _FAIR) -> Number:
    """The chance of reaching the goal: the fortune is fair, or else (q/p)^fortune is."""
    start, goal, p = whole(start, "start"), whole(goal, "goal", 1), open_probability(p)
    require(start <= goal, "start must be at most the goal")
    if not compare(p, _FAIR):
        return divide(start, goal)
    odds = divide(subtract(1, p), p)
    return divide(subtract(1, power(odds, start)), subtract(1, power(odds, goal)))


def ruin_probability(start: Number, goal: Number, p: Number = _FAIR) -> Number:
    return subtract(1, goal_probability(start, goal, p))


def ruin_duration(start: Number, goal: Number, p: Number = _FAIR) -> Number:
    """The expected number of bets: fortune^2 - time is fair, or else fortune - drift * time is."""
    gain = subtract(multiply(goal, goal_probability(start, goal, p)), start)
    drift = subtract(multiply(2, p), 1)
    return divide(gain, drift) if drift else multiply(start, subtract(goal, start))


def eventual_ruin(start: Number, p: Number) -> Number:
    """The chance of ever reaching 0, for a gambler with no goal."""
    start, p = whole(start, "start"), probability(p)
    return 1 if compare(p, _FAIR) <= 0 else power(divide(subtract(1, p), p), start)


def kelly_fraction(p: Number, odds: Number = 1) -> Number:
    """The share of wealth to stake when a win pays `odds` to 1; nothing without an edge."""
    p = probability(p)
    return max(0, subtract(p, divide(subtract(1, p), positive(odds, "odds"))))


def kelly_growth(stake: Number, p: Number, odds: Number = 1) -> Number:
    """The expected log growth of wealth per bet, when that share of it is staked."""
    stake, p = probability(stake, "stake"), probability(p)
    after_win, after_loss = add(1, multiply(stake, positive(odds, "odds"))), subtract(1, stake)
    require(after_loss > 0, "stake must be below 1")
    return add(multiply(p, ln(after_win)), multiply(subtract(1, p), ln(after_loss)))
