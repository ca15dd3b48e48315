"""The reference: a glossary, sheets and statistical tables, each a page of headed entries."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from quizapp.bank.answers.form import Section
from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.locations import REFERENCE
from quizapp.bank.lessons import FORMULAS, Lesson
from quizapp.bank.tags import as_tag
from quizapp.bank.template import Template
from quizapp.text.searching import Corpus, searchable
from quizapp.text.sections import split_sections

# Each page's name and title.
PAGES = {
    "formulas": "Formulas",
    "distributions": "Distributions",
    "which-test": "Which test?",
    "normal": "Normal",
    "t": "t",
    "chi-squared": "χ²",
    "by-topic": "By topic",
    "glossary": "Glossary",
}
_OTHER_NAMES = {"z": "normal", "chi2": "chi-squared", "tests": "which-test"}


class _Extracts(NamedTuple):
    terms: Sequence[Section]
    formulas: Sequence[Section]


class Reference:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._pages: dict[str, list[Section]] = {}
        self._lessons: dict[str, _Extracts] = {}

    def page(self, name: str) -> list[Section]:
        if name not in self._pages:
            self._pages[name] = self._build(name)
        return self._pages[name]

    def search(self, query: str) -> list[Section]:
        """The entries of every page that match, the best first."""
        return self._corpus.search(query)

    def prepare(self) -> Iterator[None]:
        """Read the lessons and build the index in short steps, ahead of the first search."""
        for _ in self._from_lessons():
            yield
        yield from self._corpus.read()

    @cached_property
    def _corpus(self) -> Corpus[Section]:
        entries = (entry for name in reversed(PAGES) for entry in self.page(name))
        return Corpus((entry, [*map(searchable, entry)]) for entry in entries)

    def look_up(self, wanted: str) -> list[Section]:
        """A page by its name, or else the entries that match."""
        name = as_tag(wanted).removesuffix("?").removesuffix("-table")
        name = _OTHER_NAMES.get(name, name)
        return self.page(name) if name in PAGES else self.search(wanted)

    def _build(self, name: str) -> list[Section]:
        if name == "glossary":
            terms = (term for each in self._from_lessons() for term in each.terms)
            return sorted(terms, key=lambda entry: entry[0].casefold())
        if name == "by-topic":
            return [entry for each in self._from_lessons() for entry in each.formulas]
        return _sheet(name)

    def _from_lessons(self) -> Iterator[_Extracts]:
        for name in filter(self.catalog.has_lesson, self.catalog.topics):
            if name not in self._lessons:
                try:
                    lesson = self.catalog.lesson(name)
                    self._lessons[name] = _Extracts(_terms(lesson), _formulas(lesson))
                except BankError as error:
                    fault = [(name, f"This lesson has a fault: {error}.")]
                    self._lessons[name] = _Extracts(fault, fault)
            yield self._lessons[name]


def _terms(lesson: Lesson) -> Sequence[Section]:
    return [
        (
            term.name + f" ({', '.join(term.other_names)})" * bool(term.other_names),
            f"{_as_sentence(term.meaning)} *Lesson: {lesson.topic.name}*",
        )
        for term in lesson.terms()
    ]


def _as_sentence(text: str) -> str:
    """A first word such as p or x̄ is a symbol, and keeps its case."""
    return text[0].upper() + text[1:] if re.match(r"a [a-z]|[a-z]{2,}[ ,]", text) else text


def _formulas(lesson: Lesson) -> Sequence[Section]:
    return [(lesson.topic.title, text) for _, text in lesson.sections(only=FORMULAS)]


def _sheet(name: str) -> list[Section]:
    _, sections = split_sections(
        (REFERENCE / f"{name}.md").read_text(encoding="utf-8").splitlines()
    )
    return [(each.heading, Template(each.text, (), ()).fill({}, {})) for each in sections]
