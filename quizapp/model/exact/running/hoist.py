"""Hoists draws that do not depend on the state, such as `die() + die()` in a loop."""

from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import Layout
from quizapp.model.exact.instructions import (
    Accrue,
    Code,
    Discard,
    Instruction,
    Labelled,
    Leave,
    Loop,
    Names,
    Rounds,
    Sample,
    expressions,
    flatten,
    written,
)
from quizapp.model.exact.outcomes import CERTAIN, Chances
from quizapp.model.exact.running.states import MONOMIAL, BlockCompiler
from quizapp.model.traversal import free_names


def hoisted(compiler: BlockCompiler, code: Code, layout: Layout) -> Code:
    """Replaces each state-independent stretch of code by one draw from its joint distribution."""
    joined, start, live = Code(), 0, frozenset(layout[1:])
    while start < len(code):
        end = start
        while live and end < len(code) and _is_independent(code[end], live):
            end += 1
        stretch = code[start:end]
        if sum(isinstance(node, (Sample, Rounds, Loop)) for node in flatten(stretch)) > 1:
            joined.append(_as_one_draw(compiler.ignoring(live), stretch))
        else:
            joined += stretch or [code[start]]
        start = max(end, start + 1)
        live = joined[-1].after - compiler.ignored
    return joined


def _is_independent(first: Instruction, live: Names) -> bool:
    labels = set()
    for node in flatten([first]):
        if isinstance(node, Labelled):
            labels.add(node.label)
        jumps_out = isinstance(node, Leave) and node.label not in labels
        if jumps_out or isinstance(node, (Accrue, Discard)):
            return False
        if not live.isdisjoint(written(node)) or live & free_names(expressions(node)):
            return False
    return True


def _as_one_draw(compiler: BlockCompiler, stretch: Code) -> Sample:
    after = stretch[-1].after
    run = compiler.block(stretch, (MONOMIAL,), after)

    def law(_: Allowance) -> Chances:
        return [(state[1:], weight) for state, weight in run({((),): CERTAIN}, {}).items()]

    draw = Sample(compiler.layout(after)[1:], law, (), 0)
    draw.after = after
    return draw
