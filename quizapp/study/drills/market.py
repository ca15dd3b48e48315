"""The market-making game, and its exact fair value given the reveals and every trade so far.

Three traders see each quote, and each may trade one lot. An ordinary one values the contract at
its fair value plus a uniform error of up to the table's width. An insider values it at its mean
given the secret and the reveals. Each buys below their value and sells above it.
"""

from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction
from math import prod
from random import Random
from typing import NamedTuple

from quizapp.bank.games.clue import Values
from quizapp.bank.games.deal import Deal
from quizapp.bank.games.table import Table
from quizapp.meter import metered

TRADERS = ("Ada", "Bo", "Cy")


class Side(IntEnum):
    """What a trader does. The value is the change in the market maker's position."""

    BUYS = -1
    PASSES = 0
    SELLS = 1


class Quote(NamedTuple):
    bid: Fraction
    ask: Fraction

    @classmethod
    def around(cls, middle: Fraction, width: Fraction) -> "Quote":
        return cls(middle - width / 2, middle + width / 2)

    def price(self, side: Side) -> Fraction:
        return self.ask if side is Side.BUYS else self.bid

    def profit(self, side: Side, value: Fraction) -> Fraction:
        """The market maker's, if the contract pays `value`."""
        return side * (value - self.price(side))

    def taken_by(self, valuation: Fraction) -> Side:
        if valuation > self.ask:
            return Side.BUYS
        return Side.SELLS if valuation < self.bid else Side.PASSES


class Theory(NamedTuple):
    """One way that things could be behind the scenes."""

    insider: str | None
    secret: Values


_Theories = tuple[dict[Theory, Fraction], dict[Theory, Fraction]]


class Round(NamedTuple):
    quote: Quote
    sides: dict[str, Side]
    fair: Fraction  # before the trades
    fair_after: Fraction  # given them too
    expected: Fraction  # the quote's profit, averaged over all that could have followed
    expected_if_centred: Fraction  # the same for the widest quote round the fair value
    likelihoods: dict[Theory, Fraction]  # of all the trades so far, under each theory
    beliefs: dict[Theory, Fraction]  # after the trades
    secrets_open: int  # how many the reveals alone would allow

    @property
    def is_sound(self) -> bool:
        return self.quote.bid <= self.fair <= self.quote.ask


