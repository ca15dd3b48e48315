"""Merges the cards of a deck into equivalence classes that the model cannot tell apart.

If a card is only ever asked whether `card < 4`, a deck of 52 has two kinds of card.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from quizapp.model.checker.scope import constant
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.evaluation import Evaluator, cost
from quizapp.model.exact.queries import cannot_fail, has_fixed_faces, is_dealt, size
from quizapp.model.language import listed
from quizapp.model.traversal import children, free_names, rebuilt, substituted, walk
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
    Var,
)

_CARD = "$card"


def merge_cards(program: Block, budget: Allowance) -> Block:
    def merged(node: Any) -> Any:
        match node:
            case For(over=deal) | Each(over=deal) if _is_deck(deal):
                node = replace(node, over=_merged(deal, node.name, program, budget))
            case Assign(value=deal) if _is_deck(deal):
                node = replace(node, value=_merged(deal, node.name, program, budget))
        return rebuilt(node, merged)

    result: Block = merged(program) if any(map(_is_deck, walk(program))) else program
    return result


def _is_deck(node: object) -> bool:
    return is_dealt(node) and has_fixed_faces(node)


def _merged(deal: Any, name: str, program: Block, budget: Allowance) -> Any:
    """The deal, with one card standing for all that give the same answer to every question."""
    budget.spend(REWRITE_STEPS * size(program))
    asked = tuple(_questions(program, name))
    if any(isinstance(question, Var) for question in asked):
        return deal
    deck = listed(deal.args[0].value)
    budget.spend(len(deck) * cost(asked))
    answers = Evaluator(budget, frozenset()).together(asked, (_CARD,))
    first: dict[Any, Any] = {}
    cards = tuple(first.setdefault(answers((card,)), card) for card in deck)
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
