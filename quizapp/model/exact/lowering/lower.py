"""Rewrites a checked program as instructions, lifting each draw out of its expression."""

from collections import defaultdict
from typing import Any, assert_never

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import INT, constant
from quizapp.model.errors import NO_RETURN
from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance, NotExact
from quizapp.model.exact.instructions import (
    END,
    OUTCOMES,
    Branch,
    Code,
    Discard,
    Labelled,
    Leave,
    Loop,
    Sample,
    Set,
)
from quizapp.model.exact.linear import is_whole
from quizapp.model.exact.lowering.emitter import Emitter
from quizapp.model.exact.lowering.folds import Folds
from quizapp.model.exact.queries import ONE, Reveal, apply, is_random
from quizapp.model.exact.rewriting.lazy import Joint, Lazy
from quizapp.model.exact.rewriting.windows import Window
from quizapp.model.language import DRAWS
from quizapp.model.traversal import free_names, rebuilt
from quizapp.model.tree import Block, Const, Draw, Expr, IfElse, Let, Scalar, Type, Var
from quizapp.solver.numbers import FormulaError


def lower(body: Block, budget: Allowance) -> Code:
    lowering, out = Lowering(budget), Code()
    lowering.block(body, out)
    if body and isinstance(body[-1], tree.Return):
        lowering.jumps[END] -= 1
        out.pop()  # the end is next anyway
    else:
        lowering.sample(_no_return, (), out, INT)
        out.append(Discard())
    return lowering.labelled(END, out)


def _no_return(_: object) -> outcomes.Chances:
    raise FormulaError(NO_RETURN)


