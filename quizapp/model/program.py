"""A model bound to its parameters, which is what the engines are given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from quizapp.model.checker.statements import typed_body
from quizapp.model.errors import ModelError
from quizapp.model.syntax.source import Model
from quizapp.model.traversal import by_type
from quizapp.model.tree import Block, Const, Draw, Return, Scalar
from quizapp.solver.numbers import Value

if TYPE_CHECKING:
    from quizapp.model.decisions.best_play import BestPlay
    from quizapp.model.machine.compiler.survey import Marks
    from quizapp.model.machine.runtime.choices import Policy
    from quizapp.model.machine.runtime.execution import Code


@dataclass(frozen=True)
class Program:
    """One trial of a story, and which summary of its outcomes is the answer.

    `body` is its typed tree, which has the fastest engines. If that cannot hold the model, it is
    empty, and the machine runs `code` instead.
    """

    body: Block
    report: str
    model: Model = field(compare=False)
    constants: Mapping[str, Value] = field(compare=False)
    # Whether `body` restates words, sets, `zip` and the like, for which the machine has short cuts.
    is_translated: bool = False

    def compiled(self, marks: "Marks | None" = None) -> "Code":
        """Each `decide` in it takes the best choice. Raises ModelError if there is none."""
        return self._compiled(marks, self.best_play.policy if self.best_play else None)

    def _compiled(self, marks: "Marks | None" = None, policy: "Policy | None" = None) -> "Code":
        # Most models never need the machine, so they do not pay for importing it.
        from quizapp.model.machine.compiler.statements import compile_model

        if marks and not policy and not any(marks(*each) for each in self._undecided.marks):
            return self._undecided
        return compile_model(self.model, self.constants, marks, policy)

    @cached_property
    def _undecided(self) -> "Code":
        return self._compiled()

    @cached_property
    def code(self) -> "Code":
        return self.compiled() if self.decides else self._undecided

    @property
    def decides(self) -> bool:
        return not self.body and bool(self._undecided.decisions)

    @cached_property
    def best_play(self) -> "BestPlay | None":
        """None if the model never decides. Raises ModelError."""
        if not self.decides:
            return None
        from quizapp.model.decisions.best_play import find_best_play

        return find_best_play(self._compiled, self.model.goal)

    @cached_property
    def nodes(self) -> dict[type, list[Any]]:
        return by_type(self.body)

    @property
    def draws(self) -> frozenset[str]:
        if not self.body:
            return self._undecided.draws
        return frozenset([node.distribution for node in self.nodes[Draw]])

    @property
    def returns_flags(self) -> bool:
        """Whether every outcome is sure to be 0 or 1."""
        if not self.body:
            return self._undecided.returns_flags
        return all(
            value.type.scalar is Scalar.BOOL or (isinstance(value, Const) and value.value in (0, 1))
            for node in self.nodes[Return]
            for value in node.values
        )

    @property
    def returns_whole_numbers(self) -> bool:
        return bool(self.body) and all(
            value.type.scalar <= Scalar.INT for node in self.nodes[Return] for value in node.values
        )


def bind(model: Model, constants: Mapping[str, Value]) -> Program:
    """Raises ModelError. Constants that the model does not mention are ignored."""
    try:
        body, is_translated = ((), False) if model.calls_decide else typed_body(model, constants)
    except (ModelError, RecursionError):
        body, is_translated = (), False
    program = Program(body, model.report, model, constants, is_translated)
    if not body:
        _ = program.decides  # compiles it, for its faults
    return program
