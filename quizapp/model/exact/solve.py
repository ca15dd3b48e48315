"""The exact answer of a model."""

from contextlib import suppress
from fractions import Fraction
from itertools import combinations_with_replacement
from operator import mul
from typing import Any

from flint import fmpq

from quizapp.model.errors import NOTHING_KEPT, ModelError
from quizapp.model.exact.budget import (
    SOLVE_STEPS,
    Allowance,
    NoEndOfStates,
    NotExact,
    TooManyStates,
    too_long,
)
from quizapp.model.exact.instructions import OUTCOMES, flatten
from quizapp.model.exact.lowering.liveness import Liveness, maybe_unset
from quizapp.model.exact.lowering.lower import lower
from quizapp.model.exact.lowering.rewards import separate_rewards
from quizapp.model.exact.outcomes import Chances, rational
from quizapp.model.exact.queries import COMPARISONS
from quizapp.model.exact.rewriting.compounds import scores_as_dice
from quizapp.model.exact.rewriting.counters import limit_counters
from quizapp.model.exact.rewriting.linearity import by_linearity
from quizapp.model.exact.rewriting.lists import simplify_lists
from quizapp.model.exact.rewriting.totals import merge_totals
from quizapp.model.exact.running.states import MONOMIAL, Table, Weights
from quizapp.model.exact.running.transitions import Transitions
from quizapp.model.language import DRAWS
from quizapp.model.program import Program
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.model.traversal import walk
from quizapp.model.tree import Assign, Block, Call, Draw, Scalar, Var
from quizapp.solver.numbers import FormulaError, Number, checked, multiply, power

Distribution = dict[Fraction, Fraction]

# How many outcomes are multiplied together in the moments that each report needs.
_DEGREES = {
    "median": 0,
    "mean": 1,
    "ratio": 1,
    "variance": 2,
    "sd": 2,
    "covariance": 2,
    "correlation": 2,
}
_TURNS = (1 / 64, 1 / 8, 1)  # shares of the budget


def solve_exactly(program: Program, budget: int | Allowance = SOLVE_STEPS) -> Number:
    """The program's report. It is a float only where an `sd` or a `correlation` is irrational.

    Raises NotExact where the model must be simulated instead, and ModelError for a fault that some
    trial would meet, however rarely.
    """
    if program.best_play and program.report == "mean":
        return program.best_play.value
    degree = _DEGREES[program.report]
    weights = _kept_weights(program, degree, budget)
    try:
        return checked(_report(program.report, weights, degree) if degree else _median(weights))
    except FormulaError:
        raise too_long() from None


def distribution(program: Program, budget: int | Allowance = SOLVE_STEPS) -> Distribution:
    """The chance of each outcome of a model that has one, in ascending order. Raises likewise."""
    weights = _kept_weights(program, 0, budget)
    kept = sum(weights.values(), fmpq(0))
    return {Fraction(x): _fraction(weight / kept) for (_, x), weight in sorted(weights.items())}


def _kept_weights(program: Program, degree: int, budget: int | Allowance) -> Weights:
    allowance = budget if isinstance(budget, Allowance) else Allowance(budget)
    try:
        weights = _outcome_weights(program, degree, allowance)
    except RecursionError:
        raise NotExact("its expressions are nested too deeply") from None
    if not weights:
        raise ModelError(NOTHING_KEPT)
    return weights


def _outcome_weights(program: Program, degree: int, budget: Allowance) -> Weights:
    if not program.body:
        return _on_machine(program, degree, budget)
    if program.is_translated:
        return _by_turns(program, degree, budget)
    try:
        return _on_tree(program, degree, budget)
    except NotExact:
        if _only_compares_uniforms(program):
            # If the machine refuses the model, the simulator still runs its tree.
            with suppress(ModelError):
                return _on_machine(program, degree, budget)
        raise


def _by_turns(program: Program, degree: int, budget: Allowance) -> Weights:
    """Each form has short cuts that the other lacks, so they take turns with ever more steps."""
    forms, steps = [_on_tree, _on_machine], budget.left
    refusal: ModelError | None = None
    for share in _TURNS:
        for form in forms.copy():
            turn = Allowance(int(share * steps), earlier=steps - budget.left)
            try:
                return form(program, degree, turn)
            except (TooManyStates, NoEndOfStates) as error:
                failure: Exception = error
            except (NotExact, RecursionError) as error:
                failure = error
                forms.remove(form)
            except ModelError as error:
                if form is _on_tree:
                    raise
                # The machine refuses some Python that the tree may yet solve.
                refusal = error
                forms.remove(form)
            finally:
                budget.left -= turn.steps - turn.left
    raise refusal or failure


