"""Simulate a variant off the UI thread, and put the outcome into words."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, assert_never

from textual.content import Content
from textual.widget import Widget
from textual.worker import get_current_worker

from quizapp.bank.variant import Variant
from quizapp.meter import Cancelled
from quizapp.model.errors import ModelError
from quizapp.model.target import Target
from quizapp.tui.background import checkpoint_of
from quizapp.tui.text import muted, plain

if TYPE_CHECKING:
    from quizapp.model.agreement import Comparison
    from quizapp.model.simulation.simulate import Trace

TRIALS = 200_000
_STEPS = 40_000_000  # to check the key; a suspect one gets all that `verify` would give it
_MOST_POLICY_LINES = 500
_GROUP = "simulation"


class Run(NamedTuple):
    variant: Variant
    summary: Content
    trace: "Trace | None"  # None when the model failed
    policy: Sequence[str] = ()  # best play, where the model decides
    disagrees: bool = False  # with the key
    is_refused: bool = False  # the model cannot run with these numbers, however long it is given


def simulate_for(widget: Widget, variant: Variant, done: Callable[[Run], object]) -> None:
    """Replaces the widget's earlier run. `done` is called on the UI thread."""

    def work() -> None:
        checkpoint = checkpoint_of(get_current_worker())
        with suppress(Cancelled):
            checkpoint()  # the key that began it is drawn first
            run = _run(variant, checkpoint)
            checkpoint()
            widget.call_later(done, run)

    widget.run_worker(work, group=_GROUP, thread=True, exclusive=True)


def _run(variant: Variant, checkpoint: Callable[[], None]) -> Run:
    from quizapp.model.agreement import Comparer, effort_of
    from quizapp.model.exact.budget import giving_way_to
    from quizapp.model.machine.runtime.execution import OutOfSteps
    from quizapp.model.program import bind
    from quizapp.model.simulation.simulate import trace
    from quizapp.model.solving import policy_of
    from quizapp.views.policy import policy_lines

    claim = variant.key.claims[0]
    about = ", ".join(filter(None, [variant.label, claim.about]))
    target = Target(claim.value, claim.slack, variant.kind == "probability")
    try:
        with giving_way_to(checkpoint):
            program = bind(claim.model, claim.scope)
            found = trace(program, trials=TRIALS, checkpoint=checkpoint)
            comparison = Comparer(checkpoint=checkpoint).compare(program, target, effort_of(_STEPS))
            policy = policy_lines(policy_of(program) or (), _MOST_POLICY_LINES)
    except ModelError as error:
        summary = muted(f"The simulation stopped: {error.message}")
        return Run(variant, summary, None, is_refused=not isinstance(error, OutOfSteps))
    summary = _in_words(comparison, found, about)
    return Run(variant, summary, found, policy, disagrees=comparison.status == "disagrees")


def stop_simulating(widget: Widget) -> None:
    widget.workers.cancel_group(widget, _GROUP)


def _in_words(comparison: "Comparison", trace: "Trace", about: str) -> Content:
    """The verdict is `verify`'s own. The plotted run only supplies figures for an exact one."""
    estimate = comparison.estimate or trace.estimate
    is_usable = estimate.value is not None and not estimate.warnings
    figures = f"{estimate} in {estimate.trials:,} trials"
    where = f" ({about})" if about else ""
    match comparison.status:
        case "exact" | "agrees" if is_usable:
            return muted(f"Simulation agrees: {figures}{where}")
        case "exact" | "agrees":
            return muted(f"The model of the story agrees{where}")
        case "inconclusive":
            return muted(f"The simulation cannot tell: {'; '.join(estimate.warnings) or figures}")
        case "disagrees":
            found = figures if is_usable and comparison.estimate else comparison.message
            return plain(f"! Simulation disagrees: {found}{where}", "bold $warning")
        case _:
            assert_never(comparison.status)
