"""Lessons and the reference, in the app."""

import json

import pytest

from quizapp.progress.events import LessonRead

COUNTING = """
---
title: Counting things
needs: [basics]
also_called: [combinatorics]
params: {n: 4}
---
## The idea
There are {{factorial(n)}} orders of {{n}} things.
## Terms
- **Permutation** (arrangement): an order.
## Quick questions
- question: What is a third?
  answer: 1/3
  solution: Divide by three.
- question: Is order counted?
  options: [{text: Always, right: true, why: That is the point.}, {text: Never}]
"""


@pytest.fixture
def home(home, write):
    write(COUNTING, home / "sets/notes/counting/lesson.md")
    write("# First steps\nBegin here.", home / "sets/notes/basics/lesson.md")
    return home


async def test_a_lesson_is_found_read_checked_and_practised(using, learner):
    async with using() as user:
        await user.press("e")
        assert "First steps 0 of 0 Counting things 0 of 1" in user.sees
        await user.press(*"arrangements", "enter")
        assert "There are 24 orders of 4 things." in user.sees
        assert [each.topic for each in learner.history.events(LessonRead)] == ["counting"]
        await user.press("1")
        assert "Begin here." in user.sees
        await user.press("escape", "c", *"0.3", "enter")
        assert "Close" in user.sees
        await user.press(*"1/3", "enter")
        assert "Correct You said 1/3 Answer: 1/3" in user.sees
        await user.press("enter", "ctrl+g")
        assert "That is the point." in user.sees
        assert learner.history.attempts == []
        await user.press("enter", "enter")
        assert user.app.screen.question.entry.topic == "counting"
        await user.press("escape", "f")
        assert "There are 24 orders" in user.sees


async def test_a_result_opens_its_topics_lesson(using):
    async with using("any-six") as user:
        await user.press("ctrl+g", "l")
        assert "Lesson · Counting things" in user.sees
        await user.press("escape")
        assert "Unsolved" in user.sees


def miss(run):
    return run("practice", "--problem", "any-six", "--jsonl", typed="give up\nquit\n").stdout


async def test_a_third_miss_brings_the_lesson_and_enter_goes_on(using, learner, clock):
    for _ in range(2):
        async with using("any-six") as user:
            await user.press("ctrl+g")
        clock.wait(minutes=1)
    async with using("any-six") as user:
        await user.press("ctrl+g", "enter")
        assert "There are 24 orders" in user.sees
        await user.press("c", "escape", "enter")
        assert "0 of 1 correct" in user.sees
        assert len(learner.history.events(LessonRead)) == 1


@pytest.mark.usefixtures("small_bank")
def test_a_third_miss_brings_the_lesson_in_json_lines(run):
    lines = miss(run) + miss(run) + miss(run)
    [lesson] = [each for each in map(json.loads, lines.splitlines()) if each["event"] == "lesson"]
    assert lesson["topic"] == "counting"
    assert "Divide by three." in lesson["text"]


async def test_the_library_lists_lessons_above_problems(using):
    async with using() as user:
        await user.press("l", "/", *"combinatorics", "enter")
        assert "lesson Counting things › new" in user.sees
        await user.press("up", "enter")
        assert "There are 24 orders" in user.sees


async def test_the_reference_keeps_the_answer_and_its_place(using, learner):
    async with using("any-six") as user:
        await user.press("1", "/", "f2", *["tab"] * 4, "pagedown")
        assert "2.5%" in user.sees
        assert "20 1.325 1.725 2.086" in user.sees
        await user.press("escape", "2")
        assert "Reading as 1/2" in user.sees
        await user.press("escape", "e")
        assert "20 1.325 1.725 2.086" in user.sees
        await user.press(*"arrangement")
        assert "Permutation (arrangement) An order. Lesson: counting" in user.sees
        await user.press("f2", "enter")
        assert [attempt.hints for attempt in learner.history.attempts] == [0]


async def test_a_long_page_scrolls_to_its_end(using):
    async with using("any-six") as user:
        await user.press("f2", "right", *["pagedown"] * 8)
        assert "Pareto" in user.sees


async def test_a_mock_is_closed_book(using):
    async with using() as user:
        await user.press("m", "enter", "f2")
        assert "Reference" not in user.sees
        titles = [each.title for each in user.app.get_system_commands(user.app.screen)]
        assert not any(title.startswith("Lesson:") for title in titles)
