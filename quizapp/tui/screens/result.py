"""The verdict, the named mistake and the worked solution, with the simulation beside them."""

from collections.abc import Iterator
from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from quizapp.bank.variant import Variant
from quizapp.study.sittings.parts import Outcome
from quizapp.study.sittings.question import Question, Result
from quizapp.tui.screens.flag import FlagScreen
from quizapp.tui.screens.turn import TurnScreen
from quizapp.tui.text import PHRASE_GAP, key_line, muted, plain, tone, verdict_line
from quizapp.tui.widgets.containers import Container, SteadyScroll, VerticalScroll
from quizapp.tui.widgets.hanging_rows import Phrases
from quizapp.tui.widgets.prose import Prose, Sections
from quizapp.tui.widgets.simulation import Simulation
from quizapp.views.parts import in_focus, lesson_needed, marked_parts
from quizapp.views.results import feedback_on_result
from quizapp.views.solutions import solution


class ResultScreen(TurnScreen):
    """Opened from a summary, it follows no sitting and is only looked at."""

    HELP = """
    Each solution follows the routine that works in an interview: name the pattern, give the
    30-second answer, derive it, then try an extreme case.

    The key comes from a formula. The plot comes from a separate simulation of the story, which
    knows nothing of that formula.
    """
    DEFAULT_CSS = """
    ResultScreen {
        #sheet { max-width: 180; }
        #verdict { min-height: 3; margin-bottom: 1; padding-left: 1; border-left: outer $primary; }
        #verdict.success { border-left: outer $success; }
        #verdict.warning { border-left: outer $warning; }
        #verdict.error { border-left: outer $error; }
        #why { margin: 0 1 1 0; padding: 0 1; background: $panel; }
        #lesson { height: auto; overflow-y: hidden; }
        Simulation { height: 16; margin-top: 1; }

        &.-wide #panels { layout: horizontal; overflow-y: hidden; }
        &.-wide #lesson { width: 1fr; max-width: 92; height: 1fr; overflow-y: scroll; }
        &.-wide Simulation { width: 1fr; height: 1fr; max-height: 26; margin: 0 0 0 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "advance", "Next"),
        Binding("t", "last_steps", "Steps", tooltip="Walk me through it, one step at a time"),
        Binding("u", "undo", "Undo typo", tooltip="Withdraw a mistyped answer and give it again"),
        Binding("w", "what_if", "What if", tooltip="Change the numbers and watch the key move"),
        Binding("x", "scratchpad", "Model", tooltip="Edit this story's model in the scratchpad"),
        Binding("l", "lesson", "Lesson", tooltip="Open the lesson on this problem's topic"),
        Binding("f", "flag", "Flag", tooltip="Flag this problem with a note"),
        Binding("s", "suspend", show=False, tooltip="Suspend this problem, or bring it back"),
        Binding("down", "scroll(2)", show=False, key_display="↑↓", tooltip="Scroll"),
        Binding("up", "scroll(-2)", show=False),
        Binding("pagedown,space", "scroll(12)", show=False),
        Binding("pageup", "scroll(-12)", show=False),
        Binding("escape", "back", "Done", tooltip="Finish, or go back"),
    ]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._variant: Variant | None = None
        self._lesson_needed: str | None = None
        self._in_focus: list[Variant] = []
        self._simulated: Variant | None = None
        self._headlines: list[Content] = []
        self._banner = Phrases(id="verdict")
        self._why = Prose(id="why")
        self._working = Sections()
        self._simulation = Simulation()
        self._lesson = VerticalScroll(self._why, self._working, id="lesson", can_focus=False)
        self._panels = SteadyScroll(self._lesson, self._simulation, id="panels", can_focus=False)

    def body(self) -> ComposeResult:
        yield Container(self._banner, self._panels, id="sheet")

    @property
    def variant(self) -> Variant:
        assert self._variant
        return self._variant

    def show(self, variant: Variant, result: Result | None = None) -> Self:
        """Without a result it is a worked example."""
        self._variant = variant
        entry, question = variant.problem.entry, ("The question", variant.as_asked)
        if result:
            feedback = feedback_on_result(result, self.learner.today)
            outcome, why, status = verdict_line(feedback), feedback.why, feedback.next_review
            self._working.show([*feedback.solution, question])
        else:
            label = plain(self.sitting.heading(), "bold $primary")
            outcome, why, status = label + PHRASE_GAP + key_line(variant.key.in_brief), "", ""
            self._working.show([question, *solution(variant)])
        self.top_bar.show(entry.title, status)
        self._headlines = [outcome, muted(" · ".join(entry.tags))]
        self._banner.set_classes(tone(result.verdict) if result else "")
        self._banner.show(self._headlines)
        self._why.show(why)
        self._why.display = bool(why)
        self._lesson_needed = lesson_needed(result.parts if result else ())
        self._in_focus = in_focus(variant, result.parts if result else ())
        self._simulated = next((each for each in self._in_focus if each.key.claims), variant)
        answered: list[Result | Outcome] = [result, *result.parts] if result else []
        said = (each.judgement for each in answered if each.variant is self._simulated)
        judgement = next(said, None)
        self._simulation.follow(self._simulated, judgement.value if judgement else None)
        for scroller in (self._lesson, self._panels):
            scroller.scroll_home(immediate=True, animate=False)
        self.refresh_bindings()
        return self

    def expect(self, question: Question) -> Iterator[None]:
        """Lay out its solution a section at a time, while it is being answered."""
        variant, parts = question.variant, question.parts
        sections = (
            [*marked_parts(parts.outcomes), *variant.teaching] if parts else solution(variant)
        )
        for section in [*sections, ("", variant.as_asked)]:
            self._working.expect(section)
            yield

    def on_simulation_finished(self, event: Simulation.Finished) -> None:
        if event.run.variant is self._simulated:
            below = muted("   ↓ plot" if event.run.trace and self.has_class("-narrow") else "")
            self._banner.show([*self._headlines, event.run.summary + below])

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            self._simulation.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._variant is None:
            return False
        offered = {
            "what_if": any(each.key.plotted for each in self._in_focus),
            "scratchpad": bool(self._simulated and self._simulated.key.claims),
            "lesson": self._lesson_tag() is not None,
            "flag": True,  # also outside a sitting
            "suspend": True,
        }
        return offered.get(action, super().check_action(action, parameters))

    def _lesson_tag(self) -> str | None:
        entry = self.variant.problem.entry
        for topic in (self._lesson_needed, entry.topic):
            if self.learner.catalog.has_lesson(topic):
                return topic
        return next(iter(entry.patterns), entry.archetype)

    def action_last_steps(self) -> None:
        self.sitting.last_steps()
        self.redraw()

    def action_undo(self) -> None:
        self.sitting.undo()
        self.redraw()

    def action_back(self) -> None:
        if self._sitting:
            self.action_finish()
        else:
            super().action_back()

    def action_scroll(self, lines: int) -> None:
        for scroller in (self._lesson, self._panels):
            scroller.scroll_by(lines)

    def action_what_if(self) -> None:
        from quizapp.tui.screens.what_if import WhatIfScreen

        if (screen := WhatIfScreen.kept(self.app)) in self.app.screen_stack:
            screen = WhatIfScreen()
        self.app.push_screen(screen.explore([v for v in self._in_focus if v.key.plotted]))

    def action_scratchpad(self) -> None:
        from quizapp.bank.scratch import story_of
        from quizapp.tui.screens.scratchpad import ScratchpadScreen

        assert self._simulated
        self.app.push_screen(ScratchpadScreen(story_of(self._simulated.key.claims[0])))

    def action_lesson(self) -> None:
        self.app.open_lesson(self._lesson_tag() or "")

    def action_flag(self) -> None:
        self.app.push_screen(FlagScreen(self.learner, self.variant))

    def action_suspend(self) -> None:
        problem = self.variant.problem.entry.id
        suspend = problem not in self.learner.history.suspended
        self.learner.suspend(problem, suspend)
        self.top_bar.show(status="Suspended" if suspend else "")
        self.app.tell("Suspended. Press s again to bring it back." if suspend else "Brought back.")
