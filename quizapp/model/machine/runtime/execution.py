"""Compiled code, and the loop that runs it from one draw to the next.

A trial's whole state is its stack, a list of frames. A frame is a list: the three entries below,
and then a slot for each variable and temporary.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from quizapp.model.errors import TOO_LARGE, ModelError
from quizapp.model.limits import MAX_CALL_DEPTH, MAX_NESTING, MAX_TRIAL_STEPS
from quizapp.model.machine.runtime.choices import Decision
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.values import Record, Undecided
from quizapp.solver.numbers import Budget, FormulaError, spend

ROUTINE, PC, PARENT = range(3)  # the parent is the frame in which the function was defined
FIRST_SLOT = 3

Frame = list[Any]
Stack = list[Frame]
# Does one instruction, and gives the place of the next, a frame to enter, or a reason to stop.
Op = Callable[[Frame], Any]


class Unset:
    """The type of what a slot holds before it is assigned."""


UNSET = Unset()


@dataclass(eq=False)
class Routine:
    """The code of a function, or of the model itself. Each list has an entry for each `pc`."""

    name: str
    parameters: tuple[str, ...] = ()  # their slots come first
    positional: int = 0
    blank: Frame = field(default_factory=list)
    variables: dict[str, int] = field(default_factory=dict)  # the slot of each
    cost: int = 0
    ops: list[Op] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    live: list[tuple[int, ...]] = field(default_factory=list)  # the slots that may yet be read
    results: list[int] = field(default_factory=list)  # the slot that a call or a draw fills
    joins: frozenset[int] = frozenset()  # where different paths meet
    loop_tops: frozenset[int] = frozenset()

    def frame(self, parent: Frame | None) -> Frame:
        frame = self.blank.copy()
        frame[PARENT] = parent
        return frame


@dataclass(slots=True, eq=False)
class Function(Record):
    description = "a function"
    routine: Routine
    parent: Frame
    defaults: dict[str, Any]


@dataclass(frozen=True)
class Code:
    main: Routine
    decisions: tuple[Decision, ...]
    draws: frozenset[str]
    returns_flags: bool  # whether every outcome is sure to be 0 or 1
    largest_number: int  # among its constants
    may_be_endless: bool  # whether it has a loop or a recursion with no set length
    # Whether an instruction can be run again after `Undecided`. Using up a stored iterator cannot.
    is_restartable: bool
    reading_has_effects: bool  # as it has with a defaultdict
    observes_types: bool  # whether 1, 1.0 and True can be told apart, as by str()
    marks: tuple[
        tuple[Any, int], ...
    ]  # those at which the exact solver may alter it, with their sites

    def start(self) -> Stack:
        return [self.main.frame(None)]


class Returned(NamedTuple):
    value: Any


class Stop(Enum):
    DISCARDED = auto()  # by `given`
    AT_JOIN = auto()


class OutOfSteps(ModelError):
    """One trial has used all its steps."""

    def __init__(self, line: int) -> None:
        super().__init__(f"a trial may take at most {MAX_TRIAL_STEPS:,} steps", line)


def advance(stack: Stack, budget: Budget, to_join: bool = False) -> Request | Returned | Stop:
    """Runs a trial until it ends or needs a draw. `budget` is the one that `spend` charges.

    A request is left in the slot that `resume` fills. Raises ModelError, or Undecided, after which
    the stack is ready to run the same instruction again.
    """
    frame = stack[-1]
    routine, pc = frame[ROUTINE], frame[PC]
    ops = routine.ops
    try:
        while True:
            step = ops[pc](frame)
            if type(step) is int:
                pc = step
            elif type(step) is Request:
                frame[routine.results[pc]], frame[PC] = step, pc + 1
                return step
            elif type(step) is list:
                if len(stack) > MAX_CALL_DEPTH:
                    raise FormulaError(f"calls may be nested at most {MAX_CALL_DEPTH:,} deep")
                frame[routine.results[pc]], frame[PC] = None, pc + 1
                stack.append(frame := step)
                routine, pc = frame[ROUTINE], 0
                ops = routine.ops
                spend(routine.cost)
            elif type(step) is Returned and len(stack) > 1:
                stack.pop()[PC] = -1  # where only the variables of closures are live
                frame = stack[-1]
                routine, pc = frame[ROUTINE], frame[PC]
                ops = routine.ops
                frame[routine.results[pc - 1]] = step.value
            else:
                frame[PC] = pc
                return step  # type: ignore[no-any-return]
            if to_join and pc in routine.joins:
                frame[PC] = pc
                return Stop.AT_JOIN
    except Undecided:
        frame[PC] = pc
        raise
    except (ArithmeticError, LookupError, ValueError, RecursionError) as error:
        if budget.left < 0:
            raise OutOfSteps(routine.lines[pc]) from None
        raise ModelError(_explained(error), routine.lines[pc]) from None


def _explained(error: Exception) -> str:
    match error:
        case ZeroDivisionError():
            return "division by zero"
        case KeyError():
            return f"there is no key or member {str(error)[:60]}"
        case OverflowError():
            return TOO_LARGE
        case RecursionError():
            return f"lists, tuples and dicts may be nested at most {MAX_NESTING} deep"
    return str(error)[:200]


def pending(stack: Stack) -> Request:
    """The request at which a trial has stopped. It is of another type if there is none."""
    frame = stack[-1]
    request: Request = frame[frame[ROUTINE].results[frame[PC] - 1]]
    return request


def resume(stack: Stack, value: Any) -> None:
    """Gives a trial the value that it asked for."""
    frame = stack[-1]
    frame[frame[ROUTINE].results[frame[PC] - 1]] = value


def line_of(stack: Stack, *, pending: bool = False) -> int:
    frame = stack[-1]
    line: int = frame[ROUTINE].lines[frame[PC] - pending]
    return line
