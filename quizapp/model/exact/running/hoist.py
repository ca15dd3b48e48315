"""Hoists draws that do not depend on the state, such as `die() + die()` in a loop."""

from quizapp.model.checker.scope import INT
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.instructions import (
    NOTHING,
    Accrue,
    Branch,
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
from quizapp.model.exact.linear import only_adds
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import apply
from quizapp.model.exact.running.states import BlockCompiler, Table
from quizapp.model.tree import Var

_DRAWING = (Sample, Rounds, Repeat, Loop)


def hoisted(compiler: BlockCompiler, code: Code) -> Code:
    """Replaces each state-independent stretch of code by one draw from its joint distribution."""
    if sum([2 if step.blocks else type(step) is Sample for step in code]) < 2:
        return code
    joined, start = Code(), 0
    while start < len(code):
        live, end = code[start].before - compiler.ignored, start
        parts = Code()
        while live and end < len(code) and (more := _apart(compiler, code[end], live)):
            end, parts = end + 1, parts + more
        added, draws = NOTHING, 0
        if parts[1:]:
            added = live.intersection([step.name for step in parts if type(step) is Set])
            draws = sum([type(step) in _DRAWING for step in parts])
        if draws > 1 or (draws and added and Branch in map(type, parts)):
            joined += _as_one_draw(compiler.ignoring(live - added), code[start:end], added)
        else:
            joined += code[start : (end := max(end, start + 1))]
        start = end
    return joined


def _apart(compiler: BlockCompiler, first: Instruction, live: Names) -> Code | None:
    """An instruction, flattened, if it is independent of the `live` variables.

    In a chain, where each state would work it out again, it may still add to them.
    """
    if not (compiler.is_in_chain or live.isdisjoint(first.reads)):
        return None
    steps = flatten([first]) if first.blocks else [first]
    for step in steps:
        if type(step) is Accrue or type(step) is Discard:
            return None
        if used := live.intersection((*step.reads, *step.written)):
            may_add = compiler.is_in_chain and used.isdisjoint(compiler.maybe_unset)
            if not (may_add and used == {*step.written} and only_adds(step)):
                return None
    return None if jumps_out(steps) else steps


def _as_one_draw(compiler: BlockCompiler, stretch: Code, added: Names) -> Code:
    """It draws the gain of each of the variables that are `added` to, and then adds it."""
    run, after = compiler.block(stretch), stretch[-1].after
    names = sorted(after - compiler.ignored)

    def law(_: Allowance) -> Chances:
        end = run(Table({name: [0] for name in added}, [1], 1), {})
        assert end, "no trial leaves the stretch or is discarded"
        end = compiler.merged(end, after)
        return list(zip(end.states(names), end.weights, strict=True))

    gains = {name: Var(f"$gain of {name}", INT) for name in names if name in added}
    draw = Sample(tuple([gains[x].name if x in gains else x for x in names]), law, (), 0)
    code: Code = [draw, *[Set(x, apply("+", Var(x, INT), gain), 0) for x, gain in gains.items()]]
    live = after
    for step in reversed(code):
        step.after = live
        step.before = live = live | step.reads
    draw.before = stretch[0].before
    return code
