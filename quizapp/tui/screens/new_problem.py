"""A form that adds one problem, for those who never want to see YAML."""

from collections.abc import Callable
from textwrap import shorten

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.widgets import Input, Label, Select, Static, TextArea

from quizapp.bank.answers.kinds import NUMERIC_KINDS
from quizapp.bank.faults import BankError
from quizapp.bank.files.authoring import FORM_SET, add_problem
from quizapp.bank.tags import ARCHETYPES, PAR_MINUTES, PATTERNS
from quizapp.bank.values import read_constant
from quizapp.solver.display import format_number
from quizapp.tui.screens.page import Page
from quizapp.tui.text import muted, plain


class NewProblemScreen(Page):
    HEADING = "New problem"
    HELP = f"""
    Only the question and the answer are needed. Write the answer as you would when practising:
    1/6, 25% or C(10,3). The problem joins the set `{FORM_SET}`, and comes up in your practice.

    To give it changing numbers, hints or a model, select it in the Library and press e.
    """
    DEFAULT_CSS = """
    NewProblemScreen {
        TextArea { height: 1fr; max-height: 8; }
        #message { height: 2; padding: 0 2; }
        Grid { height: 3; grid-size: 4; grid-columns: 11 1fr; grid-gutter: 0 1; padding: 0 2; }
        Label { color: $text-muted; }
        SelectOverlay { background: $panel; }
    }
    """
    BINDINGS = [
        Binding("ctrl+s", "save", "Save", tooltip="Check the problem, and add it"),
        Binding("tab", "app.focus_next", "Next field"),
        Binding("escape", "back", "Cancel"),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(self, added: Callable[[str], None] = lambda problem: None) -> None:
        super().__init__()
        self._added = added
        self._warned_about: dict[str, object] | None = None
        self._question = TextArea(placeholder="As the interviewer put it")
        self._answer = Input(placeholder="Such as 1/6, 25% or C(10,3)", max_length=1000)
        self._solution = TextArea(placeholder="Optional: how to get there")
        self._message = Static(id="message")
        self._topic = Input(placeholder="none", compact=True, max_length=60)
        self._choices = {
            "kind": Select.from_values(NUMERIC_KINDS, allow_blank=False, compact=True),
            "difficulty": Select.from_values(map(str, PAR_MINUTES), prompt="3", compact=True),
            "patterns": Select.from_values(PATTERNS, prompt="none", compact=True),
            "archetype": Select.from_values(ARCHETYPES, prompt="none", compact=True),
        }
        self._question.border_title = "Question"
        self._answer.border_title = "Answer"
        self._solution.border_title = "Solution"

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield from (self._question, self._answer, self._message)
            with Grid():
                for name, choice in self._choices.items():
                    yield from (Label(name.removesuffix("s").capitalize()), choice)
                yield from (Label("Topic"), self._topic)
            yield self._solution

    def on_text_area_changed(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        self._warned_about = None  # the warning is about to be replaced
        try:
            value = read_constant(self._answer.value, ())
            self._message.update(muted("The key is ") + format_number(value))
        except BankError as error:
            self._message.update(muted(str(error) if self._answer.value.strip() else ""))

    def on_input_submitted(self) -> None:
        self.focus_next()

    def _fields(self) -> dict[str, object]:
        return {
            "title": shorten(self._question.text, 48, placeholder="…"),
            "question": self._question.text.expandtabs(4).strip(),
            "answer": self._answer.value.strip(),
            **{name: choice.selection for name, choice in self._choices.items()},
            "topic": self._topic.value.strip(),
            "solution": self._solution.text.expandtabs(4).strip(),
        }

    def action_save(self) -> None:
        fields, self._warned_about = self._fields(), None
        try:
            if not (fields["question"] and fields["answer"]):
                raise BankError("Give both a question and its answer.")
            problem = add_problem(self.learner.folder, fields, self.learner.catalog.entries)
        except BankError as error:
            self._message.update(plain(f"! {error}", "$error"))
            return
        self.learner.reload_problems()
        self._added(problem)
        self.app.tell(f"Added {problem}.")
        self.app.pop_screen()

    def may_leave(self) -> bool:
        fields = self._fields()
        has_text = any(fields[name] for name in ("question", "answer", "topic", "solution"))
        if fields == self._warned_about or not has_text:
            return True
        self._warned_about = fields
        warning = "! Not saved. Ctrl+S saves it; leaving again discards it."
        self._message.update(plain(warning, "$warning"))
        return False
