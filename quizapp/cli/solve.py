"""`quizapp solve`: answer a model, exactly where that is possible, and by simulation."""

from __future__ import annotations

import sys
from contextlib import ExitStack
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from quizapp.cli.common import Failure, json_option, print_json
from quizapp.cli.options import param_option
from quizapp.model.errors import MissingParameter, ModelError
from quizapp.model.limits import MAX_SOURCE, MAX_TRIALS
from quizapp.model.reports import REPORTS
from quizapp.plain.output import echo

if TYPE_CHECKING:
    from quizapp.model.program import Program
    from quizapp.model.simulation.estimate import Estimate
    from quizapp.solver.numbers import Number, Value

_QUIET_SECONDS = 0.7  # before a progress bar is worth showing


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@param_option
@click.option("--report", type=click.Choice(REPORTS), help="Which summary is the answer.")
@click.option(
    "--trials",
    type=click.IntRange(1, MAX_TRIALS),
    default=1_000_000,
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
    from quizapp.model.engines import MustSimulate, Solved, choose_engine

    exact = estimate = None
    warnings = []
    try:
        program = _program(file, params, report)
        match None if only == "simulation" else choose_engine(program):
            case Solved(value):
                exact = value
            case MustSimulate(reason):
                warnings.append(f"there is no exact answer, because {reason}")
        try:
            estimate = None if only == "exact" else _simulated(program, trials, seed)
        except ModelError as error:
            if exact is None:
                raise
            warnings.append(f"there is no simulation, because {error.message}")
    except ModelError as error:
        raise Failure(f"{file}{f':{error.line}' if error.line else ''}: {error.message}") from None
    warnings += estimate.warnings if estimate else ()
    if as_json:
        print_json(_as_json(program.report, exact, estimate, warnings))
    else:
        _print(program.report, exact, estimate, warnings)
    if exact is None and not (estimate and (estimate.kept or estimate.unfinished)):
        raise SystemExit(1)


def _program(file: Path, params: dict[str, str], report: str | None) -> Program:
    from quizapp.model.program import bind
    from quizapp.model.syntax.source import Model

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
    from quizapp.bank.values import read_param
    from quizapp.solver.formula.formula import Formula
    from quizapp.solver.numbers import FormulaError

    value = read_param(text, ()).value
    if isinstance(value, str) and (value == "pi" or not value.isidentifier()):
        try:
            return Formula(text).evaluate({})
        except FormulaError as error:
            raise Failure(f"--param {name}: {error}") from None
    return value


def _simulated(program: Program, trials: int, seed: int) -> Estimate:
    from quizapp.model.simulation.simulate import simulate

    started = monotonic()
    bar = click.progressbar(length=trials, label="Simulating", file=sys.stderr)
    with ExitStack() as shown:

        def on_progress(done: int) -> None:
            if monotonic() - started > _QUIET_SECONDS and sys.stderr.isatty():
                if not bar.entered:
                    shown.enter_context(bar)
                bar.update(done - bar.pos)

        return simulate(program, trials=trials, seed=seed, on_progress=on_progress)


def _exact_text(exact: Number) -> str | None:
    """A fraction, or the root of one; None where only a float is known."""
    from quizapp.solver.display import format_exact
    from quizapp.solver.numbers import power

    if not isinstance(exact, float):
        return format_exact(exact)
    square = power(exact, 2)
    if isinstance(square, float):
        return None
    return f"{'-' if exact < 0 else ''}sqrt({format_exact(square)})"


def _as_json(
    report: str, exact: Number | None, estimate: Estimate | None, warnings: list[str]
) -> dict[str, object]:
    interval = estimate.interval() if estimate else None
    return {
        "report": report,
        "exact": None if exact is None else _exact_text(exact),
        "value": float(exact) if exact is not None and -1e308 < exact < 1e308 else None,
        "estimate": estimate and estimate.value,
        "standard_error": estimate and estimate.standard_error,
        "interval": interval,
        "trials": estimate and estimate.trials,
        "kept": estimate and estimate.kept,
        "warnings": warnings,
    }


def _print(
    report: str, exact: Number | None, estimate: Estimate | None, warnings: list[str]
) -> None:
    from quizapp.solver.display import format_decimal

    if exact is not None:
        text, decimal = _exact_text(exact), format_decimal(exact, 10)
        shown = text if text == decimal else f"{text} ≈ {decimal}"
        echo(f"Exact {report}: {shown}" if text else f"Solved {report}: about {decimal}")
    if estimate:
        trials = f"{estimate.trials:,} trials"
        if estimate.kept < estimate.trials and not estimate.unfinished:
            trials = f"{estimate.kept:,} kept of {trials}"
        interval = f"95% interval {span}; " if (span := estimate.span()) else ""
        echo(f"Simulated {report}: {estimate} ({interval}{trials})")
    for warning in warnings:
        echo(f"Note: {warning}.")
