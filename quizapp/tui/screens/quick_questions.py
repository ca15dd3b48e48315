"""A lesson's quick questions, one at a time."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from quizapp.bank.topics import Topic
from quizapp.study.teaching import QuickQuestion
from quizapp.tui.screens.page import Page
from quizapp.tui.text import muted, plain, verdict_label
from quizapp.tui.widgets.answer_box import AnswerBox
from quizapp.tui.widgets.containers import Horizontal, Vertical, VerticalScroll
from quizapp.tui.widgets.prose import Prose
from quizapp.views.lessons import quick_feedback
from quizapp.views.solutions import paragraphs


class QuickQuestionsScreen(Page):
    HELP = "These check that you have followed the lesson. Nothing here is recorded."
    DEFAULT_CSS = """
    QuickQuestionsScreen {
        #asked { height: auto; max-height: 1fr; margin-bottom: 1; padding: 0 1; }
        #verdict { margin: 1 0; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit", "Answer", priority=True),
        Binding("enter", "advance", "Next", priority=True),
        Binding("ctrl+g", "give_up", "Show me", tooltip="See the answer"),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        Binding("pageup", "scroll(-8)", show=False, priority=True),
        Binding("pagedown", "scroll(8)", show=False, priority=True),
    ]
    AUTO_FOCUS = ""

    def __init__(self, topic: Topic, questions: Sequence[QuickQuestion]) -> None:
        super().__init__()
        self._topic = topic
        self._questions = questions
        self._position = 0
        self._text, self._verdict, self._feedback = Prose(), Static(id="verdict"), Prose()
        self._scroll = VerticalScroll(
            self._text, self._verdict, self._feedback, id="asked", can_focus=False
        )
        self._box = AnswerBox()

    @property
    def question(self) -> QuickQuestion:
        return self._questions[self._position]

    def body(self) -> ComposeResult:
        with Horizontal(classes="panels"):
            yield Vertical(self._scroll, *self._box.widgets, classes="column")

    def on_mount(self) -> None:
        self._ask()

    def _ask(self) -> None:
        variant = self.question.variant
        status = f"quick question {self._position + 1} of {len(self._questions)}"
        self.top_bar.show(self._topic.title, status)
        self._text.show(paragraphs(variant.question, variant.key.note))
        self._show_answered(False)
        self._box.offer(variant.key.input)
        self._refocus()

    def _show_result(self, typed: str = "") -> None:
        judgement = self.question.judgement
        assert judgement
        said = muted("   You said ") + plain(typed) if typed else ""
        self._verdict.update(verdict_label(judgement.verdict) + said)
        self._feedback.show(quick_feedback(self.question))
        self._show_answered(True)
        self._refocus()

    def _show_answered(self, is_answered: bool) -> None:
        self._verdict.display = self._feedback.display = is_answered
        for widget in self._box.widgets:
            widget.display = not is_answered

    def _refocus(self) -> None:
        self._scroll.scroll_home(immediate=True, animate=False)
        self.set_focus(self._box.focusable)
        self.refresh_bindings()

    def on_input_changed(self) -> None:
        self._box.show_preview()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_open = self.question.judgement is None
        return {"submit": is_open, "give_up": is_open, "advance": not is_open}.get(action, True)

    def action_submit(self) -> None:
        if not (typed := self._box.value):
            self._box.say_it_is_empty()
            return
        judgement = self.question.submit(typed)
        if self.question.judgement:
            self._show_result(typed)
        else:
            self._box.ask_again(judgement)

    def action_give_up(self) -> None:
        self.question.give_up()
        self._show_result()

    def action_advance(self) -> None:
        if self._position + 1 == len(self._questions):
            self.action_back()
        else:
            self._position += 1
            self._ask()

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_by(lines)
