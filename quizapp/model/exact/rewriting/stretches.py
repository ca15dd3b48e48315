"""Replaces the code from a random list to its last use by one draw of all that the code yields."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import takewhile
from math import comb, inf, perm
from typing import Any

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant, widest
from quizapp.model.exact.budget import Allowance, NotExact
from quizapp.model.exact.queries import (
    has_fixed_faces,
    is_dealt,
    is_random,
    mentions,
    statements,
)
from quizapp.model.exact.rewriting.lazy import Joint
from quizapp.model.exact.rewriting.orders import reads_in_any_order
from quizapp.model.exact.symbolic.elimination import joint_law
from quizapp.model.exact.symbolic.hands import Hands, Layout, Regrouped
from quizapp.model.exact.symbolic.ordering import better_order
from quizapp.model.exact.symbolic.paths import Path, Paths
from quizapp.model.exact.symbolic.reading import Scope
from quizapp.model.exact.symbolic.terms import Algebra, Unsupported
from quizapp.model.exact.urns import Urn
from quizapp.model.traversal import free_names, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Draw,
    Expr,
    Return,
    Scalar,
    SetItem,
    Type,
    Var,
)
from quizapp.solver.numbers import Budget, FormulaError

_FLAG, _RATIONAL = Type(Scalar.BOOL), Type(Scalar.RATIONAL)
_FAULTS = Unsupported, FormulaError, RecursionError
_FEW_HANDS = 300  # which are quicker listed
_LEAST_STEPS = 3_000
_STEPS_PER_HAND = 2


def solved_by_face(before: Block, code: Any, program: Block, budget: Allowance) -> Block | None:
    """The whole block, given that `code` starts by setting a list.

    It may cost about as much as listing the hands would, and leaves half the budget for that.
    """
    if (hands := _hands_to_list(code[0], code[1:], budget)) <= _FEW_HANDS:
        return None
    allowed = min(_LEAST_STEPS + _STEPS_PER_HAND * hands, budget.left / 2)
    start = len(before) - _assignments_needed(before, code)
    elsewhere = _reads(program) - _reads(before[start:] + code)
    with suppress(*_FAULTS, NotExact), budget.holding_back(int(budget.left - allowed)), Budget():
        with suppress(*_FAULTS):
            scope = _constants_set_by(before[:start])
            stretch = _Stretch(before[start:] + code, len(before) - start, scope, elsewhere, budget)
            return before[:start] + stretch.replaced()
        if code := _with_summaries_first(code[0], code[1:]):
            elsewhere += _reads(before[start:])
            return before + _Stretch(code, 0, {}, elsewhere, budget).replaced()
    return None


def _with_summaries_first(assign: Assign, rest: Block) -> Block | None:
    """Works out straight away all that is read of a list, if that needs nothing else."""
    early: dict[Expr, Var] = {}

    def summary(node: Any) -> Var | None:
        if type(node) not in (Call, tree.Index) or node.type.is_list or is_random(node):
            return None
        if free_names(node) != {assign.name}:
            return None
        return early.setdefault(node, Var(f"${assign.name} summary {len(early)}", node.type))

    is_changed = any(getattr(node, "name", None) == assign.name for node in statements(rest))
    if is_changed or mentions(rest := substituted(rest, summary), assign.name):
        return None
    return assign, *[Assign(held.name, node, assign.line) for node, held in early.items()], *rest


def _hands_to_list(first: Assign, rest: Block, budget: Allowance) -> float:
    """Roughly how many outcomes this list and the later ones have, or infinity if that is hard."""
    is_sorted = type(first.value) is Call and first.value.function == "sorted"
    is_order_free = is_sorted or reads_in_any_order(rest, first.name)
    hands = 1
    for draw in [node for node in walk((first, rest)) if isinstance(node, Draw)]:
        if has_fixed_faces(draw):
            faces, size = len(Urn.of(budget, draw).faces), min(draw.type.length or 0, 64)
            orders = perm(draw.args[0].type.length or 0, size) if is_dealt(draw) else faces**size
            hands *= comb(faces + size - 1, size) if is_order_free else min(faces**size, orders)
    return hands if hands > 1 else inf


def _reads(root: object) -> Counter[str]:
    return Counter([node.name for node in walk(root) if isinstance(node, (Var, SetItem))])


def _last_assignments(block: Block) -> list[Any]:
    """Those that end it, latest first."""
    return [*takewhile(lambda node: type(node) is Assign, reversed(block))]


def _assignments_needed(before: Block, code: Any) -> int:
    """How many of the last before it, to take in the random values that its list is read with."""
    uses = [place for place, node in enumerate(code) if mentions(node, code[0].name)]
    wanted, needed = free_names(code[: max(uses, default=0) + 1]), 0
    for place, node in enumerate(_last_assignments(before), 1):
        if node.name in wanted and type(node.value) is not Const:
            wanted, needed = wanted | free_names(before[-place:]), place
    return needed


def _constants_set_by(before: Block) -> Scope:
    values = {node.name: node.value for node in reversed(_last_assignments(before))}
    known = {name: node.value for name, node in values.items() if isinstance(node, Const)}
    return {name: [*x] if isinstance(x, tuple) else x for name, x in known.items()}


class _Stretch:
    def __init__(
        self, code: Block, start: int, scope: Scope, elsewhere: Counter[str], budget: Allowance
    ) -> None:
        """`start` is the place in the code at which the list is set.

        `elsewhere` has the variables that the rest of the program reads.
        """
        self.code, self.start, self.scope = code, start, scope
        self.elsewhere, self.budget, self.line = elsewhere, budget, code[start].line

    def replaced(self) -> Block:
        layout, limit = Layout(), len(self.code)
        while True:
            hands = Hands(Algebra(self.budget), layout)
            paths = Paths(hands)
            try:
                return self._drawn_at_once(hands, paths, *self._read(paths, limit))
            except Regrouped:
                continue
            except _TooFar as error:
                limit = error.args[0]

    def _read(self, paths: Paths, limit: int) -> tuple[Path | None, int]:
        """Goes on while a list is needed, and then while it can without drawing anything."""
        path: Path | None = Path(1, self.scope)
        for end, node in enumerate(self.code):
            is_optional = end > self.start and not self._needs_a_list(path, end)
            if path is None or (is_optional and (end == limit or is_random(node))):
                return path, end
            try:
                path = paths.block((node,), path)
            except (Unsupported, FormulaError):
                if is_optional:
                    raise _TooFar(end) from None
                raise
        return path, len(self.code)

    def _needs_a_list(self, path: Path | None, end: int) -> bool:
        scope = path.scope if path else {}
        return any(
            type(scope.get(name)) is list and scope[name] is not self.scope.get(name)
            for name in _reads(self.code[end:])
        )

    def _drawn_at_once(self, hands: Hands, paths: Paths, path: Path | None, end: int) -> Block:
        algebra, done = hands.algebra, [*statements(self.code[:end])]
        written = {node.name for node in done if isinstance(node, Assign | SetItem | tree.For)}
        read_later = self.elsewhere + _reads(self.code[end:]) if path else ()
        names = sorted(written.intersection(read_later))
        values = [path.scope.get(name, []) for name in names] if path else []
        if list in map(type, values):
            raise Unsupported
        returns = paths.joined(paths.returns) or Path(0, {})
        terms = [*map(paths.lists.single, [*returns.scope.values(), *values])]
        is_seen = algebra.extreme(max, paths.is_kept, paths.is_faulty)
        is_open = not (hands.layout.direction or hands.layout.order)
        if is_open and (order := better_order(hands, paths.lists.partitions)):
            hands.layout.order = order
            raise Regrouped
        law = joint_law(hands, is_seen, [*terms, returns.guard if path else 1, paths.is_faulty])
        if any(outcome[-1] for outcome, _ in law):
            raise Unsupported  # the usual way finds the fault's line
        if any(Fraction in map(type, outcome) for outcome, _ in law):  # 4/2 must be an int
            law = [(constant(outcome).value, ways) for outcome, ways in law]

        joint, holder = Joint(law), f"${min(written)} parts"
        part = partial(joint.part, holder)
        new: list[tree.Statement] = [joint.drawn(holder, self.line)]
        if paths.is_kept != 1:
            new.append(tree.Given(part(0, _FLAG), self.line))
        if paths.returns:
            given = zip(*[node.values for node in done if isinstance(node, Return)], strict=True)
            outcomes = [part(place, Type(widest(x))) for place, x in enumerate(given, 1)]
            leave = Return(tuple(outcomes), self.line)
            if not path:
                return *new, leave
            new.append(tree.If(part(len(terms) + 1, _FLAG), (leave,), (), self.line))
        for place, name in enumerate(names, 1 + len(returns.scope)):
            is_whole = Fraction not in [type(outcome[place]) for outcome, _ in law]
            new.append(Assign(name, part(place, INT if is_whole else _RATIONAL), self.line))
        return *new, *self.code[end:]


class _TooFar(Exception):
    """The stretch must end before the statement at this place."""
