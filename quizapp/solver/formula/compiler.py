"""From a syntax tree to nested closures, refusing whatever is not part of the language."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from quizapp.solver.formula import operators
from quizapp.solver.formula.names import unknown_function, unknown_name
from quizapp.solver.formula.syntax import MAX_DEPTH, Source, too_deep
from quizapp.solver.library.domains import iterable
from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.solver.library.lists import as_list, first, lazy_range
from quizapp.solver.numbers import FormulaError, Value, spend

# The caller's names, and each loop variable under a number of its own, so that none can clash.
Scope = dict[str | int, Any]
Code = Callable[[Scope], Any]
Loops = Mapping[str, int]
Comprehension = ast.ListComp | ast.GeneratorExp

_REFUSALS: dict[type[ast.AST], str] = {
    ast.Attribute: "a formula has no dots: write sqrt(x), not math.sqrt(x)",
    ast.Set: "write (brackets) to group and [brackets] for a list, not {braces}",
    ast.Starred: "a list cannot be spread with *",
    ast.BitAnd: "write `and`, not &",
    ast.BitOr: "write `or`, not |",
    ast.Invert: "write `not`, not ~",
    ast.Is: "write ==, not `is`",
    ast.IsNot: "write !=, not `is not`",
}


class Compiler:
    """Compiles one formula, noting the names that it reads."""

    def __init__(self, source: Source) -> None:
        self.variables: set[str] = set()
        self._source = source
        self._depth = 0
        self._nodes = 0
        self._slots = 0

    def compile(self, node: ast.expr, loops: Loops) -> Code:
        self._nodes += 1
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise too_deep()
        code = self._translate(node, loops)
        self._depth -= 1
        return code

    def _translate(self, node: ast.expr, loops: Loops) -> Code:
        match node:
            case ast.Constant(value=bool() | str() as value):
                return lambda scope: value
            case ast.Constant(value=int() | float()):
                number = self._source.number(node)
                return lambda scope: number
            case ast.Name():
                return self._name(self._source.spelling(node), loops)
            case ast.BinOp(op=ast.Mod(), right=ast.UnaryOp()):
                raise FormulaError("% is the remainder; write a percentage as a decimal")
            case ast.BinOp():
                binary = self._operator(operators.BINARY, node.op, node)
                left, right = self.compile(node.left, loops), self.compile(node.right, loops)
                return lambda scope: binary(left(scope), right(scope))
            case ast.UnaryOp():
                unary = self._operator(operators.UNARY, node.op, node)
                operand = self.compile(node.operand, loops)
                return lambda scope: unary(operand(scope))
            case ast.BoolOp():
                return self._logic(node, loops)
            case ast.Compare():
                return self._comparison(node, loops)
            case ast.IfExp():
                test, yes, no = (
                    self.compile(n, loops) for n in (node.test, node.body, node.orelse)
                )
                return lambda scope: yes(scope) if test(scope) else no(scope)
            case ast.List() | ast.Tuple():
                items = [self.compile(item, loops) for item in node.elts]
                return lambda scope: as_list([item(scope) for item in items])
            case ast.Subscript():
                return self._subscript(node, loops)
            case ast.ListComp() | ast.GeneratorExp():
                generate = self._generator(node, loops)
                return lambda scope: as_list(generate(scope))
            case ast.Call():
                return self._call(node, loops)
        raise self._refusal(node, node)

    def _refusal(self, part: ast.AST, node: ast.expr) -> FormulaError:
        general = f"a formula cannot contain {self._source.spelling(node)[:60]}"
        return FormulaError(_REFUSALS.get(type(part), general))

    def _operator(self, table: Mapping[Any, Any], op: ast.AST, node: ast.expr) -> Any:
        if type(op) not in table:
            raise self._refusal(op, node)
        return table[type(op)]

    def _name(self, name: str, loops: Loops) -> Code:
        if name in loops:
            slot = loops[name]
            return lambda scope: scope[slot]
        self.variables.add(name)

        def look_up(scope: Scope) -> Any:
            if name in scope:
                return scope[name]
            if name in CONSTANTS:
                return CONSTANTS[name]
            raise unknown_name(name, [key for key in scope if isinstance(key, str)])

        return look_up

    def _logic(self, node: ast.BoolOp, loops: Loops) -> Code:
        *leading, last = (self.compile(value, loops) for value in node.values)
        deciding = isinstance(node.op, ast.Or)

        def short_circuit(scope: Scope) -> Any:
            for operand in leading:
                if bool(value := operand(scope)) is deciding:
                    return value
            return last(scope)

        return short_circuit

    def _comparison(self, node: ast.Compare, loops: Loops) -> Code:
        leftmost = self.compile(node.left, loops)
        links = [
            (self._operator(operators.COMPARISONS, op, node), self.compile(operand, loops))
            for op, operand in zip(node.ops, node.comparators, strict=True)
        ]

        def chain(scope: Scope) -> bool:
            left = leftmost(scope)
            for test, operand in links:
                if not operators.compare(test, left, right := operand(scope)):
                    return False
                left = right
            return True

        return chain

    def _subscript(self, node: ast.Subscript, loops: Loops) -> Code:
        items = self.compile(node.value, loops)
        if not isinstance(node.slice, ast.Slice):
            index = self.compile(node.slice, loops)
            return lambda scope: operators.item_at(items(scope), index(scope))
        parts = (node.slice.lower, node.slice.upper, node.slice.step)
        bounds = [self.compile(part, loops) if part else lambda scope: None for part in parts]
        return lambda scope: operators.sliced(items(scope), *[bound(scope) for bound in bounds])

    def _call(self, node: ast.Call, loops: Loops) -> Code:
        if not isinstance(node.func, ast.Name):
            self.compile(node.func, loops)
            raise FormulaError("write * to multiply by something in brackets")
        name = self._source.spelling(node.func)
        if name not in FUNCTIONS:
            raise unknown_function(name)
        function = FUNCTIONS[name]
        if name in ("min", "max") and (search := _search_of_a_range(node)):
            # Taken from the right end of the range, the first item found is the answer.
            function = replace(function, meaning=first)
            args = [self._generator(search, loops, ascending=name == "min")]
        else:
            args = [
                self._generator(arg, loops)
                if function.is_lazy and isinstance(arg, Comprehension) and not index
                else self.compile(arg, loops)
                for index, arg in enumerate(node.args)
            ]
        named = {}
        for keyword in node.keywords:
            if keyword.arg is None or keyword.arg in named:
                raise self._refusal(keyword, node)
            named[keyword.arg] = self.compile(keyword.value, loops)
        return lambda scope: function(
            *[arg(scope) for arg in args], **{key: value(scope) for key, value in named.items()}
        )

    def _generator(self, node: Comprehension, loops: Loops, ascending: bool | None = None) -> Code:
        """Code giving a lazy iterator. `ascending` says which way to walk a range."""
        inner = dict(loops)
        clauses = []
        before, depth = self._nodes, self._depth
        for clause in node.generators:
            if clause.is_async:
                raise self._refusal(clause, node)
            self._depth += 2
            source = self._iterable(clause.iter, inner, ascending)
            assign = self._target(clause.target, inner)
            clauses.append((source, assign, [self.compile(test, inner) for test in clause.ifs]))
        element = self.compile(node.elt, inner)
        self._depth = depth
        steps = self._nodes - before

        def walk(scope: Scope, level: int = 0) -> Iterator[Value]:
            source, assign, tests = clauses[level]
            innermost = level == len(clauses) - 1
            for item in source(scope):
                spend(steps)
                assign(scope, item)
                for test in tests:
                    if not test(scope):
                        break
                else:
                    if innermost:
                        yield element(scope)
                    else:
                        yield from walk(scope, level + 1)

        return walk

    def _iterable(self, node: ast.expr, loops: Loops, ascending: bool | None) -> Code:
        if not (call := _range_call(node)):
            items = self.compile(node, loops)
            return lambda scope: iterable(items(scope))
        bounds = [self.compile(bound, loops) for bound in call.args]

        def numbers(scope: Scope) -> Iterable[int]:
            span = lazy_range(*[bound(scope) for bound in bounds])
            return span if ascending in (None, span.step > 0) else span[::-1]

        return numbers

    def _target(self, node: ast.expr, loops: dict[str, int]) -> Callable[[Scope, Value], None]:
        """Code that sets a loop's variables, which are added to `loops`."""
        self._nodes += 1
        if isinstance(node, ast.Name):
            self._slots += 1
            slot = loops[self._source.spelling(node)] = self._slots
            return lambda scope, item: scope.__setitem__(slot, item)
        if not isinstance(node, (ast.Tuple, ast.List)):
            raise FormulaError("`for` must be followed by a name, or names with commas")
        parts = [self._target(part, loops) for part in node.elts]

        def unpack(scope: Scope, item: Value) -> None:
            if not isinstance(item, (tuple, str)) or len(item) != len(parts):
                raise FormulaError(f"each item of this loop must be a list of {len(parts)}")
            for assign, value in zip(parts, item, strict=True):
                assign(scope, value)

        return unpack


def _range_call(node: ast.expr) -> ast.Call | None:
    match node:
        case ast.Call(func=ast.Name(id="range"), keywords=[]):
            return node
    return None


def _search_of_a_range(call: ast.Call) -> Comprehension | None:
    """The call's only argument, if that has the form `n for n in range(…) if …`."""
    match call.args:
        case [ast.GeneratorExp() | ast.ListComp() as search] if len(search.generators) == 1:
            loop = search.generators[0]
            match search.elt, loop.target:
                case ast.Name(id=given), ast.Name(id=looped) if given == looped:
                    return search if _range_call(loop.iter) else None
    return None
