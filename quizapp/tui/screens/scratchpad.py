"""The scratchpad: write a story as a model, and see it solved."""

from functools import partial
from time import monotonic

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static, TextArea
from textual.worker import get_current_worker

from quizapp.bank import scratch
from quizapp.meter import Cancelled
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import giving_way_to, watching
from quizapp.model.program import bind
from quizapp.model.solving import Solution, solve_model
from quizapp.model.syntax.source import Model
from quizapp.tui.background import checkpoint_of
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong
from quizapp.tui.widgets.containers import Vertical, VerticalScroll
from quizapp.views.solving import exact_text, solution_lines

_GROUP = "solving"
_SECONDS_BETWEEN_UPDATES = 0.1


class ScratchpadScreen(Page):
    HEADING = "Scratchpad"
    HELP = """
    Write one trial of a story in ordinary Python, and `return` what you want the mean of. You get
    the exact fraction where there is one, and a simulation beside it.

    | To | Write |
    | --- | --- |
    | Draw | die(), flip(0.3), uniform(), normal(), shuffle(cards), or `import random` |
    | Condition | given(total > 7) |
    | Find the best play | decide(["keep", "roll"], seen=[face]) |
    | Ask for a variance | A first line of `# report: variance` |

    The text is kept when you leave. Saving it as a problem takes its `# question:` line, its exact
    answer and its model to the form.
    """
    DEFAULT_CSS = """
    ScratchpadScreen {
        #pad { height: 100%; max-height: 40; }
        TextArea { height: 1fr; min-height: 5; }
        #output { height: auto; min-height: 4; max-height: 9; padding: 0 1; }
    }
    """
    BINDINGS = [
        Binding("ctrl+r", "run", "Run", tooltip="Solve and simulate the story"),
        Binding("f5", "run", show=False),
        Binding("ctrl+s", "save", "Save as a problem", tooltip="Add the story to your own set"),
        Binding("escape", "back", "Back", priority=True),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(self, story: str | None = None) -> None:
        super().__init__()
        self._kept = story or scratch.load(self.learner.folder)
        self._solved: tuple[str, Solution] | None = None
        self._editor = TextArea(self._kept, tab_behavior="indent", show_line_numbers=True)
        self._output = Static()

    def body(self) -> ComposeResult:
        output = VerticalScroll(self._output, id="output", can_focus=False)
        yield Vertical(self._editor, output, id="pad", classes="column")

    def on_mount(self) -> None:
        self.action_run()

    def on_text_area_changed(self) -> None:
        """An answer must never stand under a story that it does not belong to."""
        self.workers.cancel_group(self, _GROUP)
        self._output.update(muted("Ctrl+R runs it."))

    def action_run(self) -> None:
        self._start(then_save=False)

    def action_save(self) -> None:
        if self._solved and self._solved[0] == self._editor.text:
            self._open_form(*self._solved)
        else:
            self._start(then_save=True)

    def may_leave(self) -> bool:
        self._keep()
        return True

    def _keep(self) -> None:
        if (story := self._editor.text) != self._kept:
            try:
                scratch.save(self.learner.folder, story)
            except OSError as error:
                self.app.complain(f"The scratchpad could not be saved: {error.strerror}.")
            self._kept = story

    def _start(self, *, then_save: bool) -> None:
        self._keep()
        self._output.update(muted("Solving…"))
        work = partial(self._solve, self._editor.text, then_save)
        self.run_worker(work, group=_GROUP, thread=True, exclusive=True)

    def _solve(self, story: str, then_save: bool) -> None:
        """Runs on a thread."""
        checkpoint, shown_at = checkpoint_of(get_current_worker()), monotonic()
        found: list[str] = []  # the exact answer is shown while the simulation runs

        def on_exact(solution: Solution) -> None:
            found.extend(solution_lines(solution))
            self.call_later(self._show, story, solution, then_save)

        def show_progress(text: str) -> None:
            nonlocal shown_at
            checkpoint()
            if monotonic() > shown_at + _SECONDS_BETWEEN_UPDATES:
                shown_at = monotonic()
                self.call_later(self._say, story, lines(*found, muted(f"{text} (typing stops it)")))

        def on_steps(steps: int) -> None:
            show_progress(f"Solving… {steps:,} steps")

        def on_progress(trials: int) -> None:
            show_progress(f"Simulating… {trials:,} trials")

        try:
            with watching(on_steps), giving_way_to(checkpoint):
                program = bind(Model(story), {})
                solution = solve_model(program, on_progress=on_progress, on_exact=on_exact)
        except ModelError as error:
            where = f"Line {error.line}: " if error.line else ""
            self.call_later(self._say, story, plain(f"! {where}{error.message}", "$error"))
        except Cancelled:
            return
        else:
            self.call_later(self._show, story, solution, then_save and not found)

    def _say(self, story: str, text: Content) -> None:
        if story == self._editor.text:
            self._output.update(text)

    def _show(self, story: str, solution: Solution, then_save: bool) -> None:
        self._solved = story, solution
        first, *others = solution_lines(solution)
        self._say(story, lines(strong(first), *others))
        if then_save and story == self._editor.text:
            self._open_form(story, solution)

    def _open_form(self, story: str, solution: Solution) -> None:
        """An estimate is never made a key: with no exact answer, the learner gives one or none."""
        from quizapp.tui.screens.new_problem import NewProblemScreen  # brings in pydantic

        question, model = scratch.split_question(story)
        answer = None if solution.exact is None else exact_text(solution.exact)
        self.app.push_screen(NewProblemScreen(question=question, answer=answer or "", model=model))
