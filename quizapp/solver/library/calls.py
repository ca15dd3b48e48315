"""The boundary around a solver function: bounded work, a checked result, and clear faults."""

import functools
from collections.abc import Callable
from typing import Any

from quizapp.solver.numbers import Budget, FormulaError, Value, checked, spend, spend_on

Function = Callable[..., Value]

_STEPS_PER_CALL = 8


class _CallError(FormulaError):
    """A fault that already names the function it arose in."""


def checked_value(value: Value) -> Value:
    if isinstance(value, tuple):
        spend(len(value))
        return tuple(map(checked_value, value))
    return value if isinstance(value, (bool, str)) else checked(value)


def guarded(name: str, function: Function) -> Function:
    """Wrap a function so that it raises only FormulaError, worded for a formula's author."""

    @functools.wraps(function)
    def call(*args: Any, **named: Any) -> Value:
        try:
            with Budget():
                spend(_STEPS_PER_CALL)
                spend_on((*args, *named.values()))
                return checked_value(function(*args, **named))
        except _CallError:
            raise
        except FormulaError as error:
            raise _CallError(f"{name}: {error}") from None
        except TypeError:
            raise _CallError(_misuse(name, function, args, named)) from None
        except (ArithmeticError, ValueError):
            raise _CallError(f"{name}: the arguments are too extreme to work with") from None

    return call


def _misuse(name: str, function: Function, args: tuple[Any, ...], named: dict[str, Any]) -> str:
    import inspect

    signature = inspect.signature(function)
    try:
        signature.bind(*args, **named)
    except TypeError as error:
        usage = ", ".join(str(p).partition(":")[0] for p in signature.parameters.values())
        return f"{name}({usage}): {error}"
    return f"{name}: numbers, words and lists are mixed up in its arguments"
