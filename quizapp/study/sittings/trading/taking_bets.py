"""Take bets: size each stake from a bankroll, and then see it beside Kelly's."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, partial
from math import exp, prod

from quizapp.bank.answers.form import preview_with
from quizapp.bank.answers.inputs import TypedLine
from quizapp.bank.games.table import solving
from quizapp.study.drills.betting import BANKROLL, EDGES, Betting, Offer, Wager
from quizapp.study.drills.figures import as_odds, read_stake
from quizapp.study.sittings.drill_turn import DrillTurn, Prompt, Reply
from quizapp.study.sittings.sitting import Summary
from quizapp.study.sittings.trading.trade import Trade
from quizapp.text.money import amount, signed

_ROW = "{:<3}{:>7}{:>9}{:>6}{:>7}{:>9}{:>10}{:>10}  {}"


class TakingBets(Trade):
    topic = "kelly-betting"
    length = len(EDGES)

    @cached_property
    def betting(self) -> Betting:
        with solving(()):
            return Betting(self.table, self._random)

    def deal(self) -> Betting:
        return self.betting

    @property
    def position(self) -> int:
        return len(self.betting.wagers)

    @property
    def profit(self) -> Fraction:
        return self.betting.bankroll - BANKROLL

    @property
    def briefing(self) -> str:
        return (
            f"{self.table.entry.story} Grow a bankroll of {BANKROLL:,}, at odds that may not be "
            "fair. At 3 to 2, a stake of 10 wins 15."
        )

    def heading(self) -> str:
        return f"{self.table.entry.title} · bet {self.position + 1} of {self.length}"

    def _choose_turn(self) -> DrillTurn | None:
        if self.betting.is_over:
            return None
        offer = self.betting.next_offer()
        bankroll = self.betting.bankroll
        news = " ".join([*offer.reveals, f"Odds of {as_odds(offer.odds)} that {offer.that}."])
        ask = f"You have {amount(bankroll)}. What do you stake?"
        echo = preview_with(partial(self._echo_stake, offer))
        line = TypedLine("An amount such as 50, a share such as 5%, or 0 to pass", echo)
        params = {"bet": offer.that, "odds": float(offer.odds), "bankroll": float(bankroll)}
        prompt = Prompt(self.table.entry.id, "stake", ask, line, news, params)
        return self._ask(prompt, partial(self._stake, offer))

    def _echo_stake(self, offer: Offer, typed: str) -> str:
        stake = read_stake(typed, self.betting.bankroll)
        return f"{amount(stake)}, to win {amount(stake * offer.odds)}" if stake else "a pass"

    def _stake(self, offer: Offer, typed: str) -> Reply:
        bankroll = self.betting.bankroll
        wager = Wager(offer, bankroll, read_stake(typed, bankroll))
        self._log("stake", typed, not wager.fault, wager.expected)
        self.betting.wagers.append(wager)
        if wager.stake:
            did, came = f"You stake {amount(wager.stake)}.", "win" if offer.wins else "lose"
            came = f"You {came} {amount(abs(wager.profit))}."
        else:
            did, came = "You pass.", f"It would have {'won' if offer.wins else 'lost'}."
        fields = {"wins": offer.wins, "bankroll": float(self.betting.bankroll)}
        return Reply(None, " ".join(filter(None, [did, offer.showdown, came])), fields)

    def summary(self) -> Summary | None:
        if not (wagers := self.betting.wagers):
            return None
        expected = sum((each.expected for each in wagers), Fraction(0))
        # The geometric mean, which unlike the expected profit counts the risk of large losses.
        typical = BANKROLL * exp(sum(each.offer.growth(each.share) for each in wagers))
        by_kelly = BANKROLL * exp(sum(each.offer.growth(each.offer.kelly) for each in wagers))
        same_luck = BANKROLL * prod(1 + each.offer.profit(each.offer.kelly) for each in wagers)
        sound = sum(not each.fault for each in wagers)
        lines = [
            f"Profit {signed(self.profit)}: {signed(expected)} expected from your stakes, "
            f"and {signed(round(self.profit, 2) - round(expected, 2))} luck.",
            f"{sound} of {len(wagers)} stakes were sound, at 0.5 to 1.25 times Kelly's.",
            f"Your stakes typically turn {BANKROLL:,} into {typical:,.0f}, "
            f"and Kelly's into {by_kelly:,.0f}.",
            f"With this game's luck you have {amount(self.betting.bankroll)}, "
            f"and Kelly would have {float(same_luck):,.0f}.",
        ]
        bets = [
            {
                "chance": float(each.offer.chance),
                "odds": float(each.offer.odds),
                "stake": float(each.stake),
                "kelly": float(each.offer.kelly * each.bankroll),
                "expected": float(each.expected),
            }
            for each in wagers
        ]
        return Summary(
            f"{self.table.entry.title} · debrief",
            lines,
            again=partial(TakingBets, self.learner, self.table),
            sections={
                "Each stake beside Kelly's": list(self._stakes()),
                "Each bet's chance and fair odds": list(self._bets()),
                **self._moral,
            },
            lesson=self.topic,
            fields={"profit": float(self.profit), "expected": float(expected), "bets": bets},
        )

    def _stakes(self) -> Iterator[str]:
        yield _ROW.format(
            "", "Chance", "Odds", "Edge", "Stake", "Kelly's", "Expected", "Result", ""
        )
        for number, wager in enumerate(self.betting.wagers, 1):
            offer = wager.offer
            yield _ROW.format(
                number,
                f"{float(offer.chance):.1%}",
                as_odds(offer.odds),
                f"{signed(round(100 * offer.edge))}%",
                amount(wager.stake),
                amount(round(offer.kelly * wager.bankroll)),
                signed(wager.expected),
                signed(wager.profit),
                wager.fault and f"✗ {wager.fault}",
            )

    def _bets(self) -> Iterator[str]:
        for number, (offer, _, _) in enumerate(self.betting.wagers, 1):
            worth = f"{offer.chance}, or {as_odds(1 / offer.chance - 1)}, that {offer.that}."
            yield f"{number:<3}{' '.join([worth, *offer.reveals])}"
