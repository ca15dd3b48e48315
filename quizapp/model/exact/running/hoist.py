"""Works out once any stretch of code that no state affects, such as `die() + die()` in a loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quizapp.model.exact.budget import Budget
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
from quizapp.model.exact.running.states import TAG
from quizapp.model.traversal import free_names

if TYPE_CHECKING:
    from quizapp.model.exact.running.steps import Steps


def with_joint_draws(steps: Steps, code: Code, layout: Layout) -> Code:
    """The code, with each such stretch replaced by one draw of all that it sets."""
    joined, start, live = Code(), 0, frozenset(layout[1:])
    while start < len(code):
        end = start
        while live and end < len(code) and _stands_alone(code[end], live):
            end += 1
        stretch = code[start:end]
        if sum(isinstance(node, (Sample, Rounds, Loop)) for node in flatten(stretch)) > 1:
            joined.append(_as_one_draw(steps.ignoring(live), stretch))
        else:
            joined += stretch or [code[start]]
        start = max(end, start + 1)
        live = joined[-1].after - steps.ignored
    return joined


def _stands_alone(first: Instruction, live: Names) -> bool:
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


def _as_one_draw(steps: Steps, stretch: Code) -> Sample:
    after = stretch[-1].after
    run = steps.block(stretch, (TAG,), after)

    def law(_: Budget) -> Chances:
        return [(state[1:], weight) for state, weight in run({((),): CERTAIN}, {}).items()]

    draw = Sample(steps.layout(after)[1:], law, (), 0)
    draw.after = after
    return draw
