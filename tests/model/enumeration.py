"""Solves a checked program the slow way, to test the exact solver against.

It lists every outcome of every draw and keeps every variable. A `while` is followed until the
trials still inside it have a negligible chance, and then the answer is no longer exact.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import permutations, product
from math import comb, perm, prod, sqrt

from flint import fmpq

from quizapp.model import tree
from quizapp.model.language import DRAWS, FUNCTIONS
from quizapp.solver.numbers import FormulaError

NEGLIGIBLE = fmpq(1, 10**13)
ONE = fmpq(1)


class Fault(Exception):
    """Some trial fails, or the report has no value."""


class TooLarge(Exception):
    pass


def whole(x):
    if x % 1:
        raise Fault
    return int(x)


def rational(x):
    return fmpq(*Fraction(x).as_integer_ratio())


class Enumeration:
    def __init__(self, program, limit=30_000):
        self.left = limit
        self.is_exact = True
        self.returned = defaultdict(fmpq)
        try:
            if self.block(program.body, {(): ONE}, None):
                raise Fault
        except (FormulaError, IndexError, KeyError) as error:
            raise Fault from error
        self.answer = self.report(program.report)

    def spend(self, work=1):
        self.left -= work
        if self.left < 0:
            raise TooLarge

    def report(self, name):
        total = sum(self.returned.values(), fmpq(0))
        if not total:
            raise Fault
        chances = {key: Fraction(str(p / total)) for key, p in self.returned.items()}

        def mean(f):
            return sum(f(*key) * p for key, p in chances.items())

        if name == "median":
            xs = [x for (x,) in chances]
            low = min(m for m in xs if mean(lambda x, m=m: x <= m) >= Fraction(1, 2))
            high = max(m for m in xs if mean(lambda x, m=m: x >= m) >= Fraction(1, 2))
            return Fraction(low + high, 2)
        mx, my = mean(lambda *v: v[0]), mean(lambda *v: v[-1])
        vx, vy = mean(lambda *v: (v[0] - mx) ** 2), mean(lambda *v: (v[-1] - my) ** 2)
        both = mean(lambda *v: (v[0] - mx) * (v[-1] - my))
        if (name == "ratio" and abs(my) < 1e-9) or (name == "correlation" and not vx * vy):
            raise Fault
        if name in ("ratio", "correlation"):
            return mx / my if name == "ratio" else both / sqrt(vx * vy)
        return {"mean": mx, "variance": vx, "sd": sqrt(vx), "covariance": both}[name]

    def block(self, body, states, jumps):
        for node in body:
            after = defaultdict(fmpq)
            self.statement(node, states, after, jumps)
            states = after
        return states

    def split(self, expression, states):
        for state, p in states.items():
            for value, q in self.values(expression, dict(state)):
                yield state, value, p * q

    def sides(self, condition, states):
        yes, no = defaultdict(fmpq), defaultdict(fmpq)
        for state, value, p in self.split(condition, states):
            (yes if value else no)[state] += p
        return yes, no

    def round(self, body, states, after):
        again = defaultdict(fmpq)
        pour(self.block(body, states, {tree.Break: after, tree.Continue: again}), again)
        return again

    def statement(self, node, states, after, jumps):
        match node:
            case tree.Assign():
                for state, value, p in self.split(node.value, states):
                    after[updated(state, node.name, value)] += p
            case tree.SetItem():
                for state, (index, value), p in self.split((node.index, node.value), states):
                    items = list(dict(state)[node.name])
                    items[whole(index)] = value
                    after[updated(state, node.name, tuple(items))] += p
            case tree.If():
                yes, no = self.sides(node.condition, states)
                pour(self.block(node.then, yes, jumps), after)
                pour(self.block(node.otherwise, no, jumps), after)
            case tree.Given():
                pour(self.sides(node.condition, states)[0], after)
            case tree.Return():
                for _, values, p in self.split(node.values, states):
                    self.returned[values] += p
            case tree.Break() | tree.Continue():
                pour(states, jumps[type(node)])
            case tree.While():
                start = sum(states.values(), fmpq(0))
                while sum(states.values(), fmpq(0)) > NEGLIGIBLE * start:
                    states, done = self.sides(node.condition, states)
                    pour(done, after)
                    states = self.round(node.body, states, after)
                self.is_exact &= not states
            case tree.Unrolled():
                for body in node.rounds:
                    states = self.round(body, states, after)
                pour(states, after)
            case tree.For():
                by_items = defaultdict(lambda: defaultdict(fmpq))
                for state, items, p in self.split(node.over, states):
                    by_items[items][state] += p
                for items, inside in by_items.items():
                    for item in items:
                        named = defaultdict(fmpq)
                        for state, p in inside.items():
                            named[updated(state, node.name, item)] += p
                        inside = self.round(node.body, named, after)
                    pour(inside, after)

    def values(self, node, names):
        found = defaultdict(fmpq)
        for value, p in self.outcomes(node, names):
            self.spend()
            found[value] += p
        return found.items()

    def outcomes(self, node, names):
        match node:
            case tuple():
                for row in product(*(self.values(part, names) for part in node)):
                    yield tuple(v for v, _ in row), prod((p for _, p in row), start=ONE)
            case tree.Const():
                yield node.value, ONE
            case tree.Var():
                yield names[node.name], ONE
            case tree.Call("any" | "all" as name, (tree.Generator(parts),)):
                for items, p in self.generated(parts, names, name == "any"):
                    yield FUNCTIONS[name].apply(items), p
            case tree.Call():
                for args, p in self.values(node.args, names):
                    yield FUNCTIONS[node.function].apply(*args), p
            case tree.Draw():
                for args, p in self.values(node.args, names):
                    yield from ((value, p * q) for value, q in self.drawn(node, args))
            case tree.ListOf():
                yield from self.values(node.items, names)
            case tree.Index():
                for (items, index), p in self.values((node.items, node.index), names):
                    yield items[whole(index)], p
            case tree.Slice():
                for (items, start), p in self.values((node.items, node.start), names):
                    length, start = node.type.length, whole(start)
                    taken = items[start :: node.step][:length]
                    if len(taken) < length or (
                        start < 0 and items[start : start + length] != taken
                    ):
                        raise Fault
                    yield taken, p
            case tree.IfElse():
                for test, p in self.values(node.condition, names):
                    chosen = node.then if test else node.otherwise
                    yield from ((value, p * q) for value, q in self.values(chosen, names))
            case tree.Let():
                for held, p in self.values(node.value, names):
                    inner = names | {node.name: held}
                    yield from ((value, p * q) for value, q in self.values(node.body, inner))
            case tree.Range():
                for (start, stop), p in self.values((node.start, node.stop), names):
                    yield range(whole(start), whole(stop), node.step), p
            case tree.Generator():
                yield from self.generated(node.parts, names, None)

    def generated(self, parts, names, stop_at, lists=(((), ONE),)):
        """Extends each list. One that ends in an item as true as `stop_at` is complete."""
        for part in parts:
            longer = []
            for items, p in lists:
                self.spend()
                if items and bool(items[-1]) == stop_at:
                    longer.append((items, p))
                    continue
                first = part.over if isinstance(part, tree.Each) else None
                first = first or (part.value if isinstance(part, tree.Yield) else part.condition)
                for value, q in self.values(first, names):
                    grown = [(items, p * q)]
                    if isinstance(part, tree.Yield):
                        grown = [((*items, value), p * q)]
                    elif isinstance(part, tree.Each):
                        for item in value:
                            inner = names | {part.name: item}
                            grown = self.generated(part.parts, inner, stop_at, grown)
                    elif value:
                        grown = self.generated(part.parts, names, stop_at, grown)
                    longer += grown
            lists = longer
        return lists

    def drawn(self, node, args):
        name, size = node.distribution, node.type.length
        DRAWS[name].check(name, args)
        if name in ("shuffle", "sample"):
            self.spend(ways := perm(len(args[0]), size))
            return [(hand, fmpq(1, ways)) for hand in permutations(args[0], size)]
        if size is None:
            return self.faces(name, args)
        spread = name != "choice"
        each = [
            self.faces(name, [a[k] if spread and isinstance(a, tuple) else a for a in args])
            for k in range(size)
        ]
        self.spend(prod(map(len, each)))
        return [
            (tuple(v for v, _ in row), prod((p for _, p in row), start=ONE))
            for row in product(*each)
        ]

    def faces(self, name, args):
        match name, args:
            case "flip", [p]:
                shares = [(True, p), (False, 1 - p)]
            case "die", [sides]:
                shares = [(face, 1) for face in range(1, sides + 1)]
            case "randint", [low, high]:
                shares = [(face, 1) for face in range(low, high + 1)]
            case "binomial", [n, p]:
                shares = [(k, comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)]
            case "geometric", [p]:
                self.is_exact = False
                tails = ((k + 1, (1 - Fraction(p)) ** k) for k in range(100))
                shares = [(k, tail) for k, tail in tails if tail > 1e-13]
            case "choice", [items, *weights]:
                shares = list(zip(items, weights[0] if weights else [1] * len(items), strict=True))
        if not shares:
            raise Fault
        total = rational(sum(share for _, share in shares))
        return [(value, rational(share) / total) for value, share in shares if share]


def updated(state, name, value):
    return tuple(sorted((dict(state) | {name: value}).items()))


def pour(states, into):
    for state, p in states.items():
        into[state] += p
