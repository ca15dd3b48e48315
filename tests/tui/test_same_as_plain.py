"""One script, played through the app and through plain lines, must log the same events."""

import msgspec
import pytest

from quizapp.bank.catalog import Catalog
from quizapp.plain.consoles import JsonConsole, TextConsole
from quizapp.plain.loop import LineDriver
from quizapp.study.drills.records import SprintFormat
from quizapp.study.learner import Learner
from quizapp.study.sittings.mocks.mock import Mock, Setup
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.spot import Spotting
from quizapp.study.sittings.sprint import Sprint
from quizapp.study.sittings.trading.market_making import MarketMaking
from quizapp.study.sittings.trading.taking_bets import TakingBets
from quizapp.tui.app import QuizApp
from quizapp.tui.driver import start
from tests.bank.test_forms import FORMS
from tests.conftest import Clock
from tests.drills.players import TABLES
from tests.tui.conftest import User
from tests.typist import Typist

# A script's steps: the seconds that pass first, the plain line, and the keys in the app. A result
# waits for Enter in the app and for nothing in plain lines.
NEXT = (0, None, ["enter"])


def typed(text, seconds=0):
    return seconds, text, [*text, "enter"]


def pause(seconds):
    return [(3, "pause", ["escape"]), (seconds, "", ["enter"])]


def practice(*names, **options):
    def begin(learner):
        if names[0].startswith("forms/"):
            learner.catalog = Catalog([FORMS])
        entries = [learner.catalog.find(name) for name in names]
        return Practice(learner, Request(entries, seed=0, **options))

    return begin


SCRIPTS = {
    "numbers": (
        practice("any-six", "losing-bet", "own-hats", minutes=30),
        [
            (5, "hint", ["ctrl+t"]),
            typed("1/2 or", 2),
            *pause(3000),
            typed("0.5", 10),
            typed("671/1296", 10),
            NEXT,
            (4, "flag odd", ["ctrl+r", *"odd", "enter"]),
            typed("-12", 20),
            (0, "undo", ["u", "ctrl+u"]),
            typed("-13", 4),
            NEXT,
            (9, "give up", ["ctrl+g"]),
            NEXT,
            (1, "skip", ["ctrl+n"]),
            (1, "finish", ["escape", "f"]),
        ],
        "Answer Answer Flag Answer Undo Answer Answer",
    ),
    "spoken": (
        practice("overfitting"),
        [
            (50, "", ["enter"]),
            *pause(100),
            (30, "none", ["0", "enter"]),
            NEXT,
            (20, "", ["enter"]),
            (5, "1 3", ["1", "3", "enter"]),
        ],
        "Answer Answer",
    ),
    "parts": (
        practice("forms/parts"),
        [
            (5, "hint", ["ctrl+t"]),
            typed("0.9", 10),
            (2, "undo", ["ctrl+z", "ctrl+u"]),
            typed("0.8", 3),
            (4, "give up", ["ctrl+g"]),
            typed("n/2", 6),
        ],
        "PartAnswer Undo PartAnswer PartAnswer PartAnswer Answer",
    ),
    "steps": (
        practice("forms/steps"),
        [(5, "steps", ["ctrl+s"]), typed("0.123", 10), (4, "give up", ["ctrl+g"])],
        "StepAnswer StepAnswer Answer",
    ),
    "steps after a miss": (
        practice("forms/steps"),
        [typed("0.123", 10), (0, "last steps", ["t"]), typed("0.2", 3), typed("0.1", 3)],
        "Answer StepAnswer StepAnswer",
    ),
    "card": (practice("forms/card"), [typed("tail area", 9), (3, "M", ["m", "enter"])], "Answer"),
    "select": (practice("forms/select"), [(3, "A C", ["c", "a", "enter"])], "Answer"),
    "choice": (practice("p-value"), [(7, "B", ["b", "enter"])], "Answer"),
    "mock": (
        lambda learner: Mock.begin(learner, Setup(30, None, seed=1)),
        [
            (30, "skip", ["ctrl+n"]),
            *pause(4000),
            (40, "give up", ["escape", "n"]),
            (1, "finish", ["escape", "f"]),
        ],
        "MockStart Answer Answer MockEnd",
    ),
    "spot": (
        lambda learner: Spotting(learner, learner.available(), seed=1),
        [(4, "2", ["2"]), NEXT, (1, "skip", ["n"]), *pause(60), (6, "bayes", ["5"])],
        "Spot Spot",
    ),
    "sprint": (
        lambda learner: Sprint(learner, SprintFormat("arithmetic", 3, 1), seed=1),
        [typed("1+", 2), typed("1638", 3), *pause(99), (4, "skip", ["tab"]), typed("7", 5)],
        "SprintStart SprintAnswer SprintAnswer SprintAnswer SprintEnd",
    ),
    "market": (
        lambda learner: MarketMaking(learner, TABLES["dice-product"], seed=1),
        [*map(typed, ["35 55", "1 99", "30 50", "20 40", "flat", "5"])],
        "TradeMove " * 5 + "TradeEnd",
    ),
    "bets": (
        lambda learner: TakingBets(learner, TABLES["dice-odds"], seed=1),
        [typed("5%"), typed("0"), (1, "finish", ["escape", "f"])],
        "TradeMove TradeMove TradeEnd",
    ),
}


def logged(learner):
    """Each event's type and fields, less the random ids."""
    random = dict.fromkeys(("id", "sitting", "target", "sprint", "game"))
    return [
        (type(event).__name__, msgspec.structs.asdict(event) | random)
        for _, event in learner.log.events()
    ]


@pytest.mark.usefixtures("small_bank")
@pytest.mark.parametrize("name", SCRIPTS)
async def test_every_interface_logs_the_same_events(tmp_path, monkeypatch, name):
    begin, steps, kinds = SCRIPTS[name]
    with Learner(tmp_path / "app", clock := Clock()) as learner:
        async with QuizApp(learner, lambda app: start(app, begin(learner))).run_test() as pilot:
            user = User(pilot)
            await user.wait_for("esc Pause")
            for seconds, _, keys in steps:
                clock.wait(seconds=seconds)
                await user.press(*keys)
            await user.press("ctrl+c")
        in_the_app = logged(learner)
    is_practice = name not in ("mock", "spot", "sprint", "market", "bets")
    assert [kind for kind, _ in in_the_app] == kinds.split() + ["TimeSpent"] * is_practice

    lines = [(seconds, line) for seconds, line, _ in steps if line is not None]
    for console in (TextConsole, JsonConsole):
        with Learner(tmp_path / console.__name__, clock := Clock()) as learner:
            monkeypatch.setattr("sys.stdin", Typist(lines, clock))
            LineDriver(begin(learner), console()).run()
            assert logged(learner) == in_the_app
