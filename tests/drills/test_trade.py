import json
import re
from fractions import Fraction
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from quizapp.bank.files import schema
from quizapp.bank.games.deal import Deal
from quizapp.bank.verify.games import check_table
from quizapp.marking.reading.unreadable import Unreadable
from quizapp.study.drills.betting import Betting, Offer, Wager
from quizapp.study.drills.figures import read_position, read_profit, read_quote, read_stake
from quizapp.study.drills.market import TRADERS, Market, Quote, Side
from quizapp.study.drills.records import past_trades
from quizapp.study.sittings.trading.market_making import MarketMaking
from quizapp.study.sittings.trading.taking_bets import TakingBets
from tests.drills.players import (
    BETTING_TABLES,
    MARKETS,
    QUOTERS,
    TABLES,
    log_growth,
    mean_and_error,
    play_market,
    widths_won,
)

MANUAL = (Path(__file__).parents[2] / "docs" / "drills.md").read_text(encoding="utf-8")
[EXAMPLE] = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
FACES = range(1, 7)


def test_there_are_at_least_twelve_tables_that_teach_different_things():
    assert len({table.entry.teaches for table in TABLES.values()} - {""}) == len(TABLES) >= 12


@pytest.mark.parametrize("name", TABLES)
def test_a_built_in_table_verifies_and_plays_to_a_debrief(learner, name):
    assert check_table(TABLES[name]).status == "exact"
    sitting = (MarketMaking if name in MARKETS else TakingBets)(learner, TABLES[name], seed=0)
    while turn := sitting.next():
        assert sitting.submit("10 at 11" if turn.prompt.kind == "quote" else "3") is None
    [record] = past_trades(learner.history)
    assert record.profit == pytest.approx(sitting.summary().fields["profit"])
    assert record.moves == len(sitting.turns) and not learner.history.attempts


def test_a_deal_gives_the_true_distribution_and_draws_from_it():
    deal = Deal("a, b = die(), die()").given("max(a, b)", Fraction(4))
    chances = {5: Fraction(2, 7), 6: Fraction(2, 7), 7: Fraction(2, 7), 8: Fraction(1, 7)}
    assert dict(deal.distribution("a + b")) == chances
    random = Random(0)
    drawn = [deal.draw("a + b", random) for _ in range(2000)]
    assert {n: drawn.count(n) / 2000 for n in chances} == pytest.approx(chances, abs=0.03)


@pytest.mark.parametrize("seed", range(8))
def test_fair_values_agree_with_enumeration_when_the_insider_is_unknown(seed):
    market = play_market("unknown-insider", "ignores reveals" if seed % 2 else "reveals only", seed)
    shown = [int(re.search(r"\d", text)[0]) for text in market.reveals]
    weights = dict.fromkeys(product(TRADERS, FACES, FACES), Fraction(1))
    for at, played in enumerate(market.rounds):
        known = sum(shown[:at]) + Fraction(7, 2) * (3 - at)

        def mean(known=known):
            return known + sum(w * (d + e) for (_, d, e), w in weights.items()) / sum(
                weights.values()
            )

        assert played.fair == mean()
        (bid, ask), low = played.quote, round(played.fair, 2) - 3
        sells, at_most_ask = (min(max((price - low) / 6, 0), 1) for price in (bid, ask))
        ordinary = {Side.SELLS: sells, Side.PASSES: at_most_ask - sells, Side.BUYS: 1 - at_most_ask}
        expected = 0
        for (_, d, e), weight in weights.items():
            value = known + d + e
            each = sells * (value - bid) + (1 - at_most_ask) * (ask - value)
            expected += weight * (2 * each - max(value - ask, bid - value, 0))
        assert played.expected == expected / sum(weights.values())
        for (who, d, e), (name, side) in product(weights, played.sides.items()):
            informed = (known + d + e < bid) - (known + d + e > ask)
            weights[who, d, e] *= side == informed if name == who else ordinary[side]
        assert played.fair_after == mean()


def test_quoting_rewards_skill():
    """Each player beats the next on the same deals, by over three standard errors."""
    games = list(product(("dice-product", "three-dice-total"), range(120)))
    results = [[widths_won(name, quoter, seed) for name, seed in games] for quoter in QUOTERS]
    assert fmean(results[0]) > 0
    for better, worse in pairwise(results):
        lead, error = mean_and_error([a - b for a, b in zip(better, worse, strict=True)])
        assert lead > 3 * error


def test_luck_averages_out():
    markets = [play_market("which-coin", "reveals only", seed) for seed in range(200)]
    luck = [float(each.profit - sum(played.expected for played in each.rounds)) for each in markets]
    mean, error = mean_and_error(luck)
    assert abs(mean) < 3 * error


