"""What a screen is for, and all of its keys."""

from inspect import cleandoc

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from quizapp.tui.text import key_table
from quizapp.tui.widgets.prose import Prose


class HelpScreen(ModalScreen[None]):
    BINDINGS = [Binding("escape,f1,question_mark,enter,q", "dismiss", "Close")]

    def __init__(self, page: Screen[None]) -> None:
        super().__init__()
        self._about = cleandoc(page.HELP or "")
        self._keys: dict[str, list[str]] = {}
        bindings = sorted(page.active_bindings.values(), key=lambda active: not active.binding.show)
        for node, binding, enabled, _ in bindings:
            is_ours = binding.show or (node is page and binding.tooltip)
            if enabled and is_ours and binding.key not in ("f1", "ctrl+p"):
                meaning = binding.tooltip or binding.description
                self._keys.setdefault(meaning, []).append(page.app.get_key_display(binding))
        self._keys |= {
            "Go to any screen, or change the theme": ["ctrl+p", "ctrl+o"],
            "Quit": ["ctrl+q", "ctrl+c"],
        }

    def compose(self) -> ComposeResult:
        keys = {" ".join(keys).replace("^", "ctrl+"): does for does, keys in self._keys.items()}
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "Help"
            dialog.border_subtitle = "↑↓ scroll · esc close"
            yield Prose(self._about)
            yield Static(key_table(keys), classes="spaced")
