"""Hoists draws that do not depend on the state, such as `die() + die()` in a loop."""

from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.evaluation import Layout
from quizapp.model.exact.instructions import (
    Accrue,
    Code,
    Discard,
    Instruction,
    Loop,
    Names,
    Repeat,
    Rounds,
    Sample,
    flatten,
    jumps_out,
)
from quizapp.model.exact.outcomes import CERTAIN, Chances
from quizapp.model.exact.running.states import MONOMIAL, BlockCompiler

_DRAWING = (Sample, Rounds, Repeat, Loop)


def hoisted(compiler: BlockCompiler, code: Code, layout: Layout) -> Code:
    """Replaces each state-independent stretch of code by one draw from its joint distribution."""
    joined, start, live = Code(), 0, frozenset(layout[1:])
    while start < len(code):
        end = start
        while live and end < len(code) and _is_independent(code[end], live):
            end += 1
        stretch = code[start:end]
        if stretch and sum([type(node) in _DRAWING for node in flatten(stretch)]) > 1:
            joined.append(_as_one_draw(compiler.ignoring(live), stretch))
        else:
            joined += stretch or [code[start]]
        start = max(end, start + 1)
        live = joined[-1].after - compiler.ignored
    return joined


def _is_independent(first: Instruction, live: Names) -> bool:
    if not live.isdisjoint(first.reads):
        return False
    steps = flatten([first])
    for node in steps:
        if type(node) in (Accrue, Discard) or not live.isdisjoint((*node.written, *node.reads)):
            return False
    return not jumps_out(steps)


def _as_one_draw(compiler: BlockCompiler, stretch: Code) -> Sample:
    after = stretch[-1].after
    run = compiler.block(stretch, (MONOMIAL,), after)

    def law(_: Allowance) -> Chances:
        return [(state[1:], weight) for state, weight in run({((),): CERTAIN}, {}).items()]

    draw = Sample(compiler.layout(after)[1:], law, (), 0)
    draw.after, draw.is_unavoidable = after, stretch[0].is_unavoidable
    return draw
