import string

import pytest

from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Flag
from quizapp.study.learner import Learner
from quizapp.tui.app import QuizApp


def verdicts(learner):
    return [attempt.verdict for attempt in learner.history.attempts]


async def test_from_home_to_the_summary_and_due_tomorrow(using, learner, clock):
    async with using() as user:
        await user.press("enter")
        assert "Question 1 of 8" in user.sees
        await user.answer("0.0123")
        assert "✗ Wrong" in user.sees
        await user.press("enter", "ctrl+g")
        assert "Unsolved" in user.sees
        await user.press("escape")
        assert "0 of 2 correct" in user.sees
        assert "2 reviews due tomorrow" in user.sees
        await user.press("enter")
        assert "Answer" in user.sees
        clock.wait(days=1)
        await user.press("escape", "escape")
        assert "2 reviews, then new problems" in user.sees


async def test_the_result_teaches_what_the_question_hid(using):
    async with using("any-six", size=(100, 50)) as user:
        assert not any(secret in user.sees for secret in ("A six at last", "complement"))
        rolls = user.app.screen.question.variant.written["rolls"]
        await user.type(f"{rolls}/6")
        assert f"Reading as {rolls}/6" in user.sees
        await user.press("enter")
        for part in (
            "A six at last",
            "complement",
            "Overlap counted twice. That is the expected number of sixes.",
            "One minus the chance of no six",
            f"(5/6)^{rolls}",
            "One roll gives 1/6.",
            "Next review tomorrow",
        ):
            assert part in user.sees
        await user.wait_for("Simulation agrees")
        await user.wait_for("× you")


async def test_a_wrong_key_is_not_confirmed(using, learner, write):
    write("- {id: a, question: A six?, answer: 1/5, model: return die() == 6}", "home/sets/x.yaml")
    learner.reload_problems()
    async with using("x/a") as user:
        await user.answer()
        await user.wait_for("Simulation disagrees")


async def test_no_printable_key_is_a_shortcut_while_typing(using, learner):
    async with using("losing-bet") as user:
        assert "$2 or lose $3, each with probability 1/2. Find E[X]" in user.sees
        typed = string.ascii_lowercase + string.punctuation
        await user.type(typed)
        assert user.app.screen.query_one("#answer").value == typed
        await user.press("enter")
        assert "Unreadable" in user.sees
        assert verdicts(learner) == []


async def test_hints_come_one_at_a_time_and_close_is_asked_again(using, learner):
    async with using("any-six") as user:
        await user.press("ctrl+t")
        assert "Count the ways" in user.sees
        assert "independent" not in user.sees
        await user.answer(f"{float(user.app.screen.question.variant.key.value):.1f}")
        assert "≈ Close" in user.sees
        await user.answer()
        assert "✓ Correct" in user.sees
        assert learner.history.attempts[0].hints == 1


async def test_undo_brings_the_typo_back_to_be_mended(using, learner):
    async with using("losing-bet") as user:
        await user.answer("-1/22")
        await user.press("u", "backspace", "enter")
        assert verdicts(learner) == ["correct"]


async def test_a_pause_hides_the_question_and_stops_the_clock(using, learner, clock):
    async with using("losing-bet") as user:
        await user.press("escape")
        assert "You win" not in user.sees
        clock.wait(seconds=250)
        await user.press("enter")
        clock.wait(seconds=7)
        await user.answer()
        assert learner.history.attempts[0].seconds == 7


async def test_a_choice_needs_a_letter_and_then_enter(using, learner):
    async with using("p-value") as user:
        options = user.app.screen.question.variant.key.drawn
        wrong = next(option for option in options if option.name == "p-value misread")
        await user.press("enter", wrong.letter.lower())
        assert verdicts(learner) == []
        await user.press("enter")
        assert "That needs a prior." in user.sees
        assert "By definition." in user.sees


async def test_an_explanation_is_spoken_and_then_ticked_off(using, learner):
    async with using("overfitting") as user:
        assert "Noise is fitted" not in user.sees
        await user.press(*["enter"] * 5)
        assert verdicts(learner) == []
        await user.press("space", "3")
        assert "[x] 1 Noise is fitted. [ ] 2" in user.sees
        await user.press("enter")
        assert "You covered 2 of 3 points." in user.sees


async def test_flagging_with_suspension_moves_on(using, learner):
    async with using("any-six") as user:
        params = user.app.screen.question.variant.written
        await user.press("ctrl+r", *"odd", "ctrl+s")
        [flag] = learner.history.events(Flag)
        assert (flag.note, flag.params) == ("odd", params)
        assert learner.history.suspended == {"core/any-six"}
        await user.wait_for("due today")


async def test_an_answer_that_cannot_be_saved_gets_no_verdict(using, learner, monkeypatch):
    def refuse(*events):
        raise ProgressError("The disk is full.")

    async with using("losing-bet") as user:
        with monkeypatch.context() as patch:
            patch.setattr(learner.log, "append", refuse)
            await user.answer()
        await user.wait_for("The disk is full.")
        assert "Correct" not in user.sees
        await user.press("enter")
        assert verdicts(learner) == ["correct"]


async def test_the_theme_is_remembered(using, home, clock):
    async with using() as user:
        await user.press("t")
    with Learner(home, clock) as later:
        assert QuizApp(later).theme == "quizapp-light"


@pytest.mark.parametrize("field", ["title", "question", "solution", "topic", "hints"])
async def test_a_sets_text_is_never_markup(using, learner, write, field):
    fields = {"id": "a", "question": "Q?", "answer": "1"} | {field: "x[/2] [@click=app.quit]y[/]"}
    write(repr([fields]), "home/sets/x.yaml")
    learner.reload_problems()
    async with using("x/a", size=(130, 36)) as user:
        await user.press("ctrl+t")
        seen = user.sees
        await user.answer()
        assert "[@click=app.quit]y[/]" in seen + user.sees
        await user.press("escape", "escape", "l")
        assert "x/a" in user.sees
