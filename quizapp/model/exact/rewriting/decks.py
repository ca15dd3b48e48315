"""Merges the cards of a deck into equivalence classes that the model cannot tell apart.

If a card is only ever asked whether `card < 4`, a deck of 52 has two kinds of card.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import constant
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.evaluation import Evaluator
from quizapp.model.exact.queries import (
    cannot_fail,
    has_fixed_faces,
    is_dealt,
    is_random,
    shortened,
    size,
    statements,
)
from quizapp.model.exact.urns import Urn
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import children, constants, free_names, rebuilt, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Draw,
    Each,
    Expr,
    For,
    Generator,
    IfElse,
    Index,
    Let,
    ListOf,
    Range,
    Scalar,
    Slice,
    Type,
    Var,
    Yield,
)
from quizapp.solver.numbers import FormulaError

_CARD = "$card"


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
    budget.spend(REWRITE_STEPS * size(program))
    asked = []
    for question in _questions(program, name):
        if isinstance(question, Var):
            return deal
        asked.append(question)
    deck = (constants(deal.args) or ())[0]
    answers = _for_each(deck, _CARD, ListOf(tuple(asked), deal.type), budget)
    cards: Any = tuple(map(dict[Any, Any]().setdefault, answers, deck))
    return replace(deal, args=(constant(cards), *deal.args[1:]))


def _questions(node: Any, name: str) -> Iterator[Expr]:
    """The largest expressions that depend on one card alone. Any other use gives a bare `Var`.

    A card is the variable `name`, or an item of it if it is a list.
    """
    cards: set[Expr] = set()

    def as_card(part: Any) -> Var | None:
        holder = part.items if isinstance(part, Index) else part
        if not (isinstance(holder, Var) and holder.name == name) or part.type.is_list:
            return None
        cards.add(part)
        return Var(_CARD, part.type)

    # Inside a generator, one `xs[i]` stands for many cards.
    if isinstance(node, (Call, IfElse)) and not any(
        isinstance(part, (Draw, Generator, Let)) for part in walk(node)
    ):
        question = substituted(node, as_card)
        if len(cards) == 1 and free_names(question) == {_CARD} and cannot_fail(question):
            yield question
            card = cards.pop()
            yield from _questions(card.index if isinstance(card, Index) else (), name)
            return
    if isinstance(node, Var) and node.name == name:
        yield node
    for child in children(node):
        yield from _questions(child, name)
