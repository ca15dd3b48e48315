"""The question, with its title and tags hidden, and the place to answer it."""

from typing import Protocol, assert_never

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from quizapp.bank.answers.inputs import PickMany, PickOne, Reveal, TypedLine
from quizapp.marking.judge import Judgement
from quizapp.study.sittings.question import Question
from quizapp.tui.screens.flag import FlagScreen
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.pause import PauseScreen
from quizapp.tui.text import lines, muted, plain, verdict_label
from quizapp.tui.widgets.answer_box import Picker, preview
from quizapp.tui.widgets.prose import Prose
from quizapp.verdict import Verdict


class Examiner(Protocol):
    """Whoever is asking: a sitting of practice, or a mock interview."""

    def heading(self) -> str: ...
    def clock(self) -> Content: ...
    def so_far(self) -> Content: ...
    def answered(self) -> None: ...
    def skip(self) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...
    def finish(self) -> None: ...


class QuestionScreen(Page):
    HELP = """
    Answer as you would at a whiteboard; there is no need to work an expression out.

    | To write | Type |
    | --- | --- |
    | Fractions, decimals | 3/8, 0.375, 37.5%, 1 in 6 |
    | Powers and counting | 1 - (5/6)^4, 5!, C(52,5), 52C5 |
    | Functions | sqrt(2), e^-2, ln(2), pi, 1 - Phi(1.79) |

    Three significant digits are enough. A close answer is asked again at no cost. A hint, or
    taking twice the par time, brings the problem back sooner.
    """
    DEFAULT_CSS = """
    QuestionScreen {
        #asked { height: auto; max-height: 1fr; margin-bottom: 1; padding: 0 1; }
        #hints { margin-top: 1; padding-left: 1; border-left: outer $warning; }
        Picker { height: auto; max-height: 15; margin-bottom: 1; }
        #message { min-height: 2; max-height: 4; padding: 0 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit", "Answer", priority=True),
        Binding("ctrl+t", "hint", "Hint", tooltip="Show the next hint"),
        Binding("ctrl+g", "give_up", "Give up", tooltip="See the solution; it counts as a miss"),
        Binding("ctrl+n", "skip", "Skip", tooltip="Move on to the next question"),
        Binding("ctrl+r", "flag", "Flag", tooltip="Flag or suspend this problem"),
        Binding("escape", "pause", "Pause", tooltip="Stop the clock, or finish"),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        Binding("pageup", "scroll(-8)", show=False, priority=True, tooltip="Scroll the question"),
        Binding("pagedown", "scroll(8)", show=False, priority=True, tooltip="Scroll the question"),
    ]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._asking: tuple[Question, Examiner] | None = None
        self._text = Prose(id="question")
        self._hints = Prose(id="hints")
        self._scroll = VerticalScroll(self._text, self._hints, id="asked", can_focus=False)
        self._input = Input(id="answer", select_on_focus=False, max_length=1000)
        self._picker = Picker()
        self._message = Static(id="message")
        self._aside = Static(classes="aside")
        self._judged: str | None = None

    def body(self) -> ComposeResult:
        with Horizontal(classes="panels"):
            yield Vertical(self._scroll, self._input, self._picker, self._message, classes="column")
            yield self._aside

    def on_mount(self) -> None:
        self._input.cursor_blink = False
        self.set_interval(0.5, self._tick)

    @property
    def question(self) -> Question:
        assert self._asking
        return self._asking[0]

    @property
    def examiner(self) -> Examiner:
        assert self._asking
        return self._asking[1]

    def ask(self, question: Question, examiner: Examiner, typed: str = "") -> None:
        self._asking = question, examiner
        variant = question.variant
        self._text.show(f"{variant.question}\n\n{variant.key.note}")
        self._show_hints()
        self._scroll.scroll_home(immediate=True)
        self._aside.update(examiner.so_far())
        self._judged = None
        given = variant.key.input
        self._input.display = isinstance(given, TypedLine)
        self._picker.display = isinstance(given, PickOne | PickMany)
        match given:
            case TypedLine():
                self._input.placeholder = given.prompt
                self._input.value = typed
                self._input.cursor_position = len(typed)
                self._message.update(preview(typed, given))
            case PickOne() | PickMany():
                self._picker.offer(given)
                self._message.update(muted("Choose with a letter or the arrows, then press Enter."))
            case Reveal():
                self._message.update(muted("Answer aloud, as in an interview. Then press Enter."))
            case _:
                assert_never(given)
        self._show_clock()
        self._focus_the_answer()

    def on_screen_resume(self) -> None:
        if self._asking and self.is_active:
            self.examiner.resume()
            self._focus_the_answer()

    def _focus_the_answer(self) -> None:
        if self.is_mounted:
            self.set_focus(next((w for w in (self._input, self._picker) if w.display), None))
            self.refresh_bindings()

    def _tick(self) -> None:
        if self._asking and self.is_active:
            self._show_clock()

    def _show_clock(self) -> None:
        self.top_bar.show(self.examiner.heading(), self.examiner.clock())

    def _show_hints(self) -> None:
        hints, total = self.question.hints, len(self.question.variant.hints)
        self._hints.display = bool(hints)
        self._hints.show(
            "\n\n".join(f"**Hint {at} of {total}.** {hint}" for at, hint in enumerate(hints, 1))
        )

    def on_key(self, event: events.Key) -> None:
        self.question.stopwatch.touch()

    def on_input_changed(self, event: Input.Changed) -> None:
        # News of the last digits can arrive after their verdict, which must stay on show.
        if (
            self._asking
            and isinstance(line := self.question.variant.key.input, TypedLine)
            and self._input.value != self._judged
        ):
            self._judged = None
            self.question.stopwatch.touch()
            self._message.update(preview(self._input.value, line))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._asking and action == "hint":
            return self.question.hints_left > 0
        return not (self._asking and action == "give_up" and self.question.is_mock)

    def action_submit(self) -> None:
        given = self.question.variant.key.input
        typed = self._input.value if isinstance(given, TypedLine) else self._picker.value
        if isinstance(given, Reveal) and not self._picker.display:
            self._reveal_points(given)
        elif isinstance(given, Reveal) and not typed:
            remedy = "Tick the points you made. If you made none, Ctrl+G shows the solution."
            self._message.update(plain(remedy, "$warning"))
        elif typed.strip():
            judgement = self.question.submit(typed)
            if self.question.result:
                self.examiner.answered()
            else:
                self._ask_again(judgement)

    def _reveal_points(self, reveal: Reveal) -> None:
        self.question.stopwatch.pause()
        self._picker.offer(reveal.then)
        self._picker.display = True
        self._message.update(muted("Tick the points you made, with Space or their numbers."))
        self._focus_the_answer()

    def _ask_again(self, judgement: Judgement) -> None:
        self._judged = self._input.value
        is_close = judgement.verdict == Verdict.CLOSE
        label = verdict_label("close") if is_close else plain("? Unreadable", "bold $warning")
        said = [label + "  " + plain(judgement.message)]
        if judgement.position is not None and len(self._judged) < self._input.size.width:
            said.insert(
                0, plain(" " * cell_len(self._judged[: judgement.position]) + "↑", "bold $warning")
            )
        self._message.update(lines(*said))
        self._input.select_all()  # typing starts afresh, and an arrow key goes back to editing

    def action_hint(self) -> None:
        self.question.take_hint()
        self._show_hints()
        self._scroll.scroll_end()
        self.refresh_bindings()

    def action_give_up(self) -> None:
        self.question.give_up()
        self.examiner.answered()

    def action_skip(self) -> None:
        self.examiner.skip()

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines)

    def action_flag(self) -> None:
        def flagged(suspended: bool | None) -> None:
            if suspended:
                self.call_later(self.run_action, "skip")

        self.examiner.pause()
        self.app.push_screen(FlagScreen(self.learner, self.question.variant), flagged)

    def action_help(self) -> None:
        self.examiner.pause()
        super().action_help()

    def action_pause(self) -> None:
        def chosen(finish: bool | None) -> None:
            if finish:
                self.call_later(self.run_action, "finish")

        self.examiner.pause()
        self.app.push_screen(PauseScreen(self.question.is_mock), chosen)

    def action_finish(self) -> None:
        self.examiner.finish()
