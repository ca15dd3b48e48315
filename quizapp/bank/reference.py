"""The reference: a glossary, sheets and statistical tables, each a page of headed entries."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from quizapp.bank.answers.form import Section
from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.locations import REFERENCE
from quizapp.bank.lessons import FORMULAS, Lesson
from quizapp.bank.tables import chi_squared_table, normal_table, t_table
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
_TABLES = {"normal": normal_table, "t": t_table, "chi-squared": chi_squared_table}
_OTHER_NAMES = {"z": "normal", "chi2": "chi-squared", "tests": "which-test"}


class Reference:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._pages: dict[str, list[Section]] = {}

    def page(self, name: str) -> list[Section]:
        if name not in self._pages:
            self._pages[name] = self._build(name)
        return self._pages[name]

    def search(self, query: str) -> list[Section]:
        """The entries of every page that match, the best first."""
        return self._corpus.search(query)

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
        if name in _TABLES:
            return _TABLES[name]()
        if name == "glossary":
            return sorted(self._from_lessons(_terms), key=lambda entry: entry[0].casefold())
        return self._from_lessons(_formulas) if name == "by-topic" else _sheet(name)

    def _from_lessons(self, read: Callable[[Lesson], Iterable[Section]]) -> list[Section]:
        entries: list[Section] = []
        for name in filter(self.catalog.has_lesson, self.catalog.topics):
            try:
                entries += read(self.catalog.lesson(name))
            except BankError as error:
                entries.append((name, f"This lesson has a fault: {error}."))
        return entries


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
