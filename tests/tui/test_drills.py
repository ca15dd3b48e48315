import asyncio
import threading

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.meter import metered
from quizapp.study.drills.records import past_sprints, past_trades
from quizapp.study.sittings.trading.market_making import MarketMaking
from quizapp.tui.driver import start
from tests.drills.players import TABLES

COIN = "tables: [{id: coin, story: A coin., model: x = flip(), bets: [{that: heads, wins: x}]}]"


@pytest.fixture(autouse=True)
def tables(learner):
    learner.catalog.tables = {table.entry.id: table.entry for table in TABLES.values()}


async def test_a_sprint_runs_out_of_time_and_shows_in_review(using, learner, clock):
    async with using() as user:
        assert "Mental arithmetic" not in user.sees
        await user.press("d", "a")
        clock.wait(minutes=5)  # the clock waits for Enter
        await user.press("m", "enter")
        assert "1 of 20" in user.sees and "2:00 left" in user.sees
        await user.press("enter", *"1+1", "enter")
        assert "1 of 20" in user.sees and "Not allowed Work it out" in user.sees
        await user.press(*"-1", "enter", "tab", "9")
        assert "3 of 20" in user.sees
        clock.wait(minutes=2)
        await user.wait_for("See your score")
        await user.press("9", "tab", "enter")
        assert "Score −1 of 20: 1 wrong, 1 skipped, 18 not reached." in user.sees
        await user.press("enter", *"-1", "enter")
        assert "2 of 20" in user.sees
        await user.press("escape", "f", "escape", "r", "left")
        assert "1 sprint, best −1, 1 stopped early." in user.sees
    assert [each.is_complete for each in past_sprints(learner.history)] == [True, False]


@pytest.mark.parametrize("name", ["which-coin", "unknown-insider"])
async def test_every_trade_is_in_view_when_settling_up(using, learner, name):
    learner.catalog.tables = {name: TABLES[name].entry}
    async with using() as user:
        await user.press("k", *"9 20", "enter")
        assert "Not allowed That is 11 wide" in user.sees
        await user.press("9", "enter")
        assert "Unreadable Give two prices" in user.sees
        await user.press(*[*"9 11", "enter"] * 4)
        await user.press("0", "enter")
        assert "What is your profit?" in user.sees and user.sees.count("You quote 9 at 11.") == 4
        await user.press("0", "enter")
        assert "expected from your quotes" in user.sees
        assert user.colours_of("✗") == {user.app.theme_variables["error"].lower()}
        await user.press("end")
        await user.wait_for("The point of this table")


async def test_the_debrief_sets_the_trades_that_came_apart_from_the_average(using, learner):
    async with using() as user:
        start(user.app, MarketMaking(learner, TABLES["three-dice-total"], seed=1))
        await user.wait_for("round 1 of")
        await user.answer("20 21")  # everyone sells, at 9.5 above the fair value
        await user.press("escape", "f")
        assert "averages all the trades that might have come" in user.sees
        assert "10.5 −28.5 ✗ too high ↳ Ada, Bo and Cy sold at 20: worth −28.5 to you" in user.sees


async def test_a_chosen_table_is_settled_on_quitting(using, learner):
    async with using() as user:
        await user.press("d", "end")
        assert "The red bag holds" in user.sees
        await user.press("enter", *"5%")
        assert "Reading as 50, to win" in user.sees
        await user.press("enter")
        assert "bet 2 of 8" in user.sees
        await user.press("ctrl+c")
    [game] = past_trades(learner.history)
    assert (game.table, game.moves) == ("core/two-bags", 1) and game.profit is not None


async def test_the_lesson_opens_from_the_game_and_from_its_debrief(using, learner, write):
    lesson = write("# Sizing\n\n## The idea\n\nStake by your edge.\n", "kelly-betting/lesson.md")
    learner.catalog = Catalog([write(COIN), lesson])
    async with using() as user:
        await user.press("o", "5", "ctrl+l")
        assert "Stake by your edge." in user.sees
        await user.press("escape", "0", "enter")
        assert "You stake 50." in user.sees
        await user.press("escape", "f", "l")
        assert "Stake by your edge." in user.sees
        await user.press("escape")
        assert "Each stake beside Kelly's" in user.sees


async def test_a_set_of_tables_can_be_switched_off(using, learner, write):
    learner.catalog = Catalog([write(COIN)])
    async with using() as user:
        user.app.action_go("sets")
        await user.wait_for("my-set 1 table")
        assert user.sees.count("Switch on or off") == 1
        await user.press("space", "escape", "o")
        await user.wait_for("no table to play at")


@pytest.mark.parametrize("ending", ["esc", "it is dealt", "it fails"])
async def test_a_slow_deal_shows_its_progress_until(using, monkeypatch, ending):
    go_on, stopped = threading.Event(), threading.Event()

    def deal(_):
        try:
            for step in metered("Dealing", range(10_000)):
                go_on.wait(0.01 * (step >= 5_000))
        finally:
            stopped.set()
        if ending == "it fails":
            raise BankError("No deal.")

    monkeypatch.setattr(MarketMaking, "deal", deal)
    async with using() as user:
        await user.pilot.press("k")
        await user.wait_for("Dealing ━━━")
        assert "esc Cancel" in user.sees
        if ending == "esc":
            await user.press("escape")
            assert await asyncio.to_thread(stopped.wait, 30)
        go_on.set()
        expected = {"esc": "due today", "it is dealt": "round 1 of", "it fails": "No deal."}
        await user.wait_for(expected[ending])
        assert (user.app.sitting is not None) == (ending == "it is dealt")
