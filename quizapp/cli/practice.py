"""`practice`, `mock` and `spot`: in the app, as plain lines or as JSON lines."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry, Filter
from quizapp.cli.common import Failure
from quizapp.cli.launch import back_up, data_folder, open_app, open_learner
from quizapp.cli.options import MINUTES, Command, TagChoice, filter_options, with_present_topics
from quizapp.plain.consoles import Console, JsonConsole, TextConsole
from quizapp.plain.loop import LineDriver
from quizapp.plain.output import echo
from quizapp.study.learner import Learner
from quizapp.study.roles import ROLES
from quizapp.study.sittings.mocks.mock import Mock, Setup, planned_role
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.sitting import Sitting
from quizapp.study.sittings.spot import Spotting


def sitting_options(command: Command) -> Command:
    """Adds `--seed`, and `--plain` and `--jsonl` as one `console`, which is None for the app."""

    @click.option("--seed", type=int, help="Make the choices and numbers repeatable.")
    @click.option("--plain", is_flag=True, help="Plain lines, for screen readers and pipes.")
    @click.option("--jsonl", is_flag=True, help="As --plain, but write one JSON object a line.")
    @wraps(command)
    def with_console(plain: bool, jsonl: bool, **others: Any) -> None:
        command(console=JsonConsole() if jsonl else TextConsole() if plain else None, **others)

    return with_console


def sit(learner: Learner, begin: Callable[[], Sitting], console: Console | None) -> None:
    """Run a sitting on the console or in the app. It is begun last, as that starts its clock."""
    if console:
        back_up(learner)
        LineDriver(begin(), console).run()
    else:
        from quizapp.tui.driver import start

        open_app(learner, lambda app: start(app, begin()))


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--problem", "problems", metavar="ID", multiple=True, help="Only this problem.")
@filter_options
@click.option("--weak", is_flag=True, help="Drill the weak spots that `stats` names.")
@click.option("--minutes", type=MINUTES, metavar="N", help="Stop after this long.")
@sitting_options
def practice(
    path: Path | None,
    problems: tuple[str, ...],
    wanted: Filter,
    weak: bool,
    minutes: int | None,
    seed: int | None,
    console: Console | None,
) -> None:
    """Go straight to a question.

    With PATH, try a file or folder of problems without installing it.
    """
    with open_learner(_trial_catalog(path) if path else None) as learner:
        entries: list[Entry] | None = None
        if problems or path or wanted != Filter():
            named = [learner.catalog.find(name) for name in problems]
            wanted = with_present_topics(wanted, learner.catalog)
            entries = _narrowed(list(dict.fromkeys(named)) or learner.available(), wanted)
        request = Request(entries, weak, minutes, seed, wanted)
        sit(learner, lambda: Practice(learner, request), console)


@click.command()
@click.option("--minutes", type=MINUTES, metavar="N", help="How long it lasts.  [default: 30]")
@click.option("--role", type=TagChoice(ROLES), help="Whose questions.  [default: your plan's]")
@filter_options
@click.option("--no-calculator", is_flag=True, help="Accept only final numbers, not expressions.")
@sitting_options
def mock(
    minutes: int | None,
    role: str | None,
    wanted: Filter,
    no_calculator: bool,
    seed: int | None,
    console: Console | None,
) -> None:
    """Sit a timed interview, or resume an interrupted one."""
    with open_learner() as learner:
        wanted = with_present_topics(wanted, learner.catalog)
        entries = None if wanted == Filter() else _narrowed(learner.available(), wanted)
        setup = Setup(minutes, role, seed, entries, calculator=not no_calculator)
        if console:
            back_up(learner)
            resumed = Mock.unfinished(learner) if setup == Setup(seed=seed) else None
            setup = setup._replace(role=role or planned_role(learner.history))
            LineDriver(resumed or Mock.begin(learner, setup), console).run()
        else:
            from quizapp.tui.screens.mock import MockScreen

            open_app(learner, lambda app: app.push_screen(MockScreen(setup)))


@click.command()
@filter_options
@sitting_options
def spot(wanted: Filter, seed: int | None, console: Console | None) -> None:
    """Name the pattern of each question, without solving it."""
    with open_learner() as learner:
        wanted = with_present_topics(wanted, learner.catalog)
        entries = _narrowed([entry for entry in learner.available() if entry.patterns], wanted)
        sit(learner, lambda: Spotting(learner, entries, seed), console)


def _narrowed(entries: list[Entry], wanted: Filter) -> list[Entry]:
    if matching := list(filter(wanted, entries)):
        return matching
    raise Failure(wanted.why_empty(entries))


def _trial_catalog(path: Path) -> Catalog:
    catalog = Catalog.trial(path, data_folder())
    for fault in catalog.faults:
        echo(f"{fault}\n", err=True)
    if not catalog.entries:
        raise Failure(f"{path} holds no problem that can be asked.")
    return catalog
