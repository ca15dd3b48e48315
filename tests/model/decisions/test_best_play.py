import re
from fractions import Fraction
from pathlib import Path

import pytest

from quizapp.model.engines import choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_BEST_PLAY_STEPS
from quizapp.model.program import bind
from quizapp.model.simulation.simulate import simulate, trace
from quizapp.model.syntax.source import Model

PAGE = (Path(__file__).parents[3] / "docs" / "best-play.md").read_text(encoding="utf-8")
GAMES = {
    path.stem: path.read_text() for path in sorted(Path(__file__).parent.glob("games/*.model"))
}
EXAMPLES = dict(enumerate(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)))


def value(source):
    return choose_engine(bind(Model(source), {})).value


@pytest.mark.parametrize("name", [*GAMES, *EXAMPLES])
def test_a_game_has_its_value_and_its_policy_earns_it(name):
    source = (GAMES | EXAMPLES)[name]
    program, answer = bind(Model(source), {}), Fraction(re.search("# answer: (.*)", source)[1])
    assert choose_engine(program).value == answer
    estimate = simulate(program, trials=5_000)
    assert abs(estimate.value - answer) < 4 * estimate.standard_error


def test_the_limit_is_stated():
    assert f" {MAX_BEST_PLAY_STEPS:,} " in PAGE


GUESS = "coin = randint(0, 1)\n"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("return decide([0, 1]) == coin", "1/2"),
        ("return decide([0, 1], seen=[coin]) == coin", "1"),
        ("return decide([0, 1], seen=coin) == coin", "1"),
        ("return decide([0, 1], [{'coin': [coin]}]) == coin", "1"),
        ("decide([0], seen=[coin])\nreturn decide([0, 1]) == coin", "1"),
        # The options are seen, in their order, and so is which call has been reached.
        ("return decide([coin, 1 - coin]) == coin", "1"),
        ("return decide({coin, 1 - coin}) == coin", "1/2"),
        ("return decide(range(2) if coin else [0, 1]) == coin", "1/2"),
        ("return (decide([0, 1]) if coin else decide([0, 1])) == coin", "1"),
        ("def f():\n  return decide([0, 1])\nreturn (f() if coin else f()) == coin", "1/2"),
        # Nothing leaks through the time that has passed, a total, or the order of a dict.
        ("for i in range(coin):\n  die()\nreturn decide([0, 1]) == coin", "1/2"),
        ("total = 0\ntotal += 2 * coin - 1\nreturn total * decide([-1, 1])", "0"),
        ("return decide([0, 1], seen=[{coin: 0, 1 - coin: 0}]) == coin", "1/2"),
        # A list is seen as it is at the time.
        ("xs = []\ndecide([0], seen=[xs])\nxs.append(coin)\nreturn decide([0, 1]) == xs[0]", "1/2"),
        ("deck = shuffle(range(9))\nreturn decide(range(9), seen=deck[:1]) == deck[1]", "1/8"),
        (
            "import random\nu = random.random()\nreturn decide([0, 1], [u < 0.5]) == (u < 0.7)",
            "4/5",
        ),
    ],
)
def test_a_player_uses_what_was_seen_and_nothing_else(source, expected):
    assert value(GUESS + source) == Fraction(expected)


def test_of_two_best_options_the_one_that_ends_the_game_is_played():
    source = "face = die()\nwhile decide(['roll', 'keep'], [face]) == 'roll':\n  face = die()\n"
    found = trace(bind(Model(source + "return face"), {}), trials=500)
    assert found.outcomes.tolist() == [6] * 500


def test_stalling_for_ever_is_no_way_out_of_a_loss():
    assert value("while decide(['wait', 'pay']) == 'wait':\n  pass\nreturn -1") == -1


def test_another_report_describes_best_play():
    assert value("# report: variance\nreturn die(decide([2, 6, 4]))") == Fraction(35, 12)


def test_a_model_may_have_a_decide_and_a_goal_of_its_own():
    assert value("# goal: reach 3\ndef decide(x):\n  return x + 1\nreturn decide(2)") == 3


ROLLING = "total = 0\nwhile decide(['stop', 'roll'], seen=[{}]) == 'roll':\n"


@pytest.mark.parametrize(
    ("source", "message", "line"),
    [
        (ROLLING.format("") + "  total += die()\nreturn total", "unbounded", 2),
        ("# goal: min\n" + ROLLING.format("") + "  total -= 1\nreturn total", "unbounded", 3),
        (ROLLING.format("total") + "  total += die()\nreturn total", "may be unbounded", None),
        (
            GUESS + "clue = 0\nwhile (call := decide([0, 1, 2], [clue])) == 2:\n"
            "  clue = flip(0.6 if coin else 0.4)\nreturn call == coin",
            "may never end",
            None,
        ),
        ("while decide([1, 2]):\n  pass\nreturn 1", "never ends", 1),
        ("p = decide([0, 0.5])\nn = 0\nwhile not flip(p):\n  n += 1\nreturn n", "never ends", 3),
        ("p = decide([0, 0.5])\nwhile not flip(p):\n  pass\nreturn 1", "never ends", 2),
        ("return decide([0, 1]) * normal()", r"normal\(\) is continuous", None),
        ("x = uniform()\nreturn decide([0, 1], seen=[x])", "continuous", None),
        ("return decide([1, 2]) * poisson(3)", "poisson", None),
        ("return log(decide([2, 3]))", "not rational", None),
        ("return decide([0, 1], player=2)", "two players", 1),
        ("# goal: minimax\nreturn decide([0, 1])", "two players", 1),
        ("# goal: min\n# goal: max\nreturn decide([0, 1])", "two players", 2),
        ("# goal: most\nreturn decide([0, 1])", "not one of max, min", 1),
        ("# report: covariance\nreturn decide([0, 1]), die()", "one outcome", 2),
        ("x = 1\nreturn decide([])", "at least one option", 2),
        ("return decide(3)", "a list is needed", 1),
        ("return decide('keep', 'roll')", "one list of options", 1),
        ("return decide(range(10**9))", "at most", 1),
        ("return decide([0], seen=[lambda: 1])", "not a function", 1),
        ("return 1 / decide([1, 0])", "division by zero", 1),
        ("given(decide([0, 1]) > 1)\nreturn 1", "keeps no trial", None),
    ],
)
def test_a_game_without_a_best_play_is_refused_by_name(source, message, line):
    with pytest.raises(ModelError, match=message) as refusal:
        value(source)
    assert refusal.value.line == line


def test_a_game_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("quizapp.model.decisions.best_play.MAX_BEST_PLAY_STEPS", 10_000)
    with pytest.raises(ModelError, match="too many positions"):
        value(GAMES["red_and_black"])
