"""What every answer form provides: a `Form` as it is written, and an `AnswerKey` once drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from quizapp.bank.answers.inputs import AnswerInput, Item, PickMany, PickOne, Preview
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import Place
from quizapp.bank.parameters import Params
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.values import Quantity
from quizapp.marking.judge import Judgement
from quizapp.marking.reading.unreadable import Unreadable
from quizapp.model.syntax.source import Model
from quizapp.solver.numbers import Number, Value
from quizapp.verdict import Verdict

# The share of its points or parts that an answer must get, not to count as a miss.
PASS_MARK = Fraction(2, 3)

Section = tuple[str, str]  # a heading and its Markdown


class Claim(NamedTuple):
    """That `model`, run with the names in `scope`, gives `value` to within `slack`."""

    model: Model
    scope: Mapping[str, Value]
    value: Number
    slack: Number = 0
    about: str = ""  # where `value` is not simply the key, as in "at n = 5"


class KnownValue(NamedTuple):
    """What `formula` must give with `params`, obtained without it."""

    formula: Quantity
    params: Params
    value: Number
    text: str  # as it was written, which says how many digits must match
    place: Place


class AnswerKey(ABC):
    """The right answer to one drawn question. All text is Markdown."""

    @property
    @abstractmethod
    def input(self) -> AnswerInput: ...

    @abstractmethod
    def mark(self, typed: str, *, already_close: bool = False) -> Judgement:
        """One close answer is allowed, so with `already_close` another is wrong."""

    @property
    def answer(self) -> str:
        """Text that is marked correct. It is empty where the key is a list of points."""
        return ""

    @property
    def in_full(self) -> str:
        """For a person to read, as in `244/495 ≈ 0.4929` or `B: It halves`."""
        return self.answer

    @property
    def in_brief(self) -> str:
        """Plain text for one line beside the verdict. `sections` gives the rest."""
        return self.in_full

    @property
    def as_logged(self) -> str:
        """What the log keeps, to show with a missed problem."""
        return self.answer

    @property
    def sections(self) -> list[Section]:
        """What a worked solution shows of the key, before the teaching text."""
        return []

    @property
    def note(self) -> str:
        """An instruction that goes under the question, such as its tolerance."""
        return ""

    @property
    def options(self) -> tuple[Item, ...]:
        """The items that are shown as part of the question."""
        given = self.input
        return given.items if isinstance(given, PickOne | PickMany) else ()

    @property
    def value(self) -> Number | None:
        """The key as one number, if it is one."""
        return None

    @property
    def plotted(self) -> tuple[Number, ...]:
        """The numbers that move as the parameters do."""
        return () if self.value is None else (self.value,)

    @property
    def claims(self) -> tuple[Claim, ...]:
        """What a model can check."""
        return ()

    @property
    def details(self) -> dict[str, Any]:
        """The form's own keys in the JSON of `show`."""
        return {}

    def without_calculator(self) -> "AnswerKey":
        """The same key, refusing arithmetic, which the preview would otherwise work out."""
        return self

    def credit(self, judgement: Judgement) -> Fraction:
        """The share of the answer that was right, from 0 to 1."""
        return Fraction(judgement.verdict is Verdict.CORRECT)

    def sections_after(self, judgement: Judgement | None) -> list[Section]:
        """The same as `sections`, in the light of an answer if there was one."""
        return self.sections

    def what_went_wrong(self, judgement: Judgement) -> str | None:
        """What the log keeps of a miss, to show when the problem itself may have changed."""
        return (judgement.message or None) if judgement.verdict is Verdict.WRONG else None

    def covers(self, judgement: Judgement) -> bool:
        """Whether `sections` already says what the judgement's message does."""
        return False

    def check(self) -> None:  # noqa: B027
        """Raise ProblemError for a fault that is too costly to look for on every draw."""


Key = TypeVar("Key", bound=AnswerKey)


class Form(ABC, Generic[Key]):
    """One way of answering, compiled from a question's YAML keys."""

    KEYS: ClassVar[tuple[str, ...]]  # the YAML keys that it reads; it needs the first
    DEFINES_ANSWER: ClassVar[bool] = False  # whether templates may use `answer`

    model: Model | None = None
    known: Sequence[KnownValue] = ()

    @abstractmethod
    def __init__(self, reader: SpecReader) -> None:
        """Faults are added to `reader.errors`."""

    @abstractmethod
    def draw(self, drawing: Drawing) -> Key: ...

    def check(self, keys: Sequence[Key]) -> None:
        """Raise ProblemError for a fault that only shows across many variants."""

    def advice(self, keys: Sequence[Key]) -> str:
        """A suggestion for the author, about something that is no fault."""
        return ""


def preview_with(echo: Callable[[str], str]) -> Callable[[str], Preview]:
    """`echo` gives typed text as it is read, or raises Unreadable."""

    def preview(typed: str) -> Preview:
        try:
            return Preview(echo(typed), True)
        except Unreadable as error:
            return Preview(error.message, False)

    return preview


def unreadable(message: str) -> Judgement:
    return Judgement(Verdict.UNREADABLE, None, None, message)
