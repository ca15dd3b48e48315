"""The newer answer forms in the app."""

import json

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.bank.variant import draw
from quizapp.study.sittings.practice import Request
from quizapp.tui.screens.missed import MissedScreen
from tests.bank.test_forms import FORMS


@pytest.fixture(autouse=True)
def forms(learner):
    learner.catalog = Catalog([FORMS])


async def test_a_formula_is_previewed_and_what_if_puts_numbers_in_it(using):
    async with using("formula") as user:
        await user.type("m/2")
        assert "Reading as" not in user.sees
        await user.press("ctrl+u", *"n/(n+1)")
        assert "Reading as n/(n + 1)" in user.sees
        await user.press("enter")
        await user.wait_for("(at n = ")
        await user.press("w", "v", "9", "enter")
        assert "n/(n + 1), here 0.9" in user.sees


async def test_what_if_and_missed_problems_show_each_part(using, learner):
    async with using("parts") as user:
        await user.answer("0.77")
        await user.press("ctrl+g")
        await user.answer("n/2")
        assert "1 of 3 parts right" in user.sees
        await user.press("w")
        await user.wait_for("(part 1)")
        await user.press("p")
        assert "n/2, here" in user.sees
        user.app.push_screen(MissedScreen("all", learner.history.attempts))
        await user.wait_for("Missed")
        await user.press("right", "right")
        assert "Wrong, with 0.77." in user.sees


async def test_the_library_marks_a_problem_left_between_parts_until_it_is_finished(using):
    async with using("parts") as user:
        await user.answer("0.77")
        await user.press("escape", "f", "escape", "l")
        assert user.sees.count("part-way") == 1
        await user.press("slash", "tab", "tab", "tab", "enter", *"part", "enter", "escape")
        assert "Library 1 of" in user.sees and "Left between its parts" in user.sees
        await user.press("enter", "ctrl+g", "ctrl+g", "escape", "escape")
        assert "Library 0 of" in user.sees


@pytest.mark.parametrize("way_out", ["q", "f"])
async def test_a_problem_left_between_parts_is_not_scored_and_comes_first_next_time(
    using, learner, clock, way_out
):
    async with using() as user:
        user.app.practise(Request([learner.catalog.find("parts")]))
        await user.wait_for("Part 1 of 3")
        begun = user.app.screen.question.variant
        clock.wait(seconds=40)
        await user.answer(begun.parts[0].answer)
        await user.answer(begun.parts[1].answer)
        assert user.colours_of("✓") == {user.app.current_theme.success}
        await user.press("escape")
        assert "goes on from part 3" in user.sees and "q Quit" in user.sees
        await user.press(way_out)
        assert way_out == "q" or "saved at part 3 of 3" in user.sees
    assert learner.history.attempts == []
    clock.wait(hours=30)
    async with using() as user:
        await user.press("enter")
        assert "unfinished" in user.sees and "Part 3 of 3" in user.sees
        assert user.app.screen.question.variant.as_asked == begun.as_asked
        await user.answer("n/2")
    [attempt] = learner.history.attempts
    assert (attempt.verdict, attempt.credit, attempt.seconds) == ("correct", 1, 40)


async def test_a_long_verdict_wraps_between_its_phrases(using, learner, write):
    learner.catalog = Catalog([write("- {id: sum, question: 1 + 1?, answer: 2}")])
    async with using("sum") as user:
        await user.answer("1" + "+1" * 18)
        assert any(line.endswith("+1") for line in user.lines)
        assert any("0:00 (par " in line and line.endswith(")") for line in user.lines)


async def test_the_options_stay_in_view_below_a_long_question(using, learner, write):
    lines = "".join(f"    Line {number}.\n\n" for number in range(30))
    options = "  options: [{text: First, right: true}, Second]\n"
    learner.catalog = Catalog([write(f"- id: long\n  question: |\n{lines}{options}")])
    async with using("long") as user:
        assert all(text in user.sees for text in ("Line 0.", "First", "Second", "Choose with"))
        await user.press(*["pagedown"] * 8)
        await user.wait_for("Line 29.")


@pytest.mark.parametrize("length", [1, 30])
async def test_a_long_card_keeps_its_question_above_the_answer(using, learner, write, length):
    question = "".join(f"Asked {number}.\n\n" for number in range(length))
    answer = "".join(f"Told {number}.\n\n" for number in range(30))
    card = {"id": "long", "kind": "card", "question": question, "answer": answer}
    learner.catalog = Catalog([write(json.dumps([card]))])
    async with using("long") as user:
        assert ("pgdn More" in user.sees) == (length > 1)
        await user.press("enter")
        for text in (f"Asked {length - 1}.", "Told 0.", "Yes, I had it", "pgdn More"):
            assert text in user.sees
        await user.press(*["pagedown"] * 8)
        assert "Told 29." in user.sees


@pytest.mark.parametrize(
    ("typed", "told", "kind", "right"),
    [
        ("250 ms", "The key is 250 ms", "number", "0.25 s"),
        ("n(n+1)/2", "for n = 1..12", "number", "C(n+1,2)"),
        ("1/(n-1)\nn = 2..9", "for n = 2..9", "number", "(n-1)^-1"),
        ("sum(p^k for k in range(n))", "for p = 0.1 to 0.9 and n", "number", "(1-p^n)/(1-p)"),
        ("50 +- 1.96", "[48.04, 51.96]", "interval", "48.04 to 51.96"),
        ("Red\n* Green\nBlue", "3 options, of which 1 is right", "choice", "Green"),
        ("* Red\n* Green\n- Blue", "of which 2 are right", "select", None),
        ("- One point\n- Another", "against 2 points", "explain", "all"),
        ("The mean if it exists", "A card", "card", "yes"),
        ("Paris", "A card", "card", "yes"),
    ],
)
async def test_the_librarys_form_takes_every_form(using, learner, typed, told, kind, right):
    async with using() as user:
        await user.press("l", "n", "Q", "tab")
        user.app.screen.focused.insert(typed)
        await user.wait_for(told)
        await user.press("ctrl+s")
    variant = draw(learner.catalog.problem("mine/q"), 0)
    assert (variant.kind, variant.key.mark(right or variant.answer).verdict) == (kind, "correct")


async def test_the_librarys_form_takes_parts_and_drafts(using, learner):
    async with using() as user:
        await user.press("l", "n", "S", "ctrl+n", "A", "ctrl+n")
        assert "both a question and its answer" in user.sees
        await user.press("tab", "3", "ctrl+n", "B", "tab", *"2n", "ctrl+s", "n", "D", "ctrl+s")
    variant = draw(learner.catalog.problem("mine/s"), 0)
    assert [part.question for part in variant.parts] == ["A", "B"]
    assert variant.key.mark("3; n + n").verdict == "correct"
    assert learner.catalog.entries["mine/d"].is_draft
