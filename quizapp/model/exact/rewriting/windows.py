"""A sliding window: the items that one loop reads in a round become plain variables.

All the rounds are then alike, so each state's moves are worked out once.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, ClassVar

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.queries import ZERO, Reveal, is_dealt, mentions, single
from quizapp.model.exact.rewriting.lazy import Lazy, counts_up, outer_loops
from quizapp.model.exact.rewriting.places import Rounds, Unknown, item_by_item, reads_of
from quizapp.model.traversal import constants, substituted
from quizapp.model.tree import Assign, Block, Draw, Index, Type, Var


@dataclass(frozen=True, eq=False)
class Window:
    """What `lowering` adds to each round of the loop. Its `Reveal`s read their first argument."""

    never_fails: ClassVar[bool] = False  # so that no read is moved to another round
    counter: str
    opening: Block
    closing: Block


class _NextCard(Lazy):
    def reveal(self, budget: Allowance, known: outcomes.Pool, part: Any) -> outcomes.Chances:
        return outcomes.next_card(budget, known)


def in_a_window(assign: Assign, draw: Draw, rest: Block, budget: Allowance) -> Block | None:
    """The assignment and what follows it, if one loop reads the list at places that suit."""
    name, length = assign.name, draw.type.length or 0
    loops = [loop for loop in outer_loops(rest) if mentions(loop, name)]
    if len(loops) != 1 or mentions(loops[0].over, name) or not counts_up(loop := loops[0]):
        return None
    with suppress(Unknown):
        reads = reads_of(spread := item_by_item(rest, name), name)
        rounds = Rounds(budget, {}, 1).within(loop.name, loop.over)
        if rounds.size > 1 and mentions(loop, name) == mentions(rest, name):
            places = {read: rounds.places(read.index, length) for read in reads}
            return _installed(assign, draw, spread, loop.name, places)
    return None


def _installed(
    assign: Assign, draw: Draw, rest: Block, counter: str, places: dict[Index, list[int]]
) -> Block | None:
    """Either all the places move on by one in each round, or no round reads one of another's."""
    starts = sorted({own[0] for own in places.values()})
    tracks = {(*own,) for own in places.values()}
    if all(own == tuple(range(own[0], own[0] + len(own))) for own in tracks) and (
        starts[-1] - starts[0] < len(next(iter(tracks)))
    ):
        starts, carried = [*range(starts[0], starts[-1] + 1)], starts[-1] - starts[0]
    elif len({*chain(*tracks)}) == sum(map(len, tracks)):
        carried = 0
    else:
        return None
    line, type_, pool = assign.line, Type(draw.type.scalar), Var(assign.name, INT)
    items = {start: Var(f"${assign.name} {start}", type_) for start in starts}
    new = Reveal("", (pool, ZERO), type_, _NextCard()) if is_dealt(draw) else single(draw)
    draws = tuple([Assign(item.name, new, line) for item in items.values()])
    shifts = tuple([Assign(a.name, b, line) for a, b in pairwise(items.values()) if carried])
    window, held = Window(counter, draws[carried:], shifts), [*items.values()][:carried]

    def read(node: Any) -> Reveal | None:
        if type(node) is not Index or node not in places:
            return None
        return Reveal("", (items[places[node][0]], pool, *held), node.type, window)

    deck: Any = outcomes.pool_of((constants(draw.args) or ())[0]) if is_dealt(draw) else ()
    return replace(assign, value=constant(deck)), *draws[:carried], *substituted(rest, read)
