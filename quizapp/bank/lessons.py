"""A topic's lesson: its text with the numbers worked out, its terms and its quick questions."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from quizapp.bank.answers.form import Section
from quizapp.bank.entry import Entry
from quizapp.bank.faults import Collect, ProblemError
from quizapp.bank.parameters import ParameterSpace, Params
from quizapp.bank.problem import Problem
from quizapp.bank.template import Template
from quizapp.bank.topics import Topic
from quizapp.solver.numbers import Budget
from quizapp.text.sections import SourceSection

# The headings that have a meaning, in any letter case. A lesson may have any others.
TERMS = "Terms"
FORMULAS = "Formulas"
QUESTIONS = "Quick questions"

BODY = "body"  # starts the place of a fault in the text; its offset is the index of the line

# `- **Name** (other, names): meaning`, up to the next item or blank line.
_TERM = re.compile(
    r"^[-*] \*\*(?P<name>[^*\n]+?):?\*\*\s*(?:\((?P<others>(?:[^()]|\([^()]*\))*)\)\s*(?=:))?:?\s*"
    r"(?P<meaning>.+(?:\n(?![-*] ).+)*)",
    re.MULTILINE,
)


class Term(NamedTuple):
    name: str
    other_names: tuple[str, ...]
    meaning: str  # Markdown


class LessonSource(NamedTuple):
    """A lesson as it was written, once checked. This is what the catalog caches."""

    front_matter: Mapping[str, Any]
    sections: list[SourceSection]
    questions: list[tuple[Entry, Mapping[str, Any]]]

    def text_under(self, heading: str) -> str:
        return "\n\n".join(s.text for s in self.sections if is_heading(s.heading, heading))


class Lesson:
    def __init__(self, topic: Topic, source: LessonSource) -> None:
        self.topic = topic
        self.source = source
        self.errors: list[ProblemError] = []
        self.space = ParameterSpace(source.front_matter, self.errors)

    @cached_property
    def questions(self) -> list[Problem]:
        return [Problem(entry, spec) for entry, spec in self.source.questions]

    def sections(self, random: Random | None = None, only: str | None = None) -> list[Section]:
        """The text, or `only` that under one heading. Without `random` it is always the same."""
        return self.filled(self.space.draw(random or Random(0)), only)

    def filled(self, params: Params, only: str | None = None) -> list[Section]:
        written = {name: param.text for name, param in params.items()}
        wanted = [s for s in self.source.sections if only is None or is_heading(s.heading, only)]
        templates = list(map(self._template, wanted))
        with Budget():
            # A `let` that this text does not use may be slow, as the glossary reads every lesson.
            needed = self.space.needed_by({name for each in templates for name in each.names})
            scope = self.space.scope(params, needed if only else None)
            texts = [template.fill(scope, written) for template in templates]
        return [(section.heading, text) for section, text in zip(wanted, texts, strict=True)]

    def terms(self) -> list[Term]:
        return [term for _, text in self.sections(only=TERMS) for term in terms_in(text)]

    def check_templates(self) -> None:
        """Add to `errors` what can be found without working anything out."""
        for section in self.source.sections:
            with Collect(self.errors):
                self._template(section)

    def _template(self, section: SourceSection) -> Template:
        return Template(section.text, (BODY,), self.space.names, first_line=section.line)


def is_heading(written: str, heading: str) -> bool:
    return written.casefold().rstrip(":") == heading.casefold()


def terms_in(text: str) -> Iterator[Term]:
    for match in _TERM.finditer(text):
        others = tuple(" ".join(name.split()) for name in (match["others"] or "").split(","))
        yield Term(match["name"], tuple(filter(None, others)), " ".join(match["meaning"].split()))
