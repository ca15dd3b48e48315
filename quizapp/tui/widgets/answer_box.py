"""Where an answer is given: a line to type, or items to pick, with a message below."""

from typing import assert_never

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input, Static

from quizapp.bank.answers.inputs import AnswerInput, PickMany, PickOne, Reveal, TypedLine
from quizapp.marking.judge import Judgement
from quizapp.tui.text import lines, muted, plain, verdict_label
from quizapp.tui.widgets.picker import Picker

LONGEST_ANSWER = 1000


class _Line(Input):
    DEFAULT_CSS = "_Line { overflow: hidden hidden; }"

    virtual_size = reactive(Size())  # Textual's would have the screen laid out for each letter


class _Message(Static):
    DEFAULT_CSS = "_Message { min-height: 2; max-height: 4; padding: 0 2; }"


class AnswerBox:
    """Shows any `AnswerInput`. Its `widgets` go straight into a screen's column."""

    def __init__(self) -> None:
        self._line = _Line(id="answer", select_on_focus=False, max_length=LONGEST_ANSWER)
        self._line.set_reactive(Input.cursor_blink, False)
        self._picker = Picker()
        self._message = _Message()
        self.widgets = (self._line, self._picker, self._message)
        self._input: AnswerInput | None = None
        self._judged: str | None = None  # the text that the message's verdict is about

    @property
    def focusable(self) -> Widget | None:
        return next((each for each in (self._line, self._picker) if each.display), None)

    @property
    def value(self) -> str:
        """The answer, or the notes before a reveal, as one line. It is empty until given."""
        return self._line.value.strip() if self._line.display else self._picker.value

    def offer(self, input: AnswerInput, typed: str = "") -> None:
        self._input, self._judged = input, None
        self._line.display = isinstance(input, TypedLine | Reveal)
        self._picker.display = isinstance(input, PickOne | PickMany)
        match input:
            case TypedLine():
                self._line.placeholder = input.prompt
                self._line.value = typed
                self._line.cursor_position = len(typed)
                self.show_preview()
            case PickOne() | PickMany():
                self._picker.offer(input)
                self._message.update(muted(self._picker.instruction))
            case Reveal():
                self._line.placeholder = "Notes, if you like, to compare with the answer"
                self._line.value = ""
                self._message.update(muted("Answer aloud, as in an interview. Then press Enter."))
            case _:
                assert_never(input)

    def show_preview(self) -> None:
        """Show how the line is being read. That never depends on the key."""
        typed = self._line.value
        # The last digit's `Input.Changed` can arrive after the verdict, which must stay on show.
        if not isinstance(self._input, TypedLine) or typed == self._judged:
            return
        self._judged, shown = None, Content()
        if typed.strip():
            read = self._input.preview(typed)
            shown = (
                muted("Reading as ") + plain(read.text) if read.is_readable else muted(read.text)
            )
        self._message.update(shown)

    def say_it_is_empty(self) -> None:
        if self._picker.display:
            self._message.update(plain(self._picker.instruction, "$warning"))

    def ask_again(self, judgement: Judgement) -> None:
        typed = self._judged = self._line.value
        said = [verdict_label(judgement.verdict, judgement.word) + "  " + plain(judgement.message)]
        if judgement.position is not None and len(typed) < self._line.size.width:
            before = typed[: len(typed) - len(typed.lstrip()) + judgement.position]
            said.insert(0, plain(" " * cell_len(before) + "↑", "bold $warning"))
        self._message.update(lines(*said))
        self._line.select_all()  # typing starts afresh, and an arrow key goes back to editing
