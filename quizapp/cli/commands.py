"""The `quizapp` command. Each subcommand's module is imported only when it is needed."""

import json
import sys
from pkgutil import resolve_name
from typing import Any

import click

from quizapp.bank.faults import BankError
from quizapp.cli.common import Failure, print_json
from quizapp.cli.launch import home
from quizapp.cli.progress_bar import progress_bar
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.progress.errors import ProgressError

# Each command's `module:function` in this package, and its line in --help, in that order. With the
# lines here, --help imports no command, so a command's module can have its imports at the top.
COMMANDS = {
    "practice": ("practice:practice", "Go straight to a question."),
    "mock": ("practice:mock", "Sit a timed interview, or resume an interrupted one."),
    "spot": ("practice:spot", "Name the pattern of each question, without solving it."),
    "sprint": ("drills:sprint", "Race the clock at mental arithmetic or quick-fire probability."),
    "trade": ("drills:trade", "Make a market or take bets, at a table of dice, coins or cards."),
    "lesson": ("lessons:lesson", "List the topics, or read the lesson on one."),
    "reference": ("reference:reference", "Look up a term, a formula, a test or a table."),
    "stats": ("stats:stats", "Show your progress and weak spots."),
    "plan": ("plan:plan", "Set or show your interview plan."),
    "list": ("browse:list_", "List the problems."),
    "show": ("browse:show", "Show one variant of a problem, worked."),
    "check": ("browse:check", "Mark one answer, and record nothing."),
    "verify": ("verify:verify", "Check problems against their models and known values."),
    "solve": ("solve:solve", "Answer the story in a model file."),
    "new": ("sets:new", "Start a problem set from a commented example."),
    "add": ("sets:add", "Add questions from YAML, Anki, Markdown, CSV and more."),
    "remove": ("sets:remove", "Uninstall a set."),
    "schema": ("sets:schema", "Print the JSON Schema of a problem file, for editors."),
    "flag": ("flags:flag", "Flag a variant of a problem, with a note."),
    "flags": ("flags:flags", "List your flags, and the problems you have suspended."),
    "suspend": ("flags:suspend", "Stop asking a problem."),
    "unsuspend": ("flags:unsuspend", "Bring a suspended problem back."),
    "export": ("transfer:export", "Write your progress to a file."),
    "import": ("transfer:import_", "Merge in another machine's progress, or a backup."),
    "reset": ("transfer:reset", "Start afresh, after taking a backup."),
}
# On Windows, click expands `~`, `*` and `%NAME%` in every argument, as a shell would for a path.
# That would turn the answer `~0.37` into a home folder.
_COMMANDS_THAT_TAKE_TEXT = ("check", "flag", "list", "plan")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with stage("Starting"):
            command: click.Command = resolve_name(f"quizapp.cli.{COMMANDS[cmd_name][0]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        as_json, as_lines = "--json" in ctx.args, "--jsonl" in ctx.args
        try:
            with progress_bar():
                return super().invoke(ctx)
        except BrokenPipeError:  # as after `| head`, which click ends quietly
            raise
        except (Failure, BankError, ProgressError, OSError) as error:
            if as_json:
                print_json({"error": str(error)})
            if as_lines:
                click.echo(json.dumps({"event": "error", "text": str(error), "waits": False}))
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
        home()


def run() -> None:
    takes_text = any(command in _COMMANDS_THAT_TAKE_TEXT for command in sys.argv[1:2])
    quizapp(prog_name="quizapp", windows_expand_args=not takes_text)
