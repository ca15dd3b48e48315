"""Make a market: quote in each round, and then state the position and the profit."""

from fractions import Fraction
from functools import cached_property, partial

from quizapp.bank.answers.form import preview_with
from quizapp.bank.answers.inputs import TypedLine
from quizapp.bank.games.table import Table, solving
from quizapp.study.drills import market_debrief
from quizapp.study.drills.figures import as_quote, in_lots, read_position, read_profit, read_quote
from quizapp.study.drills.market import TRADERS, Market, Side
from quizapp.study.learner import Learner
from quizapp.study.sittings.drill_turn import DrillTurn, Prompt, Reply
from quizapp.study.sittings.sitting import Summary
from quizapp.study.sittings.trading.trade import Trade
from quizapp.text.english import series
from quizapp.text.money import amount, signed
from quizapp.verdict import Verdict


class MarketMaking(Trade):
    topic = "market-making"

    def __init__(self, learner: Learner, table: Table, seed: int | None = None) -> None:
        super().__init__(learner, table, seed)
        self.length = len(table.reveals) + 1
        self._statements: list[str] = []  # how the position and the profit were marked

    @cached_property
    def market(self) -> Market:
        with solving(()):
            return Market(self.table, self._random)

    def deal(self) -> Market:
        return self.market

    @property
    def position(self) -> int:
        return len(self.market.rounds)

    @property
    def profit(self) -> Fraction:
        return self.market.profit

    @property
    def briefing(self) -> str:
        terms = f"{series(TRADERS)} may each trade one lot a round."
        return f"{self.table.entry.story} {terms} {self._who_knows()}"

    def _who_knows(self) -> str:
        if not (insider := self.table.insider):
            return "None of them knows more than you."
        who = TRADERS[0] if insider.is_named else "one of them"
        if insider.chance < 1:
            return f"There is a {insider.chance} chance that {who} knows {insider.knows}."
        return f"{who.capitalize()} knows {insider.knows}."

    def heading(self) -> str:
        is_trading = self.position < self.length
        stage = f"round {self.position + 1} of {self.length}" if is_trading else "settling up"
        return f"{self.table.entry.title} · {stage}"

    def _choose_turn(self) -> DrillTurn | None:
        market, table_id = self.market, self.table.entry.id
        if self.position < self.length:
            width = self.table.width
            ask = f"Make a market, at most {amount(width)} wide."
            line = TypedLine("Your bid, then your ask: 9.5 at 11", preview_with(self._echo_quote))
            news = ["Nothing has been shown yet.", *market.reveals][self.position]
            params = {"round": self.position + 1, "width": float(width)}
            return self._ask(Prompt(table_id, "quote", ask, line, news, params), self._quote)
        if not self._statements:
            echo = preview_with(lambda typed: in_lots(read_position(typed)))
            line = TypedLine("Such as long 2, short 1 or flat", echo)
            prompt = Prompt(
                table_id, "position", "What is your position?", line, "Trading is over."
            )
            return self._ask(prompt, self._state_position)
        if len(self._statements) == 1:
            echo = preview_with(lambda typed: signed(read_profit(typed)))
            line = TypedLine("The final number, negative for a loss", echo)
            news = f"{market.showdown} The contract pays {amount(market.payout)}.".strip()
            params = {"pays": float(market.payout)}
            prompt = Prompt(table_id, "profit", "What is your profit?", line, news, params)
            return self._ask(prompt, self._state_profit)
        return None

    def _echo_quote(self, typed: str) -> str:
        bid, ask = read_quote(typed, self.table.width)
        return f"you buy at {amount(bid)}, and sell at {amount(ask)}"

    def _quote(self, typed: str) -> Reply:
        quote = read_quote(typed, self.table.width)
        played = self.market.play(quote)
        self._log("quote", typed, played.is_sound, played.expected)
        self.market.rounds.append(played)
        doings = (
            f"{name} {side.name.lower()}" + f" at {amount(quote.price(side))}" * bool(side)
            for name, side in played.sides.items()
        )
        trades = [
            {"trader": name, "does": side.name.lower(), "price": float(quote.price(side))}
            for name, side in played.sides.items()
            if side is not Side.PASSES
        ]
        return Reply(None, f"You quote {as_quote(quote)}. {', '.join(doings)}.", {"trades": trades})

    def _state_position(self, typed: str) -> Reply:
        said, truth = read_position(typed), self.market.position
        text = f"You are {in_lots(truth)}" + f", not {in_lots(said)}" * (said != truth)
        return self._mark("position", typed, said == truth, f"{text}.", str(truth))

    def _state_profit(self, typed: str) -> Reply:
        said, market = read_profit(typed), self.market
        # A payout such as 10/3 is shown to the hundredth, and each lot may carry that rounding.
        slack = abs(market.position * (market.payout - round(market.payout, 2)))
        is_right = abs(said - market.profit) <= slack + (Fraction(1, 200) if slack else 0)
        held = market.position * market.payout
        text = (
            f"Your profit is {signed(market.profit)}{f', not {signed(said)}' * (not is_right)}: "
            f"{signed(market.profit - held)} in cash, and {signed(held)} for your position."
        )
        return self._mark("profit", typed, is_right, text, amount(market.profit))

    def _mark(self, kind: str, typed: str, is_right: bool, text: str, key: str) -> Reply:
        self._log(kind, typed, is_right)
        verdict = Verdict.CORRECT if is_right else Verdict.WRONG
        self._statements.append(f"{verdict.sign} {text}")
        return Reply(verdict, self._statements[-1], {"answer": key})

    def summary(self) -> Summary | None:
        if not self.position:
            return None
        market = self.market
        return Summary(
            f"{self.table.entry.title} · debrief",
            [*market_debrief.headline(market), *self._statements],
            again=partial(MarketMaking, self.learner, self.table),
            sections=market_debrief.sections(market) | self._moral,
            lesson=self.topic,
            fields=market_debrief.fields(market),
        )