def _only_compares_uniforms(program: Program) -> bool:
    """Whether its continuous draws are all uniform, and are only compared with rationals."""
    nodes = walk(program.body)
    assignments = (node for node in nodes if isinstance(node, Assign))
    kept = [n.name for n in assignments if getattr(n.value, "distribution", "") == "uniform"]
    continuous = [n for n in nodes if isinstance(n, Draw) and not DRAWS[n.distribution].discrete]
    if not kept or len(continuous) > len(kept):
        return False
    uses = [node for node in nodes if isinstance(node, Var) and node.name in kept]
    tests = [n.args for n in nodes if isinstance(n, Call) and n.function in COMPARISONS]
    return len(uses) == sum(
        (a in uses and b.type.scalar < Scalar.REAL) or (b in uses and a.type.scalar < Scalar.REAL)
        for a, b in tests
    )


def _on_machine(program: Program, degree: int, budget: Allowance) -> Weights:
    from quizapp.model.machine.exact.moments import outcome_weights

    return outcome_weights(program.compiled, program.report, degree, budget)


def _on_tree(program: Program, degree: int, budget: Allowance) -> Weights:
    body = scores_as_dice(program.body, _law_of, budget)
    if degree and program.report == "mean":
        body = by_linearity(body, budget)
    return _run(body, 2 if program.report in PAIRED_REPORTS else 1, degree, budget)


def _law_of(body: Block, budget: Allowance) -> Chances:
    weights = _run(scores_as_dice(body, _law_of, budget), 1, 0, budget)
    return [(outcome, int(ways.p)) for (_, outcome), ways in weights.items()]


def _run(body: Block, outcomes: int, degree: int, budget: Allowance) -> Weights:
    code = lower(simplify_lists(body, _law_of, budget), budget)
    merge_totals(code, steps := flatten(code), budget)
    limit_counters(code, steps)
    unset = maybe_unset(code)
    rewards = separate_rewards(code, steps, unset) if degree else frozenset()
    Liveness(outcomes, unset).mark(code)
    start = Table({name: [None] for name in unset}, [1], 1)
    if rewards:
        start.columns[MONOMIAL] = [("",) * degree]
    transitions, names = Transitions(budget, rewards, unset), OUTCOMES[:outcomes]
    if (end := transitions.block(code)(start, {})) is None:
        return {}
    if degree and not rewards:
        return _moments(end, names, degree)
    end = transitions.merged(end, frozenset(names))
    states = end.states([MONOMIAL]) if rewards else (((), x) for x in end.columns[names[0]])
    return dict(zip(states, map(fmpq, end.weights), strict=True))


def _moments(end: Table, outcomes: tuple[str, ...], degree: int) -> Weights:
    """From the weight of each outcome, or pair of them, as if they had been rewards."""
    weights: Weights = {}
    for names in combinations_with_replacement(("", *outcomes), degree):
        terms: Any = end.weights
        for name in filter(None, names):
            values = end.columns[name]
            terms = map(
                mul, terms, map(rational, values) if Fraction in map(type, values) else values
            )
        weights[(names,)] = fmpq(sum(terms)) * len(set(names))
    return weights


def _fraction(weight: fmpq) -> Fraction:
    return Fraction(int(weight.p), int(weight.q))


def _report(report: str, weights: Weights, degree: int) -> Number:
    def moment(*names: str) -> Fraction:
        monomial = ("",) * (degree - len(names)) + names
        # A monomial of two different factors holds the weight of both their orders.
        return _fraction(
            weights.get((monomial,), fmpq(0)) / len(set(monomial)) / weights[(("",) * degree,)]
        )

    def covariance(a: str, b: str) -> Fraction:
        return moment(a, b) - moment(a) * moment(b)

    x, y = OUTCOMES
    match report:
        case "mean":
            return moment(x)
        case "variance":
            return covariance(x, x)
        case "sd":
            return power(covariance(x, x), Fraction(1, 2))
        case "covariance":
            return covariance(x, y)
        case "ratio":
            if not moment(y):
                raise ModelError("there is no ratio, as the mean of the second outcome is 0")
            return moment(x) / moment(y)
    spread, together = covariance(x, x) * covariance(y, y), covariance(x, y)
    if not spread:
        raise ModelError("there is no correlation, as an outcome never varies")
    return multiply(-1 if together < 0 else 1, power(together**2 / spread, Fraction(1, 2)))


def _median(weights: Weights) -> Number:
    """Where exactly half the trials lie on each side of a gap, the middle of the gap."""
    half, below = sum(weights.values(), fmpq(0)) / 2, fmpq(0)
    middle = []
    for (_, outcome), weight in sorted(weights.items()):
        if below <= half <= below + weight:
            middle.append(outcome)
        below += weight
    return Fraction(sum(middle), len(middle))
