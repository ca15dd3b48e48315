"""A plain interpreter that runs one trial of a model's text, to test the simulator against.

It shares nothing with the product but Python's parser. Numbers are exact fractions.
"""

import ast
import math
import operator
import statistics
from fractions import Fraction
from itertools import accumulate, pairwise


class Fault(Exception):
    """The trial has no outcome: a bad index, a division by zero and the like."""


class TooBig(Exception):
    """The trial is beyond what the comparison needs."""


class _Jump(Exception):
    pass


def _power(a, b):
    if abs(b) > 200:
        raise TooBig
    return Fraction(a) ** b


def _whole(x):
    if x % 1:
        raise Fault
    return int(x)


OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: _power,
    ast.Div: lambda a, b: Fraction(a) / b,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
ELEMENTWISE = {
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda x: math.floor(abs(x) + Fraction(1, 2)) * (1 if x >= 0 else -1),
}
FUNCTIONS = {
    "min": min,
    "max": max,
    "sum": sum,
    "any": any,
    "all": all,
    "sorted": sorted,
    "len": lambda xs: len(list(xs)),
    "prod": math.prod,
    "range": lambda *ends: list(range(*map(_whole, ends))),
    "mean": lambda xs: statistics.mean(map(Fraction, xs)),
    "median": lambda xs: statistics.median(map(Fraction, xs)),
    "var": lambda xs: statistics.pvariance([*map(Fraction, xs)]),
    "cumsum": lambda xs: list(accumulate(xs)),
    "diff": lambda xs: [b - a for a, b in pairwise(xs)],
    "argmax": lambda xs: (items := list(xs)).index(max(items)),
    "argmin": lambda xs: (items := list(xs)).index(min(items)),
    "distinct": lambda xs: len(set(xs)),
    "count": lambda xs, value: list(xs).count(value),
    "array": list,
    "zeros": lambda n: [0] * n,
    "join": lambda a, b: [*a, *b],
    "repeat": lambda xs, n: [x for x in xs for _ in range(n)],
}


def _spread(function, *args):
    lengths = [len(arg) for arg in args if isinstance(arg, list)]
    if not lengths:
        result = function(*args)
        if abs(result.numerator) + result.denominator > 10**250:
            raise TooBig
        return result
    columns = [arg if isinstance(arg, list) else [arg] * lengths[0] for arg in args]
    return [_spread(function, *items) for items in zip(*columns, strict=True)]


def run_trial(syntax, draws):
    """What the trial returns, or None if `given` discards it. `draws` supplies the randomness."""
    try:
        _Trial(draws).block(syntax.body)
    except _Jump as jump:
        return jump.args[1]
    except (ZeroDivisionError, IndexError, KeyError, ValueError) as error:
        raise Fault from error
    raise Fault


class _Trial:
    def __init__(self, draws):
        self.functions = FUNCTIONS | draws
        self.names = {}

    def block(self, statements):
        for statement in statements:
            self.run(statement)

    def run(self, node):
        value = lambda part: self.value(part, self.names)  # noqa: E731
        match node:
            case ast.Assign():
                self.store(node.targets[0], value(node.value))
            case ast.AugAssign():
                result = _spread(OPERATORS[type(node.op)], value(node.target), value(node.value))
                self.store(node.target, result)
            case ast.If():
                self.block(node.body if value(node.test) else node.orelse)
            case ast.While():
                while value(node.test) and self.round(node.body):
                    pass
            case ast.For():
                for item in list(value(node.iter)):
                    self.store(node.target, item)
                    if not self.round(node.body):
                        break
            case ast.Break() | ast.Continue():
                raise _Jump(type(node))
            case ast.Return():
                raise _Jump(ast.Return, value(node.value))
            case ast.Expr() if not value(node.value.args[0]):
                raise _Jump(ast.Return, None)

    def round(self, body):
        """Whether the loop goes on."""
        try:
            self.block(body)
        except _Jump as jump:
            if jump.args[0] is ast.Return:
                raise
            return jump.args[0] is ast.Continue
        return True

    def store(self, target, value):
        match target:
            case ast.Name():
                self.names[target.id] = list(value) if isinstance(value, list) else value
            case ast.Subscript():
                self.names[target.value.id][_whole(self.value(target.slice, self.names))] = value
            case ast.Tuple():
                copies = [list(item) if isinstance(item, list) else item for item in value]
                for part, item in zip(target.elts, copies, strict=True):
                    self.store(part, item)

    def value(self, node, names):
        value = lambda part: self.value(part, names)  # noqa: E731
        match node:
            case ast.Constant():
                return Fraction(str(node.value)) if type(node.value) is float else node.value
            case ast.Name():
                return names[node.id]
            case ast.List() | ast.Tuple():
                return [value(item) for item in node.elts]
            case ast.UnaryOp(op=ast.Not()):
                return not value(node.operand)
            case ast.UnaryOp():
                return _spread(operator.neg, value(node.operand))
            case ast.BinOp():
                return _spread(OPERATORS[type(node.op)], value(node.left), value(node.right))
            case ast.BoolOp(op=ast.And(), values=[a, b]):
                return value(a) and value(b)
            case ast.BoolOp(values=[a, b]):
                return value(a) or value(b)
            case ast.Compare(ops=[ast.In()]):
                return value(node.left) in list(value(node.comparators[0]))
            case ast.Compare():
                left = value(node.left)
                for op, other in zip(node.ops, node.comparators, strict=True):
                    holds = _spread(OPERATORS[type(op)], left, left := value(other))
                    if holds is False:
                        break
                return holds
            case ast.IfExp():
                return value(node.body if value(node.test) else node.orelse)
            case ast.Subscript(slice=ast.Slice(lower=lower, upper=upper, step=step)):
                ends = (end and _whole(value(end)) for end in (lower, upper, step))
                return value(node.value)[slice(*ends)]
            case ast.Subscript():
                return value(node.value)[_whole(value(node.slice))]
            case ast.GeneratorExp():
                return self.generate(node.elt, node.generators, names)
            case ast.ListComp():
                return list(self.generate(node.elt, node.generators, names))
            case ast.Call(func=ast.Name(id=name)) if name in ELEMENTWISE:
                return _spread(ELEMENTWISE[name], value(node.args[0]))
        return self.functions[node.func.id](*map(value, node.args))

    def generate(self, element, clauses, names):
        if not clauses:
            yield self.value(element, names)
            return
        for item in self.value(clauses[0].iter, names):
            inner = {**names, clauses[0].target.id: item}
            if all(self.value(test, inner) for test in clauses[0].ifs):
                yield from self.generate(element, clauses[1:], inner)
