"""The form in which a program is solved: draws stand alone, and every jump leaves a block.

Expressions are those of `tree`, without `Draw`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from quizapp.model.traversal import free_names
from quizapp.model.tree import Const, Expr

# The label that `return` jumps to, and the variables that hold what it returns.
END = 0
OUTCOMES = ("$x", "$y")

Names = frozenset[str]
NOTHING: Names = frozenset()


class _Instruction:
    reads = NOTHING  # the variables in its own expressions, not counting its blocks
    written: tuple[str, ...] = ()
    blocks: tuple[Code, ...] = ()
    # The variables that may be read from here on, and later. `liveness` fills them in.
    before = after = NOTHING

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return ()


@dataclass
class Set(_Instruction):
    name: str
    value: Expr
    line: int

    def __post_init__(self) -> None:
        self.reads, self.written = _names_in(self.value), (self.name,)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.value,)


@dataclass
class Accrue(_Instruction):
    """Sets a reward to a sum of rewards, each times its term. The term of "" stands alone."""

    name: str
    terms: dict[str, Expr]
    line: int
    # The rewards whose terms a loop may multiply together without end.
    compounding: Names

    def __post_init__(self) -> None:
        self.reads, self.written = _names_in(self.expressions), (self.name,)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return tuple(self.terms.values())


@dataclass
class Sample(_Instruction):
    """Sets `names` to an outcome of `law(budget, *args)`. See `outcomes`."""

    names: tuple[str, ...]
    law: Callable[..., Any]
    args: tuple[Expr, ...]
    line: int

    def __post_init__(self) -> None:
        self.reads, self.written = _names_in(self.args), self.names

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return self.args


@dataclass
class Branch(_Instruction):
    condition: Expr
    then: Code
    otherwise: Code
    line: int

    def __post_init__(self) -> None:
        self.reads, self.blocks = _names_in(self.condition), (self.then, self.otherwise)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.condition,)


@dataclass
class Labelled(_Instruction):
    label: int
    body: Code

    def __post_init__(self) -> None:
        self.blocks = (self.body,)


@dataclass
class Leave(_Instruction):
    """Jumps to the end of the block with this label."""

    label: int


class Discard(_Instruction):
    """Ends a trial that `given` does not keep."""


@dataclass
class Rounds(_Instruction):
    """Runs the body with `name` set to each value in turn. There is at least one."""

    name: str
    values: Sequence[Any]
    body: Code
    top: Names = NOTHING  # live as a round begins

    def __post_init__(self) -> None:
        self.written, self.blocks = (self.name,), (self.body,)


@dataclass
class Repeat(_Instruction):
    """Runs the body a number of times that may differ between trials, and may be 0."""

    times: Expr
    body: Code
    line: int
    top: Names = NOTHING

    def __post_init__(self) -> None:
        self.reads, self.blocks = _names_in(self.times), (self.body,)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.times,)


@dataclass
class Loop(_Instruction):
    """Runs the body until it is left, which may be never."""

    body: Code
    line: int
    top: Names = NOTHING

    def __post_init__(self) -> None:
        self.blocks = (self.body,)


Instruction = Set | Accrue | Sample | Branch | Labelled | Leave | Discard | Rounds | Repeat | Loop
Code = list[Instruction]


def _names_in(node: Expr | tuple[Expr, ...]) -> Names:
    return NOTHING if type(node) is Const else frozenset(free_names(node))


def flatten(code: Code, found: Code | None = None) -> Code:
    """Every instruction, each before those in its blocks."""
    found = [] if found is None else found
    for instruction in code:
        found.append(instruction)
        for block in instruction.blocks:
            flatten(block, found)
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
