"""Liveness analysis: dead variables are dropped from the state, so that more states merge."""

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
        self.is_harmless: dict[int, bool] = {}  # by the id of an assignment

    def mark(self, code: Code) -> None:
        """Fills in `before`, `after` and `top`, and removes the assignments that have no effect."""
        self.block(code, self.at_label[END])
        if self.is_harmless:
            self.prune(code)

    def prune(self, code: Code) -> None:
        code[:] = [
            x for x in code if not (self.is_harmless.get(id(x)) and x.after.isdisjoint(x.written))
        ]
        for step in code:
            for block in step.blocks:
                self.prune(block)

    def is_dead_store(self, step: Set | Accrue) -> bool:
        """For an assignment that is never read: whether it cannot fail either."""
        if id(step) not in self.is_harmless:
            is_set = self.unset.isdisjoint(step.reads)
            self.is_harmless[id(step)] = is_set and all(map(_is_harmless, step.expressions))
        return self.is_harmless[id(step)]

    def block(self, code: Code, live: Names) -> Names:
        for step in reversed(code):
            step.after = live
            if type(step) is Set or type(step) is Accrue:
                is_read = step.name in live
                if is_read or not self.is_dead_store(step):
                    live = live.difference(step.written) | step.reads
                if is_read and type(step) is Accrue:
                    live |= step.terms.keys() - {""}
            elif type(step) is Sample:
                live = live.difference(step.written) | step.reads
            else:
                live = self.before(step, live)
            step.before = live
        return live

    def before(self, step: Instruction, live: Names) -> Names:
        """A loop's body is read again until no more is found to be live at its top."""
        match step:
            case Branch():
                return self.block(step.then, live) | self.block(step.otherwise, live) | step.reads
            case Leave():
                step.after = self.at_label[step.label]
                return step.after
            case Labelled():
                self.at_label[step.label] = live
                return self.block(step.body, live)
            case Rounds() | Repeat() | Loop():
                while True:
                    end = step.top.difference(step.written) | (
                        NOTHING if type(step) is Loop else live
                    )
                    step.top = self.block(step.body, end) | (
                        end if type(step) is Repeat else NOTHING
                    )
                    if (carried := step.top.difference(step.written)) <= end:
                        return carried | step.reads
        return NOTHING
