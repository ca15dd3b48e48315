"""The values with which one question is being drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from quizapp.bank.expression import Expression
from quizapp.bank.parameters import Params
from quizapp.bank.symbols import Letters
from quizapp.bank.template import Template
from quizapp.solver.formula.saying import Said
from quizapp.solver.numbers import Value


@dataclass
class Drawing:
    """A numeric form adds `answer` to the scope, before any text is filled."""

    params: Params
    scope: dict[str, Value]
    written: dict[str, str]  # how a name is shown in text, where that is not its plain value
    letters: Letters
    random: Random
    template: Template  # of the question
    stem: str  # of the problem, if this is one of its parts or steps
    is_bare: bool  # only the question and its key, which may hold where the teaching text fails
    part_keys: tuple[Any, ...] = ()
    say_answer: Callable[[], Said] | None = None

    @cached_property
    def question(self) -> str:
        return self.fill(self.template)

    @property
    def context(self) -> str:
        """All that the learner reads, whose words may follow an answer as its unit."""
        return f"{self.stem}\n\n{self.question}".strip()

    def fill(self, template: Template) -> str:
        in_letters = self._in_letters if self.letters.symbols else None
        return template.fill(self.scope, self.written, in_letters, self.say_answer).strip("\n")

    def teach(self, template: Template | None) -> str:
        """Fill teaching text, which a bare drawing leaves out."""
        return self.fill(template) if template and not self.is_bare else ""

    def _in_letters(self, expression: Expression) -> str | None:
        return self.letters.in_text(expression, self.scope)
