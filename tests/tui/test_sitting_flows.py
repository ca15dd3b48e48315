"""The clocks, the pause menu, the ways out of a sitting, and two copies on one mock."""

import pytest
from textual import events

from quizapp.progress.events import Answer, MockEnd, Study
from quizapp.study.learner import Learner
from quizapp.study.sittings.mocks.mock import Mock
from quizapp.study.sittings.practice import Request
from tests.study.answers import miss


async def test_a_timed_practice_ends_after_the_answer_in_hand(using, learner, clock):
    async with using() as user:
        user.app.practise(Request([learner.catalog.find("own-hats")], minutes=5))
        await user.wait_for("5 min left")
        clock.wait(minutes=6)
        await user.wait_for("0 min left")
        await user.answer("-1")
        await user.press("enter")
        assert "0 of 1 correct" in user.sees  # with no retry


async def test_a_mocks_clock_waits_in_a_pause_and_at_zero_takes_one_more_answer(using, clock):
    async with using() as user:
        await user.press("m", "enter", "escape")
        assert "Quit; it can be resumed" in user.sees
        assert "Give up" not in user.sees
        clock.wait(hours=1)
        await user.press("enter")
        clock.wait(minutes=1)
        await user.wait_for("29:00 left")
        clock.wait(minutes=40)
        await user.wait_for("Time is up")
        await user.answer()
        assert "1 of 8 correct, 7 not reached" in user.sees


async def test_a_problem_missed_three_times_is_shown_worked(using, learner):
    for _ in range(3):
        miss(learner, "any-six")
    async with using("any-six", size=(80, 40)) as user:
        for part in ("A worked example to study", "The question", "No six has probability"):
            assert part in user.sees
        assert "Undo" not in user.sees
        assert [study.problem for study in learner.history.events(Study)] == ["core/any-six"]
        await user.press("enter")
        assert user.app.screen.question.is_open


async def test_a_skip_records_nothing_and_the_pause_can_finish(using, learner):
    async with using() as user:
        await user.press("enter")
        skipped = user.app.screen.question.entry.id
        await user.press("ctrl+n")
        assert "Question 1 of" in user.sees
        await user.press("ctrl+g", "enter", "escape", "f")
        assert "0 of 1 correct" in user.sees
        [attempt] = learner.history.attempts
        assert attempt.problem != skipped
        await user.press("c")
        assert "Question 1 of" in user.sees
        await user.press("escape", "f")
        assert "due today" in user.sees  # with nothing answered there is no summary


@pytest.mark.parametrize(
    ("key", "outcome"),
    [
        ("h", "Hint 1 of 2. Count the ways"),
        ("g", "Unsolved"),
        ("r", "Flag this problem"),
        ("n", "due today"),
        ("o", "Search for commands"),
        ("question_mark", "Answer as you would"),
    ],
)
async def test_the_pause_menu_does_each_action_without_ctrl_or_function_keys(using, key, outcome):
    async with using("any-six") as user:
        await user.press("escape", key)
        await user.wait_for(outcome)


async def test_the_pause_menu_has_every_action_that_has_a_ctrl_key(using):
    async with using("any-six") as user:
        screen = user.app.screen
        with_ctrl = {
            binding.action
            for node, binding, *_ in screen.active_bindings.values()
            if node is screen and binding.show and binding.key.startswith("ctrl+")
        }
        assert "give_up" in with_ctrl
        assert with_ctrl <= {item.action for item in screen.menu()}


async def test_a_hint_from_the_menu_keeps_what_was_typed_and_restarts_the_clock(
    using, learner, clock
):
    async with using("any-six") as user:
        await user.press(*"671/", "escape", "h")
        clock.wait(seconds=9)
        await user.answer("1296")
        [attempt] = learner.history.attempts
        assert (attempt.verdict, attempt.hints, attempt.seconds) == ("correct", 1, 9)


@pytest.mark.parametrize("keys", [["ctrl+c"], ["escape", "q"]])
async def test_quitting_works_after_a_close_answer(using, keys):
    async with using("any-six") as user:
        await user.answer("0.5")
        assert "≈ Close" in user.sees
        await user.press(*keys)
        assert user.app.return_code == 0


async def test_every_line_of_a_paste_reaches_the_answer_and_none_submits_it(using, learner):
    async with using("any-six") as user:
        user.app.post_message(events.Paste("\r\n1 -\r\n\t(5/6)^4\r\n"))
        await user.wait_for("671/1296")
        assert learner.history.attempts == []


async def test_a_question_answered_in_another_copy_counts_once(using, learner, home, clock):
    async with using() as user:
        await user.press("m", "enter")
        with Learner(home, clock) as other:
            twin = Mock.unfinished(other)
            twin.next()
            twin.skip()
            await user.answer()
            await user.wait_for("That was already answered")
            assert "question 2 of 8" in user.sees
            twin.finish()
        await user.press("ctrl+n")
        assert "0 of 8 correct, 2 unsolved, 6 not reached" in user.sees
    logged = [type(event) for _, event in learner.log.events()]
    assert (logged.count(Answer), logged.count(MockEnd)) == (2, 1)
