"""The panel in which a simulation converges on the key."""

from typing import TYPE_CHECKING

from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from quizapp.bank.values import as_float
from quizapp.bank.variant import Variant
from quizapp.solver.display import format_decimal
from quizapp.solver.numbers import Number
from quizapp.solver.tolerance import same_number
from quizapp.tui.simulating import Run, simulate_for, stop_simulating
from quizapp.tui.text import lines, muted, plain
from quizapp.tui.widgets.containers import Vertical

if TYPE_CHECKING:
    from quizapp.tui.widgets.plots import Plot

# The verdict is drawn before any of this work begins.
_DELAY = 0.08


class Simulation(Vertical):
    class Finished(Message):
        def __init__(self, run: Run) -> None:
            super().__init__()
            self.run = run

    def __init__(self) -> None:
        self._caption = Static()
        super().__init__(self._caption)
        self._plot: Plot | None = None
        self._variant: Variant | None = None
        self._said: Number | None = None

    def follow(self, variant: Variant, said: Number | None) -> None:
        """`said` is the learner's answer."""
        self._variant, self._said = variant, said
        self.display = False
        if variant.key.claims:
            self.app.set_timer(_DELAY, lambda: self._start(variant))

    def stop(self) -> None:
        self._variant = None
        stop_simulating(self)

    def _start(self, variant: Variant) -> None:
        if variant is self._variant:
            simulate_for(self, variant, self._show)

    async def _show(self, run: Run) -> None:
        from quizapp.tui.widgets.plots import Plot

        if self._plot is None:
            self._plot = Plot()
            await self.mount(self._plot)
        if run.variant is not self._variant:
            return
        self.post_message(self.Finished(run))
        if run.trace and len(run.trace.points) > 1:
            key = run.variant.key.claims[0].value
            said = None if self._said is None else as_float(self._said)
            self._plot.show_convergence(run.trace.points, as_float(key), said)
            self._caption.update(_caption(key, said))
            self.display = True


def _caption(key: Number, said: float | None) -> Content:
    legend = [
        plain("⠒⠒", "$primary") + muted(" estimate, with 95% band"),
        plain("──", "$success") + muted(f" key {format_decimal(key)}"),
    ]
    if said is not None:
        yours = "you" if same_number(said, key) else f"you {format_decimal(said)}"
        legend.append(plain("×", "$warning") + muted(f" {yours}"))
    heading = plain("The story, simulated", "bold $primary") + muted(" as trials are added")
    return lines(heading, Content("  ").join(legend))
