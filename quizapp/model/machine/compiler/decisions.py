"""Compiles `decide`: as a stop while best play is sought, and then as a look-up in its policy."""

import ast
from contextlib import suppress
from functools import partial

from quizapp.model.errors import ModelError
from quizapp.model.machine.compiler import operands
from quizapp.model.machine.compiler.assembly import Operand, fixed, slots_of
from quizapp.model.machine.compiler.loops import Loops
from quizapp.model.machine.compiler.operands import applied, operated
from quizapp.model.machine.runtime.choices import (
    DECIDE,
    POSITION,
    Decision,
    options_of,
    request_to_decide,
)
from quizapp.model.machine.runtime.values import Builtin
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.solver.numbers import FormulaError

_DECISION_STEPS = 40


class Decisions(Loops):
    def decision(self, node: ast.Call) -> Operand:
        survey, model = self.survey, self.survey.model
        if model.report in PAIRED_REPORTS:
            raise ModelError(f"decide() needs one outcome, but a `{model.report}` has two")
        listed, shown = _arguments(node)
        place = node.lineno, node.col_offset
        names = (x.id if type(x) is ast.Name else model.as_written(x) for x in shown)
        survey.decisions[place] = Decision(node.lineno, tuple(names))
        number = list(survey.decisions).index(place)
        if isinstance(listed, ast.List):
            listed = ast.Tuple(listed.elts, ast.Load())  # so that fixed options are a constant
        options, *seen = self.values([listed, *shown])
        options = self._options(options)
        self.out.cost += _DECISION_STEPS
        if not survey.policy:
            offered, shows = options.read, operands.listed(seen).read
            return self.out.stop(
                Operand(
                    lambda frame: request_to_decide(number, offered(frame), shows(frame)),
                    slots_of([options, *seen]),
                )
            )
        following = Builtin(DECIDE, partial(survey.policy.following, number))
        self.store(ast.Name(POSITION), applied(following, [self.name(POSITION), options, *seen]))
        choice = applied(Builtin(DECIDE, survey.policy.choices.__getitem__), [self.name(POSITION)])
        return self.hold(operated("[]", options, choice))

    def _options(self, listed: Operand) -> Operand:
        if listed.constant:
            with suppress(FormulaError):  # a fault is left for any trial that gets here
                return fixed(options_of(listed.constant[0]))
        return self.hold(applied(Builtin(DECIDE, options_of), [listed]))


def _arguments(node: ast.Call) -> tuple[ast.expr, list[ast.expr]]:
    """The options, and each value that is seen."""
    named = {word.arg: word.value for word in node.keywords}
    match node.args, [*named]:
        case ([options], []):
            return options, []
        case ([], ["options"]):
            return named["options"], []
        case ([options], ["seen"]):
            seen = named["seen"]
        case ([], ["options", "seen"] | ["seen", "options"]):
            options, seen = named["options"], named["seen"]
        case ([options, ast.List() | ast.Tuple() as seen], []):
            pass
        case _ if others := sorted(map(str, named.keys() - {"options", "seen"})):
            raise ModelError(
                f"decide(options, seen) takes no `{others[0]}`: a model has one player with one "
                "goal, and games for two players cannot be solved"
            )
        case _:
            raise ModelError('write one list of options, as in decide(["keep", "roll"], seen=[x])')
    parts = seen.elts if isinstance(seen, ast.List | ast.Tuple) else [seen]
    if isinstance(options, ast.Starred):
        raise ModelError("decide() takes its options as one list: leave out the *")
    return options, [part.value if isinstance(part, ast.Starred) else part for part in parts]
