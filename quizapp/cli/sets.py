"""`new`, `add`, `remove` and `schema`: a user's own problem sets."""

import shlex
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.bank.faults import BankError
from quizapp.cli.common import data_folder, print_json
from quizapp.plain.output import echo
from quizapp.text.english import counted, series

if TYPE_CHECKING:
    from quizapp.bank.files.loader import ProblemFile


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def new(file: Path) -> None:
    """Start a problem set from a commented example."""
    from quizapp.bank.files.authoring import write_starter

    file = file if file.suffix or file.exists() else file.with_suffix(".yaml")
    write_starter(file)
    echo(f"Wrote {file}. Edit it, then: quizapp add {shlex.quote(str(file))}")


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--replace", is_flag=True, help="Replace an edited or clashing set, keeping its files."
)
@click.pass_context
def add(ctx: click.Context, path: Path, replace: bool) -> None:
    """Verify a file or folder of problems, and install it."""
    from quizapp.bank.catalog import Catalog
    from quizapp.bank.files.install import InstalledSets, listed_ids
    from quizapp.bank.files.locations import required_files
    from quizapp.bank.verify.files import Verification
    from quizapp.cli.verify import print_reports

    folder = data_folder()
    verification = Verification(
        required_files(path),
        installed=lambda: Catalog.installed(folder).entries,
        topics=lambda: Catalog.installed(folder).topics.values(),
    )
    if not verification.files:
        raise BankError("a lesson is installed with its set. Add the folder that holds both.")
    reports = print_reports(verification)
    faulty = {fault.file for report in reports for fault in report.faults}
    sets = defaultdict(list)
    for file in verification.files:
        sets[file.set].append(file)
    lessons = defaultdict(list)
    for lesson in verification.lessons:
        lessons[_set_for(lesson.topic.name, verification.files)].append(lesson)
    # A file too broken to name its set may belong to any of them.
    is_in_doubt = any(not file.is_readable for file in verification.files)

    refused = False
    for name, files in sets.items():
        try:
            paths = [file.path for file in (*files, *lessons[name])]
            if is_in_doubt or not faulty.isdisjoint(map(str, paths)):
                raise BankError(
                    f"`{name}` was not installed. Mend the faults above and add it again."
                )
            if topics := [lesson.topic.name for lesson in lessons[name]]:
                InstalledSets(folder).check_topics_are_free(name, topics)
            ids = {problem.entry.id for file in files for problem in file.problems}
            installed = InstalledSets(folder).install(name, path, paths, ids, replace=replace)
        except BankError as error:
            echo(f"Error: {error}", err=True)
            refused = True
            continue
        tables = sum(len(file.tables) for file in files)
        counts = {"problem": len(ids), "table": tables, "lesson": len(topics)}
        contents = series(counted(count, noun) for noun, count in counts.items() if count)
        did = "Updated" if installed.kept else "Installed" if installed.changed else "Unchanged:"
        echo(f"{did} `{name}`, with {contents}, in {installed.folder}")
        if installed.dropped:
            echo(f"No longer installed: {listed_ids(installed.dropped)}.")
        if installed.kept:
            echo(f"The earlier version is kept in {installed.kept}")
    Catalog.installed(folder)  # read now, so that the app's next start need not
    ctx.exit(refused)


def _set_for(topic: str, files: list["ProblemFile"]) -> str:
    """A lesson goes with the first set that has a problem on its topic, or else with the first."""
    on_topic = (file for file in files if any(p.entry.topic == topic for p in file.problems))
    return next(on_topic, files[0]).set


@click.command()
@click.argument("set_name", metavar="SET")
def remove(set_name: str) -> None:
    """Uninstall a set. Its files and your history are kept."""
    from quizapp.bank.files.install import InstalledSets

    name, kept = InstalledSets(data_folder()).remove(set_name)
    echo(f"Removed `{name}`. Its files are kept in {kept}")


@click.command()
def schema() -> None:
    """Print the JSON Schema of a problem file, for editors."""
    from quizapp.bank.files.schema import json_schema

    print_json(json_schema())
