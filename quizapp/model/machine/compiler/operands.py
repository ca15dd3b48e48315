"""Builds the closures for expressions that have no effects, with short cuts for whole numbers."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from quizapp.model.machine.compiler.assembly import Operand, Reader, fixed, slots_of
from quizapp.model.machine.runtime.execution import Frame
from quizapp.model.machine.runtime.operators import COMPARISONS, FRACTION_STEPS, OPERATORS
from quizapp.model.machine.runtime.values import ATOMS, Builtin, Varying
from quizapp.solver.numbers import FormulaError, spend

_SHORT = 1 << 200  # past this, the general operator checks a number's length and pays for it
_LEAST = -_SHORT
_ON_WHOLE_NUMBERS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    **COMPARISONS,
}


def applied(builtin: Builtin, args: Sequence[Operand]) -> Operand:
    values = [arg.constant[0] for arg in args if arg.constant]
    if builtin.name in OPERATORS and len(values) == len(args):
        # A fault is left for any trial that gets here.
        with suppress(FormulaError, ArithmeticError):
            if type(value := builtin(*values)) in ATOMS:
                return fixed(value)
    return Operand(_reader(builtin, args), slots_of(args))


def operated(symbol: str, *args: Operand) -> Operand:
    return applied(OPERATORS[symbol], args)


def _reader(builtin: Builtin, args: Sequence[Operand]) -> Reader:
    readers = [arg.read for arg in args]
    if len(readers) == 1:
        (only,) = readers
        if builtin.name == "not":
            return lambda frame: not x if type(x := only(frame)) is bool else builtin(x)
        return lambda frame: builtin(only(frame))
    if len(readers) != 2:
        return lambda frame: builtin(*[read(frame) for read in readers])
    left, right = readers
    if builtin.name == "[]":
        return _indexing(builtin, left, right)
    if builtin.name == "/":
        return _dividing(builtin, left, right)
    quick = _ON_WHOLE_NUMBERS.get(builtin.name)
    if quick is None:
        return lambda frame: builtin(left(frame), right(frame))
    slot = args[0].slot
    match args[1].constant:
        case (int(b),) if 0 < abs(b) < _SHORT or builtin.name in COMPARISONS:
            return lambda frame: (
                quick(a, b)
                if type(a := frame[slot] if slot else left(frame)) is int and _LEAST < a < _SHORT
                else builtin(left(frame) if slot else a, b)
            )
        case (str(word),) if builtin.name in COMPARISONS and len(word) < 100:
            return lambda frame: (
                quick(a, word) if type(a := left(frame)) is str else builtin(a, word)
            )
    return _on_whole_numbers(builtin, quick, *args)


def _on_whole_numbers(
    builtin: Builtin, quick: Callable[[Any, Any], Any], first: Operand, second: Operand
) -> Reader:
    left, i, right, j = first.read, first.slot, second.read, second.slot

    def read(frame: Frame) -> Any:
        a, b = frame[i] if i else left(frame), frame[j] if j else right(frame)
        if type(a) is int and (type(b) is int or type(b) is bool):
            result = quick(a, b)
            if _LEAST < result < _SHORT and _LEAST < a < _SHORT:
                return result
        return builtin(left(frame) if i else a, right(frame) if j else b)

    return read


def _dividing(builtin: Builtin, left: Reader, right: Reader) -> Reader:
    def read(frame: Frame) -> Any:
        a, b = left(frame), right(frame)
        if type(a) is int and type(b) is int and _LEAST < a < _SHORT and 0 < b < _SHORT:
            spend(FRACTION_STEPS)
            return Fraction(a, b)
        return builtin(a, b)

    return read


def _indexing(builtin: Builtin, items_of: Reader, index_of: Reader) -> Reader:
    def read(frame: Frame) -> Any:
        items, index = items_of(frame), index_of(frame)
        if (
            type(index) is int
            and isinstance(items, list | tuple)
            and -len(items) <= index < len(items)
        ):
            return items[index]
        return builtin(items, index)

    return read


def listed(items: Sequence[Operand]) -> Operand:
    readers = [item.read for item in items]
    match readers:
        case [only]:
            return Operand(lambda frame: [only(frame)], slots_of(items))
        case [first, second]:
            return Operand(lambda frame: [first(frame), second(frame)], slots_of(items))
    return Operand(lambda frame: [read(frame) for read in readers], slots_of(items))


def tupled(items: Sequence[Operand]) -> Operand:
    values = [item.constant[0] for item in items if item.constant]
    if len(values) == len(items):
        return fixed(tuple(values))
    return mapped(tuple, listed(items))


def mapped(function: Callable[[Any], Any], operand: Operand) -> Operand:
    read = operand.read
    return Operand(lambda frame: function(read(frame)), operand.slots)


def chosen(test: Operand, then: Operand | None, otherwise: Operand | None) -> Operand:
    """`then if test else otherwise`. None stands for the test's own value, as in `and` and `or`."""
    condition, yes, no = test.read, then and then.read, otherwise and otherwise.read

    def read(frame: Frame) -> Any:
        value = condition(frame)
        if type(value) is not bool and isinstance(value, Varying):
            return value.either(
                lambda: yes(frame) if yes else value, lambda: no(frame) if no else value
            )
        branch = yes if value else no
        return branch(frame) if branch else value

    return Operand(read, slots_of(filter(None, (test, then, otherwise))))
