"""Merges two whole-number variables that are only ever read in one linear combination.

A model that asks only whether `mine > yours` needs one variable, `mine - yours`, and so has far
fewer states.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count, pairwise
from typing import Any

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.instructions import (
    OUTCOMES,
    Branch,
    Code,
    Instruction,
    Repeat,
    Sample,
    Set,
    flatten,
)
from quizapp.model.exact.linear import add_terms, is_whole, only_adds
from quizapp.model.exact.queries import COMPARISONS, ZERO, apply
from quizapp.model.traversal import children, free_names, substituted
from quizapp.model.tree import Call, Const, Expr, Generator, Let, Var

_MOST_MERGES = 12


def merge_totals(code: Code, steps: Code, budget: Allowance) -> None:
    """`steps` is the code, flattened, and is kept so."""
    for _ in range(_MOST_MERGES):
        if not (_may_merge(steps) and any(_merged(*pair) for pair in _Survey(code).pairs())):
            return
        steps[:] = flatten(code)
        budget.spend(REWRITE_STEPS * len(steps))


def _may_merge(steps: Code) -> bool:
    """A quick test: whether two variables, not both single draws, are read in the same steps."""
    if not [x for x in steps if len(x.reads) > 1 and len(x.reads.difference(x.written)) > 1]:
        return False
    readers: dict[str, list[int]] = defaultdict(list)
    draws: set[str] = set()
    for place, step in enumerate(steps):
        for name in step.reads:
            if name not in step.written:
                readers[name].append(place)
        if _is_one_draw(step):
            draws.update(step.written)
    alike = defaultdict(list)
    for name, places in readers.items():
        alike[tuple(places)].append(name)
    return any(names[1:] and not draws.issuperset(names) for names in alike.values())


def _is_one_draw(step: Instruction) -> bool:
    return type(step) is Sample and step.law is outcomes.one


@dataclass
class _Variable:
    """It is first set in `block`, and mentioned only later there. Places are in that block."""

    name: str
    block: Code
    start: int  # the place of its first assignment
    last_write: int
    last_overwrite: int  # the last that does more than add to it
    first_read: int | None = None  # adding to it does not count
    # Its coefficient in each linear combination that reads it, by the combination's number.
    coefficients: dict[int, int] = field(default_factory=dict)


class _Survey:
    def __init__(self, code: Code) -> None:
        self.variables: dict[str, _Variable] = {}
        self.ruled_out = set(OUTCOMES)
        self.places: dict[int, int] = {}  # the place reached in each open block, by its id
        self.serial = count()
        self.block(code)

    def block(self, code: Code) -> None:
        for place, step in enumerate(code):
            self.places[id(code)] = place
            adds = only_adds(step)
            if step.reads:
                for node in step.expressions:
                    self.read(node, step.written[0] if adds else "")
            for name in step.written:
                self.write(name, code, adds=adds)
            if (type(step) is Set and not is_whole(step.value)) or step.blocks:
                self.ruled_out.update(step.written)
            for inner in step.blocks:
                self.block(inner)
        self.places.pop(id(code), None)

    def place_of(self, name: str) -> int | None:
        variable = self.variables.get(name)
        place = self.places.get(id(variable.block)) if variable else None
        if place is None:
            self.ruled_out.add(name)
        return place

    def write(self, name: str, code: Code, *, adds: bool) -> None:
        if name not in self.variables and not adds:
            start = self.places[id(code)]
            self.variables[name] = _Variable(name, code, start, start, start)
        elif (place := self.place_of(name)) is not None:
            self.variables[name].last_write = place
            if not adds:
                self.variables[name].last_overwrite = place

    def read(self, node: Any, own: str = "") -> None:
        """Notes each linear combination in an expression. `own` is a variable being added to."""
        coefficients: dict[str, int] = {}
        others: list[Expr] = []
        if type(node) is Call and node.function in COMPARISONS and all(map(is_whole, node.args)):
            add_terms(node.args[0], 1, coefficients, others)
            add_terms(node.args[1], -1, coefficients, others)
        else:
            add_terms(node, 1, coefficients, others)
        number = next(self.serial)
        for name, coefficient in coefficients.items():
            if name != own and (place := self.place_of(name)) is not None:
                variable = self.variables[name]
                variable.coefficients[number] = coefficient
                if variable.first_read is None:
                    variable.first_read = place
        for other in others:
            if isinstance(other, (Var, Let, Generator)):
                self.ruled_out |= free_names(other)
                continue
            for child in children(other):
                for part in child if type(child) is tuple else (child,):
                    if type(part) is not Const:
                        self.read(part)

    def pairs(self) -> list[tuple[_Variable, _Variable]]:
        """Variables that are read in just the same combinations, the earlier first."""
        groups = defaultdict(list)
        for variable in self.variables.values():
            if variable.coefficients and variable.name not in self.ruled_out:
                groups[id(variable.block), *variable.coefficients].append(variable)
        return [pair for group in groups.values() for pair in pairwise(group)]


def _merged(kept: _Variable, other: _Variable) -> bool:
    """Makes `kept` hold itself plus a multiple of `other`, if that is all that is read of them."""
    block, ours, theirs = kept.block, kept.coefficients, other.coefficients
    first = next(iter(ours))
    ratio = theirs[first] // (ours[first] or 1)
    if _is_one_draw(block[kept.start]) or any(
        theirs[number] != ratio * ours[number] for number in ours
    ):
        return False
    assert other.first_read is not None
    # If they are worked out one after the other, the second can be solved apart and then added.
    is_apart = kept.last_write < other.start and other.last_write < other.first_read
    place = other.last_write if is_apart else other.start
    if max(kept.last_overwrite, other.last_overwrite) > place:
        return False

    def added(value: Expr, line: int) -> Set:
        term = value if abs(ratio) == 1 else apply("*", constant(abs(ratio)), value)
        return Set(kept.name, apply("+" if ratio > 0 else "-", Var(kept.name, INT), term), line)

    def without_other(step: Instruction) -> Instruction:
        if other.name not in step.reads:
            return step
        step = _with_expressions(step, lambda node: _zeroed(node, other.name))
        return (
            added(step.value, step.line) if type(step) is Set and step.name == other.name else step
        )

    _rewrite(block, place + 1, without_other)
    block.insert(place + 1, added(Var(other.name, INT), 0))
    return True


def _zeroed(root: Expr, name: str) -> Any:
    def change(node: Any) -> Any:
        match node:
            case Call("+", (Var(own), rest) | (rest, Var(own))) if own == name:
                return substituted(rest, change)
        return ZERO if type(node) is Var and node.name == name else None

    return substituted(root, change)


def _rewrite(block: Code, start: int, change: Callable[[Instruction], Instruction]) -> None:
    for place in range(start, len(block)):
        block[place] = change(block[place])
        for inner in block[place].blocks:
            _rewrite(inner, 0, change)


def _with_expressions(step: Instruction, change: Callable[[Expr], Expr]) -> Instruction:
    match step:
        case Set():
            return replace(step, value=change(step.value))
        case Sample():
            return replace(step, args=tuple(map(change, step.args)))
        case Branch():
            return replace(step, condition=change(step.condition))
        case Repeat():
            return replace(step, times=change(step.times))
    raise AssertionError("rewards come later, and nothing else has expressions")
