"""A sitting of practice: the coach's choices, one after another, until it is time to stop."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from random import Random
from typing import Any, NamedTuple

from quizapp.bank.entry import Entry, Filter
from quizapp.bank.faults import ProblemError
from quizapp.bank.variant import Variant, draw
from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Study, TimeSpent, new_id
from quizapp.study.clock import Stopwatch, minutes_and_seconds
from quizapp.study.coach.agenda import agenda, forecast
from quizapp.study.coach.coach import Coach, Pick, Reason
from quizapp.study.learner import Learner
from quizapp.study.sittings.in_parts import QuestionInParts, question_for
from quizapp.study.sittings.in_steps import QuestionInSteps
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.rules import Rules
from quizapp.study.sittings.sitting import Example, Sitting, Summary, Turn
from quizapp.study.skill.weak_spots import diagnose
from quizapp.study.teaching import Teaching, teach
from quizapp.text.english import counted

# Without a time limit, a sitting holds the reviews that are due, within these bounds.
FEWEST_QUESTIONS = 10
MOST_QUESTIONS = 20
ABSENCE_SECONDS = 20 * 60


class Request(NamedTuple):
    """What the learner asked for. By default, today's practice."""

    entries: Sequence[Entry] | None = None
    weak: bool = False
    minutes: float | None = None
    seed: int | None = None
    wanted: Filter = Filter()  # that chose `entries`


class _Foreseen(NamedTuple):
    """A choice made ahead of time. It stands only if its `grounds` have not changed."""

    grounds: object
    pick: Pick | None
    variant: Variant | None  # None for a lesson, which draws its own numbers first
    coach: Coach  # as it is after choosing
    random_state: tuple[Any, ...]  # likewise


