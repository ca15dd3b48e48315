"""The timed first screen: many short questions against one clock, with a mark off for an error."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from quizapp.bank.answers.inputs import Preview, TypedLine
from quizapp.bank.faults import BankError
from quizapp.marking.judge import Judgement
from quizapp.marking.reading.unreadable import NotAllowed, Unreadable
from quizapp.progress.events import SprintAnswer, SprintEnd, SprintStart
from quizapp.study.clock import Stopwatch, minutes_and_seconds
from quizapp.study.drills.arithmetic import SUM_KINDS, deal_sums
from quizapp.study.drills.quick_fire import quick_fire_variants
from quizapp.study.drills.records import (
    SprintFormat,
    Subject,
    past_sprints,
    scores_in,
    slowest_kinds,
)
from quizapp.study.learner import Learner
from quizapp.study.sittings.drill_turn import DrillTurn, Prompt, Reply
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Sitting, Summary
from quizapp.text.money import amount
from quizapp.text.render import to_plain
from quizapp.verdict import Verdict

MARKING = (
    "A right answer scores 1, a wrong one −1, and a skip nothing. Give only the final number. "
    "The clock stops the sprint, even in the middle of an answer."
)
SLOWEST_SHOWN = 3
SCORES_SHOWN = 10


class _Item(NamedTuple):
    prompt: Prompt
    group: str  # the kind of sum, or the problem's topic
    mark: Callable[[str], Judgement]
    key: str
    name: str  # for the list of misses
    problem: str | None = None


class _Answered(NamedTuple):
    item: _Item
    typed: str
    verdict: Verdict


class Sprint(Sitting):
    rules = Rules(
        actions=(Action.SKIP, Action.PAUSE, Action.FINISH),
        feedback=False,
        retries=False,
        countdown=True,
    )

    def __init__(self, learner: Learner, format: SprintFormat, seed: int | None = None) -> None:
        """Every question is drawn now, so that none keeps the learner waiting."""
        super().__init__(learner)
        random = Random(seed)
        is_sums = format.subject == Subject.ARITHMETIC
        items = _sums(random) if is_sums else _problems(learner, random)
        self._items = list(islice(items, format.questions))
        if not self._items:
            raise BankError("None of the problems on offer is easy enough for a sprint.")
        self.length = len(self._items)
        self.format = format._replace(questions=self.length)
        self._start = SprintStart(at=learner.now(), **self.format._asdict())
        self._answered: list[_Answered] = []

    @property
    def position(self) -> int:
        return len(self._answered)

    @property
    def seconds_left(self) -> float:
        used = sum(turn.stopwatch.seconds for turn in self.turns if isinstance(turn, DrillTurn))
        return max(0, 60 * self.format.minutes - used)

    def heading(self) -> str:
        return f"{self.format.title} · {min(self.position + 1, self.length)} of {self.length}"

    def submit(self, typed: str) -> Judgement | None:
        if self.seconds_left:
            return super().submit(typed)
        self.finish()
        return None

    def skip(self) -> None:
        assert isinstance(self.turn, DrillTurn)
        if self.seconds_left:
            self.turn.close(self._log("", Verdict.GAVE_UP))
        self.next()

    def finish(self) -> None:
        self.pause()
        if self.turn and self._answered and self._is_complete:
            self.learner.record(SprintEnd(at=self.learner.now(), sprint=self._start.id))
        super().finish()

    @property
    def _is_complete(self) -> bool:
        return self.position == self.length or not self.seconds_left

    def _choose_turn(self) -> DrillTurn | None:
        if self._is_complete:
            return None
        prompt = self._items[self.position].prompt
        return DrillTurn(prompt, self._settle, Stopwatch(self.learner.now))

    def _settle(self, typed: str) -> Reply:
        judgement = self._items[self.position].mark(typed)
        if judgement.verdict is Verdict.UNREADABLE:
            refusal = NotAllowed if judgement.breaks_a_rule else Unreadable
            raise refusal(judgement.message, judgement.position)
        return self._log(typed, judgement.verdict)

    def _log(self, typed: str, verdict: Verdict) -> Reply:
        assert self.asking
        item, seconds = self._items[self.position], round(self.asking.stopwatch.seconds, 1)
        answer = SprintAnswer(
            at=self.learner.now(),
            sprint=self._start.id,
            kind=item.group,
            verdict=verdict.value,
            seconds=seconds,
            problem=item.problem,
        )
        if not self._answered:
            self.learner.record(self._start)
        self.learner.record(answer)
        self._answered.append(_Answered(item, typed, verdict))
        return Reply(verdict, fields={"answer": item.key, "seconds": seconds})

    def summary(self) -> Summary | None:
        if not self._answered:
            return None
        verdicts = [each.verdict for each in self._answered]
        counts = {
            "right": verdicts.count(Verdict.CORRECT),
            "wrong": verdicts.count(Verdict.WRONG),
            "close": verdicts.count(Verdict.CLOSE),
            "skipped": verdicts.count(Verdict.GAVE_UP),
            "not reached": self.length - self.position,
        }
        score = counts["right"] - counts["wrong"]
        tally = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        lines = [
            f"Score {amount(score)} of {self.length}: {tally}.",
            self._pace(),
            self._beside_earlier(score),
        ]
        return Summary(
            self.format.title,
            lines,
            again=partial(Sprint, self.learner, self.format),
            sections={"Slowest kinds of sum": self._slowest(), "Missed": self._missed()},
            fields={"score": score, "questions": self.length}
            | {what.replace(" ", "_"): count for what, count in counts.items()},
        )

    def _pace(self) -> str:
        allowed, left = 60 * self.format.minutes, self.seconds_left
        each = f"{(allowed - left) / self.position:.1f} s a question"
        if self.position == self.length:
            return f"{each}, with {minutes_and_seconds(left)} to spare."
        ending = "You stopped early" if left else "Time ran out"
        return f"{ending}, at {each}. Finishing takes {allowed / self.length:.1f} s."

    def _beside_earlier(self, score: int) -> str:
        others = [each for each in past_sprints(self.learner.history) if each.id != self._start.id]
        if not self._is_complete:
            return "A sprint that is stopped early stays out of your scores over time."
        if not (earlier := scores_in(self.format, others)):
            return "This was your first sprint of this length."
        best = max(earlier)
        rank = "This is your best yet." if score > best else f"Your best is {amount(best)}."
        return f"Before this: {', '.join(map(amount, earlier[-SCORES_SHOWN:]))}. {rank}"

    def _slowest(self) -> list[str]:
        this = [each for each in past_sprints(self.learner.history) if each.id == self._start.id]
        rows = []
        for kind, tally in slowest_kinds(this)[:SLOWEST_SHOWN]:
            rows += [tally.as_row(kind), f"  {SUM_KINDS[kind].shortcut}"]
        return rows

    def _missed(self) -> list[str]:
        return [
            f"{verdict.sign} {item.name}   " + (f"(you said {typed})" if typed else "(skipped)")
            for item, typed, verdict in self._answered
            if verdict is not Verdict.CORRECT
        ]


def _no_preview(typed: str) -> Preview:
    """Showing that 3/8 is 0.375 would answer some of the sums."""
    return Preview("", is_readable=False)


def _sums(random: Random) -> Iterator[_Item]:
    for kind, each in deal_sums(random):
        line = TypedLine(each.prompt, _no_preview)
        prompt = Prompt(f"sum/{kind.replace(' ', '-')}", "number", each.text, line)
        yield _Item(prompt, kind, each.mark, each.key, each.text.replace("?", each.key))


def _problems(learner: Learner, random: Random) -> Iterator[_Item]:
    for variant in quick_fire_variants(learner, random):
        entry, key = variant.problem.entry, variant.key
        assert isinstance(key.input, TypedLine)
        prompt = Prompt(entry.id, variant.kind, variant.as_asked, key.input, params=variant.written)
        name = f"{' '.join(to_plain(variant.question).split())} Answer: {key.in_brief}"
        yield _Item(prompt, entry.topic or "", key.mark, key.answer, name, entry.id)
