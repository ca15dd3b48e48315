"""Ways to play the trading games, for comparing their profits over the same seeded deals."""

from fractions import Fraction
from math import log, sqrt
from random import Random
from statistics import fmean, stdev

from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.files.locations import BUILT_IN, problem_files
from quizapp.bank.games.entry import Game
from quizapp.study.drills.betting import BANKROLL, Betting, Wager
from quizapp.study.drills.market import Market, Quote

TABLES = {
    table.entry.name: table
    for path in problem_files(BUILT_IN / "tables")
    for table in ProblemFile(path).tables
}
MARKETS = [name for name, table in TABLES.items() if table.entry.game is Game.MARKET]
BETTING_TABLES = [name for name in TABLES if name not in MARKETS]


def opening_value(market):
    return market.table.deal.mean(market.table.pays)


def at_random(market, random):
    """Anywhere within two standard deviations of the opening value."""
    spread = sqrt(market.table.deal.variance(market.table.pays))
    return opening_value(market) + Fraction(random.uniform(-2, 2) * spread)


# The middle of each player's quote, from the most skilled to the least.
QUOTERS = {
    "reveals and trades": lambda market, random: market.fair_value(),
    "reveals only": lambda market, random: market.public_value(),
    "ignores reveals": lambda market, random: opening_value(market),
    "at random": at_random,
}
# The share of the bankroll that each stakes.
STAKERS = {
    "Kelly": lambda offer, random: offer.kelly,
    "half Kelly": lambda offer, random: offer.kelly / 2,
    "a tenth on every bet": lambda offer, random: Fraction(1, 10),
    "at random": lambda offer, random: Fraction(random.uniform(0, 0.5)),
}


def play_market(name, quoter, seed):
    market, random = Market(TABLES[name], Random(seed)), Random(f"player {seed}")
    while len(market.rounds) < market.length:
        middle = round(QUOTERS[quoter](market, random), 1)
        market.rounds.append(market.play(Quote.around(middle, market.table.width)))
    return market


def widths_won(name, quoter, seed):
    return float(play_market(name, quoter, seed).profit / TABLES[name].width)


def play_bets(name, staker, seed):
    betting, random = Betting(TABLES[name], Random(seed)), Random(f"player {seed}")
    while not betting.is_over:
        offer, bankroll = betting.next_offer(), betting.bankroll
        stake = Fraction(int(STAKERS[staker](offer, random) * bankroll))
        betting.wagers.append(Wager(offer, bankroll, stake))
    return betting


def log_growth(name, staker, seed):
    return log(play_bets(name, staker, seed).bankroll / BANKROLL)


def mean_and_error(values):
    return fmean(values), stdev(values) / sqrt(len(values))
