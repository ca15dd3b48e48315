"""Numbers the words and tuples that a model picks from, as the tree holds only numbers."""

from collections.abc import Callable
from typing import Any

from quizapp.model.checker import calls
from quizapp.model.checker.scope import (
    LONGEST_WORD,
    Checked,
    Coded,
    NeedsConstant,
    as_item,
    constant,
    is_numeric,
    numbered_values,
)
from quizapp.model.language import listed
from quizapp.model.tree import Const, Expr, Origin, Scalar, Type
from quizapp.solver.numbers import Value


class Codebook:
    """One numbering for a whole model, so that two values are equal just when their codes are."""

    def __init__(self) -> None:
        self.numbers: dict[Value, int] = {}

    def coded(self, value: Checked) -> Coded:
        """A single value as its code, or a list as a list of codes."""
        if isinstance(value, Coded):
            return value
        if not isinstance(value, Const) or (values := numbered_values(value)) is None:
            raise NeedsConstant("only constant words and tuples can be numbered")
        codes = tuple([self.numbers.setdefault(each, len(self.numbers)) for each in values])
        whole = constant(codes if value.type.is_list else codes[0], value.type.origin)
        return Coded(whole, frozenset(values))

    def item(self, value: Checked) -> Coded:
        """As one value, even if it is a tuple."""
        if isinstance(value, Const):
            value = Const(as_item(value), Type(Scalar.OTHER))
        elif value.type.is_list:
            raise NeedsConstant("an item of a list is a list")
        return self.coded(value)

    def moved(self, move: Callable[..., Expr], *values: Checked) -> Checked:
        """`move(*values)`, for a function that passes items on and never looks at them."""
        if all(map(is_numeric, values)):
            return move(*values)
        coded = [self.coded(value) for value in values]
        possible = frozenset[Value]().union(*[each.values for each in coded])
        return Coded(move(*[each.codes for each in coded]), possible)

    def list_of(self, items: list[Any]) -> Checked:
        if all(map(is_numeric, items)) or all(type(item) is Const for item in items):
            return calls.list_of(items)
        return self.moved(lambda *codes: calls.list_of([*codes]), *map(self.item, items))

    def item_at(self, items: Checked, index: Expr) -> Checked:
        items = spelled(items)
        if is_numeric(items) or (isinstance(items, Const) and isinstance(index, Const)):
            return calls.item_at(items, index)
        if items.type.is_list:
            return self.moved(lambda codes: calls.item_at(codes, index), items)
        place = calls.whole_constant(index, "an index")
        return self.mapped(items, lambda word: word[place])

    def mapped(self, word: Checked, function: Callable[[Any], Value]) -> Checked:
        """A function of one word or tuple, looked up in a list of its result for each code."""
        try:
            if isinstance(word, Const):
                return constant(function(as_item(word)))
            word = self.item(word)
            results = {self.numbers[value]: function(value) for value in word.values}
            unused = results[min(results)]
        except (LookupError, TypeError, ValueError):
            raise NeedsConstant("some of its values would meet a fault") from None
        table = constant(tuple([results.get(code, unused) for code in range(max(results) + 1)]))
        return self.item_at(table, word.codes)

    def counted(self, items: Checked, item: Checked) -> Expr:
        if is_numeric(items) and is_numeric(item):
            return calls.call("count", items, item)
        return calls.call("count", self.coded(items).codes, self.item(item).codes)

    def compared(self, symbol: str, left: Checked, right: Checked) -> Checked:
        """`==`, `!=` or `in`. The codes say nothing about order."""
        match symbol, left, right:
            case "==" | "!=", _, _:
                return calls.call(symbol, self.item(left).codes, self.item(right).codes)
            case "in", _, _ if right.type.is_list:
                return calls.call(">", self.counted(right, left), constant(0))
            case "in", _, Const(value=str(text)):
                return self.mapped(left, lambda word: word in text)
            case "in", Const() as part, Coded() | Const():
                return self.mapped(right, lambda word: as_item(part) in word)
        raise NeedsConstant("words and tuples are only compared for equality")

    def operated(self, symbol: str, left: Checked, right: Checked) -> Checked:
        """Words that are joined, and lists of them that are joined or repeated."""
        if symbol == "*" and calls.is_bracketed(right):
            left, right = right, left
        match symbol, left, right:
            case "+", Const(str(first)), Const(str(second)) if len(first + second) <= LONGEST_WORD:
                return constant(first + second)
            case "+", _, _ if calls.is_bracketed(left) and calls.is_bracketed(right):
                if isinstance(left, Const) and isinstance(right, Const):
                    return constant(listed(left.value) + listed(right.value), Origin.BRACKETS)
                return self.moved(lambda *lists: calls.operate("+", *lists), left, right)
            case "*", Const() as items, Const(int(times)) if calls.is_bracketed(items):
                return calls.tiled(items, max(times, 0))
        raise NeedsConstant("there is no arithmetic on words")


def spelled(value: Checked) -> Checked:
    """A constant word as the list of its letters. Anything else stays as it is."""
    match value:
        case Const(value=str(word)) if len(word) <= LONGEST_WORD:
            return constant(tuple(word))
    return value
