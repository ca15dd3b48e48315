"""What every command shares: the catalog, safe output and failing with a plain message."""

import json
from typing import TYPE_CHECKING

import click

from quizapp.cli.launch import data_folder
from quizapp.meter import stage
from quizapp.plain.output import echo

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


class Failure(click.ClickException):
    """The input has faults: exit status 1."""


def installed_catalog() -> "Catalog":
    from quizapp.bank.catalog import Catalog

    catalog = Catalog.installed(data_folder())
    for fault in catalog.faults[:3]:
        echo(f"Left out: {fault.file}:{fault.line}: {fault.message}", err=True)
    if catalog.faults:
        echo("`quizapp verify` shows every fault and how to mend it.", err=True)
    return catalog


def print_json(value: object) -> None:
    with stage("Writing"):
        text = json.dumps(value, indent=2, allow_nan=False)
    click.echo(text)