def test_staking_rewards_skill():
    games = list(product(BETTING_TABLES[:2], range(100)))
    kelly, flat, wild = (
        [log_growth(name, staker, seed) for name, seed in games]
        for staker in ("Kelly", "a tenth on every bet", "at random")
    )
    for better, worse in ((kelly, flat), (flat, wild)):
        lead, error = mean_and_error([a - b for a, b in zip(better, worse, strict=True)])
        assert lead > 3 * error


@pytest.mark.parametrize("name", BETTING_TABLES)
def test_a_game_has_good_and_bad_bets_and_kelly_is_the_best_share(name):
    betting = Betting(TABLES[name], Random(1))
    while not betting.is_over:
        betting.wagers.append(Wager(betting.next_offer(), betting.bankroll, Fraction(0)))
    offers = [wager.offer for wager in betting.wagers]
    assert min(offer.edge for offer in offers) < 0 < max(offer.edge for offer in offers)
    for offer in offers:
        best = max((Fraction(n, 200) for n in range(200)), key=offer.growth)
        assert abs(best - offer.kelly) <= Fraction(1, 200)


@pytest.mark.parametrize(
    ("odds", "stake", "fault"),
    [(1, 100, ""), (1, 250, ""), (1, 90, "too little"), (1, 260, "too much"), (0.5, 1, "no edge")],
)
def test_a_stake_is_judged_against_kellys(odds, stake, fault):
    offer = Offer([], "heads", Fraction(3, 5), Fraction(odds), wins=False, showdown="")
    assert Wager(offer, Fraction(1000), Fraction(stake)).fault == fault


def test_losing_everything_ends_the_game(learner):
    sitting = TakingBets(learner, TABLES["long-shots"], seed=0)
    while sitting.next():
        sitting.submit("all")
    summary = sitting.summary()
    assert sitting.position < 8 and summary.lines[0].startswith("Profit −1,000")
    assert "typically turn 1,000 into 0," in summary.lines[2]


def test_the_debrief_says_what_the_insiders_trade_gave_away(learner):
    seed = next(
        n for n in range(99) if Market(TABLES["peeked-die"], Random(n)).truth.secret == (6,)
    )
    sitting = MarketMaking(learner, TABLES["peeked-die"], seed)
    sitting.next()
    sitting.submit("13 at 15")
    sitting.finish()
    assert sitting.summary().sections["What the trades told you"] == [
        "Ada knew: The last die shows 6.",
        "1  Ada bought at 15. The fair value went from 14 to 16.",
        "   You could be sure: The last die shows 5 or 6.",
    ]


def quote(typed):
    return read_quote(typed, Fraction(2))


def stake(typed):
    return read_stake(typed, Fraction("850.5"))


@pytest.mark.parametrize(
    ("read", "meant", "spellings"),
    [
        (quote, Quote(9.5, 11), ["9.5 11", "9.5 at 11", "9.5@11", "9.5-11", "9.5 – 11", "9.5, 11"]),
        (quote, Quote(9.5, 11), ["9.5/11", "9.5 to 11", "Bid 9.5 ask 11", "$9.50 at $11"]),
        (quote, Quote(-3, -1), ["-3 -1", "−3 at −1", "-3--1"]),
        (quote, Quote(1000, 1001), ["1,000 at 1,001", "1000,1001"]),
        (quote, Quote(100, 102), ["100,102"]),
        (quote, None, ["10", "11 9", "9 12", "9,5 11", "9.001 10", "9 10 11", "9" * 5000 + " 1"]),
        (read_position, -2, ["short 2", "-2", "−2", "2 short", "Short 2 lots"]),
        (read_position, 2, ["long 2", "+2", "2"]),
        (read_position, 0, ["flat", "0"]),
        (read_position, None, ["long", "short -2", "1.5"]),
        (read_profit, -3.5, ["-3.5", "loss of 3.5", "3.5 loss", "-$3.50"]),
        (read_profit, 3, ["+3", "3"]),
        (read_profit, None, ["18 - 15", "up a bit"]),
        (stake, 85, ["85", "10%", "$85"]),
        (stake, 0, ["0", "pass"]),
        (stake, 850, ["all", "100%"]),
        (stake, None, ["851", "-5", "0.1", "1/10", "101%", "850 * 0.1"]),
    ],
)
def test_what_traders_type(read, meant, spellings):
    for typed in spellings:
        if meant is None:
            with pytest.raises(Unreadable):
                read(typed)
        else:
            assert read(typed) == meant, typed


