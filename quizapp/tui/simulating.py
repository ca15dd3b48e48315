"""Simulate a variant off the UI thread, and put the outcome into words."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content
from textual.widget import Widget
from textual.worker import get_current_worker

from quizapp.bank.values import as_float
from quizapp.bank.variant import Variant
from quizapp.model.errors import ModelError
from quizapp.tui.text import muted, plain

if TYPE_CHECKING:
    from quizapp.model.simulation.simulate import Trace

TRIALS = 200_000
_CERTAINTY = 1 - 1e-6  # so that a right key is all but never called into doubt
_GROUP = "simulation"


class Run(NamedTuple):
    variant: Variant
    summary: Content
    trace: "Trace | None"  # None when the model failed


def simulate_for(widget: Widget, variant: Variant, done: Callable[[Run], object]) -> None:
    """Replaces the widget's earlier run. `done` is called on the UI thread."""
    from quizapp.model.checker.program import bind
    from quizapp.model.simulation.simulate import trace

    def work() -> None:
        claim = variant.key.claims[0]
        worker = get_current_worker()
        try:
            program = bind(claim.model, claim.scope)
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
    claim = variant.key.claims[0]
    estimate, key = trace.estimate, as_float(claim.value)
    interval = estimate.interval(_CERTAINTY)
    if estimate.value is None or interval is None or estimate.warnings:
        reason = "; ".join(estimate.warnings)
        return Run(variant, muted(f"The simulation cannot tell: {reason}"), trace)
    found = f"{estimate} in {estimate.trials:,} trials"
    if about := ", ".join(filter(None, [variant.label, claim.about])):
        found += f" ({about})"
    slack = float(claim.slack) + abs(key) * 1e-9
    if interval[0] - slack <= key <= interval[1] + slack:
        return Run(variant, muted(f"Simulation agrees: {found}"), trace)
    return Run(variant, plain(f"! Simulation disagrees: {found}", "bold $warning"), trace)
