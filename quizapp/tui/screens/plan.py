"""Set the interview date, the daily minutes and the role."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from quizapp.progress.events import Plan
from quizapp.study.coach.agenda import forecast
from quizapp.study.plan import interview_date
from quizapp.study.roles import ROLES
from quizapp.text.english import long_date
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong
from quizapp.tui.widgets.containers import Horizontal, Vertical
from quizapp.views import charts
from quizapp.views.plan import (
    PlanError,
    check_apart,
    describe,
    how_far,
    in_full,
    read_date,
    read_minutes,
    read_topics,
)

LOAD_WIDTH = 35
_TOPICS_LISTED_BY = "Lessons, on Home,"


class RolePicker(Widget, can_focus=True):
    """Any number of roles. The first one ticked is the main one."""

    BINDINGS = [
        Binding("space", "tick", "Tick"),
        Binding("right", "turn(1)", "Role", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
    ]

    def __init__(self, roles: tuple[str, ...]) -> None:
        super().__init__()
        self.roles = [role for role in roles if role in ROLES]
        self._cursor = 0

    def render(self) -> Content:
        return Content("  ").join(
            plain(
                f"[{'x' if role in self.roles else ' '}] {role}",
                "reverse" if self.has_focus and at == self._cursor else "",
            )
            for at, role in enumerate(ROLES)
        )

    def action_turn(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(ROLES)
        self.refresh()

    def action_tick(self) -> None:
        role = list(ROLES)[self._cursor]
        if role in self.roles:
            self.roles.remove(role)
        else:
            self.roles.append(role)
        self.refresh()


class _TopicSuggester(SuggestFromList):
    """Completes the name after the last comma."""

    async def get_suggestion(self, value: str) -> str | None:
        typed = value.rpartition(",")[2].lstrip()
        name = typed and await super().get_suggestion(typed)
        return value + name[len(typed) :] if name else None


class PlanScreen(Page):
    HEADING = "Plan"
    HELP = """
    Each part is optional: empty it to drop it.

    With a **date**, what you have missed is reviewed before it, and the last two days bring no new
    method. With **minutes**, each day's practice stops on time, and days off never make a later
    day longer.

    A **role** brings its core topics first, and leaves out those it never needs. Half of the new
    problems come from the topics to **focus** on, and none from those to **skip**. Put commas
    between topics; the right arrow completes a name.
    """
    DEFAULT_CSS = """
    PlanScreen {
        .field { height: 1; margin-bottom: 1; }
        Label { width: 16; }
        Input, RolePicker { width: 1fr; max-width: 60; }
        RolePicker { height: 1; padding: 0 1; background: $surface; }
        RolePicker:focus { background: $primary 25%; }
        #reading { height: 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "save", "Save", priority=True),
        Binding("down", "app.focus_next", "Move", key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("ctrl+r", "clear", "Clear the plan"),
    ]

    def __init__(self) -> None:
        super().__init__()
        history = self.learner.history
        plan, day = history.plan, interview_date(history, self.learner.today)
        written = long_date(day) if day else ""
        self._date = Input(
            written, placeholder="such as 1 Feb, or in 3 weeks", max_length=40, compact=True
        )
        minutes = str(plan.minutes) if plan and plan.minutes else ""
        self._minutes = Input(
            minutes, placeholder="such as 45, or 1 hour", max_length=40, compact=True
        )
        self._role = RolePicker(plan.roles if plan else ())
        names = _TopicSuggester(self.learner.catalog.topics)
        self._focus, self._skip = (
            Input(
                ", ".join(topics), placeholder=f"such as {example}", suggester=names, compact=True
            )
            for topics, example in (
                (plan.focus if plan else (), "bayes-rule, power"),
                (plan.skip if plan else (), "time-series"),
            )
        )
        self._reading = Static(id="reading")
        self._saved = Static()
        self._load = Static(classes="aside")
        self._may_drop = self._entered()  # as saved, or as it stood when leaving was warned of

    def body(self) -> ComposeResult:
        fields = {
            "Interview date": self._date,
            "Minutes a day": self._minutes,
            "Roles": self._role,
            "Focus on": self._focus,
            "Skip": self._skip,
        }
        rows = (Horizontal(Label(name), field, classes="field") for name, field in fields.items())
        form = Vertical(*rows, self._reading, self._saved, classes="column")
        yield Horizontal(form, self._load, classes="panels")

    def on_mount(self) -> None:
        self._show_saved()

    def _show_saved(self) -> None:
        learner = self.learner
        self._saved.update(lines(strong("Your plan"), *describe(learner)))
        load = charts.load(forecast(learner.schedule(), learner.on_track()), LOAD_WIDTH)
        self._load.update(lines(strong("Reviews in the coming week"), "", *load))

    def _typed_plan(self) -> Plan:
        now = self.learner.now()
        with self._reading_of(self._date) as text:
            interview = read_date(text, now.date()) if text else None
        with self._reading_of(self._minutes) as text:
            minutes = read_minutes(text) if text else None
        with self._reading_of(self._focus) as text:
            focus = read_topics([text], self.learner, _TOPICS_LISTED_BY)
        with self._reading_of(self._skip) as text:
            skip = read_topics([text], self.learner, _TOPICS_LISTED_BY)
            check_apart(skip, focus)
        return Plan(
            at=now,
            interview=interview,
            minutes=minutes,
            role=next(iter(self._role.roles), None),
            other_roles=tuple(self._role.roles[1:]),
            skip=skip,
            focus=focus,
        )

    @contextmanager
    def _reading_of(self, field: Input) -> Iterator[str]:
        """Gives the field's text, and moves the cursor there if it is at fault."""
        try:
            yield field.value.strip()
        except PlanError:
            self.set_focus(field)
            raise

    def _entered(self) -> list[str]:
        fields = (self._date, self._minutes, self._focus, self._skip)
        return [*(field.value.strip() for field in fields), *self._role.roles]

    def may_leave(self) -> bool:
        if self._entered() == self._may_drop:
            return True
        self._may_drop = self._entered()
        warning = "! Not saved. Enter saves it; leaving again discards it."
        self._reading.update(plain(warning, "$warning"))
        return False

    def on_input_changed(self) -> None:
        """Show how the date is being read. Half-typed text is no fault until it is saved."""
        today = self.learner.now().date()
        try:
            day = read_date(self._date.value, today)
        except PlanError:
            self._reading.update("")
        else:
            self._reading.update(muted(f"{'':<17}{in_full(day)}, {how_far(day, today)}"))

    def action_save(self) -> None:
        try:
            plan = self._typed_plan()
        except PlanError as error:
            self._reading.update(plain(f"! {error}", "$warning"))
            return
        self.learner.decide(plan)
        self._may_drop = self._entered()
        self.on_input_changed()  # takes down any warning
        self._show_saved()
        self.app.tell("Plan saved.")

    def action_clear(self) -> None:
        self._date.value = self._minutes.value = self._focus.value = self._skip.value = ""
        self._role.roles = []
        self._role.refresh()
        self.action_save()
