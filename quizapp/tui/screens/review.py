"""Review: skills with their intervals, mistakes, pace and activity."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from quizapp.bank.entry import Entry
from quizapp.study.attempt import Attempt
from quizapp.study.sittings.practice import Request
from quizapp.study.skill.readiness import Grasp
from quizapp.study.skill.weak_spots import Area
from quizapp.study.stats import Mistake, Strength, stats_of
from quizapp.text.render import to_plain
from quizapp.tui.screens.missed import MissedScreen
from quizapp.tui.screens.page import Page
from quizapp.tui.text import GRASP_STYLES, lines, muted, plain, strong
from quizapp.tui.widgets.containers import Horizontal, Vertical
from quizapp.views import charts, drills, readiness

VIEWS = ("Skills", "Topics", "Readiness", "Mistakes", "Activity", "Drills")
ASIDE_WIDTH = 35
SKILLS_HEIGHT = 18  # rows; a taller window shows the commonest mistakes below them

_NONE = muted("None so far.")

Row = tuple[Content, Area | Mistake | None]  # a row with no subject cannot be selected


class ReviewScreen(Page):
    HEADING = "Review"
    HELP = """
    **Skill** (●) is your chance of solving an unseen problem of middle difficulty. It allows for
    how hard your questions were and favours recent answers. Hints and repeats count for less.
    The truth is inside the **range** (├─┤) about four times in five.

    **Week** is the change in skill over seven days, in points. **Time** is how long your right
    answers take against par: 1.0× is on par.

    **Readiness** maps the core topics of your role, judged only on problems you had not seen.
    A topic that you have met is **started** until it proves solid or shaky. Enter drills
    the topics that are not yet solid.

    **Drills** has your sprint scores and trading games. A move is **sound** if a quote held the
    fair value, a stake was near Kelly's, or a position or profit was right.
    """
    DEFAULT_CSS = """
    ReviewScreen {
        #views { margin-bottom: 1; }
        OptionList { height: 1fr; scrollbar-gutter: stable; }
        OptionList > .option-list--option-disabled { color: $foreground; }
    }
    """
    BINDINGS = [
        Binding("enter", "drill", "Drill", priority=True, tooltip="Practise the selected row"),
        Binding(
            "enter",
            "drill_unready",
            "Drill topics not yet solid",
            priority=True,
            tooltip="Practise the topics that are not yet solid",
        ),
        Binding("m", "missed", "Missed", tooltip="Its missed problems, with what you typed"),
        Binding("l", "lesson", "Lesson", tooltip="Open its lesson"),
        Binding("right", "turn(1)", "View", key_display="←→", priority=True),
        Binding("tab", "turn(1)", show=False, priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("down", "scroll(1)", show=False, priority=True),
        Binding("up", "scroll(-1)", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._stats = stats_of(self.learner)
        self._position = self.learner.position
        self._view = VIEWS[0]
        self._subjects: list[Area | Mistake | None] = []
        self._views = Static(id="views")
        self._list = OptionList()
        self._aside = Static(classes="aside")

    def body(self) -> ComposeResult:
        main = Vertical(self._views, self._list, classes="column")
        yield Horizontal(main, self._aside, classes="panels")

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def on_screen_resume(self) -> None:
        if self._position != self.learner.position:
            self._stats, self._position = stats_of(self.learner), self.learner.position
            self._show()

    @property
    def _selected(self) -> Area | Mistake | None:
        at = self._list.highlighted
        return self._subjects[at] if at is not None and at < len(self._subjects) else None

    def _show(self) -> None:
        self.top_bar.show(status=charts.totals(self._stats))
        views = (
            plain(f"[{view}]", "bold $primary") if view == self._view else muted(f" {view} ")
            for view in VIEWS
        )
        self._views.update(Content(" ").join(views))
        self._aside.update(lines(*self._activity(ASIDE_WIDTH)))

        selected, rows = self._selected, list(self._rows(self._list.size.width - 1))
        self._subjects = [subject for _, subject in rows]
        self._list.set_options(Option(text, disabled=not subject) for text, subject in rows)
        if selected and selected in self._subjects:
            self._list.highlighted = self._subjects.index(selected)
        else:
            self._list.action_first()
        self.refresh_bindings()

    def _rows(self, width: int) -> Iterator[Row]:
        figures = self._stats
        if self._view == "Skills":
            yield from _text(strong(charts.verdict(figures)), "")
            yield from _tables(width, Patterns=figures.patterns, Archetypes=figures.archetypes)
            if (spare := self._list.size.height - SKILLS_HEIGHT) >= 5 and figures.mistakes:
                yield from _text("")
                yield from self._mistakes(figures.mistakes[: (spare - 2) // 3])
        elif self._view == "Topics":
            yield from _tables(width, Topics=figures.topics)
        elif self._view == "Readiness":
            yield from _text(*self._map(width))
        elif self._view == "Mistakes":
            yield from self._mistakes(figures.mistakes)
            yield from _text("", strong("Patterns confused in Spot the pattern"))
            yield from _text(*figures.confusions) if figures.confusions else _text(_NONE)
        elif self._view == "Drills":
            yield from _text(*self._drills())
        else:
            half = width // 2
            calendar, load = self._calendar(half), self._load(half)
            pairs = zip_longest(calendar, load, fillvalue=Content())
            yield from _text(*(left.truncate(half, pad=True) + right for left, right in pairs))
            yield from _text("", strong("Time against par"), charts.pace(figures))

    def _drills(self) -> Iterator[Content | str]:
        if not (sections := drills.report(self.learner.history)):
            yield muted(
                "Your sprints and trading games will show here. Home has them under Drills."
            )
        for heading, rows in sections.items():
            yield strong(heading)
            yield from (*rows, "")

    def _map(self, width: int) -> Iterator[Content | str]:
        if not (core := self._stats.readiness):
            yield muted("None of the problems on offer belongs to a core topic.")
            return
        yield strong(readiness.title(self._stats.roles)) + muted(f"  {readiness.tally(core)}")
        yield muted(readiness.RULE)
        for row in readiness.grid(core, width):
            yield Content().join(plain(text, GRASP_STYLES[grasp]) for text, grasp in row)
        yield from ("", readiness.prospects(self._stats.outlook))

    def _unready(self) -> list[Area]:
        """The topics that Enter drills from the map."""
        core = self._stats.readiness if self._view == "Readiness" else {}
        return [Area("topic", name) for name, grasp in core.items() if grasp is not Grasp.SOLID]

    def _mistakes(self, mistakes: list[Mistake]) -> Iterator[Row]:
        yield from _text(strong("Mistakes you have made more than once"))
        examples = self.learner.answers([mistake.latest for mistake in mistakes])
        for mistake, example in zip(mistakes, examples, strict=True):
            name = strong(f"{mistake.times}× ") + plain(charts.mistake_name(mistake))
            latest = f"Last in “{example.title}”. {to_plain(example.explanation or '')}"
            yield lines(name, muted(latest)), mistake
        if not mistakes:
            yield from _text(_NONE)

    def _activity(self, width: int) -> list[Content]:
        return [*self._calendar(width), Content(), *self._load(width)]

    def _calendar(self, width: int) -> list[Content]:
        months, *days, key = charts.calendar(
            self._stats.activity, self._stats.today, (width - 7) // 2
        )
        return [strong("Answers each day"), muted(months), *map(plain, days), muted(key)]

    def _load(self, width: int) -> list[Content]:
        rows = charts.load(self._stats.load, width)
        return [strong("Reviews in the coming week"), Content(), *map(plain, rows)]

    def on_option_list_option_highlighted(self) -> None:
        """At the first or last selectable row, scroll on to show the text beyond it."""
        at = self._list.highlighted or 0
        if not any(self._subjects[:at]):
            self._list.scroll_home(animate=False)
        elif not any(self._subjects[at + 1 :]):
            self._list.scroll_end(animate=False)
        self.refresh_bindings()

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("drill")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        selected = self._selected
        if action == "scroll":
            return not any(self._subjects)  # elsewhere the arrows move the selection
        if action == "lesson":
            return isinstance(selected, Area) and (
                selected.level != "topic" or self.learner.catalog.has_lesson(selected.name)
            )
        if action == "drill_unready":
            return bool(self._unready())
        return selected is not None or action not in ("drill", "missed")

    def action_turn(self, step: int) -> None:
        self._view = VIEWS[(VIEWS.index(self._view) + step) % len(VIEWS)]
        self._show()

    def action_scroll(self, lines: int) -> None:
        self._list.scroll_relative(y=lines, animate=False, immediate=True)

    def action_drill(self) -> None:
        if isinstance(selected := self._selected, Area):
            self._practise(selected.covers)
        else:
            problems = {attempt.problem for attempt in self._misses()}
            self._practise(lambda entry: entry.id in problems)

    def action_drill_unready(self) -> None:
        areas = self._unready()
        self._practise(lambda entry: any(area.covers(entry) for area in areas))

    def _practise(self, is_wanted: Callable[[Entry], bool]) -> None:
        if entries := list(filter(is_wanted, self.learner.available())):
            self.app.practise(Request(entries))
        else:
            self.app.tell("No such problem is on offer.")

    def action_missed(self) -> None:
        selected = self._selected
        assert selected
        name = selected.name if isinstance(selected, Area) else charts.mistake_name(selected)
        if misses := self._misses():
            self.app.push_screen(MissedScreen(name, misses))
        else:
            self.app.tell(f"You have missed nothing in {name}.")

    def action_lesson(self) -> None:
        assert self._selected
        self.app.open_lesson(self._selected.name)

    def _misses(self) -> list[Attempt]:
        selected, attempts = self._selected, reversed(self.learner.history.attempts)
        assert selected
        return [attempt for attempt in attempts if attempt.missed and selected.covers(attempt)]


def _text(*rows: Content | str) -> Iterator[Row]:
    return ((lines(row or " "), None) for row in rows)


def _tables(width: int, **groups: list[Strength]) -> Iterator[Row]:
    table = charts.Table((each for group in groups.values() for each in group), width)
    for title, strengths in groups.items():
        name, scale, figures = table.heading(title)
        yield from _text(strong(name) + muted(scale + figures))
        for strength in charts.known_first(strengths):
            name, bar, figures = table.row(strength)
            shown = plain(bar, "$primary") if strength.skill.is_known else muted(bar)
            yield plain(name) + shown + plain(figures), strength.area
        yield from _text("")
    yield from _text(muted(charts.LEGEND))
