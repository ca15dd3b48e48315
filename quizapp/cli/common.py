"""What every command shares: the data folder, safe output and failing with a plain message."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.meter import stage
from quizapp.plain.output import echo

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


class Failure(click.ClickException):
    """The input has faults: exit status 1."""


def data_folder() -> Path:
    if chosen := os.environ.get("QUIZAPP_HOME"):
        return Path(chosen).expanduser()
    if sys.platform == "darwin":
        from quizapp.cli import macos

        return macos.data_folder()
    from platformdirs import user_data_path

    return user_data_path("quizapp", appauthor=False)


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
