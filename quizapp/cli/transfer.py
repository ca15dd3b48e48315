"""`export`, `import` and `reset`: moving progress out, in and aside."""

import os
from pathlib import Path

import click

from quizapp.cli.common import Failure, data_folder
from quizapp.plain.output import echo


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE without asking.")
def export(file: Path, force: bool) -> None:
    """Write your progress to a file.

    A FILE ending in .jsonl gets the whole log, which `quizapp import` reads. One ending in .csv
    gets your answers, for a spreadsheet.
    """
    from quizapp.progress import exchange, spreadsheet
    from quizapp.progress.log import Log
    from quizapp.progress.records import to_event

    # Going by the name at the end of any link means that no export can land on a database.
    target = Path(os.path.realpath(file))
    suffix = target.suffix.lower()
    if suffix not in (".jsonl", ".csv"):
        raise click.UsageError(
            f"{target.name!r} must end in .jsonl (the whole log) or .csv (answers only)."
        )
    with Log(data_folder()) as log:
        events = exchange.history(log)
    if suffix == ".csv":
        answers = spreadsheet.standing_answers([to_event(record) for record in events])
        content, written = spreadsheet.to_csv(answers), _count(len(answers), "answer")
    else:
        content, written = exchange.to_jsonl(events), _count(len(events), "event")
    if not force and exchange.would_lose(target, content):
        _confirm(f"{file.name!r} holds something that this export lacks. Replace it?", "--force")
    exchange.write(target, content)
    echo(f"Wrote {written} to {file}.")


@click.command("import")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def import_(file: Path) -> None:
    """Merge in another machine's progress, or a backup.

    FILE is a .jsonl export or a .db backup. Nothing you already have is changed, and importing
    a file twice does no harm.
    """
    from quizapp.progress import exchange
    from quizapp.progress.log import Log

    incoming = exchange.read(file)
    if not incoming.events:
        echo(f"{file} holds no events, so there was nothing to import.")
        return
    with Log(data_folder()) as log:
        added = incoming.merge_into(log)
    known = len(incoming.events) - added
    echo(
        f"Imported {_count(added, 'new event')}" + (f"; {known:,} already here." if known else ".")
    )


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
def reset(yes: bool) -> None:
    """Start afresh, after taking a backup.

    Clears your answers, schedule, plan and preferences. Installed problem sets stay.
    """
    from quizapp.progress.log import Log

    with Log(data_folder()) as log:
        if log.is_empty():
            echo("There is no progress to reset.")
            return
        if not yes:
            _confirm("Clear all your progress? A backup is taken first.", "--yes")
        backup = log.reset()
    echo(f'Progress cleared. To bring it back from the backup:\n  quizapp import "{backup}"')


def _confirm(question: str, option: str) -> None:
    try:
        agreed = click.confirm(question, err=True)
    except click.Abort:
        echo(err=True)
        agreed = False
    if not agreed:
        raise Failure(f"Nothing was changed. {option} goes ahead without asking.")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
