"""Change a problem's numbers, and watch its key and its simulation move."""

from collections.abc import Sequence
from random import Random
from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import ContentSwitcher, Input, OptionList, Static

from quizapp.bank.faults import ProblemError
from quizapp.bank.variant import Variant, stem_of, variant_of
from quizapp.bank.what_if import Slider, is_usual, other_part, sliders, with_numbers
from quizapp.tui.screens.page import Page
from quizapp.tui.simulating import Run, simulate_for, stop_simulating
from quizapp.tui.text import lines, muted, plain, strong
from quizapp.tui.widgets.containers import Horizontal, Vertical, VerticalScroll
from quizapp.tui.widgets.plots import Plot
from quizapp.tui.widgets.prose import Prose
from quizapp.views.solutions import paragraphs

_POLICY_LINES = 4


class WhatIfScreen(Page):
    HEADING = "What if?"
    HELP = """
    Before you move a parameter, say which way the answer will go and where it will end up.
    That is the sanity check an interviewer hopes to hear.

    The arrows keep to the problem's own values. To try an extreme case, type one in; the
    simulation will show whether the formula still holds there. Where it does not, its figure is
    taken away. Nothing here is recorded.
    """
    DEFAULT_CSS = """
    WhatIfScreen {
        #key { height: auto; min-height: 2; }
        #policy { display: none; height: auto; text-wrap: nowrap; text-overflow: ellipsis; }
        #sliders { height: auto; max-height: 5; margin: 1 0; }
        #sliders { text-wrap: nowrap; text-overflow: ellipsis; }
        #value { display: none; }
        #story { display: none; margin-bottom: 1; max-width: 110; }
        &.-wide #story { display: block; }
        ContentSwitcher { height: 1fr; max-height: 26; }
        .caption { height: 1; padding-left: 8; color: $text-muted; text-overflow: ellipsis; }
    }
    """
    BINDINGS = [
        Binding("right", "turn(1)", "Change", key_display="←→", priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("v", "type_value", "Type a value"),
        Binding("p", "next_part", "Part", tooltip="Show the next part's key"),
        Binding("q", "view('question')", "Question", tooltip="Show the question, or the plots"),
        Binding("m", "view('model')", "Model", tooltip="Show the model's source, or the plots"),
        Binding("b", "view('play')", "Best play", tooltip="Show the whole policy, or the plots"),
    ]
    AUTO_FOCUS = "#sliders"

    _variant: Variant

    def __init__(self) -> None:
        super().__init__()
        self._questions: list[Variant] = []
        self._sliders: Sequence[Slider] = ()
        self._is_fresh = False
        self._key = Static(id="key")
        self._list = OptionList(id="sliders")
        self._value = Input(id="value", max_length=100)
        self._story, self._question = Prose(id="story"), Prose()
        self._sweep, self._sweep_caption = Plot(), Static(classes="caption")
        self._histogram, self._histogram_caption = Plot(), Static(classes="caption")
        self._swept = Vertical(self._sweep_caption, self._sweep)
        self._outcomes = Vertical(self._histogram_caption, self._histogram)
        self._source = Static()
        self._policy, self._whole_policy = Static(id="policy"), Static()

    def body(self) -> ComposeResult:
        yield from (self._story, self._key, self._policy, self._list, self._value)
        with ContentSwitcher(initial="plots"):
            yield Horizontal(self._swept, self._outcomes, id="plots")
            yield VerticalScroll(self._question, id="question")
            yield VerticalScroll(self._source, id="model")
            yield VerticalScroll(self._whole_policy, id="play")

    def explore(self, questions: list[Variant]) -> Self:
        """`questions` are a problem, or those of its parts that have numeric keys."""
        self._questions, self._variant = questions, with_numbers(questions[0])
        self._is_fresh = True
        return self

    def on_screen_resume(self) -> None:
        if self._is_fresh:
            self._is_fresh = False
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.top_bar.show(status=self._variant.problem.entry.title)
        self.query_one(ContentSwitcher).current = "plots"
        for scroller in self.query(VerticalScroll):
            scroller.scroll_home(immediate=True, animate=False)
        self._value.display = self._policy.display = self._histogram.visible = False
        self._histogram_caption.update()
        self._list.highlighted = None
        self.set_focus(self._list)
        self._show(self._variant)
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            stop_simulating(self)

    @property
    def _slider(self) -> Slider:
        return self._sliders[self._list.highlighted or 0]

    def _show(self, variant: Variant) -> None:
        self.app.clear_notifications()  # they were about other numbers
        self._variant, self._sliders = variant, sliders(variant)
        chosen = self._list.highlighted or 0
        self._list.set_options(plain(f"‹ {slider.label} ›") for slider in self._sliders)
        self._list.highlighted = chosen if self._sliders else None
        stem, model = stem_of(variant) if variant.label else "", variant.task.form.model
        self._story.show(paragraphs(stem, variant.question))
        self._question.show(paragraphs(stem, variant.as_asked))
        self._source.update(plain(model.source if model else ""))
        self._swept.display, self._outcomes.display = bool(self._sliders), model is not None
        # The old policy no longer holds, but its lines are kept so that the plots do not jump.
        self._policy.visible = self._whole_policy.visible = False
        if model:
            self._show_key(muted("Simulating…"))
            simulate_for(self, variant, self._show_run)
        else:
            self._show_key(muted("This problem has no simulation."))
            self._show_policy(())

    def _show_key(self, simulation: Content, objection: str = "") -> None:
        """An objection takes the place of the formula's figure."""
        self._sweep.visible = self._sweep_caption.visible = not objection
        key = plain(f"! {objection}", "bold $warning") if objection else self._key_line()
        self._key.update(lines(key, simulation))

    def _key_line(self) -> Content:
        answer, label = strong(self._variant.key.in_full), self._variant.label
        asked = next(each for each in self._questions if each.task is self._variant.task)
        if asked.symbols and asked.key.value is not None:
            answer = strong(self._formula(asked)) + muted(", here ") + answer
        if label:
            answer += muted(f"   ({label})")
        if is_usual(self._variant):
            return muted("Answer ") + answer + muted("" if self._sliders else "   (no parameters)")
        caution = plain("   (the problem was not written for these numbers)", "$warning")
        return muted("Formula ") + answer + caution

    def _formula(self, asked: Variant) -> str:
        """In letters, with the other parameters as they now stand."""
        try:
            redrawn = variant_of(asked.problem, self._variant.params, Random(0))
        except ProblemError:
            return "The formula"
        return next(each for each in redrawn.flattened if each.task is asked.task).answer

    def _show_run(self, run: Run) -> None:
        if run.variant is self._variant:
            self._show_key(run.summary, _objection(run))
            self._show_policy(run.policy)
            outcomes = run.trace.outcomes if run.trace else None
            self._histogram.visible = outcomes is not None and len(outcomes) > 0
            self._histogram_caption.update("Share of trials, by outcome" * self._histogram.visible)
            if outcomes is not None and len(outcomes):
                self._histogram.show_histogram(outcomes)

    def _show_policy(self, policy: Sequence[str]) -> None:
        brief = [*map(plain, policy[:_POLICY_LINES])]
        if len(policy) > _POLICY_LINES:
            brief[-1] = muted("  … press b for all of it")
        self._policy.update(lines(*brief))
        self._whole_policy.update(lines(*map(plain, policy)))
        self._policy.display = bool(policy)
        self._policy.visible = self._whole_policy.visible = True
        if not policy and self.query_one(ContentSwitcher).current == "play":
            self.action_view("play")
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        axis = self._slider.axis
        against = "in each case" if axis.is_rows else f"against {axis.names[0]}"
        plotted = "answer" if len(self._variant.key.plotted) == 1 else "width"
        self._sweep_caption.update(plain(f"The {plotted} {against}"))
        self._sweep.show_sweep(*self._slider.sweep())
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "type_value":
            return bool(self._sliders) and not self._slider.axis.is_rows
        if action == "next_part":
            return len(self._questions) > 1
        if action == "turn":
            return bool(self._sliders) and not self._value.display
        if parameters == ("play",):
            return self._policy.display
        return parameters != ("model",) or self._variant.task.form.model is not None

    def action_turn(self, step: int) -> None:
        if variant := self._slider.turned(step):
            self._show(variant)
        else:
            self.app.tell("That is as far as this problem goes.")

    def action_next_part(self) -> None:
        tasks, now = [each.task for each in self._questions], self._variant
        following = tasks[(tasks.index(now.task) + 1) % len(tasks)]
        self._show(other_part(now, following))

    def action_type_value(self) -> None:
        self._value.placeholder = f"A new value for {self._slider.axis.names[0]}"
        self._value.value, self._value.display = "", True
        self.set_focus(self._value)

    async def on_input_submitted(self) -> None:
        await self.run_action("set_value")

    def action_set_value(self) -> None:
        self._show(self._slider.set_to(self._value.value))
        self.action_back()

    def action_back(self) -> None:
        if self._value.display:
            self._value.display = False
            self.set_focus(self._list)
        else:
            super().action_back()

    def action_view(self, view: str) -> None:
        switcher = self.query_one(ContentSwitcher)
        switcher.current = "plots" if switcher.current == view else view


def _objection(run: Run) -> str:
    """Why the formula's figure is no answer at numbers that the learner typed, if it is not."""
    if is_usual(run.variant):
        return ""
    if run.is_refused:
        return "No answer: the story cannot be run with these numbers."
    return "The formula does not hold with these numbers." if run.disagrees else ""
