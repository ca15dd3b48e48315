"""Keeps a running total, count or extreme for each use of a random list, and never the list.

Dice are taken one at a time. Cards are taken a face at a time, for all the hands of a deal at once.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import (
    EMPTY,
    ZERO,
    Reveal,
    apply,
    cannot_fail,
    is_dealt,
    is_random,
    mentions,
    replaced,
    single,
    statements,
    window,
)
from quizapp.model.exact.rewriting.decks import merged_deck
from quizapp.model.exact.rewriting.lazy import Lazy, is_named
from quizapp.model.exact.urns import Urn
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import free_names, substituted
from quizapp.model.tree import Assign, Block, Call, Const, Expr, Scalar, Statement, Type, Var

_RUNNING = ("sum", "mean", "count", "any", "all", "min", "max")

# The cards that each hand still lacks. Then, of the present face, the cards still to be placed and
# the places that are open to them.
_Deal = tuple[tuple[int, ...], int, int]


@dataclass(frozen=True, eq=False)
class _Hand(Lazy):
    """Its parts are its copies of each face. All the hands are asked about each face in turn."""

    urn: Urn
    sizes: Mapping[
        Any, tuple[int, int]
    ]  # each face's cards, and those together with the later ones
    number: int

    def reveal(self, budget: Allowance, known: _Deal, part: Any) -> Chances:
        lacking, cards, places = known if self.number else (known[0], *self.sizes[part])
        before, own, later = (
            lacking[: self.number],
            lacking[self.number],
            lacking[self.number + 1 :],
        )
        chances: Chances = []
        for copies, chance in self.urn.showing(budget, own, places, cards, cards):
            rest = (cards - copies, places - own) if later else (0, 0)
            chances.append(((copies, ((*before, own - copies, *later), *rest)), chance))
        return chances


def summarised(assign: Assign, rest: Block, budget: Allowance) -> Block | None:
    """The assignment of like draws or a fixed deal, and what follows, if it is only summarised."""
    name, items, line = assign.name, assign.value, assign.line
    item, starts = Var(f"${name} item", Type(items.type.scalar)), list[Statement]()
    if not is_dealt(items):
        steps, rest = _running_summaries(name, item, None, rest, starts, line)
        return (
            None
            if mentions(rest, name)
            else (*starts, tree.For(item.name, items, steps, line), *rest)
        )
    hands, rest = _as_hands(name, items.type.length or 0, rest)
    steps_by_hand = []
    for hand in hands:
        copies = Var(f"${hand} copies", INT)
        steps, rest = _running_summaries(hand, item, copies, rest, starts, line)
        if mentions(rest, hand):
            return None
        steps_by_hand.append((copies.name, steps))
    every_step = tuple(step for _, steps in steps_by_hand for step in steps)
    deal: Any = merged_deck(items, item.name, every_step, budget)
    urn = Urn.of(budget, deal)
    sizes = dict(zip(urn.faces, zip(urn.weights, urn.masses(), strict=True), strict=True))
    body: list[Statement] = []
    for number, (copies_name, steps) in enumerate(steps_by_hand):
        drawn = Reveal("", (Var(name, INT), item), INT, _Hand(urn, sizes, number))
        body += Assign(copies_name, drawn, line), *steps
    start = replace(assign, value=constant((tuple(hands.values()), 0, 0)))
    return start, *starts, tree.For(item.name, constant(urn.faces), tuple(body), line), *rest


def with_slices_inlined(name: str, rest: Block, program: Block) -> Block:
    """Puts `deck[:13]` in place of a variable that is only another name for it."""
    for place, node in enumerate(rest):
        if isinstance(node, Assign) and _places_in(name, node.value):
            later, alias = rest[place + 1 :], node.name
            is_changed = any(getattr(step, "name", None) == alias for step in statements(later))
            if not is_changed and mentions(later, alias) == mentions(program, alias):
                inlined = replaced(later, alias, node.value)
                return rest[:place] + with_slices_inlined(name, inlined, program)
    return rest


def _places_in(name: str, node: Any) -> range | None:
    """Those of a list that a fixed slice of it takes."""
    base, places = window(node) if type(node) is tree.Slice else (None, None)
    return places if is_named(base, name) else None


def _as_hands(name: str, length: int, rest: Block) -> tuple[dict[str, int], Block]:
    """A variable for each slice of a deal, with its size, if no card is read in two of them.

    Otherwise the whole deal is the one hand.
    """
    hands: dict[range, Var] = {}

    def hand(node: Any) -> Var | None:
        if not (places := _places_in(name, node)):
            return None
        return hands.setdefault(places, Var(f"${name} hand {len(hands)}", node.type))

    split = substituted(rest, hand)
    if mentions(split, name) or any(set(a) & set(b) for a, b in combinations(hands, 2)):
        return {name: length}, rest
    return {variable.name: len(places) for places, variable in hands.items()}, split


def _running_summaries(
    name: str, item: Var, copies: Var | None, rest: Block, starts: list[Statement], line: int
) -> tuple[Block, Block]:
    """What to do for each item, or for so many `copies` of it, and the code with the results in."""
    results: dict[Expr, Expr] = {}
    steps: list[Statement] = []

    def summary(node: Any) -> Expr | None:
        if not (isinstance(node, Call) and node.function in _RUNNING):
            return None
        term = _for_one_item(node.args[0], name, item)
        if term is None or not all(isinstance(arg, Const) for arg in node.args[1:]):
            return None
        if node not in results:
            running = f"${name} {len(results)}"
            start, value, results[node] = _running(node, running, term, copies)
            starts.append(Assign(running, start, line))
            step = Assign(running, value, line)
            is_total = node.function in ("sum", "mean", "count")
            steps.append(tree.If(copies, (step,), (), line) if copies and not is_total else step)
        return results[node]

    rest = substituted(rest, summary)
    return tuple(steps), rest


def _for_one_item(node: Expr, name: str, item: Var) -> Expr | None:
    """What an expression makes of each item of a list, if it needs nothing else."""
    match node:
        case Var() if node.name == name:
            return item
        case Call() if FUNCTIONS[node.function].elementwise and cannot_fail(node):
            args = [
                arg
                if isinstance(arg, Const) and not arg.type.is_list
                else _for_one_item(arg, name, item)
                for arg in node.args
            ]
            return None if None in args else single(replace(node, args=tuple(filter(None, args))))
        case tree.Generator(parts=(tree.Each(own, Var(over), (tree.Yield(value),)),)):
            fixed = free_names(value) <= {own} and cannot_fail(value) and not is_random(value)
            if over == name and fixed:
                term: Expr = replaced(value, own, item)
                return term
    return None


def _running(call: Call, name: str, term: Expr, copies: Var | None) -> tuple[Expr, Expr, Expr]:
    """A summary's start, its next value, and its result."""
    function = call.function
    if function in ("min", "max"):
        best = Var(name, Type(term.type.scalar, 1))
        return EMPTY, apply(f"${function}", best, term, length=1), replace(call, args=(best,))
    if function in ("any", "all"):
        so_far = Var(name, call.type)
        holds = apply("!=", term, ZERO, scalar=Scalar.BOOL)
        step = apply("max of two" if function == "any" else "min of two", so_far, holds)
        return constant(function == "all"), step, so_far
    if function == "count":
        term = apply("==", term, call.args[1], scalar=Scalar.BOOL)
    total = Var(name, Type(max(Scalar.INT, term.type.scalar)))
    size = constant(call.args[0].type.length or 0)
    result = apply("/", total, size, scalar=call.type.scalar) if function == "mean" else total
    return ZERO, apply("+", total, apply("*", term, copies) if copies else term), result
