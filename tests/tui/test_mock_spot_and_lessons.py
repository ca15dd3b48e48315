"""Mocks, the spot drill, the playbook, what-if, help and the palette."""

import pytest

from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.learner import Learner
from quizapp.study.sittings.mocks.mock import Mock, Setup
from quizapp.tui.app import QuizApp
from quizapp.tui.driver import start
from quizapp.tui.menu import PLACES
from tests.tui.conftest import User


async def test_a_mock_can_be_left_and_resumed_and_ends_in_a_debrief(using, learner, clock):
    async with using() as user:
        await user.press("m", "enter")
        assert "30:00 left" in user.sees
        assert "Give up" not in user.sees
        clock.wait(minutes=2)
        await user.answer()
        assert "question 2 of 8" in user.sees
        assert "Correct" not in user.sees
    async with using() as user:
        assert "One is unfinished" in user.sees
        await user.press("m")
        assert "1 of 8 answered, 28:00 left" in user.sees
        await user.press("enter", *["ctrl+n"] * 7)
        assert "1 of 7 correct, 6 unsolved" in user.sees
        await user.press("enter")
        assert "The question" in user.sees
        assert {attempt.mode for attempt in learner.history.attempts} == {"mock"}


async def test_a_mock_says_what_ends_a_ladder_and_its_debrief_marks_the_hint(using, learner):
    async with using() as user:
        await user.press("m")
        assert "A miss ends the ladder." in user.sees
        await user.press("r")
        assert "[quant]" in user.sees and "A miss ends the ladder." in user.sees
        entries = [learner.catalog.find(name) for name in ("any-six", "losing-bet")]
        start(user.app, Mock.begin(learner, Setup(entries=entries, seed=0)))
        await user.wait_for("question 1 of 2")
        for _ in entries:
            if user.app.screen.question.entry == entries[0]:
                await user.press("ctrl+t")
            await user.answer()
        rows = [line for line in user.lines if "✓ Correct" in line]
        hinted = [entries[0].title in row for row in rows if "with a hint" in row]
        assert (len(rows), hinted) == (2, [True])


async def test_spotting_shows_the_cue_and_then_the_confusions(using, learner):
    async with using() as user:
        await user.press("s")
        seen = ""
        for _ in range(4):
            await user.press("5")
            seen += user.sees
            await user.press("enter")
        assert "The cue. Any one of several rolls will do." in seen
        assert "complement taken for bayes ×2" in user.sees
        assert learner.history.attempts == []


async def test_what_if_moves_the_key_and_the_simulation(using, learner):
    async with using("any-six") as user:
        await user.answer()
        await user.press("w", "v", "1", "enter")
        assert "Formula 1/6 ≈ 0.1667 (the problem was not written for" in user.sees
        await user.press("right")
        assert "Answer 11/36" in user.sees
        await user.wait_for("Simulation agrees: 0.30")
        assert "The answer against rolls" in user.sees
        assert "Share of trials" in user.sees
        await user.press("m")
        assert "any(die(size=rolls) == 6)" in user.sees
        await user.press("v", "x", "enter")
        await user.wait_for("takes a number")
        assert len(learner.history.attempts) == 1


@pytest.mark.usefixtures("real_bank")
async def test_each_lesson_opens_with_an_example_and_leads_to_practice(home, clock):
    with Learner(home, clock) as learner:
        async with QuizApp(learner).run_test(size=(100, 90)) as pilot:
            user = User(pilot)
            await user.press("b")
            for _ in PATTERNS | ARCHETYPES:
                for heading in (
                    "Cues",
                    "The move",
                    "Worked example",
                    "The usual trap",
                    "not apply",
                ):
                    assert heading in user.sees
                await user.press("right")
            before = user.sees
            await user.press("n")
            assert user.sees != before
            await user.press("enter")
            assert "symmetry" in user.app.screen.question.entry.patterns
            topic = learner.catalog.topics[user.app.screen.question.entry.topic]
            await user.press("ctrl+g", "l")
            assert f"Lesson · {topic.title}" in user.sees


@pytest.mark.usefixtures("real_bank")
@pytest.mark.parametrize("name", PLACES)
async def test_the_palette_reaches_every_screen_and_each_has_help(home, clock, name):
    with Learner(home, clock) as learner:
        async with QuizApp(learner).run_test() as pilot:
            user = User(pilot)
            await user.press("ctrl+p")
            await user.type(PLACES[name].title)
            await user.wait_for(PLACES[name].about)
            await user.app.workers.wait_for_complete()
            await user.press("enter")
            await user.wait_for("f1 Help")
            page = user.app.screen
            assert len(user.app.screen_stack) == 2
            await user.press("f1")
            assert " ".join(page.HELP.replace("*", "").split()[:4]) in user.sees


async def test_the_palette_offers_what_the_screen_can_do(using):
    async with using("any-six") as user:
        await user.answer()
        await user.press("ctrl+p", *"what if")
        await user.wait_for("watch the key move")
        await user.app.workers.wait_for_complete()
        await user.press("enter")
        await user.wait_for("The answer against rolls")


async def test_paging_an_empty_list_does_nothing(using):
    async with using("losing-bet") as user:
        await user.press("ctrl+g", "w", "pagedown", "pageup")
        await user.press("ctrl+p", *"zzzz", "pagedown", "pageup", "escape")
        await user.wait_for("(no parameters)")


async def test_the_things_to_work_on_are_one_key_from_the_debrief(using):
    async with using() as user:
        await user.press("m", "enter")
        missed = user.app.screen.question.entry
        await user.press("ctrl+n", "escape", "f")
        assert f"Work on 1. {missed.topic}: missed in" in user.sees
        await user.press("w")
        assert user.app.screen.question.entry.topic == missed.topic
