"""The `quizapp` command. Each subcommand's module is imported only when it is needed."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from quizapp.bank.faults import BankError
from quizapp.cli.common import Failure, print_json
from quizapp.plain.output import echo
from quizapp.progress.errors import ProgressError

# In the order that --help lists them.
COMMANDS = {
    "practice": "practice:practice",
    "mock": "practice:mock",
    "spot": "practice:spot",
    "stats": "stats:stats",
    "plan": "plan:plan",
    "list": "browse:list_",
    "show": "browse:show",
    "check": "browse:check",
    "verify": "verify:verify",
    "solve": "solve:solve",
    "new": "sets:new",
    "add": "sets:add",
    "remove": "sets:remove",
    "schema": "sets:schema",
    "flag": "flags:flag",
    "flags": "flags:flags",
    "suspend": "flags:suspend",
    "unsuspend": "flags:unsuspend",
    "export": "transfer:export",
    "import": "transfer:import_",
    "reset": "transfer:reset",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"quizapp.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        as_json = "--json" in ctx.args
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # as after `| head`, which click ends quietly
            raise
        except (Failure, BankError, ProgressError, OSError) as error:
            if as_json:
                print_json({"error": str(error)})
            echo(f"Error: {error}", err=True)
            ctx.exit(1)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="quizapp")
@click.pass_context
def quizapp(ctx: click.Context) -> None:
    """Practise the probability and statistics questions of technical interviews.

    With no command, the app opens.
    """
    if ctx.invoked_subcommand is None:
        from quizapp.cli.practice import home

        home()


def main() -> None:
    # Questions hold mathematical signs, whatever the locale says.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    quizapp(prog_name="quizapp")
