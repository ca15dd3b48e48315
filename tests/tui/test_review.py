import re
from datetime import date

import pytest

from quizapp.progress.events import Plan, new_id
from tests.progress.samples import answer
from tests.study.answers import record_a_fortnight


@pytest.fixture
def practised(learner, clock):
    record_a_fortnight(learner.log, clock())
    learner.catch_up()


async def test_a_newcomer_can_press_every_key_in_every_view(using):
    async with using() as user:
        await user.press("r")
        await user.wait_for("No answers yet")
        assert user.sees.count("too few answers") == 11
        await user.press("m")
        await user.wait_for("You have missed nothing")
        await user.press(
            "right",
            "right",
            "m",
            "l",
            "right",
            "enter",
            "m",
            "l",
            "right",
            "enter",
            "m",
            "l",
            "down",
        )
        assert "Too few right answers to judge your pace" in user.sees


async def test_every_view_fits_a_small_window(using, practised):
    async with using() as user:
        await user.press("r")
        await user.wait_for("Probably weak: complement (pattern, 19%).")
        for text in ("complement ━", "ml too few answers 0", "0.5×", "its 80% range", "f1 Help"):
            assert text in user.sees
        for text in (
            "dice ━",
            "a core topic",
            "complement taken for bayes",
            "typically takes you 0.5× par",
        ):
            await user.press("right")
            assert text in user.sees


async def test_text_below_a_long_list_can_be_reached(using, practised, learner):
    for number in range(20):
        learner.record(answer(id=new_id(), at=learner.now(), mistake=f"slip {number // 2}"))
    async with using() as user:
        await user.press("r", "right", "right", "right")
        assert "taken for" not in user.sees
        await user.press("end")
        await user.wait_for("complement taken for bayes")
        await user.press("home")
        await user.wait_for("Mistakes you have made more than once")


async def test_a_wide_window_shows_more_at_once(using, practised):
    async with using(size=(140, 36)) as user:
        await user.press("r")
        await user.wait_for("Reviews in the coming week")
        assert "15× added-chances" in user.sees


async def test_the_selected_weakness_is_drilled_and_the_figures_follow(using, practised):
    async with using() as user:
        await user.press("r")
        await user.wait_for("29 answers")
        await user.press("enter")
        assert user.app.screen.question.entry.patterns == ("complement",)
        await user.answer()
        await user.press("escape", "escape")
        await user.wait_for("30 answers")


async def test_misses_are_shown_as_asked_even_when_the_problem_has_gone(using, practised):
    async with using() as user:
        await user.press("r")
        await user.wait_for("Probably weak")
        await user.press("m")
        for text in ("1 of 15", "You said 1/6 [b]", "671/1296", "You roll a fair die 4 times."):
            assert text in user.sees
        await user.press("enter")
        await user.wait_for("no longer installed")
        await user.press("down", "enter")
        assert user.app.screen.question.entry.name == "any-six"


async def test_the_selected_pattern_leads_to_its_lesson(using, practised):
    async with using() as user:
        opened = []
        user.app.open_lesson = opened.append
        await user.press("r")
        await user.wait_for("Probably weak")
        await user.press("down", "l", "right", "l")
        assert opened == ["linearity"]


async def test_the_plan_shows_what_is_typed_in_each_box(using):
    async with using() as user:
        await user.press("p", *"next june", "down", *"777", "down", "down", *"zzz", "down", *"qqq")
        for row in ("Interview date +next june", "Minutes a day +777", "on +zzz", "Skip +qqq"):
            assert re.search(row, user.sees)


async def test_the_plan_is_set_checked_and_cleared(using, learner):
    async with using() as user:
        await user.press("p", *"1/2", "enter")
        assert "could be 2 January or 1 February" in user.sees
        await user.press("backspace", "backspace", *" feb")
        assert "Monday 1 February 2027, in 28 days" in user.sees
        await user.press("down", *"4x", "enter")
        assert ("whole number" in user.sees, learner.history.plan) == (True, None)
        await user.press("backspace", "5", "down", "space", "left", "space", "down")
        await user.press(*"countng", "enter")
        assert "Did you mean `counting`?" in user.sees
        await user.press("left", "left", "i", "enter")
        plan = learner.history.plan
        assert (plan.roles, plan.focus) == (("quant", "ml"), ("counting",))
        assert (plan.interview, plan.minutes, plan.role) == (date(2027, 2, 1), 45, "quant")
        await user.press("escape")
        assert "days to go" in user.sees
        assert "Core quant and ml topics ● 0 solid ◐ 0 started ▼ 0 shaky ○ 1 not met" in user.sees
        await user.press("r", "right", "right")
        assert "○ counting" in user.sees
        assert "enter Drill topics not yet solid" in user.sees
        await user.press("f1", "end")
        await user.wait_for("enter Practise the topics that are not yet solid")
        assert "selected row" not in user.sees
        await user.press("escape", "enter")
        assert user.app.screen.question.entry.topic == "counting"
        await user.press("escape", "f", "escape")
        await user.press("p", "enter")
        assert learner.history.plan.interview == plan.interview
        await user.press("ctrl+r")
        assert "No plan is set" in user.sees


async def test_the_cursor_goes_to_the_plans_first_field_at_fault(using, learner):
    async with using() as user:
        await user.press("p", *"soon", "down", *"lots", "down", "down", *"zzz", "down", *"qqq")
        for fault, mended in [
            ("`soon` is not a date", "in three weeks"),
            ("Give the minutes", "1 hour"),
            ("no topic `zzz`. Lessons, on Home, lists them.", "counting"),
            ("no topic `qqq`", "counting"),
            ("both skipped and a focus", "testing"),
        ]:
            await user.press("enter")
            assert fault in user.sees
            await user.press("end", "ctrl+u")
            await user.type(mended)
        await user.press("enter")
    plan = learner.history.plan
    assert (plan.interview, plan.minutes) == (date(2027, 1, 25), 60)
    assert (plan.focus, plan.skip) == (("counting",), ("testing",))


async def test_an_unsaved_plan_is_not_dropped_without_a_warning(using, learner):
    async with using() as user:
        await user.press("p", *"1 Feb", "escape")
        assert "Not saved" in user.sees
        await user.press("escape")
        assert ("Interview date" in user.sees, learner.history.plan) == (False, None)


async def test_home_names_the_weak_spots_though_it_was_left_at_once(using, practised):
    async with using() as user:
        await user.press("e", "escape")
        await user.wait_for("complement")
        assert re.search("Weak spots +Drill .*complement", user.sees)


@pytest.mark.parametrize(("own_set", "last"), [("", "more."), ("- id: x", "shows where.")])
async def test_home_fits_its_last_line_with_every_role(
    using, learner, write, monkeypatch, own_set, last
):
    monkeypatch.setattr("quizapp.tui.screens.home.prospects", lambda _: "Long " * 24 + "more.")
    if own_set:
        write(own_set, "home/sets/faulty.yaml")
        learner.reload_problems()
    roles = {"role": "quant", "other_roles": ("ml", "data-science"), "focus": ("counting",)}
    learner.decide(Plan(at=learner.now(), interview=None, minutes=20, **roles))
    async with using() as user:
        assert f"{last} enter Start" in user.sees