class Market:
    """The deal is drawn at the start, so one seed gives the same game however it is played."""

    def __init__(self, table: Table, random: Random) -> None:
        self.table = table
        self.rounds: list[Round] = []
        self.length = len(table.reveals) + 1
        self._random = random
        self._public = [table.deal]  # what everyone knows, in each round
        self.reveals: list[str] = []  # the first comes before the second round

        deal, insider = table.deal, table.insider
        self._suspects: dict[str | None, Fraction] = {None: Fraction(1)}
        secret: Values = ()
        if insider:
            names = TRADERS[:1] if insider.is_named else TRADERS
            self._suspects = {None: 1 - insider.chance}
            self._suspects |= dict.fromkeys(names, insider.chance / len(names))
            secret = insider.secret.draw(deal, random)
            deal = insider.secret.heard(deal, secret)
        [who] = random.choices(list(self._suspects), list(self._suspects.values()))
        self.truth = Theory(who, secret)
        for clue in table.reveals:
            values = clue.draw(deal, random)
            deal = clue.heard(deal, values)
            self._public.append(clue.heard(self._public[-1], values))
            self.reveals.append(clue.say(values))
        self.showdown = ""
        if table.showdown:
            values = table.showdown.draw(deal, random)
            deal, self.showdown = table.showdown.heard(deal, values), table.showdown.say(values)
        self.payout = deal.draw(table.pays, random)
        # All the solving is done here, where its progress can be shown, and none during play.
        self._theories = [self._theories_given(each) for each in metered("Dealing", self._public)]

    @property
    def position(self) -> int:
        return sum(side for each in self.rounds for side in each.sides.values())

    @property
    def profit(self) -> Fraction:
        trades = ((each.quote, side) for each in self.rounds for side in each.sides.values())
        return sum((quote.profit(side, self.payout) for quote, side in trades), Fraction(0))

    def public_value(self) -> Fraction:
        """The contract's mean given only the reveals so far."""
        return self._public[len(self.rounds)].mean(self.table.pays)

    def fair_value(self) -> Fraction:
        priors, means = self._theories[len(self.rounds)]
        return _average(_posterior(priors, self._likelihoods(priors)), means)

    def play(self, quote: Quote) -> Round:
        """The next round, which takes effect once it is added to `rounds`."""
        priors, means = self._theories[len(self.rounds)]
        earlier = self._likelihoods(priors)
        beliefs = _posterior(priors, earlier)
        fair, width = _average(beliefs, means), self.table.width
        centre = round(fair, 2)  # or the fractions would grow fourfold in length each round

        sides = {}
        for name in TRADERS:
            guess = centre + width * Fraction(self._random.uniform(-1, 1))
            sides[name] = quote.taken_by(means[self.truth] if name == self.truth.insider else guess)

        def expected(offered: Quote) -> Fraction:
            ordinary = _ordinary_chances(offered, centre, width)
            lots = sum(chance * side for side, chance in ordinary.items())
            cost = sum(chance * side * offered.price(side) for side, chance in ordinary.items())
            total = Fraction(0)
            for theory, belief in beliefs.items():
                mean = means[theory]
                each = lots * mean - cost
                last = offered.profit(offered.taken_by(mean), mean) if theory.insider else each
                total += belief * ((len(TRADERS) - 1) * each + last)
            return total

        chances = _ordinary_chances(quote, centre, width)
        likelihoods = {}
        for theory, mean in means.items():
            fits = not theory.insider or sides[theory.insider] is quote.taken_by(mean)
            others = (chances[side] for name, side in sides.items() if name != theory.insider)
            likelihoods[theory] = earlier[theory] * prod(others) if fits else Fraction(0)
        after = _posterior(priors, likelihoods)
        return Round(
            quote=quote,
            sides=sides,
            fair=fair,
            fair_after=_average(after, means),
            expected=expected(quote),
            expected_if_centred=expected(Quote.around(fair, width)),
            likelihoods=likelihoods,
            beliefs=after,
            secrets_open=len({theory.secret for theory in priors}),
        )

    def _likelihoods(self, theories: Iterable[Theory]) -> dict[Theory, Fraction]:
        return self.rounds[-1].likelihoods if self.rounds else dict.fromkeys(theories, Fraction(1))

    def _theories_given(self, public: Deal) -> _Theories:
        """Each one's chance given only the reveals, and the contract's mean under it."""
        table = self.table
        if not table.insider:
            return {self.truth: Fraction(1)}, {self.truth: public.mean(table.pays)}
        clue, priors, means = table.insider.secret, {}, {}
        for secret, chance in clue.distribution(public):
            mean = clue.heard(public, secret).mean(table.pays)
            for who, suspicion in self._suspects.items():
                priors[Theory(who, secret)], means[Theory(who, secret)] = chance * suspicion, mean
        return priors, means


def _posterior(
    priors: dict[Theory, Fraction], likelihoods: dict[Theory, Fraction]
) -> dict[Theory, Fraction]:
    """Bayes' rule. Theories that have been ruled out are dropped."""
    weights = {theory: prior * likelihoods[theory] for theory, prior in priors.items()}
    total = sum(weights.values())
    return {theory: weight / total for theory, weight in weights.items() if weight}


def _average(beliefs: dict[Theory, Fraction], means: dict[Theory, Fraction]) -> Fraction:
    return sum((belief * means[theory] for theory, belief in beliefs.items()), Fraction(0))


def _ordinary_chances(quote: Quote, centre: Fraction, width: Fraction) -> dict[Side, Fraction]:
    def below(price: Fraction) -> Fraction:
        return min(max((price - centre + width) / (2 * width), Fraction(0)), Fraction(1))

    sells, buys = below(quote.bid), 1 - below(quote.ask)
    return {Side.SELLS: sells, Side.BUYS: buys, Side.PASSES: 1 - sells - buys}
