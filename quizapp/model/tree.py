"""The checked program that both engines run.

The tree is smaller than the language. Constants are folded; operators are calls; `and`, `or` and
chained comparisons are `IfElse` and `Let`; tuple and augmented assignments are plain ones. Names
that begin with `$` are temporaries. Every list's length is known. Assigning a list
copies it, so a model that could tell the difference has no tree.

An engine is left to find, in the trials that reach them: a bad index, a bad argument to a function
or draw, a variable read before it is set, and a program that ends without `Return`.

Nodes are Structs, which are made, compared and hashed several times as fast as dataclasses.
"""

from __future__ import annotations

from enum import IntEnum

from msgspec import Struct

from quizapp.solver.numbers import Value


class Scalar(IntEnum):
    """What a value, or each item of a list, can be. Each type includes those before it."""

    BOOL = 0
    INT = 1
    RATIONAL = 2
    REAL = 3
    # Words and nested lists. They are constants, and only functions of formulas are given them.
    OTHER = 4


class Origin(IntEnum):
    """How a list was made, which settles what `+` and `*` mean. Engines need not care."""

    EITHER = 0  # by a draw, a parameter or a function of quizapp's: they are refused
    BRACKETS = 1  # as Python makes one: they join and repeat
    ARRAY = 2  # by `array()`: they work item by item
    COMPARED = 3  # by a comparison for which Python would give a single value
    TUPLE = 4  # as Python makes a tuple: they join and repeat, and it never equals a list


class Type(Struct, frozen=True):
    scalar: Scalar
    length: int | None = None  # None for a single value
    origin: Origin = Origin.EITHER
    # A `Generator` whose length differs between trials; `length` is None. It appears only as the
    # first argument of `choice` or of a function that `reduces`.
    ragged: bool = False

    @property
    def is_list(self) -> bool:
        return self.ragged or self.length is not None


class Const(Struct, frozen=True):
    """A bool, int or Fraction (a float only where irrational), or a flat tuple of them."""

    value: Value
    type: Type


class Var(Struct, frozen=True):
    name: str
    type: Type


class Call(Struct, frozen=True):
    """An operator or function of `language.FUNCTIONS`, with every argument given, in order."""

    function: str
    args: tuple[Expr, ...]
    type: Type


class Draw(Struct, frozen=True):
    """A draw of `language.DRAWS`, with every parameter given, in order.

    The arguments are evaluated once. `shuffle(xs)` and `sample(xs, k)` give one list. Any other
    draw with a `type.length` is that many independent draws, and where a parameter that takes a
    number holds a list, each draw uses its own item. `choice` has weights only if it was given any.
    """

    distribution: str
    args: tuple[Expr, ...]
    type: Type


class ListOf(Struct, frozen=True):
    items: tuple[Expr, ...]
    type: Type


class Index(Struct, frozen=True):
    """`items[index]`. The index must be whole, and counts from the end when negative."""

    items: Expr
    index: Expr
    type: Type


class Slice(Struct, frozen=True):
    """The `type.length` items at `start`, `start + step` and so on.

    `start` may be random. If negative it counts from the end, and the slice must then stop short
    of the last item, as `xs[-2:0]` is empty in Python. Running off the list is an error.
    """

    items: Expr
    start: Expr
    step: int
    type: Type


class IfElse(Struct, frozen=True):
    """Evaluates only the branch that the condition picks. Any non-zero condition is true."""

    condition: Expr
    then: Expr
    otherwise: Expr
    type: Type


class Let(Struct, frozen=True):
    """`body`, with the temporary `name` holding `value`."""

    name: str
    value: Expr
    body: Expr
    type: Type


class Range(Struct, frozen=True):
    """What a loop runs over in `range(start, stop, step)`. The ends may be random."""

    start: Expr
    stop: Expr
    step: int


class Yield(Struct, frozen=True):
    value: Expr


class When(Struct, frozen=True):
    condition: Expr
    parts: tuple[Part, ...]


class Each(Struct, frozen=True):
    """Runs `parts` for each item of `over`. `name` is a temporary, so it hides nothing."""

    name: str
    over: Expr | Range
    parts: tuple[Part, ...]


class Generator(Struct, frozen=True):
    """A comprehension or generator: the list of the values that its parts yield, in order.

    A call of `any` or `all` on one stops at the first value that settles the answer.
    """

    parts: tuple[Part, ...]
    type: Type


Part = Yield | When | Each
Expr = Const | Var | Call | Draw | ListOf | Index | Slice | IfElse | Let | Generator


class Assign(Struct, frozen=True):
    name: str
    value: Expr
    line: int


class SetItem(Struct, frozen=True):
    """`name[index] = value`."""

    name: str
    index: Expr
    value: Expr
    line: int


class If(Struct, frozen=True):
    condition: Expr
    then: Block
    otherwise: Block
    line: int


class While(Struct, frozen=True):
    condition: Expr
    body: Block
    line: int


class For(Struct, frozen=True):
    """`over` is evaluated once, before the first round."""

    name: str
    over: Expr | Range
    body: Block
    line: int


class Unrolled(Struct, frozen=True):
    """A `for` written out round by round, as its lists' lengths or its constants change.

    `Continue` goes on to the next round and `Break` leaves them all.
    """

    rounds: tuple[Block, ...]
    line: int


class Break(Struct, frozen=True):
    line: int


class Continue(Struct, frozen=True):
    line: int


class Return(Struct, frozen=True):
    """One single value, or two for a report in `reports.PAIRED_REPORTS`."""

    values: tuple[Expr, ...]
    line: int


class Given(Struct, frozen=True):
    condition: Expr
    line: int


Statement = Assign | SetItem | If | While | For | Unrolled | Break | Continue | Return | Given
Block = tuple[Statement, ...]
Node = Expr | Range | Part | Statement