class Lowering(Emitter):
    def __init__(self, budget: Allowance) -> None:
        super().__init__(budget)
        self.folds = Folds(self)
        # The labels that `break` and `continue` jump to, for each enclosing loop.
        self.loops: list[tuple[int, int]] = []
        self.jumps: dict[int, int] = defaultdict(int)  # to each of those labels, and to the end
        # The lazy lists that the loop over each counter has read.
        self.lazy: dict[str, dict[Var, Lazy]] = {}
        self.windows: dict[str, dict[Window, None]] = {}

    def block(self, statements: Block, out: Code) -> Code:
        for statement in statements:
            self.line = statement.line
            self.statement(statement, out)
        return out

    def statement(self, node: tree.Statement, out: Code) -> None:
        line = node.line
        match node:
            case tree.Assign():
                if not self.added_in_place(node, out):
                    out.append(Set(node.name, self.value(node.value, out), line))
            case tree.SetItem():
                items = Var(node.name, Type(Scalar.INT, 1))
                args = items, self.value(node.index, out), self.value(node.value, out)
                self.set(items, apply("$with item", *args, scalar=Scalar.INT), out)
            case tree.If():
                condition = self.value(node.condition, out)
                branches = self.block(node.then, []), self.block(node.otherwise, [])
                out.append(Branch(condition, *branches, line))
            case tree.Given():
                out.append(Branch(self.value(node.condition, out), [], [Discard()], line))
            case tree.Return():
                for name, value in zip(OUTCOMES, node.values, strict=False):
                    out.append(Set(name, self.value(value, out), line))
                out.append(self.leave(END))
            case tree.Break():
                out.append(self.leave(self.loops[-1][0]))
            case tree.Continue():
                out.append(self.leave(self.loops[-1][1]))
            case tree.While() | tree.For() | tree.Unrolled():
                label = next(self.serial)
                out += self.labelled(label, self.loop(node, label))
            case _:
                assert_never(node)

    def added_in_place(self, node: tree.Assign, out: Code) -> bool:
        """`x += sum(... for _ in range(n - x))` needs no second total, so more states merge."""
        match node.value:
            case tree.Call("+" | "-" as sign, (Var(node.name) as own, tree.Call("sum", (items,)))):
                pass
            case _:
                return False

        def add(item: Expr, body: Code) -> None:
            body.append(Set(own.name, apply(sign, Var(own.name, INT), item), node.line))

        match items:
            case tree.Generator((tree.Each(_, tree.Range(Const(), stop), parts),)):
                if own.name in free_names(stop) - free_names(parts) and is_whole(node.value):
                    self.folds.streams.items(items, out, add)
                    return True
        return False

    def loop(self, node: tree.While | tree.For | tree.Unrolled, label: int) -> Code:
        out = Code()
        if isinstance(node, tree.Unrolled):
            for body in node.rounds:
                self.round(body, label, out)
        elif isinstance(node, tree.For):

            def visit(item: Expr, inner: Code) -> None:
                inner.append(Set(node.name, item, node.line))
                self.round(node.body, label, inner)
                self.line = node.line
                self.forget(node.name, inner)

            self.folds.streams.over(node.over, out, visit)
        else:
            condition = self.value(node.condition, out)
            if not (isinstance(condition, Const) and condition.value):
                out.append(Branch(condition, [], [self.leave(label)], node.line))
            self.round(node.body, label, out)
            return [Loop(out, node.line)]
        return out

    def round(self, body: Block, exit_label: int, out: Code) -> None:
        self.loops.append((exit_label, label := next(self.serial)))
        code = self.block(body, [])
        self.loops.pop()
        out += self.labelled(label, code)

    def leave(self, label: int) -> Leave:
        self.jumps[label] += 1
        return Leave(label)

    def labelled(self, label: int, code: Code) -> Code:
        return [Labelled(label, code)] if self.jumps[label] else code

    def value(self, node: Expr, out: Code) -> Expr:
        if isinstance(node, (Const, Var)) or not is_random(node):
            return node
        if isinstance(node, Draw) and not node.type.is_list:
            return self.draw(node, out)
        if isinstance(node, IfElse):
            return self.either(node, out)
        if isinstance(node, Let):
            value = self.value(node.value, out)
            if not is_random(node.body):
                return replace(node, value=value)
            out.append(Set(node.name, value, self.line))
            return self.value(node.body, out)
        folded = self.folds.fold(node, out)
        if folded is not None:
            return folded
        if not isinstance(node, tree.Call):
            lowered: Expr = rebuilt(node, lambda child: self.operands(child, out)[0])
            return lowered
        args, drawn = self.operands(node.args, out)
        call = tree.Call(node.function, args, node.type)
        return self.set(self.temporary(node.type), call, out) if drawn > 1 else call

    def operands(self, nodes: Any, out: Code) -> tuple[Any, int]:
        """An expression or a tuple of them, and how many are random."""
        if not isinstance(nodes, tuple):
            return self.value(nodes, out), 0
        values, drawn = [*nodes], [place for place, node in enumerate(nodes) if is_random(node)]
        for place in drawn:
            # Finishing each random operand before the next lets the draws inside it be forgotten.
            values[place] = (self.value if place == drawn[-1] else self.hold)(nodes[place], out)
        return tuple(values), len(drawn)

    def either(self, node: IfElse, out: Code) -> Expr:
        condition = self.value(node.condition, out)
        if not is_random((node.then, node.otherwise)):
            return replace(node, condition=condition)
        result, then, otherwise = self.temporary(node.type), Code(), Code()
        self.set(result, self.value(node.then, then), then)
        self.set(result, self.value(node.otherwise, otherwise), otherwise)
        out.append(Branch(condition, then, otherwise, self.line))
        return result

    def arguments(self, node: Draw, out: Code) -> tuple[Expr, ...]:
        name = node.distribution
        if not DRAWS[name].discrete:
            raise NotExact(f"{name}() is continuous")
        if name == "poisson":
            raise NotExact("the chances of poisson() are not rational")
        return constant(name), *(self.value(arg, out) for arg in node.args)

    def reveal(self, node: Reveal, out: Code) -> Expr:
        if isinstance(node.lazy, Joint):
            return self.sample(node.lazy.law, (), out, node.type)
        item, (items, index, *_) = self.temporary(node.type), node.args
        assert isinstance(items, Var)
        if isinstance(node.lazy, Window):
            self.windows.setdefault(node.lazy.counter, {})[node.lazy] = None
            return self.set(item, items, out)
        args = items, self.value(index, out)
        out.append(Sample((item.name, items.name), node.lazy.reveal, args, self.line))
        if not isinstance(index, Const):
            self.lazy.setdefault(node.lazy.counter, {})[items] = node.lazy
        return item

    def forget(self, counter: str, out: Code) -> None:
        for window in self.windows.pop(counter, ()):
            out[:0] = self.block(window.opening, [])
            self.block(window.closing, out)
        for items, lazy in self.lazy.pop(counter, {}).items():
            out.append(Sample((items.name,), lazy.forget, (items, Var(counter, INT)), self.line))

    def draw(self, node: Draw, out: Code) -> Expr:
        if isinstance(node, Reveal):
            return self.reveal(node, out)
        args = self.arguments(node, out)
        match node.distribution, args[1:]:
            case "flip", [tree.Call("/", terms)] if all(map(is_whole, terms)):
                return self.sample(outcomes.so_many_in, terms, out, node.type)
        if node.distribution == "binomial":
            # A copy can be a reward, and then only the draw's moments are needed.
            return self.set(self.temporary(INT), self.sample(outcomes.one, args, out, INT), out)
        if node.distribution != "geometric":
            return self.sample(outcomes.one, args, out, node.type)
        args = tuple(self.hold(arg, out) for arg in args)
        attempts, label, body = self.set(self.temporary(INT), ONE, out), next(self.serial), Code()
        self.leave_if(self.sample(outcomes.one, args, body, INT), label, body)
        self.set(attempts, apply("+", attempts, ONE), body)
        out.append(Labelled(label, [Loop(body, self.line)]))
        return attempts
