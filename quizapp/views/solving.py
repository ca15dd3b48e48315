"""What is said of a solved model, by `quizapp solve` and the scratchpad alike."""

from collections.abc import Iterator

from quizapp.model.solving import Solution
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import Number, power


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
    for warning in solution.warnings:
        yield f"Note: {warning}."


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
    }


def exact_text(exact: Number) -> str | None:
    """A fraction, or the root of one; None where only a float is known."""
    if not isinstance(exact, float):
        return format_exact(exact)
    square = power(exact, 2)
    if isinstance(square, float):
        return None
    return f"{'-' if exact < 0 else ''}sqrt({format_exact(square)})"
