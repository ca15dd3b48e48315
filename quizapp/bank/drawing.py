"""The values with which one question is being drawn."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from quizapp.bank.parameters import Params
from quizapp.bank.template import Template
from quizapp.solver.numbers import Value


@dataclass
class Drawing:
    """A numeric form adds `answer` to the scope, before any text is filled."""

    params: Params
    scope: dict[str, Value]
    written: dict[str, str]  # how a name is shown in text, where that is not its plain value
    random: Random
    template: Template  # of the question
    is_bare: bool  # only the question and its key, which may hold where the teaching text fails

    @cached_property
    def question(self) -> str:
        return self.fill(self.template)

    def fill(self, template: Template) -> str:
        return template.fill(self.scope, self.written)

    def teach(self, template: Template | None) -> str:
        """Fill teaching text, which a bare drawing leaves out."""
        return self.fill(template) if template and not self.is_bare else ""
