"""The question, with its title and tags hidden, and the place to answer it."""

from collections.abc import Iterator
from typing import Self

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.variant import Variant
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.sitting import Sitting
from quizapp.text.markdown.escaping import as_text
from quizapp.tui.screens.flag import FlagScreen
from quizapp.tui.screens.pause import MenuItem
from quizapp.tui.screens.turn import AskingScreen
from quizapp.tui.text import lines, muted, plain, strong, verdict_sign
from quizapp.tui.widgets.answer_box import AnswerBox
from quizapp.tui.widgets.containers import Horizontal, SteadyScroll, Vertical
from quizapp.tui.widgets.prose import Prose
from quizapp.views.parts import headed_part, latest_remark
from quizapp.views.solutions import paragraphs
from quizapp.views.turns import NO_FEEDBACK, hints_taken, question_pieces

RECENT = 12  # results listed beside the question
_REVEALED_LINES = 4  # the least of a spoken answer to show, with the blank line above it

_HINT = "Show the next hint"
_STEPS = "Walk me through it, which counts as help"
_GIVE_UP = "See the solution; it counts as a miss"
_UNDO = "Withdraw the previous part's answer and give it again"
_FLAG = "Flag or suspend this problem"


class QuestionScreen(AskingScreen):
    HELP = """
    Answer as you would at a whiteboard; there is no need to work an expression out.

    | To write | Type |
    | --- | --- |
    | Fractions, decimals | 3/8, 0.375, 37.5%, 1 in 6 |
    | Powers and counting | 1 - (5/6)^4, 5!, C(52,5), 52C5 |
    | Functions | sqrt(2), e^-2, ln(2), pi, 1 - Phi(1.79) |
    | Formulas | n/(n+1), C(n,2), n H_n, 1 + 1/2 + ... + 1/n |
    | Intervals | [48, 52], 48 to 52, 50 +- 2 |

    Three significant digits are enough. A close answer is asked again at no cost. A hint, the
    steps, or taking twice the par time brings the problem back sooner.
    """
    DEFAULT_CSS = """
    QuestionScreen {
        /* The box follows a short question, and is docked so that a long one scrolls above it. */
        #turn { height: auto; max-height: 100%; }
        #asked { height: auto; max-height: 100%; padding-left: 1; }
        #question { padding-right: 1; }
        #box { dock: bottom; height: auto; padding-top: 1; }
        #hints { margin-top: 1; padding: 0 1; border-left: outer $warning; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit", "Answer", priority=True),
        Binding("ctrl+t", "hint", "Hint", tooltip=_HINT),
        Binding("ctrl+s", "steps", "Steps", tooltip=_STEPS),
        Binding("ctrl+g", "give_up", "Give up", tooltip=_GIVE_UP),
        Binding("ctrl+n", "skip", "Skip", tooltip="Move on to the next question"),
        Binding("ctrl+z", "undo", "Undo typo", tooltip=_UNDO),
        Binding("ctrl+r", "flag", "Flag", tooltip=_FLAG),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        Binding("pageup", "scroll(-8)", show=False, priority=True, tooltip="Scroll the question"),
        Binding("pagedown", "scroll(8)", "More", priority=True, tooltip="Scroll the question"),
    ]
    MENU = (
        MenuItem("h", "hint", _HINT),
        MenuItem("w", "steps", _STEPS),
        MenuItem("g", "give_up", f"Give up. {_GIVE_UP}"),
        MenuItem("u", "undo", _UNDO),
        MenuItem("r", "flag", _FLAG),
    )
    AUTO_FOCUS = ""

    question: Question

    def __init__(self) -> None:
        super().__init__()
        self._text = Prose(id="question")
        self._hints = Prose(id="hints")
        self._scroll = SteadyScroll(self._text, self._hints, id="asked", can_focus=False)
        self._box = AnswerBox()
        self._aside = Static(classes="aside")
        self._overflows = False

    def body(self) -> ComposeResult:
        with Horizontal(classes="panels"):
            yield Vertical(
                self._scroll, Vertical(*self._box.widgets, id="box"), id="turn", classes="column"
            )
            yield self._aside

    def ask(self, question: Question) -> Self:
        self.question = question
        pieces = question_pieces(self.sitting, question)
        if reveal := question.revealed:
            notes = question.notes and f"> Your notes: {as_text(question.notes)}"
            pieces += [notes, reveal.text, f"**{reveal.ask}**"]
        read_so_far = self._text.size.height
        self._text.show(*pieces)
        self._show_hints()
        self._scroll.scroll_home(immediate=True, animate=False)
        # Where it does not all fit, show what is new.
        if question.revealed:
            self.call_after_refresh(self._scroll_to_the_reveal, read_so_far)
        elif question.parts_answered:
            self._scroll.scroll_end(animate=False)
        self._aside.update(_progress(self.sitting), layout=False)
        self._box.offer(question.input, question.withdrawn)
        self.show_clock()
        self._focus_the_answer()
        self.refresh_bindings()
        return self

    def expect(self, variant: Variant) -> None:
        self._text.expect(("", variant.question))

    def expect_more(self, question: Question) -> Iterator[None]:
        """Lay out what Enter would add to an open question: its answer, or its next part."""
        if isinstance(question.input, Reveal):
            self._text.expect(("", question.input.text))
        elif (parts := question.parts) and parts.number < len(parts.variants):
            self._text.expect(("", headed_part(parts, parts.number + 1)))
        yield

    def _scroll_to_the_reveal(self, its_line: int) -> None:
        """No further than shows its first lines, so that the question stays in view if it can."""
        wanted = its_line + _REVEALED_LINES - self._scroll.size.height
        self._scroll.scroll_to(y=min(wanted, its_line), animate=False, immediate=True)

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._note_overflow, immediate=True)

    def _note_overflow(self, _: object) -> None:
        if self._overflows != (self._scroll.max_scroll_y > 0):
            self._overflows = not self._overflows
            self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._focus_the_answer()

    def _focus_the_answer(self) -> None:
        if self.is_mounted:
            self.set_focus(self._box.focusable, scroll_visible=False)

    def _show_hints(self) -> None:
        """Until there are any, their place says how the previous part or step went."""
        question = self.question
        text = paragraphs(*hints_taken(question))
        if not text and question.parts and self.sitting.rules.feedback and not question.revealed:
            text = latest_remark(question.parts)
        self._hints.display = bool(text)
        self._hints.show(text)

    def on_key(self, event: events.Key) -> None:
        self.question.stopwatch.touch()

    def on_input_changed(self) -> None:
        self.question.stopwatch.touch()
        self._box.show_preview()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "scroll":
            return self._overflows
        is_allowed = super().check_action(action, parameters)
        return is_allowed and (action != "undo" or self.question.parts_answered > 0)

    def action_undo(self) -> None:
        self.sitting.undo()
        self.redraw()

    def action_submit(self) -> None:
        if isinstance(self.question.input, Reveal):
            self.question.reveal(self._box.value)
            self.redraw()
        elif not (typed := self._box.value):
            self._box.say_it_is_empty()
        elif judgement := self.sitting.submit(typed):
            self._box.ask_again(judgement)
        else:
            self.redraw()

    def action_hint(self) -> None:
        self.question.take_hint()
        self._show_hints()
        self._scroll.scroll_end(animate=False)
        self.refresh_bindings()

    def action_steps(self) -> None:
        self.sitting.steps()
        self.redraw()

    def action_give_up(self) -> None:
        self.sitting.give_up()
        self.redraw()

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_by(lines)

    def action_flag(self) -> None:
        def flagged(suspended: bool | None) -> None:
            if suspended:
                self.call_later(self.run_action, "skip")

        self.sitting.pause()
        self.app.push_screen(FlagScreen(self.learner, self.question.variant), flagged)


def _progress(sitting: Sitting) -> Content:
    """The results so far, or only how many there are where they are held back."""
    if sitting.rules.feedback:
        rows = [
            verdict_sign(result.verdict) + " " + plain(result.answer.title)
            for result in sitting.results[-RECENT:]
        ] or [muted("Your answers will be listed here.")]
    else:
        dots = "●" * sitting.position + "◉" + "○" * (sitting.length - sitting.position - 1)
        rows = [plain(" ".join(dots)), Content(), muted(NO_FEEDBACK)]
    return lines(strong("This sitting"), "", *rows)
