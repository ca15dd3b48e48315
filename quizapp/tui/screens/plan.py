"""Set the interview date, the daily minutes and the role."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from quizapp.progress.events import Plan
from quizapp.study.coach.agenda import agenda
from quizapp.study.plan import interview_date
from quizapp.study.roles import ROLES
from quizapp.study.stats import coming_week
from quizapp.text.english import long_date
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong
from quizapp.views import charts
from quizapp.views.plan import PlanError, describe, how_far, in_full, read_date, read_minutes

LOAD_WIDTH = 35


class RolePicker(Widget, can_focus=True):
    BINDINGS = [
        Binding("right", "turn(1)", "Role", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
    ]

    def __init__(self, role: str | None) -> None:
        super().__init__()
        self.role = role if role in ROLES else None

    def render(self) -> Content:
        return Content(" ").join(
            strong(f"[{role or 'any'}]") if role == self.role else muted(f" {role or 'any'} ")
            for role in (None, *ROLES)
        )

    def action_turn(self, step: int) -> None:
        roles = [None, *ROLES]
        self.role = roles[(roles.index(self.role) + step) % len(roles)]
        self.refresh()


class PlanScreen(Page):
    HEADING = "Plan"
    HELP = """
    Each part is optional: empty it to drop it.

    With a **date**, everything you have learnt is reviewed before it, and the last two days bring
    nothing new. With **minutes**, each day's practice stops on time, and days off never make a
    later day longer. The **role** sets the mix of puzzles, estimation, experiments and ML.
    """
    DEFAULT_CSS = """
    PlanScreen {
        .field { height: 3; }
        Label { width: 16; padding-top: 1; }
        Input, RolePicker { width: 44; height: 3; }
        RolePicker { border: round $secondary; padding: 0 1; }
        RolePicker:focus { border: round $primary; }
        #reading { height: 3; }
    }
    """
    BINDINGS = [
        Binding("enter", "save", "Save", priority=True),
        Binding("down", "app.focus_next", "Move", key_display="↑↓"),
        Binding("up", "app.focus_previous", show=False),
        Binding("ctrl+r", "clear", "Clear the plan"),
    ]

    def __init__(self) -> None:
        super().__init__()
        history = self.learner.history
        plan, day = history.plan, interview_date(history, self.learner.today)
        written = long_date(day) if day else ""
        self._date = Input(written, placeholder="such as 1 Feb", max_length=40)
        minutes = str(plan.minutes) if plan and plan.minutes else ""
        self._minutes = Input(minutes, placeholder="such as 45", max_length=9)
        self._role = RolePicker(plan.role if plan else None)
        self._reading = Static(id="reading")
        self._saved = Static()
        self._load = Static(classes="aside")

    def body(self) -> ComposeResult:
        fields = {"Interview date": self._date, "Minutes a day": self._minutes, "Role": self._role}
        rows = (Horizontal(Label(name), field, classes="field") for name, field in fields.items())
        form = Vertical(*rows, self._reading, self._saved, classes="column")
        yield Horizontal(form, self._load, classes="panels")

    def on_mount(self) -> None:
        self._show_saved()

    def _show_saved(self) -> None:
        learner = self.learner
        ahead = agenda(learner.history, learner.available(), learner.today)
        described = describe(learner.history.plan, ahead, learner.today)
        self._saved.update(lines(strong("Your plan"), *described))
        load = charts.load(coming_week(learner), LOAD_WIDTH)
        self._load.update(lines(strong("Reviews in the coming week"), "", *load))

    def _typed_plan(self) -> Plan:
        now, day, minutes = (
            self.learner.now(),
            self._date.value.strip(),
            self._minutes.value.strip(),
        )
        return Plan(
            at=now,
            interview=read_date(day, now.date()) if day else None,
            minutes=read_minutes(minutes) if minutes else None,
            role=self._role.role,
        )

    def on_input_changed(self) -> None:
        """Show how the date is being read. Half-typed text is no fault until it is saved."""
        today = self.learner.now().date()
        try:
            day = read_date(self._date.value, today)
        except PlanError:
            self._reading.update("")
        else:
            self._reading.update(muted(f"{'':<18}{in_full(day)}, {how_far(day, today)}"))

    def action_save(self) -> None:
        try:
            plan = self._typed_plan()
        except PlanError as error:
            self._reading.update(plain(f"! {error}", "$warning"))
            return
        self.learner.decide(plan)
        self._show_saved()
        self.app.tell("Plan saved.")

    def action_clear(self) -> None:
        self._date.value = self._minutes.value = ""
        self._role.role = None
        self._role.refresh()
        self.action_save()
