"""Hoists draws that do not depend on the state, such as `die() + die()` in a loop."""

from quizapp.model.exact.budget import Allowance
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
    Set,
    flatten,
    jumps_out,
)
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.running.states import BlockCompiler, Table

_DRAWING = (Sample, Rounds, Repeat, Loop)


def hoisted(compiler: BlockCompiler, code: Code) -> Code:
    """Replaces each state-independent stretch of code by one draw from its joint distribution."""
    if sum([2 if step.blocks else type(step) is Sample for step in code]) < 2:
        return code
    joined, start = Code(), 0
    while start < len(code):
        live, end, draws = code[start].before - compiler.ignored, start, 0
        while live and end < len(code) and (more := _draws_apart(code[end], live)) is not None:
            end, draws = end + 1, draws + more
        if draws > 1:
            joined.append(_as_one_draw(compiler.ignoring(live), code[start:end]))
        else:
            joined += code[start : (end := max(end, start + 1))]
        start = end
    return joined


def _draws_apart(first: Instruction, live: Names) -> int | None:
    """How many of its parts draw or loop, if it is independent of the `live` variables."""
    if not live.isdisjoint(first.reads) or not live.isdisjoint(first.written):
        return None
    if type(first) is Set or type(first) is Sample:
        return type(first) is Sample
    steps, draws = flatten([first]), 0
    for node in steps:
        if type(node) in (Accrue, Discard) or not live.isdisjoint((*node.written, *node.reads)):
            return None
        draws += type(node) in _DRAWING
    return None if jumps_out(steps) else draws


def _as_one_draw(compiler: BlockCompiler, stretch: Code) -> Sample:
    run, after = compiler.block(stretch), stretch[-1].after
    names = tuple(sorted(after - compiler.ignored))

    def law(_: Allowance) -> Chances:
        end = run(Table({}, [1], 1), {})
        assert end, "no trial leaves the stretch or is discarded"
        end = compiler.merged(end, after)
        return list(zip(end.states(names), end.weights, strict=True))

    draw = Sample(names, law, (), 0)
    draw.before, draw.after = stretch[0].before, after
    return draw
