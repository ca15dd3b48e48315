"""One routine's variables and instructions, and the liveness analysis that finishes it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from quizapp.model.errors import not_set
from quizapp.model.machine.runtime.execution import (
    FIRST_SLOT,
    PARENT,
    UNSET,
    Frame,
    Op,
    Routine,
)
from quizapp.solver.numbers import FormulaError, spend

Reader = Callable[[Frame], Any]
Writer = Callable[[Frame, Any], None]
Slots = frozenset[int]
NO_SLOTS: Slots = frozenset()


@dataclass(frozen=True)
class Operand:
    """An expression with no effects, and the slots of its own frame that it reads."""

    read: Reader
    slots: Slots = NO_SLOTS
    constant: tuple[Any] | None = None  # its value, if that is fixed and immutable
    slot: int = 0  # the one that it is, if any. Only `read` checks that it has been set


def fixed(value: Any) -> Operand:
    return Operand(lambda _: value, constant=(value,))


def slots_of(operands: Iterable[Operand]) -> Slots:
    return NO_SLOTS.union(*(operand.slots for operand in operands))


class Label:
    pc = -1


@dataclass
class _Instruction:
    build: Callable[[int, int], Op]  # from the places of the next instruction and of the target
    line: int
    reads: Slots
    writes: Slots
    target: Label | None
    goes_on: bool
    reads_captured: bool
    result: int


class Assembly:
    def __init__(self, routine: Routine, outer: "Assembly | None", names: Iterable[str]) -> None:
        self.routine = routine
        self.outer = outer
        self.line = 1
        self.cost = 0  # the syntax nodes compiled so far
        self._slot_count = FIRST_SLOT
        # The routine's own variables, and then those of each comprehension being compiled.
        self.scopes = [{name: self.new_slot() for name in names}]
        self.globals: set[str] = set()
        self.captured: set[int] = set()  # the slots that inner functions use
        self._instructions: list[_Instruction] = []
        self._labels: list[Label] = []

    def new_slot(self) -> int:
        self._slot_count += 1
        return self._slot_count - 1

    def find(self, name: str) -> tuple[int, int] | None:
        """How many frames out a variable lives, and its slot there."""
        owner: Assembly | None = self
        hops, is_global = 0, False
        while owner:
            for scope in reversed(owner.scopes if not (is_global and owner.outer) else ()):
                if name in scope:
                    if hops:
                        owner.captured.add(scope[name])
                    return hops, scope[name]
            is_global = is_global or name in owner.globals
            owner, hops = owner.outer, hops + 1
        return None

    def emit(
        self,
        build: Callable[[int, int], Op],
        reads: Slots = NO_SLOTS,
        writes: Slots = NO_SLOTS,
        *,
        target: Label | None = None,
        goes_on: bool = True,
        reads_captured: bool = False,
        result: int = 0,
    ) -> None:
        """`writes` are set only where the instruction goes on to the next."""
        self._instructions.append(
            _Instruction(build, self.line, reads, writes, target, goes_on, reads_captured, result)
        )

    def place(self, label: Label) -> Label:
        label.pc = len(self._instructions)
        self._labels.append(label)
        return label

    def assign(self, slot: int, value: Operand) -> None:
        read = value.read

        def build(following: int, _: int) -> Op:
            def op(frame: Frame) -> int:
                frame[slot] = read(frame)
                return following

            return op

        self.emit(build, value.slots, frozenset({slot}))

    def write(self, writer: Writer, writes: Slots, value: Operand) -> None:
        read = value.read

        def build(following: int, _: int) -> Op:
            return lambda frame: writer(frame, read(frame)) or following  # type: ignore[func-returns-value]

        self.emit(build, value.slots, writes)

    def jump(self, label: Label, cost: int = 0) -> None:
        """A jump back pays the `cost` of a round of its loop."""

        def build(_: int, target: int) -> Op:
            return (lambda _: spend(cost) or target) if cost else (lambda _: target)  # type: ignore[func-returns-value]

        self.emit(build, target=label, goes_on=False)

    def jump_if(self, test: Operand, wanted: bool, label: Label) -> None:
        read = test.read

        def build(following: int, target: int) -> Op:
            yes, no = (target, following) if wanted else (following, target)
            return lambda frame: yes if read(frame) else no

        if test.constant is None:
            self.emit(build, test.slots, target=label)
        elif bool(test.constant[0]) == wanted:
            self.jump(label)

    def stop(self, reason: Operand, *, reads_captured: bool = False) -> Operand:
        """A call or a draw. Gives the value that the trial is resumed with."""
        slot = self.new_slot()
        writes = frozenset({slot})
        self.emit(
            lambda *_: reason.read, reason.slots, writes, reads_captured=reads_captured, result=slot
        )
        return temporary(slot)

    def finish(self) -> None:
        routine, steps = self.routine, self._instructions
        routine.ops = [
            step.build(self._onward(pc + 1), step.target.pc if step.target else 0)
            for pc, step in enumerate(steps)
        ]
        routine.lines = [step.line for step in steps]
        routine.results = [step.result for step in steps]
        routine.blank = [routine, 0, None, *[UNSET] * (self._slot_count - FIRST_SLOT)]
        routine.variables = self.scopes[0]
        routine.cost = 5 + self.cost
        calls = (pc + 1 for pc, step in enumerate(steps) if step.result and step.reads_captured)
        routine.joins = frozenset({*(label.pc for label in self._labels), *calls})
        routine.loop_tops = frozenset(
            step.target.pc for pc, step in enumerate(steps) if step.target and step.target.pc <= pc
        )
        routine.live = [tuple(sorted(slots)) for slots in (*self._liveness(), self.captured)]

    def _onward(self, pc: int) -> int:
        """The place that is really next, if this one only jumps ahead."""
        step = self._instructions[pc] if pc < len(self._instructions) else None
        return (
            step.target.pc
            if step and step.target and not step.goes_on and step.target.pc > pc
            else pc
        )

    def _liveness(self) -> list[Slots]:
        """The slots that may be read from each instruction on."""
        steps = self._instructions
        live = [NO_SLOTS] * (len(steps) + 1)
        changed = True
        while changed:
            changed = False
            for pc, step in reversed(list(enumerate(steps))):
                slots = step.reads | (self.captured if step.reads_captured else NO_SLOTS)
                if step.goes_on:
                    slots |= live[pc + 1] - step.writes
                if step.target:
                    slots |= live[step.target.pc]
                changed, live[pc] = changed or slots != live[pc], slots
        for pc, step in enumerate(steps):
            if step.result:  # a waiting frame holds its request there, and callees use the rest
                live[pc + 1] |= {step.result, *(self.captured if step.reads_captured else ())}
        return live[:-1]


def temporary(slot: int) -> Operand:
    return Operand(itemgetter(slot), frozenset({slot}), slot=slot)


def _out(frame: Frame, hops: int) -> Frame:
    for _ in range(hops):
        frame = frame[PARENT]
    return frame


def variable(name: str, hops: int, slot: int) -> Operand:
    def read(frame: Frame) -> Any:
        value = frame[slot]
        if value is UNSET:
            raise FormulaError(not_set(name))
        return value

    if hops == 1:
        return Operand(lambda frame: read(frame[PARENT]))
    if hops:
        return Operand(lambda frame: read(_out(frame, hops)))
    return Operand(read, frozenset({slot}), slot=slot)


def variable_writer(hops: int, slot: int) -> Writer:
    def write(frame: Frame, value: Any) -> None:
        (_out(frame, hops) if hops else frame)[slot] = value

    return write
