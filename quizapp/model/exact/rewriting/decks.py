"""Merges the cards of a deck into equivalence classes that the model cannot tell apart.

If a card is only ever asked whether `card < 4`, a deck of 52 has two kinds of card.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import constant
from quizapp.model.exact.budget import Allowance, NotExact
from quizapp.model.exact.evaluation import Evaluator
from quizapp.model.exact.queries import (
    has_fixed_faces,
    is_dealt,
    is_random,
    shortened,
    statements,
)
from quizapp.model.exact.rewriting.questions import CARD, questions_about
from quizapp.model.exact.urns import Urn
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import constants, free_names, rebuilt, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Draw,
    Each,
    Expr,
    For,
    Generator,
    ListOf,
    Range,
    Scalar,
    Slice,
    Type,
    Yield,
)
from quizapp.solver.numbers import FormulaError


def merge_cards(program: Block, budget: Allowance) -> Block:
    def merged(node: Any) -> Any:
        match node := mapped_deck(node, budget):
            case For() | Each() if not isinstance(node.over, Range):
                node = replace(node, over=merged_deck(node.over, node.name, program, budget))
            case Assign():
                node = replace(node, value=merged_deck(node.value, node.name, program, budget))
        return rebuilt(node, merged)

    is_needed = any(_deck(getattr(node, "over", None)) for node in walk(program)) or any(
        isinstance(node, Assign) and _deck(node.value) for node in statements(program)
    )
    result: Block = merged(program) if is_needed else program
    return result


def _deck(node: Any) -> Draw | None:
    if not isinstance(node, (Draw, Slice)):
        return None
    deal = shortened(node)
    return deal if is_dealt(deal) and has_fixed_faces(deal) else None


def mapped_deck(node: Any, budget: Allowance) -> Any:
    """Turns a function of each dealt card, such as its suit, into a deal from a deck of those."""
    match node:
        case Generator(parts=(Each(name, over, (Yield(value),)),)) if deal := _deck(over):
            return mapped_draw(deal, name, value, budget) or node
    return node


def mapped_draw(draw: Expr, name: str, value: Expr, budget: Allowance) -> Draw | None:
    """`[value for name in draw]` as one draw, unless the value needs more or may have a fault."""
    is_plain = free_names(value) <= {name} and not is_random(value)
    if not (is_plain and value.type.scalar < Scalar.REAL and has_fixed_faces(draw)):
        return None
    urn, type_ = Urn.of(budget, draw), Type(value.type.scalar, draw.type.length)
    try:
        values = _for_each(urn.faces, name, value, budget)
    except FormulaError:
        return None
    if not urn.is_dealt:
        return Draw("choice", (constant(values), constant(urn.weights)), type_)
    deck = FUNCTIONS["repeat"].meaning(values, urn.weights)
    return Draw("sample", (constant(deck), constant(urn.size)), type_)


def _for_each(faces: Sequence[Any], name: str, value: Expr, budget: Allowance) -> tuple[Any, ...]:
    return tuple(Evaluator(budget, frozenset()).paying(value)({name: faces}, len(faces)))


def merged_deck(items: Expr, name: str, program: Block, budget: Allowance) -> Expr:
    """A deal, with one card standing for all that give the same answer to every question."""
    if (deal := _deck(items)) is None:
        return items
    deck = (constants(deal.args) or ())[0]
    if (asked := questions_about(name, program, budget)) is None:
        return deal
    faces = [*dict.fromkeys(deck)]
    try:
        answers = _for_each(faces, CARD, ListOf(asked, deal.type), budget)
    except (FormulaError, NotExact):  # perhaps of a question that no trial asks of that card
        return deal
    standing_for = dict(zip(faces, map(dict[Any, Any]().setdefault, answers, faces), strict=True))
    cards = tuple([standing_for[card] for card in deck])
    return replace(deal, args=(constant(cards), *deal.args[1:]))
