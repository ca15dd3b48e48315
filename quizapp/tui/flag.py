"""Flag a problem with a note, and suspend it if it should not be asked again."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Checkbox, Input, Static

from quizapp.bank.variant import Variant
from quizapp.study.learner import Learner


class FlagScreen(ModalScreen[bool]):
    """Its result is whether the problem was suspended."""

    BINDINGS = [
        Binding("enter", "save", "Save", priority=True),
        Binding("escape", "dismiss(False)", "Cancel"),
    ]

    def __init__(self, learner: Learner, variant: Variant) -> None:
        super().__init__()
        self._learner = learner
        self._variant = variant
        self._note = Input(placeholder="What is wrong, or worth remembering?", max_length=2000)
        self._suspend = Checkbox("Suspend it too, until brought back in the Library", compact=True)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = "Flag this problem"
            dialog.border_subtitle = "enter save · tab, space suspend · esc cancel"
            yield Static("The flag keeps these numbers. `quizapp flags` lists them all.")
            yield self._note
            yield self._suspend

    def action_save(self) -> None:
        problem = self._variant.problem.entry.id
        self._learner.flag(problem, self._variant.written, self._note.value)
        if self._suspend.value:
            self._learner.suspend(problem)
        self.notify("Flagged and suspended." if self._suspend.value else "Flagged.", timeout=3)
        self.dismiss(self._suspend.value)
