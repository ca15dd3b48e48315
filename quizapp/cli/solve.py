"""`quizapp solve`: answer a model, exactly where that is possible, and by simulation."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic

import click

from quizapp.bank.values import read_param
from quizapp.cli.common import Failure, json_option, print_json
from quizapp.cli.options import param_option
from quizapp.model.errors import MissingParameter, ModelError
from quizapp.model.limits import DEFAULT_TRIALS, MAX_SOURCE, MAX_TRIALS
from quizapp.model.program import Program, bind
from quizapp.model.reports import REPORTS
from quizapp.model.solving import solve_model
from quizapp.model.syntax.source import Model
from quizapp.plain.output import echo
from quizapp.solver.formula.formula import Formula
from quizapp.solver.numbers import FormulaError, Value
from quizapp.views.solving import solution_json, solution_lines

_QUIET_SECONDS = 0.7  # before a progress bar is worth showing


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@param_option
@click.option("--report", type=click.Choice(REPORTS), help="Which summary is the answer.")
@click.option(
    "--trials",
    type=click.IntRange(1, MAX_TRIALS),
    default=DEFAULT_TRIALS,
    show_default=True,
    help="How many trials to simulate.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Which random trials.")
@click.option("--only", type=click.Choice(["exact", "simulation"]), help="Use just one engine.")
@json_option
def solve(
    file: Path,
    params: dict[str, str],
    report: str | None,
    trials: int,
    seed: int,
    only: str | None,
    as_json: bool,
) -> None:
    """Answer the story in a model file.

    Gives the exact fraction where the draws are discrete, and a simulation's estimate beside it.
    A FILE of - reads standard input.
    """
    try:
        program = _program(file, params, report)
        with _progress_bar(trials) as advance:
            solution = solve_model(
                program, trials=trials, seed=seed, only=only, on_progress=advance
            )
    except ModelError as error:
        raise Failure(f"{file}{f':{error.line}' if error.line else ''}: {error.message}") from None
    if as_json:
        print_json(solution_json(solution))
    else:
        echo("\n".join(solution_lines(solution)))
    if not solution.has_an_answer:
        raise SystemExit(1)


def _program(file: Path, params: dict[str, str], report: str | None) -> Program:
    try:
        with click.open_file(file, encoding="utf-8-sig") as text:
            model = Model(text.read(MAX_SOURCE + 1), report)
    except OSError as error:
        raise Failure(f"{file}: {error.strerror}") from None
    except UnicodeError:
        raise Failure(f"{file}: this is not UTF-8 text; save it again as UTF-8") from None
    except ModelError:
        if file.suffix in (".yaml", ".yml"):
            raise Failure(f"{file}: solve takes one model; check a set with `verify`") from None
        raise
    if unknown := sorted(params.keys() - model.mentioned):
        known = f"; it has {', '.join(sorted(model.names))}" if model.names else ""
        raise Failure(f"{file}: the model has no parameter `{unknown[0]}`{known}")
    for name in params:
        if line := model.line_overwriting(name):
            raise ModelError(f"this line overwrites --param {name}: remove one of them", line)
    try:
        return bind(model, {name: _value(name, text) for name, text in params.items()})
    except MissingParameter as error:
        error.message += f" with --param {error.name}=VALUE"
        raise


def _value(name: str, text: str) -> Value:
    value = read_param(text, ()).value
    if isinstance(value, str) and (value == "pi" or not value.isidentifier()):
        try:
            return Formula(text).evaluate({})
        except FormulaError as error:
            raise Failure(f"--param {name}: {error}") from None
    return value


@contextmanager
def _progress_bar(trials: int) -> Iterator[Callable[[int], None]]:
    started = monotonic()
    bar = click.progressbar(length=trials, label="Simulating", file=sys.stderr)
    with ExitStack() as shown:

        def on_progress(done: int) -> None:
            if monotonic() - started > _QUIET_SECONDS and sys.stderr.isatty():
                if not bar.entered:
                    shown.enter_context(bar)
                bar.update(done - bar.pos)

        yield on_progress
