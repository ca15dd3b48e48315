"""Liveness analysis: dead variables are dropped from the state, so that more states merge."""

from typing import assert_never

from quizapp.model.exact.instructions import (
    END,
    NOTHING,
    OUTCOMES,
    Accrue,
    Branch,
    Code,
    Discard,
    Instruction,
    Labelled,
    Leave,
    Loop,
    Names,
    Repeat,
    Rounds,
    Sample,
    Set,
)
from quizapp.model.exact.queries import cannot_fail
from quizapp.model.traversal import walk
from quizapp.model.tree import Const, Expr, Var


def maybe_unset(code: Code) -> Names:
    """The variables that may be read before they are set, by definite assignment analysis."""
    found: set[str] = set()
    at_label: dict[int, Names | None] = {}

    def after(block: Code, known: Names | None) -> Names | None:
        """Those that are surely set at the end of the block, or None if it is never reached."""
        for step in block:
            if known is None:
                break
            found.update(step.reads - known)
            known = known.union(step.written)
            if type(step) is Branch:
                known = _in_both(after(step.then, known), after(step.otherwise, known))
            elif type(step) is Labelled:
                known = _in_both(after(step.body, known), at_label.pop(step.label, None))
            elif type(step) is Rounds:
                known = after(step.body, known)
            elif type(step) is Repeat:
                after(step.body, known)
            elif type(step) is Loop:
                after(step.body, known)
                known = None
            elif type(step) is Leave:
                at_label[step.label], known = _in_both(known, at_label.get(step.label)), None
            elif type(step) is Discard:
                known = None
        return known

    after(code, NOTHING)
    return frozenset(found)


def _in_both(a: Names | None, b: Names | None) -> Names | None:
    return b if a is None else a if b is None else a & b


def _is_harmless(value: Expr) -> bool:
    """The length of a list that lowering builds up is only a guess, so any use of one may fail."""
    if type(value) is Var or type(value) is Const:
        return True
    return cannot_fail(value) and not any(type(x) is Var and x.type.is_list for x in walk(value))


class Liveness:
    def __init__(self, outcomes: int, unset: Names) -> None:
        self.at_label = {END: frozenset(OUTCOMES[:outcomes])}
        self.unset = unset
        self.changed = False

    def mark(self, code: Code) -> None:
        """Fills in `after` and `top`, and removes the assignments that have no effect."""
        self.changed = True
        while self.changed:
            self.changed = False
            self.block(code, self.at_label[END])
        self.prune(code)

    def prune(self, code: Code) -> None:
        code[:] = [step for step in code if not self.is_dead_store(step)]
        for step in code:
            for block in step.blocks:
                self.prune(block)

    def is_dead_store(self, step: Instruction) -> bool:
        """Whether it is an assignment that is never read and cannot fail."""
        return (
            (type(step) is Set or type(step) is Accrue)
            and step.name not in step.after
            and self.unset.isdisjoint(step.reads)
            and all(map(_is_harmless, step.expressions))
        )

    def block(self, code: Code, live: Names) -> Names:
        for instruction in reversed(code):
            instruction.after = live
            instruction.before = live = self.before(instruction, live)
        return live

    def before(self, step: Instruction, live: Names) -> Names:
        match step:
            case Set() | Sample() | Accrue():
                if self.is_dead_store(step):
                    return live
                before = live.difference(step.written) | step.reads
                if type(step) is Accrue and step.name in live:
                    return before | step.terms.keys() - {""}
                return before
            case Branch():
                return self.block(step.then, live) | self.block(step.otherwise, live) | step.reads
            case Labelled():
                self.at_label[step.label] = live
                return self.block(step.body, live)
            case Leave():
                step.after = self.at_label[step.label]
                return step.after
            case Discard():
                return NOTHING
            case Rounds():
                end = live | step.top - {step.name}
                step.top = self.block(step.body, end)
                self.changed |= not step.top - {step.name} <= end
                return step.top - {step.name}
            case Repeat():
                end = live | step.top
                step.top = end | self.block(step.body, end)
                self.changed |= step.top != end
                return step.top | step.reads
            case Loop():
                end, step.top = step.top, self.block(step.body, step.top)
                self.changed |= step.top != end
                return step.top
            case _:
                assert_never(step)
