"""The form in which a program is solved: draws stand alone, and every jump leaves a block.

Expressions are those of `tree`, without `Draw`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, assert_never

from quizapp.model.tree import Expr, Scalar

# The label that `return` jumps to, and the variables that hold what it returns.
END = 0
OUTCOMES = ("$x", "$y")

Names = frozenset[str]


@dataclass(slots=True)
class _Instruction:
    # The variables that may be read later. `liveness` fills it in.
    after: Names = field(default=frozenset(), init=False)


@dataclass(slots=True)
class Set(_Instruction):
    name: str
    value: Expr
    line: int


@dataclass(slots=True)
class Accrue(_Instruction):
    """Sets a reward to a sum of rewards, each times its term. The term of "" stands alone."""

    name: str
    terms: dict[str, Expr]
    line: int
    # The rewards whose terms a loop may multiply together without end.
    compounding: Names


@dataclass(slots=True)
class Sample(_Instruction):
    """Sets `names` to an outcome of `law(budget, *args)`. See `outcomes`."""

    names: tuple[str, ...]
    law: Callable[..., Any]
    args: tuple[Expr, ...]
    line: int


@dataclass(slots=True)
class Branch(_Instruction):
    condition: Expr
    then: Code
    otherwise: Code
    line: int


@dataclass(slots=True)
class Labelled(_Instruction):
    label: int
    body: Code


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


@dataclass(slots=True)
class Loop(_Instruction):
    """Runs the body until it is left. A `bounded` loop is sure to be."""

    body: Code
    bounded: bool
    line: int
    top: Names = frozenset()


Instruction = Set | Accrue | Sample | Branch | Labelled | Leave | Discard | Rounds | Loop
Code = list[Instruction]


def blocks(instruction: Instruction) -> tuple[Code, ...]:
    if isinstance(instruction, Branch):
        return instruction.then, instruction.otherwise
    return (instruction.body,) if isinstance(instruction, (Labelled, Rounds, Loop)) else ()


def flatten(code: Code) -> Iterator[Instruction]:
    for instruction in code:
        yield instruction
        for block in blocks(instruction):
            yield from flatten(block)


def in_unbounded_loops(code: Code) -> Iterator[Instruction]:
    for instruction in code:
        if isinstance(instruction, Loop) and not instruction.bounded:
            yield from flatten(instruction.body)
        else:
            for block in blocks(instruction):
                yield from in_unbounded_loops(block)


def expressions(instruction: Instruction) -> tuple[Expr, ...]:
    match instruction:
        case Set():
            return (instruction.value,)
        case Sample():
            return instruction.args
        case Branch():
            return (instruction.condition,)
        case Accrue():
            return tuple(instruction.terms.values())
        case Labelled() | Leave() | Discard() | Rounds() | Loop():
            return ()
        case _:
            assert_never(instruction)


def written(instruction: Instruction) -> tuple[str, ...]:
    if isinstance(instruction, Sample):
        return instruction.names
    return (instruction.name,) if isinstance(instruction, (Set, Accrue, Rounds)) else ()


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
