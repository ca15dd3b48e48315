"""What a `for` runs over, as a range or a list of numbers, and what its names then stand for."""

import ast
from collections.abc import Callable

from msgspec import Struct

from quizapp.model.checker.calls import call, plain, single, whole_constant
from quizapp.model.checker.keyed import as_list
from quizapp.model.checker.reader import Reader
from quizapp.model.checker.scope import (
    Checked,
    Coded,
    NeedsConstant,
    NotTyped,
    Scope,
    Tally,
    carried,
    carrying,
    constant,
)
from quizapp.model.checker.subset import IN_STEP, changed_in
from quizapp.model.checker.words import Codebook
from quizapp.model.errors import ModelError
from quizapp.model.language import Parameter, arranged
from quizapp.model.syntax.nodes import bound_names
from quizapp.model.tree import Const, Expr, Range, Slice, Var

Item = Checked | tuple["Item", ...]
Row = Callable[[Expr], Item]


class Loop(Struct):
    over: Expr | Range
    item: Row | None = None  # what the model sees for each value of `over`, if not just that
    held: list[tuple[str, Expr]] = []  # temporaries to set before the loop
    is_constant: bool = True  # whether an item is constant where its value of `over` is
    # For the faces of a set or Counter, which come in no order: whether one shows.
    shows: Callable[[Expr], Expr] | None = None

    def names(self, book: Codebook, target: ast.expr, value: Expr) -> list[tuple[str, Checked]]:
        return unpacked(book, target, self.item(value) if self.item else value)


def unpacked(book: Codebook, target: ast.expr, item: Item) -> list[tuple[str, Checked]]:
    """What each name in `target` stands for. `item` may be read more than once."""
    match target:
        case ast.Name(id=name) if not isinstance(item, tuple):
            return [(name, item)]
        case ast.Tuple(elts=parts) | ast.List(elts=parts):
            items = item if isinstance(item, tuple) else fields(book, item, len(parts))
            if len(items) == len(parts):
                pairs = zip(parts, items, strict=True)
                return [named for pair in pairs for named in unpacked(book, *pair)]
    raise NotTyped("the names do not match the items")


def fields(book: Codebook, value: Checked, count: int) -> list[Checked]:
    lengths = {value.type.length}
    if isinstance(value, Coded) and not value.type.is_list:
        lengths = {len(each) if isinstance(each, str | tuple) else None for each in value.values}
    if lengths != {count}:
        raise NeedsConstant("the names do not match the items")
    return [book.item_at(value, constant(place)) for place in range(count)]


def loop_over(checker: Reader, node: ast.expr, scope: Scope, within: ast.For | None = None) -> Loop:
    match node:
        case ast.Call(func=ast.Name(id="range")):
            return Loop(span_of(checker, node, scope))
        case ast.Call() if checker.built_in(node) in IN_STEP:
            checker.is_translated = True
            changing = bound_names(within) | changed_in(within) if within else set()
            lists = _Lists(checker, scope, changing)
            length, row = lists.rows(node)
            return Loop(Range(constant(0), constant(length), 1), row, lists.held, lists.is_constant)
    items = as_list(checker.value(node, scope))
    if isinstance(items, Tally):
        return _over_faces(checker, items)
    if not items.type.is_list:
        raise ModelError("a loop runs over a range or a list: write range(n)")
    if isinstance(items, Coded):
        return Loop(plain(items.codes), lambda code: Coded(code, items.values), is_constant=False)
    return Loop(items if isinstance(items, Const) else plain(carried(items)))


def span_of(checker: Reader, node: ast.Call, scope: Scope) -> Range:
    if node.keywords or not 1 <= len(node.args) <= 3:
        raise ModelError("write range(stop), or range(start, stop) with any step")
    ends = [single(checker.check(arg, scope), "an end of a range") for arg in node.args]
    start, stop = (
        constant(whole_constant(end, "an end of a range")) if isinstance(end, Const) else end
        for end in (ends[:2] if len(ends) > 1 else [constant(0), *ends])
    )
    return Range(start, stop, stride_of(ends[2] if len(ends) == 3 else None))


def stride_of(step: Expr | None) -> int:
    stride = 1 if step is None else whole_constant(step, "a step")
    if stride == 0:
        raise ModelError("a step cannot be 0")
    return stride


def _over_faces(checker: Reader, tally: Tally) -> Loop:
    if tally.faces is None:
        raise NotTyped("the faces that can show are not known")
    lists = _Lists(checker, {}, set())
    items = lists.hold(carried(tally))

    def item(face: Expr) -> Item:
        key, copies = carrying(tally.items, face), call("count", items, face)
        return copies if tally.view == "values" else (key, copies) if tally.view == "items" else key

    def shows(face: Expr) -> Expr:
        return call(">", call("count", items, face), constant(0))

    return Loop(constant(tally.faces), item, lists.held, is_constant=False, shows=shows)


class _Lists:
    """Lists that a loop reads place by place. It may change the variables in `changing`."""

    def __init__(self, checker: Reader, scope: Scope, changing: set[str]) -> None:
        self.checker, self.scope, self.changing = checker, scope, changing
        self.held: list[tuple[str, Expr]] = []
        self.is_constant = True

    def hold(self, items: Expr) -> Expr:
        self.is_constant &= isinstance(items, Const)
        if isinstance(items, Const) or (isinstance(items, Var) and items.name not in self.changing):
            return items
        holder = self.checker.temporary(plain(items).type)
        self.held.append((holder.name, items))
        return holder

    def rows(self, node: ast.expr) -> tuple[int, Row]:
        """How many items `node` gives, and the item at each place."""
        checker = self.checker
        match checker.built_in(node), node:
            case "zip", ast.Call(_, [_, *_] as args, []):
                lengths, columns = zip(*map(self.rows, args), strict=True)
                return min(lengths), lambda place: tuple([column(place) for column in columns])
            case "enumerate", ast.Call(_, [source, *more], keywords):
                given = {str(each.arg): each.value for each in keywords}
                zero = ast.copy_location(ast.Constant(0), node)
                (written,) = arranged(
                    "enumerate", (Parameter("start", 0),), more, given, lambda _: zero
                )
                start = whole_constant(checker.check(written, self.scope), "a start")
                length, row = self.rows(source)
                return length, lambda place: (_after(place, start), row(place))
            case "itertools.pairwise", ast.Call(_, [source], []):
                length, row = self.rows(source)
                return max(length - 1, 0), lambda place: (row(place), row(_after(place, 1)))
        items = as_list(checker.value(node, self.scope))
        if isinstance(node, ast.GeneratorExp) or items.type.length is None:
            raise NeedsConstant("only lists of known length are read in step")
        match carried(items):
            # The exact solver can forget items that are read next to the counter, as in `xs[1:]`.
            case Slice(Var() as whole, Const(int(first)), 1):
                held = carrying(items, self.hold(whole))
            case other:
                held, first = carrying(items, self.hold(other)), 0
        return items.type.length, lambda place: checker.book.item_at(held, _after(place, first))


def _after(place: Expr, steps: int) -> Expr:
    return call("+", place, constant(steps)) if steps else place
