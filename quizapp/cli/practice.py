"""`practice`, `mock` and `spot`, in the app or as plain lines."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.cli.common import Failure
from quizapp.cli.launch import open_app, open_learner
from quizapp.cli.options import MINUTES, Tag, filter_options
from quizapp.plain.output import echo
from quizapp.study.roles import ROLES

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog
    from quizapp.bank.entry import Entry, Filter

plain_option = click.option(
    "--plain", is_flag=True, help="Plain lines, for screen readers and pipes."
)
seed_option = click.option("--seed", type=int, help="Make the choices and numbers repeatable.")


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--problem", "problems", metavar="ID", multiple=True, help="Only this problem.")
@filter_options
@click.option("--weak", is_flag=True, help="Drill your weakest patterns.")
@click.option("--minutes", type=MINUTES, metavar="N", help="Stop after this long.")
@seed_option
@plain_option
def practice(
    path: Path | None,
    problems: tuple[str, ...],
    wanted: "Filter",
    weak: bool,
    minutes: int | None,
    seed: int | None,
    plain: bool,
) -> None:
    """Go straight to a question.

    With PATH, try a file or folder of problems without installing it.
    """
    from quizapp.bank.entry import Filter
    from quizapp.study.sittings.practice import Practice, Request

    with open_learner(_trial_catalog(path) if path else None) as learner:
        entries: list[Entry] | None = None
        if problems or path or wanted != Filter():
            named = [learner.catalog.find(name) for name in problems]
            entries = _narrowed(list(dict.fromkeys(named)) or learner.available(), wanted)
        request = Request(entries, weak, minutes, seed)
        if plain:
            from quizapp.plain.loop import practise

            practise(Practice(learner, request))
        else:
            open_app(learner, lambda app: app.practise(request))


@click.command()
@click.option("--minutes", type=MINUTES, metavar="N", help="How long it lasts.  [default: 30]")
@click.option("--role", type=Tag(ROLES), help="Whose questions.  [default: your plan's]")
@seed_option
@plain_option
def mock(minutes: int | None, role: str | None, seed: int | None, plain: bool) -> None:
    """Sit a timed interview, or resume an interrupted one."""
    with open_learner() as learner:
        if plain:
            from quizapp.plain.loop import interview
            from quizapp.study.sittings.mock import Mock, planned_role

            resumed = None if minutes or role else Mock.unfinished(learner)
            role = role or planned_role(learner.history)
            interview(resumed or Mock.begin(learner, minutes, role, seed))
        else:
            from quizapp.tui.screens.mock import MockScreen

            open_app(learner, lambda app: app.push_screen(MockScreen(minutes, role, seed)))


@click.command()
@filter_options
@seed_option
@plain_option
def spot(wanted: "Filter", seed: int | None, plain: bool) -> None:
    """Name the pattern of each question, without solving it."""
    with open_learner() as learner:
        entries = _narrowed([entry for entry in learner.available() if entry.patterns], wanted)
        if plain:
            from quizapp.plain import loop as lines
            from quizapp.study.sittings.spot import Spotting

            lines.spot(Spotting(learner, entries, seed))
        else:
            from quizapp.tui.screens.spot import SpotScreen

            open_app(learner, lambda app: app.push_screen(SpotScreen(entries, seed)))


def _narrowed(entries: list["Entry"], wanted: "Filter") -> list["Entry"]:
    if matching := list(filter(wanted, entries)):
        return matching
    raise Failure(wanted.why_empty(entries))


def _trial_catalog(path: Path) -> "Catalog":
    from quizapp.bank.catalog import Catalog
    from quizapp.bank.files.locations import required_files

    catalog = Catalog(required_files(path))
    for fault in catalog.faults:
        echo(f"{fault}\n", err=True)
    if not catalog.entries:
        raise Failure(f"{path} holds no problem that can be asked.")
    return catalog
