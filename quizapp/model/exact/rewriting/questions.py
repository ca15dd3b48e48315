"""Follows a deck's cards through a program, to find all that it asks about any one of them."""

from typing import Any

from quizapp.model import tree
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import apply, is_random, size
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import children
from quizapp.model.tree import Block, Call, Const, Expr, IfElse, Index, Scalar, Slice, Type, Var

CARD = "$card"


class _ReadWhole(Exception):
    """A card is used in a way that may tell it from every other."""


def questions_about(name: str, program: Block, budget: Allowance) -> tuple[Expr, ...] | None:
    """The largest expressions in `CARD` alone, where `name` holds cards. None if more is read."""
    flow, known = _Flow({name}), 0
    while len(flow.holders) > known:
        budget.spend(REWRITE_STEPS * size(program))
        known, flow.asked = len(flow.holders), {}
        try:
            flow.carries(program)
        except _ReadWhole:
            return None
    return tuple(flow.asked)


class _Flow:
    def __init__(self, holders: set[str]) -> None:
        self.holders = holders  # the variables that may hold a card, or a list with some
        self.asked: dict[Expr, None] = {}

    def carries(self, node: Any) -> bool:
        """Whether a card may pass out through this node's value."""
        match node:
            case Const():
                return False
            case Var():
                return node.name in self.holders
            case Index(items, place) | Slice(items, place) if type(items) is not Const:
                self.reads(place)
                return self.carries(items)
            case tuple() | tree.ListOf() | tree.Generator() | tree.Yield() | Call("join"):
                return any([*map(self.carries, children(node))])
            case tree.When(condition, parts):
                self.reads(condition)
                return self.carries(parts)
            case tree.Assign() | tree.Let() | tree.For() | tree.Each():
                source, *inner = children(node)
                if self.carries(source):
                    self.holders.add(node.name)
                return self.carries(tuple(inner))
            case Call("len", (items,)):
                self.carries(items)
            case Call("count", (items, Const() as face)):
                if self.carries(items):
                    card = Var(CARD, Type(items.type.scalar))
                    self.asked[apply("==", card, face, scalar=Scalar.BOOL)] = None
            case _:
                cards: set[Expr] = set()
                question = _of_one_card(node, cards)
                if question is not None and len(cards) == 1:
                    if self.carries(cards.pop()):
                        self.asked[question] = None
                else:
                    self.reads(children(node))
        return False

    def reads(self, node: Any) -> None:
        if self.carries(node):
            raise _ReadWhole


def _of_one_card(node: Any, cards: set[Expr]) -> Any:
    """A function of constants and variables, with `CARD` for each of those, which it collects."""
    match node:
        case Const() if not node.type.is_list:
            return node
        case Var() | Slice(Var(), Const()) | Index(Var(), Const() | Var() | Call()):
            cards.add(node)
            return None if is_random(node) else Var(CARD, Type(node.type.scalar))
        case Index(Const() as table, place):
            parts = [table, _of_one_card(place, cards)]
        case IfElse() if not node.type.is_list:
            parts = [_of_one_card(part, cards) for part in children(node)]
        case Call(function, args) if function in FUNCTIONS and FUNCTIONS[function].elementwise:
            parts = [_of_one_card(arg, cards) for arg in args]
            return None if None in parts else Call(function, tuple(parts), Type(node.type.scalar))
        case Call("count", (Const() as table, value)):
            part = _of_one_card(value, cards)
            return part and Call("count", (table, part), node.type)
        case _:
            return None
    return None if None in parts else type(node)(*parts, node.type)
