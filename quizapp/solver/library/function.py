"""One entry in the table of functions: its meaning, its traits, and the guard around a call."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Any

from quizapp.solver.numbers import Budget, FormulaError, TooLarge, Value, checked, spend, spend_on

_STEPS_PER_CALL = 8


class Gives(Enum):
    """What the result, or each item of a resulting list, is sure to be."""

    TRUTH = auto()
    WHOLE = auto()
    ITEM = auto()  # one of the values that it was given
    SUM = auto()  # whole or rational if its arguments are
    RATIO = auto()  # rational if its arguments are
    ANY_NUMBER = auto()
    NESTED_LIST = auto()


@dataclass(frozen=True)
class Function:
    """The default of each trait is the safe one: engines take short cuts only where it is set."""

    name: str
    meaning: Callable[..., Any]
    gives: Gives = Gives.ANY_NUMBER
    _: KW_ONLY
    takes_lists: bool = False  # if not, a model applies it to each item of a list
    # For a function that gives a list: its length, from that of the first argument.
    length: Callable[[int], int] | None = None
    ignores_order: bool = False  # of the items of its first argument
    never_fails: bool = False  # given numbers, or lists of them where it takes lists
    is_lazy: bool = False  # takes a generator's items one at a time, and may stop early

    def __call__(self, *args: Any, **named: Any) -> Value:
        """The meaning, with bounded work. Raises only FormulaError, worded for an author."""
        try:
            with Budget():
                spend(_STEPS_PER_CALL)
                spend_on((*args, *named.values()))
                return checked_value(self.meaning(*args, **named))
        except FormulaError as error:
            raise error.within(self.name) from None
        except TypeError:
            raise self._misuse(args, named) from None
        except (ArithmeticError, ValueError):
            extreme = TooLarge("the arguments are too extreme to work with")
            raise extreme.within(self.name) from None

    def _misuse(self, args: tuple[Any, ...], named: dict[str, Any]) -> FormulaError:
        import inspect

        signature = inspect.signature(self.meaning)
        try:
            signature.bind(*args, **named)
        except TypeError as error:
            usage = ", ".join(str(p).partition(":")[0] for p in signature.parameters.values())
            return FormulaError(str(error)).within(f"{self.name}({usage})")
        mixed = FormulaError("numbers, words and lists are mixed up in its arguments")
        return mixed.within(self.name)


def checked_value(value: Value, check: Callable[[Any], Value] = checked) -> Value:
    """The value, with `check` applied to each number in it."""
    if isinstance(value, tuple):
        spend(len(value))
        return tuple([checked_value(item, check) for item in value])
    return value if isinstance(value, (bool, str)) else check(value)
