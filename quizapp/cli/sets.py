"""`new`, `add`, `remove` and `schema`: a user's own problem sets."""

import shlex
from pathlib import Path

import click

from quizapp.bank.files.importers.item import FORMATS, KEY_SCHEMES, Settings
from quizapp.cli.common import json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.plain.output import echo


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def new(file: Path) -> None:
    """Start a problem set from a commented example."""
    from quizapp.bank.files.authoring import write_starter

    file = file if file.suffix or file.exists() else file.with_suffix(".yaml")
    write_starter(file)
    echo(f"Wrote {file}. Edit it, then: quizapp add {shlex.quote(str(file))}")


@click.command()
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@click.option("--dry-run", is_flag=True, help="Say what would be added, and add nothing.")
@click.option(
    "--replace", is_flag=True, help="Replace an edited or clashing set, keeping its files."
)
@click.option("--set", "name", metavar="NAME", help="Name the imported set, if not after the file.")
@click.option("--format", type=click.Choice(FORMATS), help="Read it so, whatever its extension.")
@click.option("--separator", metavar="TEXT", help="What stands between a question and its answer.")
@click.option("--row-separator", metavar="TEXT", help="What stands between cards, if no line end.")
@click.option("--columns", metavar="NAMES", help="Name each column, as in question,answer,-,tags.")
@click.option(
    "--key",
    type=click.Choice(KEY_SCHEMES),
    help="How the right option is given: as text, by letter, or counted from 0 or 1.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    help="For text that is not Unicode, such as cp1252.",
)
@json_option
@click.pass_context
def add(
    ctx: click.Context,
    /,
    path: Path,
    dry_run: bool,
    replace: bool,
    name: str | None,
    as_json: bool,
    **settings: str | None,
) -> None:
    """Check a file or folder of questions, and install it.

    PATH holds problem sets in YAML, or questions in Markdown, CSV, TSV, JSON, YAML, an Anki
    package, GIFT or Moodle XML. Adding it again updates the set, and keeps its history.
    """
    from quizapp.bank.files import adding
    from quizapp.cli.verify import print_reports
    from quizapp.views import additions

    request = adding.AddRequest(path, Settings(**settings), name, replace, dry_run)
    addition = adding.add(request, data_folder(), adding.checked if as_json else print_reports)
    if as_json:
        print_json(additions.as_json(addition))
    else:
        for line in additions.summary(addition, dry_run=dry_run):
            echo(line)
    for error in additions.errors(addition):
        echo(f"Error: {error}", err=True)
    ctx.exit(addition.failed)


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
