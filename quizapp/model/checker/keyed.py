"""Sets, Counters and constant dicts that never change, in terms of lists."""

from typing import Any

from quizapp.model.checker import calls
from quizapp.model.checker.scope import (
    INT,
    Checked,
    Coded,
    Fields,
    NotTyped,
    Scope,
    Table,
    Tally,
    View,
    as_item,
    constant,
    is_immutable,
    is_numeric,
)
from quizapp.model.checker.words import Codebook, spelled
from quizapp.model.language import listed
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Index,
    ListOf,
    Range,
    Scalar,
    Slice,
    Var,
    Yield,
)

_MOST_FACES = 100
_WIDEST_KEYS = 1_000


def note_faces(name: str, value: Checked | Range | None, scope: Scope) -> None:
    """Keeps beside a variable the values that it can have. Paths that disagree then know none."""
    scope[f"faces of {name}"] = Const(faces_of(value, scope) or (), INT)


def faces_of(value: Checked | Range | None, scope: Scope) -> tuple[Any, ...] | None:
    """Every value that it or its items can have, in order, if those are few and plain to see."""
    sources: tuple[Expr, ...]
    match value:
        case Const() if value.type.scalar < Scalar.REAL:
            faces = {*listed(value.value)}
            return tuple(sorted(faces)) if 0 < len(faces) <= _MOST_FACES else None
        case Var(name) if isinstance(known := scope.get(f"faces of {name}"), Const):
            return listed(known.value) or None
        case Draw("flip"):
            return False, True
        case Draw("die", (Const(int(sides)),)) if 0 < sides <= _MOST_FACES:
            return tuple(range(1, sides + 1))
        case Draw("randint", (Const(int(a)), Const(int(b)))) if 0 <= b - a < _MOST_FACES:
            return tuple(range(a, b + 1))
        case Call("%", (_, Const(int(b)))) if value.type.scalar <= Scalar.INT:
            return tuple(range(b)) if 0 < b <= _MOST_FACES else None
        case Draw("choice" | "sample" | "shuffle", (items, *_)) | Index(items) | Slice(items):
            sources = (items,)
        case Generator((Each(_, _, (Yield(item),)),)):
            sources = (item,)
        case Call("sorted" | "join", sources) | ListOf(sources):
            pass
        case _:
            return None
    each = [faces_of(source, scope) for source in sources]
    return None if None in each else faces_of(constant(sum(filter(None, each), ())), scope)


def as_list(value: Checked) -> Checked:
    """What a loop over it would see, if it is a word or a dict."""
    return value.keys if isinstance(value, Table) else spelled(value)


def tally_of(book: Codebook, view: View, items: Checked, scope: Scope) -> Tally:
    """`set(items)` or `Counter(items)`."""
    items = as_list(items) if view == "keys" else spelled(items)
    if not items.type.is_list:
        raise NotTyped("only a list can be tallied")
    if is_numeric(items):
        return Tally(view, items, faces_of(items, scope))
    items = book.coded(items)
    codes = constant(tuple([book.numbers[value] for value in items.values]))
    return Tally(view, items, faces_of(codes, scope))


def table_of(written: list[Checked]) -> Table:
    """A dict, from its keys and then its values."""
    items, size = [*map(_immutable, written)], len(written) // 2
    pairs = dict(zip(items[:size], items[size:], strict=True))
    return Table(constant(tuple(pairs)), constant(tuple(pairs.values())))


def _immutable(value: Checked) -> Any:
    if not isinstance(value, Const) or not is_immutable(as_item(value)):
        raise NotTyped("a dict may hold only constant numbers, words and tuples")
    return as_item(value)


def viewed(owner: Checked, method: str) -> Checked:
    """`owner.keys()`, `owner.values()` or `owner.items()`."""
    match owner, method:
        case Tally("Counter", items, faces), "keys" | "values" | "items" as view:
            return Tally(view, items, faces)
        case Table(keys, Const() as values), "keys" | "values":
            return Table(keys if method == "keys" else values, None)
        case Table(keys, Const() as values), "items":
            pairs = zip(listed(keys.value), listed(values.value), strict=True)
            return Table(constant(tuple(map(Fields, pairs))), None)
    raise NotTyped("the typed tree has no such method")


def looked_up(
    book: Codebook, owner: Checked, key: Checked, default: Checked | None, faces: Any
) -> Checked:
    """`owner[key]`, or `owner.get(key, default)`, where `key` may be read more than once."""
    match owner:
        case Tally("Counter", items) if default in (None, constant(0)):
            return book.counted(items, key)
        case Table(keys, Const() as values):
            table: dict[Any, Any] = dict(zip(listed(keys.value), listed(values.value), strict=True))
        case _:
            raise NotTyped("only a dict or a Counter has keys")
    if isinstance(key, Const) or not is_numeric(key):
        if default is None:
            return book.mapped(key, table.__getitem__)
        if default == key:
            return book.mapped(key, lambda word: table.get(word, word))
        missing = _immutable(default)
        return book.mapped(key, lambda word: table.get(word, missing))

    is_whole = max(keys.type.scalar, calls.single(key, "a key").type.scalar) <= Scalar.INT
    if not (table and is_whole and max(table) - min(table) < _WIDEST_KEYS):
        raise NotTyped("the keys are not a short run of whole numbers")
    low = min(table)
    column = constant(tuple([table.get(k, table[low]) for k in range(low, max(table) + 1)]))
    found = book.item_at(column, calls.call("-", key, constant(low)))
    if faces and table.keys() >= {*faces}:
        return found
    if not isinstance(default, Const | Var | Coded):
        raise NotTyped("a key may be missing")
    is_key = calls.call(">", calls.call("count", keys, key), constant(0))
    return book.moved(lambda *branches: calls.if_else(is_key, *branches), found, default)