class Practice(Sitting):
    rules = Rules()

    def __init__(self, learner: Learner, request: Request) -> None:
        super().__init__(learner)
        self.request = request
        self._broken: set[str] = set()  # problems that could not be drawn
        self._foreseen: _Foreseen | None = None
        self._id = new_id()
        self._random = Random(request.seed)
        self._stopwatch = Stopwatch(learner.now, ABSENCE_SECONDS)

        learner.catch_up()
        entries = learner.on_track() if request.entries is None else request.entries
        if drafts := sum(entry.is_draft for entry in request.entries or ()):
            self._notices.append(
                f"Left out {counted(drafts, 'draft')}, since drafts are not asked."
            )
        entries = [entry for entry in entries if not entry.is_draft]
        if request.weak:
            diagnosis = diagnose(learner.schedule(), entries)
            entries, self.opening = list(diagnosis.drill(entries)), diagnosis.why_drilled()
        # An easier problem may be of another topic or level, but not of another kind or set.
        is_relative = Filter(kinds=request.wanted.kinds, sets=request.wanted.sets)
        relatives = learner.available()
        if is_relative != Filter():
            relatives = list(filter(is_relative, relatives))
        self._coach = Coach(learner.curriculum, entries, self._random, relatives)
        stopped_in = learner.history.stopped_in
        if stopped_in and request.seed is None and stopped_in not in learner.history.suspended:
            self._coach.promised += (
                Pick(entry, Reason.UNFINISHED) for entry in entries if entry.id == stopped_in
            )
        today = agenda(learner.schedule(), entries)
        planned = today.minutes_left if request.entries is None else None
        self.minutes = request.minutes or planned or None
        self.length = min(max(FEWEST_QUESTIONS, len(today.due)), MOST_QUESTIONS, len(entries))

    @property
    def position(self) -> int:
        """Retries and easier relatives are extra."""
        extra = (Reason.RETRY, Reason.RELATIVE)
        return sum(not each.is_open for each in self._questions() if each.reason not in extra)

    @property
    def seconds_left(self) -> float | None:
        return self.minutes and max(0, self.minutes * 60 - self._stopwatch.seconds)

    def heading(self) -> str:
        if isinstance(turn := self.turn, Teaching):
            return "A lesson first"
        if not isinstance(turn, Question):
            return "A worked example to study"
        if not turn.counts:
            return "One step at a time"
        if turn.reason == Reason.RETRY:
            return "Second try, with new numbers" if turn.variant.params else "Second try"
        if turn.reason == Reason.RELATIVE:
            return "An easier one first"
        left = self.seconds_left
        extent = f" of {self.length}" if left is None else f" · {ceil(left / 60)} min left"
        return f"Question {self.position + 1}{extent} · {turn.reason}"

    def summary(self) -> Summary | None:
        """The score, then the reviews that lie ahead."""
        results, learner = self.results, self.learner
        again = partial(Practice, learner, self.request._replace(seed=None))
        kept = [
            f"A problem is saved at part {each.parts.number} of {len(each.parts.variants)}, "
            "and goes on from there next time."
            for each in self._questions()
            if isinstance(each, QuestionInParts) and each.is_open and each.parts_answered
        ]
        if not results:
            return Summary("Summary", kept, again=again) if kept else None
        right = sum(result.is_correct for result in results)
        took = minutes_and_seconds(sum(result.answer.seconds for result in results))
        par = minutes_and_seconds(sum(result.answer.par_seconds for result in results))
        today, tomorrow = forecast(learner.schedule(), learner.on_track(), days=2).values()
        ahead = f"{counted(tomorrow, 'review')} due tomorrow."
        lines = [
            f"{right} of {len(results)} correct, in {took} against a par of {par}.",
            f"{counted(today, 'review')} still due today." if today else ahead,
            *kept,
        ]
        return Summary("Summary", lines, results, again)

    def pause(self) -> None:
        super().pause()
        self._stopwatch.pause()

    def resume(self) -> None:
        super().resume()
        self._stopwatch.resume()

    def finish(self) -> None:
        if self.turn:
            self._stopwatch.touch()
            seconds = round(self._stopwatch.seconds, 1)
            self.learner.record(TimeSpent(at=self.learner.now(), sitting=self._id, seconds=seconds))
        super().finish()

    def _choose_turn(self) -> Turn | None:
        self._stopwatch.touch()
        pick, variant = self._next_pick()
        while pick:
            try:
                return self._turn_for(pick, variant)
            except ProblemError as error:
                self._broken.add(pick.entry.id)
                self._notices.append(f"{pick.entry.id} was left out: {error}")
            pick, variant = self._next_pick()
        if not (self.turns or self._broken or self._notices):
            self._notices.append("Nothing to ask: those problems are suspended or switched off.")
        return None

    def preparing(self) -> Iterator[None]:
        if self.turn and not self.asking:
            yield from self._coach.preparing(self.learner.history, self.learner.today)

    def look_ahead(self) -> Variant | None:
        if self.asking or not self.turn:
            return None  # the answer will change the choice
        grounds, coach, before = self._grounds(), self._coach.fork(), self._random.getstate()
        try:
            pick = self._pick_by(coach)
            variant = None
            if pick and pick.reason != Reason.LESSON:
                variant = self._variant_for(pick.entry.id)
            self._foreseen = _Foreseen(grounds, pick, variant, coach, self._random.getstate())
            return variant
        except (ProblemError, ProgressError):
            return None  # `next` meets it again, and reports it
        finally:
            self._random.setstate(before)

    def _grounds(self) -> object:
        """All that a choice depends on."""
        learner, coach = self.learner, self._coach
        progress = learner.position, learner.today, len(self.turns), self.turn
        return progress, coach.lengths_ruled_out(self.seconds_left), self._random.getstate()

    def _next_pick(self) -> tuple[Pick | None, Variant | None]:
        """With its variant, if that was drawn ahead of time."""
        foreseen, self._foreseen = self._foreseen, None
        if not foreseen or foreseen.grounds != self._grounds():
            return self._pick_by(self._coach), None
        self._coach = foreseen.coach
        self._random.setstate(foreseen.random_state)
        return foreseen.pick, foreseen.variant

    def _pick_by(self, coach: Coach) -> Pick | None:
        skipped = {question.entry.id for question in self._questions() if question.is_open}
        suspended = self.learner.history.suspended - self._asked_for_by_name()
        return coach.next(
            self.learner.history,
            self.learner.now(),
            skipped=skipped | suspended | self._broken,
            seconds_left=self.seconds_left,
            wrapping_up=not self.minutes and self.position >= self.length,
        )

    def _asked_for_by_name(self) -> set[str]:
        """A suspended problem can still be practised on its own."""
        entries = self.request.entries or ()
        return {entries[0].id} if len(entries) == 1 and not self.turns else set()

    def _turn_for(self, pick: Pick, drawn: Variant | None) -> Turn:
        learner, problem = self.learner, pick.entry.id
        if pick.reason == Reason.LESSON and (teaching := self._lesson_on(pick.entry)):
            return teaching
        variant = drawn or self._variant_for(problem)
        if pick.reason in (Reason.EXAMPLE, Reason.LESSON):
            learner.record(Study(at=learner.now(), problem=problem))
            return Example(variant)
        mode = "weak" if self.request.weak else "practice"
        ask = QuestionInSteps if pick.reason == Reason.STEPS else question_for
        return ask(learner, variant, mode, self._id, self.rules, pick.reason)

    def _variant_for(self, problem: str) -> Variant:
        shown = (turn.variant for turn in self.turns if isinstance(turn, Question | Example))
        seen = [variant for variant in shown if variant.problem.entry.id == problem]
        if self.request.seed is not None and not seen:
            return draw(self.learner.catalog.problem(problem), self.request.seed)
        if begun := self.learner.history.unfinished_parts(problem):
            assert begun[-1].seed is not None
            return draw(self.learner.catalog.problem(problem), begun[-1].seed)
        return self.learner.new_variant(problem, self._random, *seen[-1:])

    def _lesson_on(self, entry: Entry) -> Teaching | None:
        """None if its numbers cannot be worked out."""
        assert entry.topic
        try:
            return teach(self.learner, entry.topic, self._random)
        except ProblemError as error:
            self._notices.append(f"The lesson on {entry.topic} was left out: {error}")
            return None
