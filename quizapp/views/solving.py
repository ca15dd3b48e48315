"""What is said of a solved model, by `quizapp solve` and the scratchpad alike."""

from collections.abc import Iterator, Mapping, Sequence

from quizapp.model.errors import ModelError
from quizapp.model.solving import Solution
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import Number, power
from quizapp.views.policy import policy_json, policy_lines

_LONGEST_FRACTION = 40  # characters, in a table


def solution_lines(solution: Solution) -> Iterator[str]:
    report, exact, estimate = solution.report, solution.exact, solution.estimate
    if exact is not None:
        text, decimal = exact_text(exact), format_decimal(exact, 10)
        shown = text if text == decimal else f"{text} ≈ {decimal}"
        yield f"Exact {report}: {shown}" if text else f"Solved {report}: about {decimal}"
    if estimate:
        trials = f"{estimate.trials:,} trials"
        if estimate.kept < estimate.trials and not estimate.unfinished:
            trials = f"{estimate.kept:,} kept of {trials}"
        interval = f"95% interval {span}; " if (span := estimate.span()) else ""
        yield f"Simulated {report}: {estimate} ({interval}{trials})"
    yield from policy_lines(solution.policy or ())
    for warning in solution.warnings:
        yield f"Note: {warning}."


def table_lines(rows: Sequence[tuple[Mapping[str, int], Solution | ModelError]]) -> Iterator[str]:
    """A line for each setting of the parameters, and then each note that any of them has."""
    report = next((found.report for _, found in rows if isinstance(found, Solution)), "answer")
    cells = [[*rows[0][0], report.capitalize(), "How"]]
    notes: dict[str, None] = {}
    for params, found in rows:
        cells.append([*map(str, params.values()), *_answer_cells(found)])
        if isinstance(found, Solution) and found.exact is None:
            notes |= dict.fromkeys(found.warnings)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for *numbers, answer, how in cells:
        yield "  ".join([*map(str.rjust, numbers, widths), answer.ljust(widths[-2]), how])
    for note in notes:
        yield f"Note: {note}."


def _answer_cells(found: Solution | ModelError) -> tuple[str, str]:
    if isinstance(found, ModelError):
        return "fault", str(found)
    if found.exact is not None:
        text, decimal = exact_text(found.exact) or "", format_decimal(found.exact, 10)
        is_worth_showing = text not in ("", decimal) and len(text) <= _LONGEST_FRACTION
        return decimal, f"exact, {text}" if is_worth_showing else "exact"
    if found.estimate:
        return str(found.estimate), f"{found.estimate.trials:,} trials"
    return "no answer", "not solved"


def solution_json(solution: Solution) -> dict[str, object]:
    exact, estimate = solution.exact, solution.estimate
    return {
        "report": solution.report,
        "exact": None if exact is None else exact_text(exact),
        "value": float(exact) if exact is not None and -1e308 < exact < 1e308 else None,
        "estimate": estimate and estimate.value,
        "standard_error": estimate and estimate.standard_error,
        "interval": estimate.interval() if estimate else None,
        "trials": estimate and estimate.trials,
        "kept": estimate and estimate.kept,
        "warnings": solution.warnings,
        "policy": None if solution.policy is None else policy_json(solution.policy),
    }


def exact_text(exact: Number) -> str | None:
    """A fraction, or the root of one; None where only a float is known."""
    if not isinstance(exact, float):
        return format_exact(exact)
    square = power(exact, 2)
    if isinstance(square, float):
        return None
    return f"{'-' if exact < 0 else ''}sqrt({format_exact(square)})"
