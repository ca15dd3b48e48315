"""Simulate a variant off the UI thread, and put the outcome into words."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content
from textual.widget import Widget
from textual.worker import get_current_worker

from quizapp.bank.values import as_float
from quizapp.bank.variant import Variant
from quizapp.model.errors import ModelError
from quizapp.solver.display import format_decimal
from quizapp.tui.text import muted, plain

if TYPE_CHECKING:
    from quizapp.model.simulate import Trace

TRIALS = 200_000
_GROUP = "simulation"


class Run(NamedTuple):
    variant: Variant
    summary: Content
    trace: "Trace | None"  # None when there is nothing to plot


def simulate_for(widget: Widget, variant: Variant, done: Callable[[Run], object]) -> None:
    """Replaces the widget's earlier run. `done` is called on the UI thread."""
    from quizapp.model.program import bind
    from quizapp.model.simulate import trace

    def work() -> None:
        assert variant.problem.model
        worker = get_current_worker()
        try:
            program = bind(variant.problem.model, variant.scope)
            found = trace(program, trials=TRIALS, cancelled=lambda: worker.is_cancelled)
            run = _summed_up(variant, found)
        except ModelError as error:
            run = Run(variant, muted(f"The simulation stopped: {error.message}"), None)
        if not worker.is_cancelled:
            widget.call_later(done, run)

    widget.run_worker(work, group=_GROUP, thread=True, exclusive=True)


def stop_simulating(widget: Widget) -> None:
    widget.workers.cancel_group(widget, _GROUP)


def _summed_up(variant: Variant, trace: "Trace") -> Run:
    assert variant.key
    estimate, key = trace.estimate, as_float(variant.key.value)
    if estimate.value is None or estimate.standard_error is None or estimate.warnings:
        return Run(
            variant, muted(f"The simulation cannot tell. {' '.join(estimate.warnings)}"), None
        )
    margin = 1.96 * estimate.standard_error
    found = f"{format_decimal(estimate.value)} ± {format_decimal(margin, 2)}"
    found += f" in {estimate.trials:,} trials"
    # Wide enough that a right key is all but never called into doubt.
    allowed = 5 * estimate.standard_error + float(variant.slack) + abs(key) * 1e-9
    if abs(estimate.value - key) <= allowed:
        summary = muted(f"Simulation agrees: {found}")
    else:
        summary = plain(f"! Simulation disagrees: {found}", "bold $warning")
    return Run(variant, summary, trace if len(trace.points) > 1 else None)
