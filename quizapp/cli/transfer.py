"""`export`, `import` and `reset`: moving progress out, in and aside."""

import os
import shlex
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import click

from quizapp.cli.common import Failure
from quizapp.cli.launch import data_folder
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.progress import exchange, spreadsheet
from quizapp.progress.diagnosis import import_command
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Log, log_path
from quizapp.progress.records import kinds, stored_event
from quizapp.progress.recovery import Recovered, Repair, repair_if_damaged
from quizapp.text.english import counted, long_date


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE without asking.")
def export(file: Path, force: bool) -> None:
    """Write your progress to a file.

    A FILE ending in .jsonl gets the whole log, which `quizapp import` reads. One ending in .csv
    gets your answers, for a spreadsheet. One ending in .tsv gets the problems you missed, with
    their 30-second answers, as a deck for Anki.
    """
    # Going by the name at the end of any link means that no export can land on a database.
    target = Path(os.path.realpath(file))
    suffix = target.suffix.lower()
    if suffix not in (".jsonl", ".csv", ".tsv"):
        raise click.UsageError(
            f"{target.name!r} must end in .jsonl (the whole log), .csv (answers only) "
            "or .tsv (an Anki deck)."
        )
    with stage("Exporting"):
        content, written = _missed_as_deck() if suffix == ".tsv" else _log_as(suffix)
        needs_consent = not force and exchange.would_lose(target, content)
    if needs_consent:
        _confirm(f"{file.name!r} holds something that this export lacks. Replace it?", "--force")
    with stage("Saving"):
        exchange.write(target, content)
    echo(f"Wrote {written} to {file}.")


def _log_as(suffix: str) -> tuple[bytes, str]:
    """The file's content, and what it holds in words."""
    records = exchange.history(data_folder())
    if suffix == ".csv":
        answers = spreadsheet.answers_not_undone([stored_event(record) for record in records])
        return spreadsheet.to_csv(answers), counted(len(answers), "answer")
    return exchange.to_jsonl(records), counted(len(records), "event")


def _missed_as_deck() -> tuple[bytes, str]:
    from quizapp.study.learner import Learner
    from quizapp.views.anki_deck import as_deck, latest_misses

    with Learner(data_folder()) as learner:
        misses = latest_misses(learner)
        return as_deck(misses, learner.catalog), counted(len(misses), "missed problem")


@click.command("import")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def import_(file: Path) -> None:
    """Merge in another machine's progress, or a backup.

    FILE is a .jsonl export or a .db database, which may be damaged. Nothing you already have is
    changed, and importing a file twice does no harm. If your own log is damaged, it is first
    rebuilt from all that can be recovered, and the damaged file is kept.
    """
    folder = data_folder()
    is_own_log = file.exists() and log_path(folder).exists() and file.samefile(log_path(folder))
    incoming = None if is_own_log else _read_progress(file)
    with stage("Checking your log"):
        repair = repair_if_damaged(folder)
    if repair:
        echo("\n".join(_repair_report(repair)))
    if incoming:
        echo("\n".join(_merge(incoming, folder)))
    elif not repair:
        echo(f"{file} is your own log, and it is sound. There was nothing to import.")


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
def reset(yes: bool) -> None:
    """Start afresh, after taking a backup.

    Clears your answers, schedule, plan and preferences. Installed problem sets stay.
    """
    with Log(data_folder()) as log:
        if log.is_empty():
            echo("There is no progress to reset.")
            return
        if not yes:
            _confirm("Clear all your progress? A backup is taken first.", "--yes")
        with stage("Backing up"):
            backup = log.reset()
    echo(f"Progress cleared. To bring it back from the backup:\n  {import_command(backup)}")


def _read_progress(file: Path) -> exchange.Incoming:
    try:
        with stage("Reading"):
            return exchange.read(file)
    except ProgressError as error:
        from quizapp.bank.files.importers.formats import holds_questions

        if not holds_questions(file):
            raise
        adding = f"quizapp add {shlex.quote(str(file))}"
        if file.suffix == ".jsonl":  # a spoilt export holds questions too
            raise Failure(f"{error}\nIf it is a set of questions, add it: {adding}") from error
        raise Failure(
            f"{file} holds questions. Only a .jsonl export or a backup of progress can be "
            f"imported. To add the questions: {adding}"
        ) from error


def _merge(incoming: exchange.Incoming, folder: Path) -> list[str]:
    """Import the events, and return the lines of the report."""
    contents = incoming.contents
    if not contents.records:
        return [f"{incoming.path} holds no events, so there was nothing to import."]
    with stage("Saving"), Log(folder) as log:
        new, differing = incoming.merge_into(log)
    report = []
    if contents.damage:
        report += [f"{incoming.path} is damaged: {contents.damage}.", *_recovery_report(contents)]
    known = len(contents.records) - new - differing
    already_here = f"; {known:,} already here" if known else ""
    report.append(f"Imported {counted(new, 'new event')}{already_here}.")
    if differing:
        report.append(
            f"Left out {counted(differing, 'event')} of which your log has another version."
        )
    if unknown := sum(record["event"] not in kinds() for record in contents.records.values()):
        report.append(f"Kept {counted(unknown, 'event')} that only a later release can use.")
    return report


def _repair_report(repair: Repair) -> Iterator[str]:
    yield f"Your log was damaged: {repair.recovered.damage}."
    yield from _recovery_report(repair.recovered, repair.from_backups)
    yield f"The damaged file is kept as {repair.kept}. quizapp is ready to use."


def _recovery_report(recovered: Recovered, from_backups: int = 0) -> Iterator[str]:
    sources = f", {from_backups:,} of them from backups" if from_backups else ""
    yield f"Recovered {counted(len(recovered.records), 'event')}{sources}."
    if recovered.corrected:
        yield f"Corrected a flipped bit in {counted(len(recovered.corrected), 'event')}."
    if recovered.lost is None:
        yield "The file can no longer say how many it held, so some may be lost."
        if times := [datetime.fromisoformat(each["at"]) for each in recovered.records.values()]:
            yield f"The latest one recovered is from {long_date(max(times))}, {max(times):%H:%M}."
    elif recovered.lost:
        yield f"{counted(recovered.lost, 'event')} could not be read."
    else:
        yield "None was lost."


def _confirm(question: str, option: str) -> None:
    try:
        agreed = click.confirm(question, err=True)
    except click.Abort:
        echo(err=True)
        agreed = False
    if not agreed:
        raise Failure(f"Nothing was changed. {option} goes ahead without asking.")
