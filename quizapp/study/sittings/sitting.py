"""The base of every sitting. An interface shows its `turn`, and calls its methods."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeGuard

from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.study.learner import Learner
from quizapp.study.sittings.asking import Asking
from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.in_steps import QuestionInSteps
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.question import Question, Result
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.teaching import Teaching


@dataclass(frozen=True)
class Example:
    """A variant to read, worked, in place of a question."""

    variant: Variant


Turn = Question | Naming | Example | Teaching | DrillTurn


class WorkOn(NamedTuple):
    """What to do next, and the ways to begin it."""

    items: list[str]
    command: str
    begin: Callable[[], "Sitting"]


class Summary(NamedTuple):
    title: str
    lines: list[str]  # the score comes first
    results: Sequence[Result] = ()
    again: Callable[[], "Sitting"] | None = None  # starts another like it
    work_on: WorkOn | None = None
    sections: Mapping[str, Sequence[str]] = {}  # rows under their headings, in place of results
    lesson: str = ""  # the topic to read next
    fields: Mapping[str, object] = {}  # its figures, for JSON


class Sitting(ABC):
    """A subclass gives its rules, chooses the turns, and says how far it is and how it went."""

    rules: ClassVar[Rules]
    length: int  # the questions that it means to ask
    opening = ""  # said at the start, such as what was chosen and why

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.turn: Turn | None = None  # None before the first `next`, and once finished
        self.turns: list[Turn] = []
        self._notices: list[str] = []
        self._interrupted: Turn | None = None  # by an undo

    @abstractmethod
    def _choose_turn(self) -> Turn | None:
        """The next turn, or None to finish."""

    @property
    @abstractmethod
    def position(self) -> int:
        """How many of its `length` questions are done."""

    @abstractmethod
    def heading(self) -> str:
        """Where the current turn stands in the sitting."""

    @abstractmethod
    def summary(self) -> Summary | None:
        """None if there is nothing to sum up."""

    @property
    def seconds_left(self) -> float | None:
        """None without a time limit."""
        return None

    @property
    def results(self) -> list[Result]:
        return [question.result for question in self._questions() if question.result]

    @property
    def asking(self) -> Asking | None:
        """The current turn, if it waits for an answer."""
        return self.turn if isinstance(self.turn, Asking) and self.turn.is_open else None

    @property
    def midway(self) -> Question | None:
        """The open question, if some of its parts or steps have been answered."""
        turn = self.asking
        return turn if isinstance(turn, Question) and turn.parts_answered else None

    def take_notices(self) -> list[str]:
        """What the learner should be told once, such as a problem that could not be drawn."""
        notices, self._notices = self._notices, []
        return notices

    def can(self, action: Action) -> bool:
        """Whether the rules allow it, and it makes sense now."""
        if action not in self.rules.actions:
            return False
        if action is Action.HINT:
            return isinstance(self.asking, Question) and self.asking.hints_left > 0
        if action is Action.STEPS:
            return _has_steps_to_offer(self.asking)
        if action is Action.LAST_STEPS:
            return self._just_missed() is not None
        if action is Action.UNDO:
            return self._undoable() is not None
        return self.asking is not None or action not in (Action.SKIP, Action.GIVE_UP)

    def next(self) -> Turn | None:
        """Move to the next turn, or finish if there is none."""
        turn, self._interrupted = self._interrupted or self._choose_turn(), None
        if turn is None:
            self.finish()
        else:
            self._begin(turn)
        return turn

    def preparing(self) -> Iterator[None]:
        """Short steps that make `look_ahead` quick."""
        yield from ()

    def look_ahead(self) -> Variant | None:
        """Do the work of `next` early, changing nothing. Returns the variant likely to come."""
        return None

    def submit(self, typed: str) -> Judgement | None:
        """Answer the current turn. Returns a judgement only if it must be answered again."""
        turn = self.turn
        assert isinstance(turn, Asking)
        answered = turn.parts_answered
        judgement = turn.submit(typed.strip())
        if turn.is_open and turn.parts_answered == answered:
            return judgement
        self._after_answer()
        return None

    def give_up(self) -> None:
        assert isinstance(self.turn, Question)
        self.turn.give_up()
        self._after_answer()

    def skip(self) -> None:
        if self.rules.skip_is_miss:
            self.give_up()
        else:
            self.next()

    def steps(self) -> None:
        """Go on with the open question through its steps."""
        question = self.turns.pop()
        assert isinstance(question, Question)
        self._begin(QuestionInSteps.taking_over(question))

    def last_steps(self) -> None:
        """Go through the steps of the question just missed. A later turn then comes back."""
        question = self._just_missed()
        assert question
        if self.turn is not question:
            self.pause()
            later = self.turns.pop()
            self._interrupted = None if isinstance(later, QuestionInSteps) else later
        self._begin(QuestionInSteps.taking_over(question))

    def undo(self) -> None:
        """Withdraw the latest answer and ask its question again. A later turn then comes back."""
        question = self._undoable()
        assert question
        question.undo()
        if self.turn is not question:
            self.pause()
            later = self.turns.pop()
            # A retry was called for only by the answer that has been withdrawn.
            is_retry = isinstance(later, Question) and later.entry == question.entry
            self._interrupted = None if is_retry else later
        self.turns.remove(question)
        self._begin(question)

    def pause(self) -> None:
        if self.asking:
            self.asking.pause()

    def resume(self) -> None:
        if self.asking:
            self.asking.resume()

    def finish(self) -> None:
        self.turn = None

    def leave(self) -> None:
        """The learner has quit or gone elsewhere. One that can be resumed is left as it stands."""
        if self.turn and not self.rules.resumable:
            self.finish()

    def _begin(self, turn: Turn) -> None:
        self.turn = turn
        self.turns.append(turn)
        self.resume()

    def _after_answer(self) -> None:
        turn = self.turn
        if isinstance(turn, Question) and turn.is_open:
            # Between parts, a countdown that has run out or a suspension ends the problem.
            is_out_of_time = self.rules.countdown and not self.seconds_left
            is_dropped = self.rules.skip_is_miss and turn.entry.id in self.learner.history.suspended
            if not (is_out_of_time or is_dropped):
                return
            turn.abandon()
        if not self.rules.feedback:
            self.next()

    def _questions(self) -> list[Question]:
        """The questions that count towards the score. Steps taken after a miss do not."""
        return [turn for turn in self.turns if isinstance(turn, Question) and turn.counts]

    def _just_missed(self) -> Question | None:
        """The question on show if it is answered, or else the one before it."""
        for turn in self.turns[-2:-1] if self.asking else [self.turn]:
            is_missed = isinstance(turn, Question) and turn.result and not turn.result.is_correct
            if is_missed and _has_steps_to_offer(turn):
                return turn
        return None

    def _undoable(self) -> Question | None:
        """The question on show if it is answered, or else the last one that was."""
        for turn in reversed(self.turns) if self.asking else [self.turn]:
            if isinstance(turn, Question) and (turn.result or turn is self.midway):
                return turn if turn.can_undo else None
            if isinstance(turn, Question) and turn is self.turn and turn.withdrawn:
                break  # one at a time
        return None


def _has_steps_to_offer(turn: object) -> TypeGuard[Question]:
    return isinstance(turn, Question) and bool(turn.variant.steps) and not turn.parts
