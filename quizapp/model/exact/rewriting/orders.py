"""Finds the lists whose order does not matter, which can be kept sorted so that states merge."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import (
    ORDER_FREE,
    cannot_fail,
    in_order,
    is_iid,
    is_random,
    size,
    statements,
)
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import children, constants
from quizapp.model.tree import Assign, Block, Call, Const, Draw, Expr, For, SetItem, Var


def reads_in_any_order(
    root: object, name: str, allows: Callable[[Expr], bool] = lambda _: False
) -> bool:
    """Whether a list's order affects nothing, but for the indices that the caller `allows`."""

    def unaffected(node: Any) -> bool:
        match node:
            case Var():
                return node.name != name
            case Call(args=(items, *others)) if node.function in ORDER_FREE:
                # `any` and `all` stop early, so the order decides whether a fault is met.
                whole = node.function not in ("any", "all") or cannot_fail(items)
                if whole and follows(items):
                    return unaffected(tuple(others))
            case Draw(distribution="choice" | "shuffle" | "sample", args=(items, *others)):
                if not any(arg.type.is_list for arg in others) and follows(items):
                    return True
            case tree.Index(items=Var(name=indexed)) if indexed == name:
                return allows(node.index)
            case SetItem() if node.name == name:
                return allows(node.index) and unaffected(node.value)
        return all(map(unaffected, children(node)))

    def follows(node: Any) -> bool:
        """Whether reordering the list does no more than reorder this one."""
        match node:
            case Var():
                return node.name == name
            case Call() if FUNCTIONS[node.function].elementwise:
                return all((follows if arg.type.is_list else unaffected)(arg) for arg in node.args)
            case tree.Generator(parts=(tree.Each(over=over, parts=parts),)):
                return follows(over) and unaffected(parts)
        return False

    return unaffected(root)


def sort_symmetric_lists(body: Block, budget: Allowance) -> Block:
    """Sorts, after each round of a loop, any list whose places are only ever picked fairly.

    `seen[die(n) - 1] = 1` treats all places alike, so only the number seen is then state.
    """
    changed = {node.name for node in statements(body) if isinstance(node, SetItem)}
    for place, first in enumerate(body):
        if isinstance(first, Assign) and first.name in changed:
            budget.spend(REWRITE_STEPS * size(body))
            body = _Symmetry(Var(first.name, first.value.type), body).applied(place + 1)
    return body


class _Symmetry:
    def __init__(self, items: Var, body: Block) -> None:
        self.items = items
        self.body = body
        self.places = range(items.type.length or 0)
        # The variables that are set once, to a fair pick, with the values that each may take.
        self.picks: dict[str, range] = {}
        self.used: list[str] = []

    def applied(self, start: int) -> Block:
        """The program, sorting the list from `start`, where it has just been set, if it can."""
        writes = [node for node in statements(self.body) if isinstance(node, (Assign, For))]
        names = [node.name for node in writes]
        for node in writes:
            source = node.value if isinstance(node, Assign) else node.over
            drawn = is_iid(source) if isinstance(node, For) else is_random(source)
            if drawn and names.count(node.name) == 1 and (span := self.span(source)):
                self.picks[node.name] = span
        name = self.items.name
        if names.count(name) > 1 or not reads_in_any_order(self.body, name, self.is_fair):
            return self.body
        self.picks = {name: self.picks[name] for name in self.used}
        if not self.is_confined(self.body[start:], frozenset()):
            return self.body
        return self.body[:start] + self.sorting(self.body[start:])

    def span(self, node: object) -> range | None:
        """The values of an expression, if it takes each equally often."""
        match node:
            case Var() if node.name in self.picks:
                self.used.append(node.name)
                return self.picks[node.name]
            case Call(function="-", args=(inner, Const(value=int(less)))):
                span = self.span(inner)
                return span and range(span.start - less, span.stop - less)
            case Draw():
                match node.distribution, constants(node.args):
                    case "die", [int(sides)]:
                        return range(1, sides + 1)
                    case "randint", [int(low), int(high)]:
                        return range(low, high + 1)
                    case "choice", [values] if values == tuple(self.places):
                        return self.places
        return None

    def is_fair(self, index: Expr) -> bool:
        return self.span(index) == self.places

    def is_confined(self, node: Any, known: frozenset[str]) -> bool:
        """Whether each pick serves only to index the list, later in the block that sets it."""
        if type(node) is tuple:
            for child in node:
                if not self.is_confined(child, known):
                    return False
                if isinstance(child, Assign):
                    known |= {child.name}
            return True
        match node:
            case Var():
                return node.name not in self.picks
            case tree.Index(items=Var(name=name)) | SetItem(name=name) if name == self.items.name:
                index = node.index
                while isinstance(index, Call):
                    index = index.args[0]
                in_scope = not isinstance(index, Var) or index.name in known
                return in_scope and (
                    isinstance(node, tree.Index) or self.is_confined(node.value, known)
                )
            case For():
                known |= {node.name}
        return all(self.is_confined(child, known) for child in children(node))

    def sorting(self, block: Block) -> Block:
        """Sorts the list at the end of each loop that begins with no pick made."""
        done: list[tree.Statement] = []
        for place, node in enumerate(block):
            if isinstance(node, Assign) and node.name in self.picks:
                return (*done, *block[place:])
            if isinstance(node, tree.If):
                then, otherwise = self.sorting(node.then), self.sorting(node.otherwise)
                node = replace(node, then=then, otherwise=otherwise)
            elif isinstance(node, (For, tree.While)):
                picked = isinstance(node, For) and node.name in self.picks
                body = node.body if picked else self.sorting(node.body)
                sort = Assign(self.items.name, in_order(self.items), node.line)
                node = replace(node, body=(*body, sort))
            done.append(node)
        return tuple(done)
