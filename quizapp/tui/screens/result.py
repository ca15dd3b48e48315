"""The verdict, the named mistake and the worked solution, with the simulation beside them."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.study.clock import day_in_words, minutes_and_seconds
from quizapp.study.sittings.question import Result
from quizapp.text.render import to_plain
from quizapp.tui.screens.flag import FlagScreen
from quizapp.tui.screens.page import Page
from quizapp.tui.text import lines, muted, plain, strong, tone, verdict_label
from quizapp.tui.widgets.prose import Prose
from quizapp.tui.widgets.sections import Sections, sections_of
from quizapp.tui.widgets.simulation import Simulation


class Moves(NamedTuple):
    """What a sitting does when the learner leaves its result."""

    advance: Callable[[], None]
    finish: Callable[[], None]
    undo: Callable[[], None] | None = None


class ResultScreen(Page):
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
        #lesson { height: auto; }
        Simulation { height: 16; margin-top: 1; }

        &.-wide #panels { layout: horizontal; }
        &.-wide #lesson { width: 1fr; max-width: 92; height: 1fr; }
        &.-wide Simulation { width: 1fr; height: 1fr; max-height: 26; margin: 0 0 0 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "advance", "Next"),
        Binding("u", "undo", "Undo typo", tooltip="Withdraw a mistyped answer and give it again"),
        Binding("w", "what_if", "What if", tooltip="Change the numbers and watch the key move"),
        Binding("l", "lesson", "Lesson", tooltip="Open the lesson on this problem's pattern"),
        Binding("f", "flag", "Flag", tooltip="Flag this problem with a note"),
        Binding("s", "suspend", show=False, tooltip="Suspend this problem, or bring it back"),
        Binding("down", "scroll(2)", show=False, key_display="↑↓", tooltip="Scroll"),
        Binding("up", "scroll(-2)", show=False),
        Binding("pagedown,space", "scroll(12)", show=False),
        Binding("pageup", "scroll(-12)", show=False),
        Binding("escape", "back", "Done", tooltip="Finish, or go back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._variant: Variant | None = None
        self._moves: Moves | None = None
        self._headlines: list[Content] = []
        self._banner = Static(id="verdict")
        self._why = Prose(id="why")
        self._working = Sections()
        self._simulation = Simulation()
        self._lesson = VerticalScroll(self._why, self._working, id="lesson", can_focus=False)
        self._panels = VerticalScroll(self._lesson, self._simulation, id="panels", can_focus=False)

    def body(self) -> ComposeResult:
        yield Container(self._banner, self._panels, id="sheet")

    @property
    def variant(self) -> Variant:
        assert self._variant
        return self._variant

    def show(
        self, variant: Variant, result: Result | None = None, moves: Moves | None = None
    ) -> "ResultScreen":
        """Without a result it is a worked example, and without moves it is only being looked at."""
        self._variant, self._moves = variant, moves
        entry, judgement = variant.problem.entry, result and result.judgement
        self.top_bar.show(entry.title, self._next_review(result))
        self._banner.set_classes(tone(result.answer.verdict) if result else "")
        self._headlines = [self._outcome(result), muted(" · ".join(entry.tags))]
        self._banner.update(lines(*self._headlines))
        # The right option's reason and the count of points are shown elsewhere.
        is_told = isinstance(variant.key.input, Reveal) or (
            judgement and variant.key.covers(judgement)
        )
        why = _named(judgement) if judgement and not is_told else ""
        self._why.show(why)
        self._why.display = bool(why)
        self._working.show(sections_of(variant, question_first=result is None))
        self._simulation.follow(variant, judgement.value if judgement else None)
        for scroller in (self._lesson, self._panels):
            scroller.scroll_home(immediate=True)
        self.refresh_bindings()
        return self

    def _outcome(self, result: Result | None) -> Content:
        variant = self.variant
        key = variant.key.in_brief
        answer = muted("Answer ") + strong(key) if key else Content()
        if result is None:
            label = (
                "Study this one, then try an easier relative" if self._moves else "Worked example"
            )
            return Content("   ").join([plain(label, "bold $primary"), answer])
        parts = [verdict_label(result.answer.verdict), answer]
        if result.judgement and isinstance(variant.key.input, Reveal):
            parts.append(plain(to_plain(result.judgement.message)))
        elif result.judgement and not result.is_correct:
            parts.append(muted("You said ") + plain(result.answer.typed.strip()))
        took, par = map(minutes_and_seconds, (result.answer.seconds, result.answer.par_seconds))
        return Content("   ").join(filter(None, [*parts, muted(f"{took} (par {par})")]))

    def _next_review(self, result: Result | None) -> str:
        if result and result.next_review:
            return f"Next review {day_in_words(result.next_review, self.learner.today)}"
        return ""

    def on_simulation_finished(self, event: Simulation.Finished) -> None:
        if event.run.variant is self._variant:
            below = muted("   ↓ plot" if event.run.trace and self.has_class("-narrow") else "")
            self._banner.update(lines(*self._headlines, event.run.summary + below))

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            self._simulation.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._variant is None:
            return False
        offered = {
            "advance": self._moves,
            "undo": self._moves and self._moves.undo,
            "what_if": self._variant.key.value is not None,
            "lesson": self._lesson_tag(),
        }
        return bool(offered.get(action, True))

    def _lesson_tag(self) -> str | None:
        entry = self.variant.problem.entry
        return next(iter(entry.patterns), entry.archetype)

    def action_advance(self) -> None:
        assert self._moves
        self._moves.advance()

    def action_undo(self) -> None:
        assert self._moves and self._moves.undo
        self._moves.undo()

    def action_back(self) -> None:
        if self._moves:
            self._moves.finish()
        else:
            super().action_back()

    def action_scroll(self, lines: int) -> None:
        for scroller in (self._lesson, self._panels):
            scroller.scroll_relative(y=lines)

    def action_what_if(self) -> None:
        from quizapp.tui.screens.what_if import WhatIfScreen

        self.app.push_screen(WhatIfScreen(self.variant))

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


def _named(judgement: Judgement) -> str:
    """The message under the mistake's name, unless an unnamed trap's message stands in for one."""
    name = judgement.mistake
    if name and judgement.is_named:
        return f"**{name[0].upper()}{name[1:]}.** {judgement.message}"
    return judgement.message
