"""The betting game: bets at odds that may or may not be fair, and Kelly's stake on each."""

from fractions import Fraction
from math import inf, log
from random import Random
from typing import NamedTuple

from quizapp.bank.faults import BankError
from quizapp.bank.games.table import Table
from quizapp.meter import metered

BANKROLL = 1000
# The expected profit for each unit staked. Every game offers all of these, in some order.
EDGES = tuple(Fraction(percent, 100) for percent in (-25, -12, 0, 12, 20, 30, 40, 50))
# What a bookmaker would offer. Each times a whole stake is a whole number of hundredths.
ODDS = (
    *map(Fraction, ("1/20", "1/10", "1/5", "1/4", "2/5", "1/2", "3/5", "3/4", "4/5", "6/5")),
    *map(Fraction, ("5/4", "3/2", "7/4", "9/4", "5/2", "7/2", "9/2")),
    *map(Fraction, (*range(1, 21), *range(25, 101, 5), *range(150, 1001, 50))),
)
# A stake is sound from half of Kelly's to a little over it, give or take a share of the bankroll.
SOUND_MULTIPLES, SOUND_SLACK = (Fraction(1, 2), Fraction(5, 4)), Fraction(1, 200)
_DEALS = 200  # tried in search of a bet that the reveals leave open


class Offer(NamedTuple):
    reveals: list[str]
    that: str
    chance: Fraction
    odds: Fraction  # the profit for each unit staked, if it wins
    wins: bool
    showdown: str

    @property
    def edge(self) -> Fraction:
        return self.chance * self.odds - (1 - self.chance)

    @property
    def kelly(self) -> Fraction:
        """The share of the bankroll that makes it grow fastest."""
        return max(self.edge / self.odds, Fraction(0))

    def growth(self, share: Fraction) -> float:
        """The expected logarithm of the factor by which the bankroll changes."""
        if share >= 1:
            return -inf
        return float(self.chance * log(1 + share * self.odds) + (1 - self.chance) * log(1 - share))

    def profit(self, stake: Fraction) -> Fraction:
        return stake * self.odds if self.wins else -stake


class Wager(NamedTuple):
    offer: Offer
    bankroll: Fraction  # before it
    stake: Fraction

    @property
    def share(self) -> Fraction:
        return self.stake / self.bankroll

    @property
    def profit(self) -> Fraction:
        return self.offer.profit(self.stake)

    @property
    def expected(self) -> Fraction:
        return self.stake * self.offer.edge

    @property
    def fault(self) -> str:
        """What was wrong with the stake, if anything."""
        low, high = (multiple * self.offer.kelly for multiple in SOUND_MULTIPLES)
        if self.stake and not high:
            return "no edge"
        if self.share > high + SOUND_SLACK:
            return "too much"
        return "too little" if self.share < low - SOUND_SLACK else ""


class Betting:
    """Each bet is on a new deal. One seed gives the same bets however they are staked."""

    def __init__(self, table: Table, random: Random) -> None:
        self.table = table
        self.wagers: list[Wager] = []
        self.length = len(EDGES)
        self._random = random
        edges = random.sample(EDGES, len(EDGES))
        self._bets = random.sample(table.bets, len(table.bets))  # the longest unoffered first
        # All the solving is done here, where its progress can be shown, and none during play.
        self._offers = [self._offer(edge) for edge in metered("Dealing", edges)]

    @property
    def bankroll(self) -> Fraction:
        return sum((wager.profit for wager in self.wagers), Fraction(BANKROLL))

    @property
    def is_over(self) -> bool:
        return len(self.wagers) == self.length or self.bankroll < 1

    def next_offer(self) -> Offer:
        return self._offers[len(self.wagers)]

    def _offer(self, edge: Fraction) -> Offer:
        table, random = self.table, self._random
        for _ in range(_DEALS):
            deal, reveals = table.reveal_all(random)
            if bet := next((each for each in self._bets if 0 < deal.mean(each.wins) < 1), None):
                break
        else:
            raise BankError(f"At `{table.entry.id}` the reveals keep settling every bet.")
        self._bets.remove(bet)
        self._bets.append(bet)
        chance = deal.mean(bet.wins)
        # A favourite's edge is scaled down, or Kelly would stake most of the bankroll on it.
        edge *= min(Fraction(1), 1 / chance - 1)
        wanted = (1 + edge) / chance - 1
        odds = min(ODDS, key=lambda each: abs(each - wanted))
        wins = deal.draw(bet.wins, random)
        clue = table.showdown
        showdown = clue.say(clue.draw(deal.given(bet.wins, wins), random)) if clue else ""
        return Offer(reveals, bet.that, chance, odds, bool(wins), showdown)
