"""Liveness analysis: dead variables are dropped from the state, so that more states merge."""

from quizapp.model.exact.instructions import (
    END,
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
    Rounds,
    Sample,
    Set,
    expressions,
    written,
)
from quizapp.model.traversal import free_names
from quizapp.model.tree import Const, Var

NOTHING: Names = frozenset()


class Liveness:
    def __init__(self, outcomes: int) -> None:
        self.at_label = {END: frozenset(OUTCOMES[:outcomes])}
        self.reads: dict[int, Names] = {}
        self.changed = False

    def mark(self, code: Code) -> Names:
        """Fills in `after` and `top`, and gives the variables that may be read before being set."""
        while True:
            self.changed = False
            live = self.block(code, self.at_label[END])
            if not self.changed:
                return live

    def block(self, code: Code, live: Names) -> Names:
        for instruction in reversed(code):
            instruction.after = live
            live = self.before(instruction, live)
        return live

    def read_by(self, step: Instruction) -> Names:
        if id(step) not in self.reads:
            self.reads[id(step)] = frozenset(free_names(expressions(step)))
        return self.reads[id(step)]

    def before(self, step: Instruction, live: Names) -> Names:
        match step:
            case Set() if is_dead_store(step):
                return live
            case Set() | Sample():
                return live.difference(written(step)) | self.read_by(step)
            case Accrue():
                sources = step.terms.keys() - {""} if step.name in live else NOTHING
                return live - {step.name} | self.read_by(step) | sources
            case Branch():
                branches = self.block(step.then, live) | self.block(step.otherwise, live)
                return branches | self.read_by(step)
            case Labelled():
                self.at_label[step.label] = live
                return self.block(step.body, live)
            case Leave():
                step.after = self.at_label[step.label]
                return step.after
            case Discard():
                return NOTHING
            case Rounds():
                top = self.block(step.body, live | step.top - {step.name})
                self.changed |= top - {step.name} != step.top - {step.name}
                step.top = top
                return top - {step.name}
            case Loop():
                top = self.block(step.body, step.top)
                self.changed |= top != step.top
                step.top = top
                return top


def is_dead_store(step: Set) -> bool:
    """Whether an assignment is never read and cannot fail. A temporary is never unset."""
    if step.name in step.after:
        return False
    return isinstance(step.value, Const) or (
        isinstance(step.value, Var) and step.value.name.startswith("$")
    )
