"""Compile the YAML keys of one question, collecting every fault with its place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from quizapp.bank.faults import Collect, Place, ProblemError
from quizapp.bank.parameters import ParameterSpace
from quizapp.bank.symbols import Letters
from quizapp.bank.template import Template

T = TypeVar("T")


@dataclass(frozen=True)
class SpecReader:
    spec: Mapping[str, Any]
    place: Place  # of `spec` within its problem
    kind: str
    space: ParameterSpace
    names: list[str]  # those of `space`, and `answer` where the form defines it
    letters: Letters
    errors: list[ProblemError]

    def one(self, key: str, build: Callable[[Any, Place], T]) -> T | None:
        """None if the key is absent or faulty."""
        if self.spec.get(key) is None:
            return None
        place = (*self.place, key)
        with Collect(self.errors):
            if not self.errors or all(error.place != place for error in self.errors):
                return build(self.spec[key], place)
        return None

    def each(self, key: str, build: Callable[[Any, Place], T]) -> list[T]:
        """The items of a list that have no fault."""
        built = []
        for index, item in enumerate(self.spec.get(key, ())):
            with Collect(self.errors):
                built.append(build(item, (*self.place, key, index)))
        return built

    def refuse(self, key: str, cause: str, remedy: str) -> None:
        self.errors.append(ProblemError((*self.place, key), cause, remedy))

    def asked(self, text: str, place: Place) -> Template:
        """Text of the question, in which no value is rounded unasked."""
        return Template(text, place, self.names, exact=True)

    def told(self, text: str, place: Place) -> Template:
        """Text that is shown after the question."""
        return Template(text, place, self.names)


def single(build: Callable[[str, Place], T]) -> Callable[[str | list[str], Place], T]:
    """For an `answer`, which the schema lets be a list since an interval's is."""

    def checked(written: str | list[str], place: Place) -> T:
        if isinstance(written, list):
            remedy = "Only `kind: interval` takes a list. Quote text that starts with `[`."
            raise ProblemError(place, "this answer should be one value, not a list", remedy)
        return build(written, place)

    return checked
