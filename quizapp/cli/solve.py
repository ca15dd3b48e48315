"""`quizapp solve`: answer a model, exactly where that is possible, and by simulation."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod
from pathlib import Path

import click

from quizapp.bank.parameters import RANGE
from quizapp.bank.values import read_param
from quizapp.cli.common import Failure, json_option, print_json
from quizapp.cli.options import param_option
from quizapp.meter import metered, stage
from quizapp.model.errors import MissingParameter, ModelError
from quizapp.model.limits import DEFAULT_TRIALS, MAX_ROWS, MAX_SOURCE, MAX_TRIALS
from quizapp.model.program import bind
from quizapp.model.reports import REPORTS
from quizapp.model.solving import Solution, solve_model
from quizapp.model.syntax.source import Model
from quizapp.plain.output import echo
from quizapp.solver.formula.formula import Formula
from quizapp.solver.numbers import FormulaError, Value
from quizapp.views.solving import solution_json, solution_lines, table_lines


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@param_option
@click.option("--report", type=click.Choice(REPORTS), help="Which summary is the answer.")
@click.option(
    "--trials",
    type=click.IntRange(1, MAX_TRIALS),
    help=f"How many trials to simulate.  [default: {DEFAULT_TRIALS:,}, or a few seconds' worth]",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Which random trials.")
@click.option("--only", type=click.Choice(["exact", "simulation"]), help="Use just one engine.")
@json_option
def solve(
    file: Path,
    params: dict[str, str],
    report: str | None,
    trials: int | None,
    seed: int,
    only: str | None,
    as_json: bool,
) -> None:
    """Answer the story in a model file.

    Gives the exact fraction where the draws are discrete, and a simulation's estimate beside it.
    A FILE of - reads standard input. A range, as in --param n=1..20, gives a table.
    """
    solved = partial(solve_model, trials=trials, seed=seed, only=only)
    try:
        model = _model(file, params, report)
        ranges = {name: span for name, text in params.items() if (span := _range(name, text))}
        values = {name: _value(name, text) for name, text in params.items() if name not in ranges}
        if ranges:
            _tabulate(model, values, ranges, solved, as_json)
            return
        with stage("Solving") as shown:
            on_progress = partial(shown.update, "Simulating", trials or DEFAULT_TRIALS)
            solution = solved(bind(model, values), on_progress=on_progress)
    except ModelError as error:
        advice = f" with --param {error.name}=VALUE" if isinstance(error, MissingParameter) else ""
        place = f"{file}:{error.line}" if error.line else file
        raise Failure(f"{place}: {error.message}{advice}") from None
    if as_json:
        print_json(solution_json(solution))
    else:
        echo("\n".join(solution_lines(solution)))
    if not solution.has_an_answer:
        raise SystemExit(1)


def _tabulate(
    model: Model,
    values: dict[str, Value],
    ranges: dict[str, range],
    solved: Callable[..., Solution],
    as_json: bool,
) -> None:
    """A fault at some values spoils only their rows, unless every row has one."""
    count = prod(span.stop - span.start for span in ranges.values())
    if count > MAX_ROWS:
        raise Failure(f"--param: a table may have at most {MAX_ROWS:,} rows, not {count:,}")
    rows: list[tuple[dict[str, int], Solution | ModelError]] = []
    for numbers in metered("Solving", product(*ranges.values()), count):
        setting = dict(zip(ranges, numbers, strict=True))
        try:
            rows.append((setting, solved(bind(model, values | setting), rows=count)))
        except ModelError as error:
            rows.append((setting, error))
    faults = [found for _, found in rows if isinstance(found, ModelError)]
    if len(faults) == count:
        raise faults[0]
    if as_json:
        print_json([{"params": setting, **_row_json(found)} for setting, found in rows])
    else:
        echo("\n".join(table_lines(rows)))
    if not all(isinstance(found, Solution) and found.has_an_answer for _, found in rows):
        raise SystemExit(1)


def _row_json(found: Solution | ModelError) -> dict[str, object]:
    return solution_json(found) if isinstance(found, Solution) else {"error": str(found)}


def _model(file: Path, params: dict[str, str], report: str | None) -> Model:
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
    return model


def _range(name: str, text: str) -> range | None:
    if not (match := RANGE.fullmatch(text.strip())):
        if ".." in text:
            raise Failure(f"--param {name}: a range is two whole numbers, as in {name}=1..20")
        return None
    low, high = int(match[1]), int(match[2])
    if low > high:
        raise Failure(f"--param {name}: this range is empty; write it as {high}..{low}")
    return range(low, high + 1)


def _value(name: str, text: str) -> Value:
    value = read_param(text, ()).value
    if isinstance(value, str) and (value == "pi" or not value.isidentifier()):
        try:
            return Formula(text).evaluate({})
        except FormulaError as error:
            raise Failure(f"--param {name}: {error}") from None
    return value
