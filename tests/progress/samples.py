"""Sample events. `python -m tests.progress.samples` writes the current format's fixture."""

import shutil
import tempfile
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

from msgspec.structs import replace

from quizapp.progress import events
from quizapp.progress.log import Log
from quizapp.progress.schema import current_format

FIXTURES = Path(__file__).parent / "fixtures"
START = datetime(2027, 1, 4, 18, 30, 0, 250, tzinfo=timezone(timedelta(hours=5, minutes=30)))


def answer(**changes):
    usual = events.Answer(
        at=START,
        problem="core/one-six",
        title="At least one six",
        kind="probability",
        archetype="puzzle",
        patterns=("complement", "symmetry"),
        topic="dice",
        family=None,
        difficulty=2,
        par_seconds=90.0,
        params={"rolls": "4", "faces": "6"},
        question="You roll a fair die 4 times.\nWhat is the chance of ≥ 1 six? 🎲",
        key="671/1296",
        headline="1 − (5/6)⁴",
        typed="4/6",
        verdict="wrong",
        mistake="added-chances",
        explanation="That adds chances of events that overlap.",
        hints=1,
        seconds=41.5,
        rating=1,
        mode="practice",
        sitting="evening",
    )
    return replace(usual, **changes)


def one_of_each():
    """The events in every fixture. Leave them as they are when adding a kind of event."""
    problem = "core/one-six"
    samples = [
        answer(),
        events.Undo(at=START, target="sample-0"),
        events.Flag(at=START, problem=problem, params={"rolls": "4"}, note="Two readings?"),
        events.Suspension(at=START, problem=problem, suspended=True),
        events.SetSwitch(at=START, set="mine", enabled=False),
        events.Plan(at=START, interview=date(2027, 2, 1), minutes=20, role=None),
        events.Study(at=START, problem=problem),
        events.Spot(
            at=START, problem=problem, patterns=("complement",), named="bayes", seconds=7.0
        ),
        events.MockStart(at=START, minutes=30, role="quant", problems=(problem,), seed=12),
        events.MockEnd(at=START, sitting="sample-8"),
        events.Preference(at=START, name="theme", value="light"),
    ]
    return [
        replace(event, id=f"sample-{n}", at=START + timedelta(minutes=n))
        for n, event in enumerate(samples)
    ]


def save(folder, *new):
    with Log(folder) as log:
        log.append(*new)
    return log.path


def stored(folder):
    with Log(folder) as log:
        return [event for _, event in log.events()]


def write_fixture():
    with tempfile.TemporaryDirectory() as folder:
        made = save(Path(folder), *one_of_each())
        shutil.copyfile(made, FIXTURES / f"format-{current_format()}.db")


if __name__ == "__main__":
    write_fixture()
