"""Flag a problem with a note, and suspend it if it should not be asked again."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from quizapp.bank.variant import Variant
from quizapp.study.learner import Learner
from quizapp.tui.text import key_table


class FlagScreen(ModalScreen[bool]):
    """Dismisses with whether the problem was suspended."""

    BINDINGS = [
        Binding("enter", "save(False)", "Flag", priority=True),
        Binding("ctrl+s", "save(True)", "Flag and suspend"),
        Binding("escape", "dismiss(False)", "Cancel"),
    ]

    def __init__(self, learner: Learner, variant: Variant) -> None:
        super().__init__()
        self._learner = learner
        self._variant = variant
        self._note = Input(placeholder="What is wrong, or worth remembering?", max_length=2000)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = "Flag this problem"
            yield Static("The flag keeps these numbers. The Library lists all that are flagged.")
            yield self._note
            keys = {
                "enter": "Flag it",
                "ctrl+s": "Flag it, and suspend it until you bring it back in the Library",
                "esc": "Cancel",
            }
            yield Static(key_table(keys))

    def action_save(self, suspend: bool) -> None:
        problem = self._variant.problem.entry.id
        self._learner.flag(problem, self._variant.written, self._note.value)
        if suspend:
            self._learner.suspend(problem)
        self.notify("Flagged and suspended." if suspend else "Flagged.", timeout=3)
        self.dismiss(suspend)
