"""What can be told about a model's outcomes, beyond what ordinary trials show."""

from collections.abc import Sequence
from functools import cached_property

from quizapp.model.program import Program
from quizapp.model.simulation.estimate import Interval
from quizapp.model.simulation.tails.analysis import outcome_extents
from quizapp.model.simulation.tails.extent import Extent
from quizapp.model.simulation.tails.growth import reach_bounds
from quizapp.model.simulation.tails.unseen import (
    NO_TAIL,
    Column,
    Find,
    Tail,
    have_a_ceiling,
    is_accounted_for,
    negligible_share,
    rules_out_tail,
    tail_found,
    tail_of,
)
from quizapp.model.tree import For, While

_WORTH_SHORTENING = 1e-9  # a loop that is followed to a smaller share takes nearly as long


class Foresight:
    """A typed tree is analysed. A model without one is searched by importance sampling."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._loops = len(program.nodes[While]) + len(program.nodes[For])

    @cached_property
    def _extents(self) -> list[Extent]:
        return outcome_extents(self._program)

    @cached_property
    def _bounds(self) -> list[Interval]:
        """Empty for a program without a loop, whose analysis is as quick."""
        return reach_bounds(self._program) if self._loops else []

    @cached_property
    def _finds(self) -> list[Find]:
        # Most models never need the machine, so they do not pay for importing it.
        from quizapp.model.simulation.tails.search import search

        return search(self._program)

    @property
    def is_0_or_1(self) -> bool:
        return [column.limits for column in self._extents] == [(0, 1)]

    @property
    def is_constant(self) -> bool:
        return bool(self._extents) and all(column.is_constant for column in self._extents)

    @property
    def is_bounded(self) -> bool:
        if self._program.body:
            return all(column.is_bounded for column in self._extents)
        return have_a_ceiling(self._finds)

    def tails(self, columns: Sequence[Column], share_kept: float) -> list[Tail]:
        """What lies beyond the outcomes seen, in each column."""
        report = self._program.report
        if not self._program.body:
            return [tail_found(each, i, self._finds, share_kept) for i, each in enumerate(columns)]
        return [
            NO_TAIL if self._has_no_tail(i, column) else tail_of(report, column, self._extents[i])
            for i, column in enumerate(columns)
        ]

    def _has_no_tail(self, i: int, column: Column) -> bool:
        """Whether that is clear without following loops to their ends, which is slow."""
        if not self._bounds:
            return False
        if rules_out_tail(self._program.report, column, bound := self._bounds[i]):
            return True
        share = negligible_share(column, bound)
        # Each run of an inner loop would lose such a share.
        if share < _WORTH_SHORTENING or self._loops > 1:
            return False
        brief = outcome_extents(self._program, share)[i]
        return is_accounted_for(self._program.report, column, brief.variance)
