"""Check one problem: every variant works, and the key agrees with its known values and model."""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple

from quizapp.bank.answers.form import AnswerKey, KnownValue
from quizapp.bank.answers.numeric_keys import model_fault
from quizapp.bank.faults import Collect, ProblemError
from quizapp.bank.parameters import describe, identity
from quizapp.bank.problem import Problem, Task
from quizapp.bank.variant import Variant, variant_of
from quizapp.bank.verify.sampling import spread
from quizapp.model.errors import ModelError
from quizapp.solver.display import format_decimal
from quizapp.solver.numbers import Budget
from quizapp.solver.tolerance import same_number
from quizapp.text.english import counted

VARIANTS = 200
MAX_STEPS_IN_ALL = 20_000_000

# From the weakest to the strongest.
STATUSES = ("invalid", "disagrees", "unchecked", "inconclusive", "known", "agrees", "exact")
FAILURES = STATUSES[:2]

_DECIMAL = re.compile(r"[-+]?\d*\.(\d+)(?:e([-+]?\d+))?(%?)|[-+]?\d+()e(-\d+)", re.IGNORECASE)


class Outcome(NamedTuple):
    status: str
    message: str = ""
    errors: tuple[ProblemError, ...] = ()
    advice: str = ""


class _Disagreement(ProblemError):
    pass


def check(problem: Problem, *, seed: int = 0, threads: int | None = None) -> Outcome:
    errors: list[ProblemError] = []
    variants: list[Variant] = []
    outcome = Outcome("unchecked", "valid, with nothing to check it against")
    with Collect(errors):
        variants = all_variants(problem)
        for task, keys in _keys_by_task(problem, variants):
            task.form.check(keys)
    for index, known in enumerate(each for task in problem.tasks for each in task.form.known):
        with Collect(errors):
            _check_known(problem, known)
            outcome = Outcome("known", f"reproduces {counted(index + 1, 'known value')}")
    with Collect(errors):
        if any(task.form.model for task in problem.tasks) and variants:
            outcome = _check_model(problem, variants, seed, threads)
    if errors:
        is_valid = all(isinstance(error, _Disagreement) for error in errors)
        return Outcome("disagrees" if is_valid else "invalid", errors=tuple(errors))
    advice = (task.form.advice(keys) for task, keys in _keys_by_task(problem, variants))
    return outcome._replace(advice=next(filter(None, advice), ""))


def all_variants(problem: Problem) -> list[Variant]:
    """Every variant, or a spread of them, each with a key that marks itself correct."""
    random = Random(0)
    variants, spent = [], 0
    for params in problem.space.sample(VARIANTS):
        with Budget() as budget:
            variant = variant_of(problem, params, random)
        variants.append(variant)
        if (spent := spent + budget.spent) > MAX_STEPS_IN_ALL:
            cause = f"working out the variants takes more than {MAX_STEPS_IN_ALL:,} steps"
            raise ProblemError(("answer",), cause, "Use smaller numbers, or a closed form.")
        try:
            for each in variant.flattened:
                each.key.check()
        except ProblemError as error:
            raise ProblemError(error.place, error.message + _with(variant), error.remedy) from None
    return variants


def model_variants(problem: Problem, variants: list[Variant]) -> list[Variant]:
    by_params = {identity(variant.params): variant for variant in variants}
    chosen = spread(problem.space, [variant.params for variant in variants])
    return [by_params[identity(params)] for params in chosen]


def _keys_by_task(problem: Problem, variants: list[Variant]) -> list[tuple[Task, list[AnswerKey]]]:
    return [
        (task, [variant.flattened[index].key for variant in variants])
        for index, task in enumerate(problem.tasks)
    ]


def _check_known(problem: Problem, known: KnownValue) -> None:
    place = known.place
    given = f" with {describe(known.params)}" if known.params else ""
    try:
        scope = problem.space.scope(known.params, problem.space.needed_by(known.formula.names))
        value = known.formula.evaluate(scope)
    except ProblemError as error:
        raise ProblemError(
            place,
            f"the formula fails{given}: {error.message}",
            "Mend the formula, or these parameters.",
        ) from None
    slack = _last_digit(known.text) / 2
    if not same_number(value, known.value) and abs(Fraction(value) - Fraction(known.value)) > slack:
        cause = f"the formula gives {format_decimal(value, 12)}{given}, not {known.text}"
        raise _Disagreement(place, cause, "Mend the formula or the known value.")


def _last_digit(text: str) -> Fraction:
    """The worth of a decimal's last written digit; 0 for anything that claims to be exact."""
    match = _DECIMAL.fullmatch(text)
    if not match:
        return Fraction(0)
    exponent = int(match[2] or match[5] or 0) - len(match[1] or "") - 2 * bool(match[3])
    return Fraction(10) ** exponent


def _check_model(
    problem: Problem, variants: list[Variant], seed: int, threads: int | None
) -> Outcome:
    from quizapp.model.agreement import compare
    from quizapp.model.checker.program import bind

    outcomes = []
    asked = (each for drawn in model_variants(problem, variants) for each in drawn.flattened)
    for variant, claim in ((each, claim) for each in asked for claim in each.key.claims):
        try:
            program = bind(claim.model, claim.scope)
            comparison = compare(
                program, claim.value, slack=claim.slack, seed=seed, threads=threads
            )
        except ModelError as error:
            fault = model_fault(error, variant.task.place)
            cause = fault.message.rstrip(".") + _with(variant)
            raise ProblemError(fault.place, cause, fault.remedy, fault.offset) from None
        message = comparison.message.rstrip(".") + _with(variant)
        if comparison.status == "disagrees":
            remedy = "Mend the formula, or the model if it does not act out the question."
            raise _Disagreement((*variant.task.place, "answer"), message, remedy)
        outcomes.append(Outcome(comparison.status, message))
    return min(outcomes, key=lambda outcome: STATUSES.index(outcome.status))


def _with(variant: Variant) -> str:
    return f" (with {describe(variant.params)})" if variant.params else ""
