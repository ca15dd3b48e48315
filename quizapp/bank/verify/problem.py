"""Check one problem: every variant works, and the key agrees with its known values and model."""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple

from quizapp.bank.faults import Collect, Place, ProblemError
from quizapp.bank.parameters import describe, identity
from quizapp.bank.problem import Known, Problem, model_fault
from quizapp.bank.variant import Variant, variant_of
from quizapp.bank.verify.sampling import spread
from quizapp.marking.judge import judge
from quizapp.marking.key import Key
from quizapp.model.errors import ModelError
from quizapp.solver.display import format_decimal, format_number
from quizapp.solver.numbers import Budget
from quizapp.solver.tolerance import same_number
from quizapp.text.english import counted
from quizapp.verdict import Verdict

VARIANTS = 200
MAX_STEPS_IN_ALL = 20_000_000

# From the weakest to the strongest.
STATUSES = ("invalid", "disagrees", "unchecked", "inconclusive", "known", "agrees", "exact")
FAILURES = STATUSES[:2]

_DECIMAL = re.compile(r"[-+]?\d*\.(\d+)(?:e([-+]?\d+))?(%?)|[-+]?\d+()e(-\d+)", re.IGNORECASE)
_ASKS_FOR_PROBABILITY = re.compile(r"\b(probability|chance|how likely)\b", re.IGNORECASE)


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
        _check_traps(problem, variants)
    for index, known in enumerate(problem.known):
        with Collect(errors):
            _check_known(problem, known, ("known", index, "answer"))
            outcome = Outcome("known", f"reproduces {counted(index + 1, 'known value')}")
    with Collect(errors):
        if problem.model and variants:
            outcome = _check_model(problem, variants, seed, threads)
    if errors:
        is_valid = all(isinstance(error, _Disagreement) for error in errors)
        return Outcome("disagrees" if is_valid else "invalid", errors=tuple(errors))
    return outcome._replace(advice=_advice(problem, variants))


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
        if variant.key:
            for shown in {format_number(variant.key.value), variant.answer}:
                _check_marked_correct(shown, variant.key, variant)
    return variants


def model_variants(problem: Problem, variants: list[Variant]) -> list[Variant]:
    by_params = {identity(variant.params): variant for variant in variants}
    chosen = spread(problem.space, [variant.params for variant in variants])
    return [by_params[identity(params)] for params in chosen]


def _check_marked_correct(shown: str, key: Key, variant: Variant) -> None:
    judgement = judge(shown, key)
    if judgement.verdict != Verdict.CORRECT:
        cause = f"the answer as shown, {shown}, is marked {judgement.verdict}{_with(variant)}"
        remedy = "A trap or the tolerance lies too near the key. Rule that draw out in `where`."
        raise ProblemError(("answer",), cause, remedy)


def _check_traps(problem: Problem, variants: list[Variant]) -> None:
    for index, rule in enumerate(problem.traps):
        keys = ((variant.key.value, variant.scope) for variant in variants if variant.key)
        if all(same_number(rule.value.evaluate(scope), value) for value, scope in keys):
            cause = "this trap always equals the answer"
            raise ProblemError(("traps", index, "answer"), cause, "Mend one, or remove the trap.")


def _check_known(problem: Problem, known: Known, place: Place) -> None:
    assert problem.answer  # only numeric problems have known values
    given = f" with {describe(known.params)}" if known.params else ""
    try:
        scope = problem.space.scope(known.params, problem.space.needed_by(problem.answer.names))
        value = problem.answer.evaluate(scope)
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
    for variant in model_variants(problem, variants):
        assert problem.model and variant.key
        try:
            program = bind(problem.model, variant.scope)
            key, slack = variant.key.value, variant.slack
            comparison = compare(program, key, slack=slack, seed=seed, threads=threads)
        except ModelError as error:
            fault = model_fault(error)
            cause = fault.message.rstrip(".") + _with(variant)
            raise ProblemError(fault.place, cause, fault.remedy, fault.offset) from None
        message = comparison.message.rstrip(".") + _with(variant)
        if comparison.status == "disagrees":
            remedy = "Mend the formula, or the model if it does not act out the question."
            raise _Disagreement(("answer",), message, remedy)
        outcomes.append(Outcome(comparison.status, message))
    return min(outcomes, key=lambda outcome: STATUSES.index(outcome.status))


def _advice(problem: Problem, variants: list[Variant]) -> str:
    seems_probability = (
        problem.spec["kind"] is None
        and _ASKS_FOR_PROBABILITY.search(problem.spec["question"])
        and all(variant.key and 0 <= variant.key.value <= 1 for variant in variants)
    )
    if seems_probability:
        return "This looks like a probability: `kind: probability` marks it more fairly."
    return ""


def _with(variant: Variant) -> str:
    return f" (with {describe(variant.params)})" if variant.params else ""
