"""The topics, each after its prerequisites, with a search of their lessons."""

from collections import Counter

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Static

from quizapp.bank.search import Search
from quizapp.bank.topics import Topic
from quizapp.text.english import counted, series
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain
from quizapp.tui.widgets.rows import Rows


class TopicsScreen(Page):
    HEADING = "Lessons"
    HELP = """
    Each topic has a five-minute lesson, and comes after those that it builds on. Type to search
    their names, terms and text.

    On the right is how many of the topic's problems you have tried.
    """
    DEFAULT_CSS = """
    TopicsScreen {
        #search { margin-bottom: 1; }
        #about { height: 4; border-top: solid $panel; padding: 0 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "read", "Read", priority=True, tooltip="Open the lesson"),
        Binding("down", "move(1)", "Choose", key_display="↑↓", priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("pagedown", "move(10)", show=False, priority=True),
        Binding("pageup", "move(-10)", show=False, priority=True),
        Binding("f2", "app.reference", "Reference", tooltip="Glossary, formulas and tables"),
    ]
    AUTO_FOCUS = "#search"

    def __init__(self) -> None:
        super().__init__()
        self._search = Search.of(self.learner.catalog)
        self._listed: list[Topic] = []
        self._totals = Counter(entry.topic for entry in self.learner.catalog.entries.values())
        self._tried: Counter[str | None] = Counter()
        self._query = Input(placeholder="Type to search", id="search", compact=True)
        self._rows = Rows(self._row)
        self._rows.can_focus = False
        self._about = Static(id="about")

    def body(self) -> ComposeResult:
        yield from (self._query, self._rows, self._about)

    def on_mount(self) -> None:
        self._list()

    def on_screen_resume(self) -> None:
        entries, tried = self.learner.catalog.entries, self.learner.history.by_problem
        self._tried = Counter(entries[problem].topic for problem in tried if problem in entries)
        self._rows.refresh()

    def on_input_changed(self) -> None:
        self._list()

    def _list(self) -> None:
        self._listed = self._search.lessons(self._query.value)
        self._rows.show(len(self._listed))
        self.top_bar.show(status=counted(len(self._listed), "lesson"))

    def _row(self, number: int, width: int) -> Content:
        topic = self._listed[number]
        tried = muted(f"{self._tried[topic.name]} of {self._totals[topic.name]} ".rjust(12))
        return plain(topic.title).truncate(max(width - 12, 8), ellipsis=True, pad=True) + tried

    def on_rows_moved(self) -> None:
        if not self._listed:
            self._about.update(muted("No lesson matches. Try fewer words."))
            return
        topic = self._listed[self._rows.cursor]
        facts = {
            "Builds on  ": ", ".join(topic.needs),
            "Core for   ": series(topic.core_for),
            "Covers     ": ", ".join(topic.also_called),
        }
        rows = (muted(label) + plain(text) for label, text in facts.items() if text)
        self._about.update(lines(*rows))

    def action_move(self, rows: int) -> None:
        self._rows.action_move(rows)

    def action_read(self) -> None:
        if self._listed:
            self.app.open_lesson(self._listed[self._rows.cursor].name)