@pytest.mark.usefixtures("small_bank")
def test_a_table_from_the_manual_is_added_played_and_removed(run, run_json, write):
    assert "with 2 tables" in run("add", write(EXAMPLE)).stdout
    assert [each["game"] for each in run_json("trade", "--list")] == ["market", "bets"]
    assert run_json("verify", "four-coins")[0]["status"] == "exact"
    assert "is a table" in run("show", "four-coins").stderr
    assert "Did you mean `two-cards`?" in run("trade", "two-card").stderr

    def play(*last):
        typed = "\n".join(["5 20", "10 13", "10 13", "10 13", *last])
        output = run("trade", "two-cards", "--seed", 3, "--jsonl", typed=typed).stdout
        return [json.loads(line) for line in output.splitlines()]

    events = play("long 9", "999")
    trades = [trade for event in events for trade in event.get("trades", ())]
    lots = [1 if trade["does"] == "sells" else -1 for trade in trades]
    profit = sum(n * (events[-1]["pays"] - t["price"]) for n, t in zip(lots, trades, strict=True))
    assert trades and (events[-1]["position"], events[-1]["profit"]) == (sum(lots), profit)
    for played, marks in ((events, "wrong"), (play(str(sum(lots)), str(profit)), "correct")):
        verdicts = [event["verdict"] for event in played if event["event"] == "result"]
        assert verdicts == ["unreadable", None, None, None, marks, marks]

    assert "Four coins · bet 1" in run("trade", "--plain", typed="10\n").stdout  # the least played
    stats = run_json("stats")
    assert [each["moves"] for each in stats["trades"]] == [5, 5, 1] and stats["answers"] == 0
    run("remove", "my-set")
    assert run_json("trade", "--list") == [] and "two-cards" in run("stats").stdout


def test_every_key_of_a_table_is_documented():
    specs = (schema.TableSpec, schema.InsiderSpec, schema.BetSpec)
    assert [key for spec in specs for key in spec.model_fields if f"`{key}" not in MANUAL] == []


MARKET = """\
tables:
  - id: t
    story: Two dice.
    model: |
      a = die()
      b = die()
    pays: a + b
    width: 2
"""
BETS = MARKET.split("    pays")[0] + "    bets:\n      - {that: a six, wins: a == 6}\n"


@pytest.mark.usefixtures("small_bank")
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (MARKET.replace("b = die()", "b = die("), 6, "("),
        (MARKET.replace("b = die()", "b = dice()"), 6, "dice"),
        (MARKET.replace("b = die()", "b = c"), 5, "unknown name `c`"),
        (MARKET.replace("b = die()", "b = die()\n      return b"), 7, "has no `return`"),
        (MARKET.replace("b = die()", "b = 1\n      if a == 6: return 1"), 5, "has no `return`"),
        (MARKET.replace("b = die()", "b = normal()"), 5, "cannot be worked out exactly"),
        (MARKET.replace("a + b", "a + c"), 7, "unknown name `c`"),
        (MARKET.replace("a + b", "a + die()"), 7, "only the model may call"),
        (MARKET.replace("a + b", "a / (b - 1)"), 7, "zero"),
        (MARKET.replace("a + b", "7"), 7, "always pays the same"),
        (MARKET.replace("    pays: a + b\n", ""), 2, "`pays` is missing"),
        (MARKET.replace("width: 2", "width: wide"), 8, "`width` must be"),
        (MARKET.replace("width", "widht"), 8, "unknown key"),
        (MARKET.replace("Two dice.", "Dice. " * 99), 3, "over 400 characters"),
        (MARKET + "    reveals:\n      - The first is a.", 10, "reveals nothing"),
        (MARKET + "    reveals:\n      - The first is {{a}.", 10, "braces"),
        (MARKET + "    reveals:\n      - It is {{[a, b]}}.", 10, "number"),
        (MARKET + "    insider:\n      knows: b", 9, "`secret` is missing"),
        (MARKET + "    insider:\n      knows: all\n      secret: It is {{a}} {{b}}", 11, "30"),
        (MARKET + "    insider:\n      knows: b\n      secret: A {{b}}\n      chance: 2", 12, "1"),
        (MARKET + MARKET.removeprefix("tables:\n"), 9, "already used on line 2"),
        (MARKET.removeprefix("tables:\n"), 1, "a list of tables"),
        (BETS + "    width: 2", 9, "has no `width`"),
        (BETS.replace("a == 6", "a"), 8, "true or false"),
        (BETS.replace("a == 6", "a == 7"), 8, "always loses"),
        (BETS + "    reveals: It is {{a}}.", 9, "settle every bet"),
    ],
    ids=lambda value: value if len(str(value)) < 40 else "",
)
def test_a_faulty_table_is_traced_to_its_line_and_not_installed(
    run, run_json, write, text, line, cause
):
    [fault] = [fault for report in run_json("verify", write(text)) for fault in report["faults"]]
    assert fault["line"] == line and cause in fault["message"], fault
    assert run("add", write(text)).exit_code == 1 and run_json("trade", "--list") == []
