"""The way into a mock interview: resume one, or choose the role and length of a new one."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.roles import ROLES
from quizapp.study.sittings.mocks.mock import DEFAULT_MINUTES, Mock, Setup, planned_role
from quizapp.study.sittings.mocks.scores import HINT_COST, earlier_mocks
from quizapp.tui.driver import start
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, setting, strong
from quizapp.tui.widgets.containers import Vertical

LENGTHS = (10, 20, 30, 45, 60)
RULES = (
    "Problems you have not seen, against one clock: harder while you are right, and easier after a "
    "miss. There are no verdicts until the debrief, and a close answer is not asked again. "
    f"{HINT_COST} Have paper ready."
)
SHAPES = {
    None: "A ladder on one story, a spoken question, and a mix of the rest. "
    "A miss ends the ladder.",
    "quant": "Puzzles, a game, and a ladder on one story that climbs to general n or best play. "
    "A miss ends the ladder.",
    "data-science": "A running case in parts, spoken questions, and A/B testing.",
    "ml": "Concepts to explain aloud, a derivation, and the statistics inside models.",
}


class MockScreen(Page):
    HEADING = "Mock interview"
    HELP = f"""
    {RULES}

    Answers are saved as you give them and count towards your skills and reviews. If you quit part
    of the way through, the mock waits for you here.
    """
    BINDINGS = [
        Binding("enter", "begin", "Start"),
        Binding("enter", "resume", "Resume"),
        Binding("n", "begin_anew", "New mock", tooltip="End the unfinished mock and start another"),
        Binding("r", "next_role", "Role"),
        Binding("m", "next_length", "Minutes"),
        Binding("c", "toggle_calculator", "Calculator"),
    ]

    def __init__(self, setup: Setup = Setup()) -> None:  # noqa: B008
        super().__init__()
        self._setup = setup
        self._minutes = setup.minutes or DEFAULT_MINUTES
        self._role = setup.role or planned_role(self.learner.history)
        self._unfinished = Mock.unfinished(self.learner)
        self._text = Static()

    def body(self) -> ComposeResult:
        yield Vertical(self._text, classes="column")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        roles = {role or "any": role == self._role for role in (None, *ROLES)}
        lengths = {str(m): m == self._minutes for m in sorted({*LENGTHS, self._minutes})}
        rows: list[Content | str] = [RULES, ""]
        is_allowed = self._setup.calculator
        answers = {"expressions too": is_allowed, "final numbers only": not is_allowed}
        rows += [setting("r", "Role", roles), setting("m", "Minutes", lengths)]
        rows += [setting("c", "Answers", answers), "", muted(self._shape())]
        if mock := self._unfinished:
            left = minutes_and_seconds(mock.seconds_left)
            waiting = (
                f"A mock is unfinished: {mock.position} of {mock.length} answered, {left} left."
            )
            rows += ["", plain(waiting, "bold $warning")]
        if earlier := earlier_mocks(self.learner, 6):
            rows += ["", strong("Earlier mocks"), *map(muted, earlier)]
        self._text.update(lines(*rows))

    def _shape(self) -> str:
        entries = self._setup.entries
        return f"From the {len(entries):,} that you chose." if entries else SHAPES[self._role]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("resume", "begin_anew"):
            return self._unfinished is not None
        return action != "begin" or self._unfinished is None

    def action_next_role(self) -> None:
        roles = [None, *ROLES, None]
        self._role = roles[roles.index(self._role) + 1]
        self._show()

    def action_next_length(self) -> None:
        self._minutes = next((m for m in LENGTHS if m > self._minutes), LENGTHS[0])
        self._show()

    def action_toggle_calculator(self) -> None:
        self._setup = self._setup._replace(calculator=not self._setup.calculator)
        self._show()

    def action_begin(self) -> None:
        setup = self._setup._replace(minutes=self._minutes, role=self._role)
        self._sit(Mock.begin(self.learner, setup))

    action_begin_anew = action_begin

    def action_resume(self) -> None:
        assert self._unfinished
        self._sit(self._unfinished)

    def _sit(self, mock: Mock) -> None:
        self.app.pop_screen()
        start(self.app, mock)
