"""A sprint's question, under bars that show the pace."""

from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from quizapp.study.drills.records import Subject
from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.sprint import MARKING, Sprint
from quizapp.tui.screens.turn import AskingScreen
from quizapp.tui.text import lines, muted, plain, strong
from quizapp.tui.widgets.answer_box import AnswerBox
from quizapp.tui.widgets.containers import Vertical, VerticalScroll
from quizapp.tui.widgets.prose import Prose

_TRACK = 60  # cells in each of the two bars


class SprintScreen(AskingScreen):
    HELP = f"""
    {MARKING}

    The bars show how much of the questions and of the time is gone. Keep the first ahead.

    A sum must be exact. Where it has fractions, give one in lowest terms or a decimal, with three
    digits if it never ends. What cannot be read is asked again, at no cost but the time.
    """
    DEFAULT_CSS = """
    SprintScreen {
        #pace { height: 2; text-align: center; }
        #sum { height: 8; content-align: center bottom; text-align: center; padding-bottom: 1; }
        #asked { height: auto; max-height: 1fr; margin: 1 0; padding: 0 1; }
        #middle { height: auto; align-horizontal: center; }
        #box { height: auto; }
        #box.narrow { width: 50; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit", "Answer", priority=True),
        Binding("enter", "see_score", "See your score", priority=True),
        Binding("tab", "skip", "Skip", priority=True, tooltip="Move on, at no cost"),
        Binding("ctrl+n", "skip", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
    ]
    AUTO_FOCUS = "#answer"

    def __init__(self) -> None:
        super().__init__()
        self._pace, self._sum, self._problem = Static(id="pace"), Static(id="sum"), Prose()
        self._scroll = VerticalScroll(self._problem, id="asked", can_focus=False)
        self._box = AnswerBox()
        self._frame = Vertical(*self._box.widgets, id="box")
        self._is_over = False

    def body(self) -> ComposeResult:
        middle = Vertical(self._frame, id="middle")
        yield Vertical(self._pace, self._sum, self._scroll, middle, classes="column")

    def ask(self, turn: DrillTurn) -> Self:
        assert isinstance(self.sitting, Sprint)
        self._lay_out(is_sum=self.sitting.format.subject == Subject.ARITHMETIC, is_over=False)
        if self._sum.display:
            self._sum.update(strong(turn.text), layout=False)
        else:
            self._problem.show(turn.text)
            self._scroll.scroll_home(immediate=True, animate=False)
        self._box.offer(turn.input)
        self.show_clock()
        return self

    def _lay_out(self, *, is_sum: bool, is_over: bool) -> None:
        self._sum.display, self._scroll.display = is_sum or is_over, not (is_sum or is_over)
        self._frame.set_class(is_sum, "narrow")
        self._frame.display = not is_over
        if is_over != self._is_over:
            self._is_over = is_over
            self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self.is_active and not self._is_over:
            self.set_focus(self._box.focusable)

    def show_clock(self) -> None:
        """When time is up the screen waits, so that a late Enter cannot dismiss the score."""
        sprint = self.sitting
        assert isinstance(sprint, Sprint)
        if sprint.seconds_left:
            super().show_clock()
        else:
            self.top_bar.show(sprint.heading(), plain("Time is up", "bold $error"))
            self._sum.update(strong("Time is up."))
            self._lay_out(is_sum=True, is_over=True)
        gone = {
            "questions": (sprint.position / sprint.length, "$primary"),
            "time": (1 - sprint.seconds_left / (60 * sprint.format.minutes), "$warning"),
        }
        bars = (
            muted(f"{name:>9} ") + plain("━" * done, style) + muted("·" * (_TRACK - done))
            for name, (share, style) in gone.items()
            for done in [round(share * _TRACK)]
        )
        self._pace.update(lines(*bars), layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("submit", "see_score", "skip"):
            return self._is_over == (action == "see_score")
        return super().check_action(action, parameters)

    def on_input_changed(self) -> None:
        self._box.show_preview()

    def action_submit(self) -> None:
        if not (typed := self._box.value):
            return
        if judgement := self.sitting.submit(typed):
            self._box.ask_again(judgement)
        else:
            self.redraw()

    def action_see_score(self) -> None:
        self.action_finish()

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_by(lines)
