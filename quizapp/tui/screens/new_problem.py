"""A form that adds one problem, for those who never want to see YAML."""

from collections.abc import Callable
from textwrap import shorten

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.widgets import Input, Label, Select, Static, TextArea

from quizapp.bank.faults import BankError
from quizapp.bank.files.authoring import FORM_SET, add_problem
from quizapp.bank.files.typed_answers import OFFERED_KINDS, answer_keys, describe, in_parts
from quizapp.bank.tags import ARCHETYPES, PAR_MINUTES, PATTERNS
from quizapp.tui.screens.page import Page
from quizapp.tui.screens.waiting import when_done
from quizapp.tui.text import muted, plain

_ANSWER_PROMPT = "Such as 1/6, n/(n+1), 48 to 52, some words, or options (see Help)"


class NewProblemScreen(Page):
    HEADING = "New problem"
    HELP = f"""
    Only the question is needed; with no answer it is kept as a draft. The problem joins the set
    `{FORM_SET}`, and comes up in your practice. The answer decides its kind, unless you choose one:

    | For | Type |
    | --- | --- |
    | A number | 1/6, 25% or C(10,3) |
    | A formula | n(n+1)/2, and below it any lines such as `n = 2..9` or `where k <= n` |
    | An interval | [48, 52] or 50 +- 2 |
    | Options | One on each line, with `* ` before each right one |
    | Points to make aloud | One on each line, after `- ` |
    | A card | Words |

    For a problem in parts, write the stem as the question. Press Ctrl+N then, and after each part.

    To give it changing numbers, hints or a model, select it in the Library and press e.
    """
    DEFAULT_CSS = """
    NewProblemScreen {
        TextArea { height: 1fr; max-height: 8; }
        #answer { height: auto; min-height: 3; max-height: 7; }
        #message { height: 2; padding: 0 2; }
        Grid { height: 3; grid-size: 4; grid-columns: 11 1fr; grid-gutter: 0 1; padding: 0 2; }
        Label { color: $text-muted; }
        SelectOverlay { background: $panel; }
    }
    """
    BINDINGS = [
        Binding("ctrl+s", "save", "Save", tooltip="Check the problem, and add it"),
        Binding("ctrl+n", "add_part", "Add a part", tooltip="Keep this, and write a part below it"),
        Binding("tab", "app.focus_next", "Next field"),
        Binding("escape", "back", "Cancel"),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(
        self,
        added: Callable[[str], None] = lambda problem: None,
        *,
        question: str = "",
        answer: str = "",
        model: str = "",
    ) -> None:
        """A `model` is saved with the problem, and must agree with its answer."""
        super().__init__()
        self._model = model
        self._added = added
        self._warned_about: list[str] | None = None
        self._stem = ""
        self._parts: list[dict[str, object]] = []
        self._question = TextArea(question, placeholder="As the interviewer put it")
        self._answer = TextArea(answer, placeholder=_ANSWER_PROMPT, id="answer")
        self._solution = TextArea(placeholder="Optional: how to get there")
        self._message = Static(id="message")
        self._topic = Input(placeholder="none", compact=True, max_length=60)
        self._choices = {
            "kind": Select.from_values(OFFERED_KINDS, prompt="automatic", compact=True),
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
        if self._answer.text.strip() or self._question.text.strip():
            try:
                self._message.update(muted(describe(self._answer_keys())))
            except BankError as error:
                self._message.update(muted(str(error)))

    def on_select_changed(self) -> None:
        self.on_input_changed()

    def on_input_submitted(self) -> None:
        self.focus_next()

    def _answer_keys(self) -> dict[str, object]:
        return answer_keys(_text(self._answer), self._choices["kind"].selection)

    def _part_in_hand(self) -> dict[str, object]:
        keys = self._answer_keys()
        if not (_text(self._question) and keys):
            raise BankError("Give this part both a question and its answer.")
        describe(keys)
        return {"question": _text(self._question)} | keys

    def action_add_part(self) -> None:
        try:
            if self._stem:
                self._parts.append(self._part_in_hand())
                self._answer.clear()
                self._choices["kind"].clear()
            elif not _text(self._question):
                raise BankError("Write the stem that the parts share first, as the question.")
        except BankError as error:
            self._complain(error)
            return
        self._stem = self._stem or _text(self._question)
        self._question.clear()
        self._question.border_title = f"Part {len(self._parts) + 1}"
        self._question.placeholder = shorten(f"Under: {self._stem}", 200, placeholder="…")
        self._message.update("")
        self.set_focus(self._question)

    def _fields(self) -> dict[str, object]:
        """Raises BankError."""
        question = self._stem or _text(self._question)
        if not question:
            raise BankError("Write the question first.")
        if self._stem:
            has_more = _text(self._question) or _text(self._answer)
            asked = in_parts([*self._parts, self._part_in_hand()] if has_more else self._parts)
        else:
            asked = self._answer_keys()
        return {
            "title": shorten(question, 48, placeholder="…"),
            "question": question,
            **{name: choice.selection for name, choice in self._choices.items() if name != "kind"},
            "topic": self._topic.value.strip(),
            **(asked or {"draft": True}),
            "solution": _text(self._solution),
            "model": self._model,
        }

    def _complain(self, error: BankError) -> None:
        self._message.update(plain(f"! {error}", "$error"))

    def action_save(self) -> None:
        self._warned_about = None
        try:
            fields = self._fields()
        except BankError as error:
            self._complain(error)
            return
        folder, taken = self.learner.folder, self.learner.catalog.entries

        def add() -> str | BankError:
            try:
                return add_problem(folder, fields, taken)
            except BankError as error:
                return error

        when_done(self.app, "Checking the problem", add, self._finish)

    def _finish(self, problem: str | BankError) -> None:
        if isinstance(problem, BankError):
            self._complain(problem)
            return
        self.learner.reload_problems()
        self._added(problem)
        self.app.tell(f"Added {problem}.")
        self.app.pop_screen()

    def may_leave(self) -> bool:
        texts = [_text(area) for area in (self._question, self._answer, self._solution)]
        texts += [self._stem, self._topic.value.strip()]
        if texts == self._warned_about or not any(texts):
            return True
        self._warned_about = texts
        warning = "! Not saved. Ctrl+S saves it; leaving again discards it."
        self._message.update(plain(warning, "$warning"))
        return False


def _text(area: TextArea) -> str:
    return area.text.expandtabs(4).strip()
