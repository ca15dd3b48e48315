"""The form in which a program is solved: draws stand alone, and every jump leaves a block.

Expressions are those of `tree`, without `Draw`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from quizapp.model.traversal import free_names
from quizapp.model.tree import Expr, Scalar

# The label that `return` jumps to, and the variables that hold what it returns.
END = 0
OUTCOMES = ("$x", "$y")

Names = frozenset[str]


@dataclass(slots=True)
class _Instruction:
    # The variables that may be read later. `liveness` fills it in.
    after: Names = field(default=frozenset(), init=False)
    # Whether every trial that is kept runs it just once. `mark_unavoidable` fills it in.
    is_unavoidable: bool = field(default=False, init=False)
    _reads: Names | None = field(default=None, init=False)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return ()

    @property
    def written(self) -> tuple[str, ...]:
        return ()

    @property
    def blocks(self) -> tuple[Code, ...]:
        return ()

    @property
    def reads(self) -> Names:
        """The variables in its own expressions, not counting its blocks."""
        if self._reads is None:
            self._reads = frozenset(free_names(self.expressions))
        return self._reads


@dataclass(slots=True)
class Set(_Instruction):
    name: str
    value: Expr
    line: int

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.value,)

    @property
    def written(self) -> tuple[str, ...]:
        return (self.name,)


@dataclass(slots=True)
class Accrue(_Instruction):
    """Sets a reward to a sum of rewards, each times its term. The term of "" stands alone."""

    name: str
    terms: dict[str, Expr]
    line: int
    # The rewards whose terms a loop may multiply together without end.
    compounding: Names

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return tuple(self.terms.values())

    @property
    def written(self) -> tuple[str, ...]:
        return (self.name,)


@dataclass(slots=True)
class Sample(_Instruction):
    """Sets `names` to an outcome of `law(budget, *args)`. See `outcomes`."""

    names: tuple[str, ...]
    law: Callable[..., Any]
    args: tuple[Expr, ...]
    line: int

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return self.args

    @property
    def written(self) -> tuple[str, ...]:
        return self.names


@dataclass(slots=True)
class Branch(_Instruction):
    condition: Expr
    then: Code
    otherwise: Code
    line: int

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.condition,)

    @property
    def blocks(self) -> tuple[Code, ...]:
        return self.then, self.otherwise


@dataclass(slots=True)
class Labelled(_Instruction):
    label: int
    body: Code

    @property
    def blocks(self) -> tuple[Code, ...]:
        return (self.body,)


@dataclass(slots=True)
class Leave(_Instruction):
    """Jumps to the end of the block with this label."""

    label: int


@dataclass(slots=True)
class Discard(_Instruction):
    """Ends a trial that `given` does not keep."""


@dataclass(slots=True)
class Rounds(_Instruction):
    """Runs the body with `name` set to each value in turn. There is at least one."""

    name: str
    values: Sequence[Any]
    body: Code
    top: Names = frozenset()  # live as a round begins

    @property
    def written(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def blocks(self) -> tuple[Code, ...]:
        return (self.body,)


@dataclass(slots=True)
class Repeat(_Instruction):
    """Runs the body a number of times that may differ between trials, and may be 0."""

    times: Expr
    body: Code
    line: int
    top: Names = frozenset()

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.times,)

    @property
    def blocks(self) -> tuple[Code, ...]:
        return (self.body,)


@dataclass(slots=True)
class Loop(_Instruction):
    """Runs the body until it is left, which may be never."""

    body: Code
    line: int
    top: Names = frozenset()

    @property
    def blocks(self) -> tuple[Code, ...]:
        return (self.body,)


Instruction = Set | Accrue | Sample | Branch | Labelled | Leave | Discard | Rounds | Repeat | Loop
Code = list[Instruction]


def flatten(code: Code) -> Code:
    """Every instruction, each before those in its blocks."""
    found = []
    for instruction in code:
        found.append(instruction)
        for block in instruction.blocks:
            found += flatten(block)
    return found


def in_unbounded_loops(code: Code) -> Code:
    found = []
    for instruction in code:
        for block in instruction.blocks:
            found += (flatten if type(instruction) is Loop else in_unbounded_loops)(block)
    return found


def jumps_out(steps: Code) -> bool:
    """Whether some flattened instructions may jump to a label that is not among them."""
    labels = {step.label for step in steps if type(step) is Labelled}
    return any(type(step) is Leave and step.label not in labels for step in steps)


def mark_unavoidable(code: Code) -> None:
    for step in code:
        step.is_unavoidable = True
        if type(step) is Labelled:
            mark_unavoidable(step.body)
        if step is code[-1] or type(step) is Leave or (step.blocks and jumps_out(flatten([step]))):
            return


def storage_costs(code: Code) -> dict[str, float]:
    """The steps that each variable adds to the hashing of a state. Fractions are slow to hash."""
    costs: dict[str, float] = {}
    for step in flatten(code):
        if isinstance(step, Set):
            type_ = step.value.type
            cost = (type_.length or 1) * (
                3 if type_.scalar in (Scalar.RATIONAL, Scalar.REAL) else 0.025
            )
            costs[step.name] = max(costs.get(step.name, 0), cost)
    return costs
