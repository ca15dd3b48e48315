"""Keys checked from inside the app: after editing a file, and on the result screen."""

import contextlib
import threading

import pytest

from quizapp.bank.verify import files
from quizapp.tui.app import QuizApp


def dice(count, wrong=0):
    return "".join(
        f"- {{id: d{n}, question: Q?, answer: 1/{n + (n == wrong)}, model: return die({n}) == 1}}\n"
        for n in range(2, count + 2)
    )


@pytest.fixture
def editing(using, learner, write, monkeypatch):
    """The Library, just after its editor has closed on a file with this text."""
    monkeypatch.setattr(QuizApp, "suspend", lambda _: contextlib.nullcontext())
    monkeypatch.setattr("subprocess.call", lambda _: 0)

    @contextlib.asynccontextmanager
    async def editing(text):
        write(text, "home/sets/dice/dice.yaml")
        learner.reload_problems()
        async with using() as user:
            await user.press("l", "slash", *"dice/d2", "enter", "e")
            yield user

    return editing


async def test_a_file_with_many_models_is_verified_after_editing(editing):
    async with editing(dice(20, wrong=19)) as user:
        await user.wait_for("Line 18: the formula gives 1/20")


async def test_verifying_shows_progress_and_leaves_the_app_usable(editing, monkeypatch):
    go_on, check = threading.Event(), files.check

    def held_at_the_fifth(problem, *arguments, **options):
        if problem.entry.name == "d6":
            go_on.wait(30)
        return check(problem, *arguments, **options)

    monkeypatch.setattr(files, "check", held_at_the_fifth)
    async with editing(dice(20)) as user:
        await user.wait_for("Verifying dice.yaml: 4 of 20 problems")
        await user.press("slash", *"zzz")
        assert "Nothing matches" in user.sees
        go_on.set()
        await user.wait_for("dice.yaml verifies.")
        assert "Verifying" not in user.sees


async def test_cancelling_the_check_of_a_new_problem_saves_nothing(using, home, monkeypatch):
    go_on, check = threading.Event(), files.check
    monkeypatch.setattr(
        files, "check", lambda *given, **more: go_on.wait(30) and check(*given, **more)
    )
    async with using() as user:
        await user.press("l", "n", "Q", "tab", "3")
        before = set(threading.enumerate())
        await user.pilot.press("ctrl+s")
        await user.wait_for("esc Cancel")
        await user.press("escape")
        go_on.set()
        [checking] = set(threading.enumerate()) - before
        checking.join(30)
        assert "New problem" in user.sees
        assert not list(home.glob("sets/mine/*"))
        await user.press("ctrl+s")
        await user.wait_for("Added mine/q.")


@pytest.mark.parametrize(
    ("key", "model", "said"),
    [
        ("0.0023", "flip(0.002)", "Simulation disagrees"),
        ("0.0023", "abs(uniform()) < 0.002", "Simulation disagrees"),
        ("0.002", "flip(0.002)", "Simulation agrees"),
        ("1e-9", "flip(1e-9)", "The model of the story agrees"),
        ("1.1e-5", "abs(uniform()) < 1e-5", "The simulation cannot tell"),
    ],
)
async def test_the_result_screen_has_the_rule_of_verify(using, learner, write, key, model, said):
    write(f"- {{id: a, question: Q?, answer: {key}, model: return {model}}}", "home/sets/x/x.yaml")
    learner.reload_problems()
    async with using("x/a") as user:
        await user.answer()
        await user.wait_for(said)
