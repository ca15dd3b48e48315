"""The way into a mock interview: resume one, or choose the role and length of a new one."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.roles import ROLES
from quizapp.study.sittings.mock import DEFAULT_MINUTES, Mock, planned_role
from quizapp.study.sittings.mock_scores import scores
from quizapp.tui.driver import start
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong

LENGTHS = (10, 20, 30, 45, 60)
RULES = (
    "Problems you have not seen, getting harder, against one clock. There are no hints, tags or "
    "verdicts until the debrief, and a close answer is not asked again. Have paper ready."
)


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
    ]

    def __init__(
        self, minutes: int | None = None, role: str | None = None, seed: int | None = None
    ) -> None:
        super().__init__()
        self._minutes = minutes or DEFAULT_MINUTES
        self._role = role or planned_role(self.learner.history)
        self._seed = seed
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
        rows += [_setting("r", "Role", roles), _setting("m", "Minutes", lengths)]
        if mock := self._unfinished:
            left = minutes_and_seconds(mock.seconds_left)
            waiting = (
                f"A mock is unfinished: {mock.position} of {mock.length} answered, {left} left."
            )
            rows += ["", plain(waiting, "bold $warning")]
        if earlier := list(scores(self.learner.history).values())[:-7:-1]:
            rows += ["", strong("Earlier mocks"), *(muted(str(score)) for score in earlier)]
        self._text.update(lines(*rows))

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

    def action_begin(self) -> None:
        self._sit(Mock.begin(self.learner, self._minutes, self._role, self._seed))

    action_begin_anew = action_begin

    def action_resume(self) -> None:
        assert self._unfinished
        self._sit(self._unfinished)

    def _sit(self, mock: Mock) -> None:
        self.app.pop_screen()
        start(self.app, mock)


def _setting(key: str, name: str, choices: dict[str, bool]) -> Content:
    shown = (strong(f"[{text}]") if on else muted(f" {text} ") for text, on in choices.items())
    return plain(f"{key}  ", "bold $primary") + f"{name:<9}" + Content(" ").join(shown)
