"""The reference: formulas, distributions, tests, tables and the glossary."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Static

from quizapp.bank.reference import PAGES, Reference
from quizapp.text.english import counted
from quizapp.tui.background import in_spare_time
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.text import muted, plain
from quizapp.tui.widgets.containers import Horizontal, Vertical
from quizapp.tui.widgets.long_text import LongText


class ReferenceScreen(Page):
    HEADING = "Reference"
    HELP = """
    Type to search every page, or turn them with Tab. "By topic" has each lesson's formulas, and
    the glossary its terms.

    Looking something up does not count as a hint. A question's clock keeps running.
    """
    DEFAULT_CSS = """
    ReferenceScreen {
        #body { padding: 0 1 0 2; }
        #pages { margin-bottom: 1; }
    }
    """
    BINDINGS = [
        Binding("tab", "turn(1)", "Next page", priority=True, tooltip="Turn to the next page"),
        Binding("shift+tab", "turn(-1)", show=False, priority=True),
        Binding("right", "turn_by_arrow(1)", show=False, priority=True),
        Binding("left", "turn_by_arrow(-1)", show=False, priority=True),
        Binding("down", "scroll(2)", "Scroll", key_display="↑↓", priority=True),
        Binding("up", "scroll(-2)", show=False, priority=True),
        Binding("pagedown", "scroll(16)", show=False, priority=True),
        Binding("pageup", "scroll(-16)", show=False, priority=True),
        Binding("f2", "back", show=False),
    ]
    AUTO_FOCUS = "#search"

    _reference: Reference

    def __init__(self) -> None:
        super().__init__()
        self._page = next(iter(PAGES))
        self._query = Input(placeholder="Type to search", id="search", compact=True)
        self._tabs = Static(id="pages")
        self._text = LongText()

    def body(self) -> ComposeResult:
        with Horizontal(classes="panels"):
            yield Vertical(self._query, self._tabs, self._text, classes="column")

    def on_mount(self) -> None:
        self._open()

    def _open(self) -> None:
        self._reference = Reference(self.learner.catalog)
        in_spare_time(self, self._reference.prepare())
        self._show()

    def on_screen_resume(self) -> None:
        self._query.select_all()  # so that typing starts a new search
        if self._reference.catalog is not self.learner.catalog:
            self._open()

    def on_input_changed(self) -> None:
        self._show()

    def _show(self) -> None:
        query = self._query.value.strip()
        entries = self._reference.search(query) if query else self._reference.page(self._page)
        self._text.show(entries or [("Nothing matches", "Try fewer words.")])
        self.top_bar.show(status=counted(len(entries), "match", "matches") if query else "")
        tabs = (
            plain(title, "bold underline $primary")
            if name == self._page and not query
            else muted(title)
            for name, title in PAGES.items()
        )
        self._tabs.update(Content("  ").join(tabs))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn_by_arrow" or not self._query.value

    def action_turn(self, step: int) -> None:
        if not self._query.value:
            names = list(PAGES)
            self._page = names[(names.index(self._page) + step) % len(names)]
        with self.prevent(Input.Changed):
            self._query.value = ""
        self._show()

    action_turn_by_arrow = action_turn

    def action_scroll(self, lines: int) -> None:
        self._text.scroll_by(lines)


def open_reference(app: Shell) -> None:
    """One screen serves every visit, so that it opens where it was left."""
    if not app.is_screen_installed("reference"):
        app.install_screen(ReferenceScreen(), "reference")
    if app.get_screen("reference") not in app.screen_stack:
        app.push_screen("reference")
