"""The Library: search every problem, see its status and history, and manage your own sets."""

from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Select

from quizapp.bank.entry import Entry
from quizapp.bank.faults import Fault, ProblemError
from quizapp.bank.search import Search
from quizapp.bank.tags import ARCHETYPES, PAR_MINUTES, PATTERNS
from quizapp.bank.topics import Topic
from quizapp.bank.variant import draw
from quizapp.progress.events import Flag
from quizapp.study.search import STATUSES, Index
from quizapp.study.sittings.practice import Request
from quizapp.text.english import counted, day_in_words, long_date, short_date
from quizapp.text.markdown.escaping import as_text
from quizapp.tui.background import in_spare_time
from quizapp.tui.editing import edit
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.text import muted, plain
from quizapp.tui.widgets.containers import Container, Horizontal, VerticalScroll
from quizapp.tui.widgets.prose import Sections
from quizapp.tui.widgets.rows import Rows

RECENT = 6  # attempts listed for a problem


class LibraryScreen(Page):
    HEADING = "Library"
    HELP = """
    The search looks in names, tags, questions, solutions and lessons, and lists the best matches
    first. Tab reaches the filters. No answer is shown here, so browsing spoils nothing.

    `f` adds a file of your own questions: an Anki deck, notes, a spreadsheet or a problem set.
    """
    DEFAULT_CSS = """
    LibraryScreen {
        #finder { height: auto; margin-bottom: 1; }
        #search { width: 1fr; }
        #filters { width: 60; height: 1; }
        Select { width: 14; margin-left: 1; }
        &.-wide #finder { layout: horizontal; }
        SelectOverlay { width: 22; max-height: 16; background: $panel; }
        #detail { height: 8; border-top: solid $panel; padding: 0 1; }
        &.-wide #panes { layout: horizontal; }
        &.-wide Rows { width: 3fr; }
        &.-wide #detail { width: 2fr; height: 1fr; border: none; padding: 0 1 0 3; }
    }
    """
    BINDINGS = [
        Binding("enter", "practise_one", "Practise", tooltip="Practise the selected problem"),
        Binding("enter", "read", "Read", tooltip="Open the selected lesson"),
        Binding("a", "practise_all", "Practise all", tooltip="Practise all that are listed"),
        Binding("slash", "search", "Search"),
        Binding("n", "new_problem", "New", tooltip="Add a problem with a small form"),
        Binding("f", "add_file", "Add a file", tooltip="Add a deck, notes or a spreadsheet"),
        Binding("e", "edit", "Edit", tooltip="Open one of your own problems in $EDITOR"),
        Binding("s", "suspend", "Suspend", tooltip="Suspend the problem, or bring it back"),
        Binding("t", "switch_sets", "Sets", tooltip="Switch sets on and off"),
        Binding("down", "browse", "Results", priority=True, tooltip="Leave the search box"),
    ]
    AUTO_FOCUS = "Rows"

    _index: Index
    _indexed: object = None  # the state that it was built from

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[Entry | Fault | Topic] = []
        self._respelt: str | None = None  # offered when the search finds nothing
        self._search = Input(placeholder="/ to search", id="search", compact=True)
        self._tag = _filter("any tag", [*PATTERNS, *ARCHETYPES])
        self._level = _filter("any level", [f"level {level}" for level in PAR_MINUTES])
        self._status = _filter("any status", [*STATUSES, "flagged"])
        self._set = _filter("any set", [])
        self._rows = Rows(self._row)
        self._detail = Sections()

    def body(self) -> ComposeResult:
        filters = Horizontal(self._tag, self._level, self._status, self._set, id="filters")
        yield Container(self._search, filters, id="finder")
        yield Container(self._rows, VerticalScroll(self._detail, id="detail"), id="panes")

    def afresh(self) -> Self:
        """Without the search, the filters and the selection of an earlier visit."""
        self._indexed, self._listed = None, []
        if self.is_mounted:
            with self.prevent(Input.Changed, Select.Changed):
                self._search.clear()
                for select in self.query(Select):
                    select.clear()
            self.action_browse()
        return self

    def on_screen_resume(self) -> None:
        if self.is_active and self._indexed != self._state():
            self.reload()

    def _state(self) -> object:
        return self.learner.today, self.learner.position, self.learner.catalog

    def reload(self, select: str | None = None) -> None:
        self._index, self._indexed = Index(self.learner), self._state()
        in_spare_time(self, Search.of(self.learner.catalog).prepare())
        names = sorted({entry.set for entry in self.learner.catalog.entries.values()})
        chosen = self._set.selection
        with self.prevent(Select.Changed):
            self._set.set_options((plain(name), name) for name in names)
            if chosen in names:
                self._set.value = chosen
        self._list(select or (self._entry and self._entry.id))

    def _list(self, select: str | None = None) -> None:
        query = self._search.value
        matches, lessons = self._index.search(query), self._index.lessons(query)
        found = self._filtered(matches)
        is_blank = not (matches or lessons or self.learner.catalog.faults)
        self._respelt = Search.of(self.learner.catalog).respelt(query) if is_blank else None
        self._listed = [*self.learner.catalog.faults, *lessons, *found]
        ids = [item.id if isinstance(item, Entry) else "" for item in self._listed]
        first = len(ids) - len(found) if lessons and found else 0
        self._rows.show(len(ids), ids.index(select) if select in ids else first)
        total = counted(len(self.learner.catalog.entries), "problem")
        self.top_bar.show(status=f"{len(found):,} of {total}")

    def _filtered(self, entries: list[Entry]) -> list[Entry]:
        if tag := self._tag.selection:
            entries = [each for each in entries if tag in (each.archetype, *each.patterns)]
        if level := self._level.selection:
            entries = [each for each in entries if level == f"level {each.difficulty}"]
        if name := self._set.selection:
            entries = [each for each in entries if each.set == name]
        if (status := self._status.selection) == "flagged":
            return [each for each in entries if each.id in self._index.flagged]
        return [e for e in entries if self._index.status(e) == status] if status else entries

    def on_input_changed(self) -> None:
        self._list()

    def on_select_changed(self) -> None:
        self._list()

    def on_input_submitted(self) -> None:
        if self._respelt:
            self._search.value = self._respelt
        self.action_browse()

    def action_search(self) -> None:
        self.set_focus(self._search)

    def action_browse(self) -> None:
        self.set_focus(self._rows)

    @property
    def _selected(self) -> Entry | Fault | Topic | None:
        return self._listed[self._rows.cursor] if self._listed else None

    @property
    def _entry(self) -> Entry | None:
        return self._selected if isinstance(self._selected, Entry) else None

    def _row(self, number: int, width: int) -> Content:
        item = self._listed[number]
        if isinstance(item, Fault):
            return plain(f"{'! fault':<12}{item.message}", "$warning")
        if isinstance(item, Topic):
            return plain(f"{'lesson':<12}", "$primary") + plain(item.title)
        entry, word = item, self._index.status(item)
        style = "bold" if word in ("due", "part-way") else ""
        status = plain(word + " ⚑" * (entry.id in self._index.flagged), style)
        tag = next(iter(entry.patterns), entry.topic or "") if entry.is_built_in else entry.set
        return Content.assemble(
            status.truncate(12, pad=True),
            plain(entry.title).truncate(max(width - 33, 8), ellipsis=True, pad=True),
            muted(f" {entry.difficulty}  {tag}"),
        )

    def on_rows_moved(self) -> None:
        if isinstance(self._selected, Fault):
            self._detail.show([("Left out, until this is mended", f"```\n{self._selected}\n```")])
        elif isinstance(topic := self._selected, Topic):
            self._detail.show([(topic.title, ", ".join(topic.also_called))])
        elif self._entry:
            self._detail.show(self._about(self._entry))
        elif self._respelt:
            offer = f"Did you mean “{as_text(self._respelt)}”? Enter in the search box takes it."
            self._detail.show([("Nothing matches", offer)])
        else:
            self._detail.show([("Nothing matches", "Try fewer words, or clear a filter.")])
        self.refresh_bindings()

    def _about(self, entry: Entry) -> list[tuple[str, str]]:
        learner = self.learner
        try:
            question = draw(learner.catalog.problem(entry.id), 0).question
        except ProblemError as error:
            question = f"This problem cannot be asked: {error}."
        attempts = learner.history.by_problem.get(entry.id, ())
        recent = ", ".join(
            f"{a.verdict.word.lower()} {short_date(a.day)}" for a in attempts[: -RECENT - 1 : -1]
        )
        due = learner.next_review(entry.id)
        history = ""
        if due and attempts:  # an unseen problem's family may be due, but it is not
            history = f"Due {day_in_words(due, learner.today)}. Latest: {recent}.\n\n"
        if learner.history.unfinished_parts(entry.id):
            history = f"Left between its parts. It goes on from there.\n\n{history}"
        notes = [flag for flag in learner.history.events(Flag) if flag.problem == entry.id]
        return [
            (entry.id, history + question),
            *((f"Flagged {long_date(flag.at)}", flag.note or "No note.") for flag in notes),
            ("Tags", " · ".join(entry.tags)),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "search":
            return self.focused is not self._search
        if action == "browse":
            return self.focused is self._search
        if action == "edit":
            is_own = self._entry is not None and not self._entry.is_built_in
            return is_own or isinstance(self._selected, Fault)
        if action == "read":
            return isinstance(self._selected, Topic)
        return self._entry is not None or action not in ("practise_one", "practise_all", "suspend")

    def action_back(self) -> None:
        if self.focused is self._rows:
            super().action_back()
        else:
            self.action_browse()

    def action_practise_one(self) -> None:
        assert self._entry
        self.app.practise(Request([self._entry]))

    def action_read(self) -> None:
        assert isinstance(self._selected, Topic)
        self.app.open_lesson(self._selected.name)

    def action_practise_all(self) -> None:
        self.app.practise(Request([s for s in self._listed if isinstance(s, Entry)]))

    def action_suspend(self) -> None:
        assert self._entry
        self.learner.suspend(self._entry.id, self._entry.id not in self.learner.history.suspended)
        self.reload()

    def action_switch_sets(self) -> None:
        from quizapp.tui.screens.sets import SetsScreen

        self.app.push_screen(SetsScreen())

    def action_new_problem(self) -> None:
        from quizapp.tui.screens.new_problem import NewProblemScreen

        self.app.push_screen(NewProblemScreen(self.reload))

    def action_add_file(self) -> None:
        from quizapp.tui.screens.add_file import AddFileScreen

        self.app.push_screen(AddFileScreen(self.reload))

    def action_edit(self) -> None:
        place = self._selected
        assert isinstance(place, Entry | Fault)
        edit(self.app, place.file, place.line, self.reload)


def open_library(app: Shell) -> None:
    app.push_screen(LibraryScreen.kept(app).afresh())


def _filter(prompt: str, values: list[str]) -> Select[str]:
    return Select([(value, value) for value in values], prompt=prompt, compact=True)
