"""Compiles calls: of built-ins, methods, draws and the model's own functions."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS, arranged
from quizapp.model.machine.compiler import operands
from quizapp.model.machine.compiler.assembly import Label, Operand, fixed, slots_of, temporary
from quizapp.model.machine.compiler.decisions import Decisions
from quizapp.model.machine.compiler.expressions import NONE
from quizapp.model.machine.compiler.loops import FOLDS
from quizapp.model.machine.compiler.operands import applied, mapped, operated
from quizapp.model.machine.compiler.survey import STOPPING, Mark
from quizapp.model.machine.runtime import library
from quizapp.model.machine.runtime.choices import DECIDE
from quizapp.model.machine.runtime.draws import WITHOUT_REPLACEMENT, Request, request_for
from quizapp.model.machine.runtime.execution import FIRST_SLOT, UNSET, Frame, Function, Stop
from quizapp.model.machine.runtime.methods import METHODS
from quizapp.model.machine.runtime.values import NUMBERS, Builtin, describe
from quizapp.solver.numbers import FormulaError
from quizapp.text.english import closest

# Python could make nothing of `sum(rolls == 6)`, so in these a comparison is item by item.
_NEED_A_LIST = {
    "sum",
    "prod",
    "any",
    "all",
    "mean",
    "count",
    "cumsum",
    "argmax",
    "argmin",
    "max",
    "min",
}
_DISCRETE = ("die", "randint", "flip", "choice")
_CALL_STEPS = 20
_MAKE_DICTS = {"dict": 0, "collections.Counter": 0, "collections.defaultdict": 1}
_INSTEAD = {
    "print": "a model prints nothing: return the outcome",
    "random": "write random.random() or uniform() for a number from 0 to 1",
    "random.shuffle": "random.shuffle(xs) changes the list and gives None: put it on its own line",
    "random.seed": "leave out random.seed(): --seed picks the trials",
}


class Calls(Decisions):
    def call(self, node: ast.Call) -> Operand:
        name, survey = self.survey.builtin_called(node), self.survey
        self.out.cost += _CALL_STEPS
        match node.func, node.args:
            case ast.Attribute(value=owner, attr=method), args:
                if method not in METHODS:
                    raise ModelError(f"there is no method {method}(){_hint(method, METHODS)}")
                return self.builtin(METHODS[method], [owner, *args], node.keywords)
            case ast.Name(id=word), _ if name is None and not self.out.find(word):
                known = [
                    word
                    for word in (*library.NAMES, *STOPPING, *survey.functions)
                    if word.isidentifier()
                ]
                unknown = f"there is no function {word}(){_hint(word, known)}"
                raise ModelError(_INSTEAD.get(word, unknown))
            case _ if name is None:
                return self.own_function(node)
            case _ if name in _INSTEAD:
                raise ModelError(_INSTEAD[name])
            case _, [condition] if name == "given":
                return self.given(self.value(condition))
            case _ if name == DECIDE:
                return self.decision(node)
            case _ if name in DRAWS:
                return self.draw(name, node)
            case _, [ast.GeneratorExp() as items] if name in FOLDS and not node.keywords:
                return self.fold(name, items, None)
            case _, [ast.ListComp() as items] if name == "sum" and not node.keywords:
                return self.fold(name, items, None)
            case _, [ast.GeneratorExp() as items, default] if name == "next":
                return self.fold(name, items, self.hold(self.value(default)))
            case _, [ast.Call() as drawn] if (
                name == "list" and survey.builtin_called(drawn) in WITHOUT_REPLACEMENT
            ):
                return operated("undrawn", self.value(drawn))
            case _, [ast.Compare() as test] if name in _NEED_A_LIST and not node.keywords:
                return applied(library.builtin_named(name), [self.comparison(test, "each ")])
        assert name is not None
        result = self.builtin(library.builtin_named(name), node.args, node.keywords)
        is_empty_dict = _MAKE_DICTS.get(name) == len(node.args) + len(node.keywords)
        return self.marked(Mark.GROWING, result) if is_empty_dict else result

    def builtin(
        self, builtin: Builtin, args: list[ast.expr], keywords: list[ast.keyword]
    ) -> Operand:
        if keywords:
            builtin = library.with_keywords(builtin, tuple(str(word.arg) for word in keywords))
        nodes = [*args, *(word.value for word in keywords)]
        if any(isinstance(node, ast.Starred) for node in nodes):
            result = mapped(lambda values: builtin(*values), self.display(nodes))
        else:
            result = applied(builtin, self.values(nodes))
        return self.hold(result) if builtin.mutates else result

    def given(self, condition: Operand) -> Operand:
        holds = condition.read
        self.out.emit(
            lambda following, _: lambda frame: following if holds(frame) else Stop.DISCARDED,
            condition.slots,
        )
        return NONE

    def collected(self, clauses: list[ast.comprehension], element: ast.expr) -> Operand:
        """The exact solver may take `[die() for _ in range(n)]` as `list(die(size=n))`."""
        survey, name = self.survey, self.survey.builtin_called(element)
        if not (name in _DISCRETE and survey.repeats_one_call(clauses, element)):
            return super().collected(clauses, element)
        site, checked = survey.offer(Mark.SAME_DRAWS)
        if not checked:
            return super().collected(clauses, element)
        assert isinstance(element, ast.Call)
        next(survey.sites), next(survey.sites)  # those of the loop's list and draw
        out, first = self.out, clauses[0]
        is_range = survey.builtin_called(first.iter) == "range" and not first.ifs
        each = self.value(first.iter) if is_range else super().collected(clauses, ast.Constant(0))
        rounds = self.hold(applied(library.builtin_named("len"), [each]))
        out.assign(slot := out.new_slot(), operands.listed([]))
        out.jump_if(rounds, False, end := Label())
        args = arranged(name, DRAWS[name].parameters, self.values(element.args), {}, fixed)
        size = mapped(checked, operands.listed([rounds, *args * (name != "choice")]))
        out.assign(slot, operated("undrawn", self.request(name, site, [size, *args])))
        out.place(end)
        return temporary(slot)

    def draw(self, name: str, node: ast.Call) -> Operand:
        values = self.values([*node.args, *(word.value for word in node.keywords)])
        named = {
            str(word.arg): x
            for word, x in zip(node.keywords, values[len(node.args) :], strict=True)
        }
        size = named.pop("size", NONE)
        args = [
            size,
            *arranged(name, DRAWS[name].parameters, values[: len(node.args)], named, fixed),
        ]
        return self.request(name, next(self.survey.sites), args)

    def request(self, name: str, site: int, args: list[Operand]) -> Operand:
        """`args` start with the size."""
        read, takes_numbers = operands.listed(args).read, DRAWS[name].scalar is not None

        def ask(frame: Frame) -> Request:
            size, *values = read(frame)
            if takes_numbers and size is None and NUMBERS.issuperset(map(type, values)):
                # Calling Request itself takes three times as long.
                return tuple.__new__(Request, (name, tuple(values), None, None, site))
            return request_for(name, site, size, *values)

        request = Operand(ask, slots_of(args))
        if all(arg.constant for arg in args):
            with suppress(FormulaError):  # a fault is left for any trial that gets here
                request = fixed(request.read([]))
        self.out.cost += 10
        return self.out.stop(request)

    def own_function(self, node: ast.Call) -> Operand:
        names = [str(word.arg) for word in node.keywords]
        parts = self.display([node.func, *node.args, *(word.value for word in node.keywords)])
        enter = Operand(lambda frame: _new_frame(names, *parts.read(frame)), slots_of([parts]))
        return self.out.stop(enter, reads_captured=True)


def _hint(word: str, known: Any) -> str:
    close = closest(word, sorted(known))
    return f": did you mean {close}()?" if close else ""


def _new_frame(keywords: Sequence[str], function: Any, *args: Any) -> Frame:
    if type(function) is not Function:
        raise FormulaError(f"only a function can be called, and this is {describe(function)}")
    routine = function.routine
    frame, names, count = (
        routine.frame(function.parent),
        routine.parameters,
        len(args) - len(keywords),
    )
    usage = "{}({})".format
    if count > routine.positional:
        raise FormulaError(f"too many arguments for {usage(routine.name, ', '.join(names))}")
    frame[FIRST_SLOT : FIRST_SLOT + count] = args[:count]
    if keywords or count < len(names):
        named = dict(zip(keywords, args[count:], strict=True))
        for slot, name in enumerate(names[count:], FIRST_SLOT + count):
            frame[slot] = named.pop(name, function.defaults.get(name, UNSET))
            if frame[slot] is UNSET:
                raise FormulaError(f"{usage(routine.name, ', '.join(names))} needs `{name}`")
        if named:
            raise FormulaError(
                f"{usage(routine.name, ', '.join(names))} cannot take `{min(named)}` here"
            )
    return frame
