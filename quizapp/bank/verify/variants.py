"""Draw a problem's variants, and find the faults that need no model."""

from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from quizapp.bank.answers.form import AnswerKey
from quizapp.bank.faults import ProblemError
from quizapp.bank.parameters import describe, identity
from quizapp.bank.problem import Problem
from quizapp.bank.variant import Variant, variant_of
from quizapp.bank.verify.allowance import QUESTION_STEPS, STEPS_PER_FORMULA_STEP
from quizapp.bank.verify.sampling import Sample, sample_variants
from quizapp.solver.numbers import MAX_STEPS, Budget
from quizapp.solver.tolerance import same_number
from quizapp.text.english import series
from quizapp.verdict import Verdict

FEWEST_DRAWN = 200  # whatever they cost, up to MOST_BUDGETS
MOST_BUDGETS = 10  # in all, counted in the steps that one variant may take
_SHARE_FOR_DRAWING = 1 / 4  # of the allowance; comparing a variant costs more than drawing it


class Drawn(NamedTuple):
    sample: Sample
    variants: list[Variant]  # the first of the sample, as far as the allowance went


def draw_variants(
    problem: Problem, allowance: int, checkpoint: Callable[[], object] = lambda: None
) -> Drawn:
    """Raises ProblemError unless each can be drawn and passes its key's own check."""
    steps, cost = allowance * _SHARE_FOR_DRAWING, QUESTION_STEPS * len(problem.tasks)
    sample = sample_variants(problem.space, max(FEWEST_DRAWN, int(steps / cost)))
    variants: list[Variant] = []
    checked: set[Hashable] = set()
    formula_steps, budgets = 0, 0.0
    for params in sample.variants:
        checkpoint()
        with Budget() as budget:
            variant = variant_of(problem, params, Random(0))
        try:
            for each in variant.flattened:
                if (asked := _as_marked(each)) not in checked:
                    each.key.check()
                    checked.add(asked)
        except ProblemError as error:
            raise error.at_draw(describe(params)) from None
        variants.append(variant)
        formula_steps += budget.spent
        budgets += budget.share_used
        if len(variants) > FEWEST_DRAWN:
            if formula_steps * STEPS_PER_FORMULA_STEP > steps:
                break
        elif budgets > MOST_BUDGETS:
            cause = f"working out the variants takes more than {MOST_BUDGETS * MAX_STEPS:,} steps"
            raise ProblemError(("answer",), cause, "Use smaller numbers, or a closed form.")
    return Drawn(sample, variants)


def _as_marked(variant: Variant) -> Hashable:
    """Equal for variants that differ only in the values behind their symbols: they share a key."""
    given = {name: param for name, param in variant.params.items() if name not in variant.symbols}
    return variant.task.place, variant.question, variant.key.answer, identity(given)


def check_questions_differ(variants: list[Variant]) -> None:
    """Raises ProblemError if two variants read the same but have different keys."""
    seen: dict[Hashable, Variant] = {}
    for whole in variants:
        read: Hashable = ()  # a part or a step is read after everything before it
        for variant in whole.flattened:
            options = frozenset(option.text for option in variant.key.options)
            read = read, variant.question, options
            twin = seen.setdefault(read, variant)
            # A stem has no key but those of its parts.
            if not variant.parts and not _is_same_key(twin.key, variant.key, variant.symbols):
                raise _ambiguous(twin, variant)


def _is_same_key(a: AnswerKey, b: AnswerKey, symbols: tuple[str, ...]) -> bool:
    if a.options:
        return _right_options(a) == _right_options(b)
    if a.answer == b.answer:
        return True
    if a.value is not None and b.value is not None and not symbols:
        return same_number(a.value, b.value)
    return a.mark(b.answer).verdict is Verdict.CORRECT is b.mark(a.answer).verdict


def _right_options(key: AnswerKey) -> set[str]:
    return {option.text for option in key.options if option.label in key.answer.split()}


def _ambiguous(a: Variant, b: Variant) -> ProblemError:
    names = [name for name in a.params if a.params[name].value != b.params[name].value]
    first, second = (describe({name: each.params[name] for name in names}) for each in (a, b))
    cause = f"the question reads the same with {first} as with {second}, but the key differs"
    shown = series(f"{{{{{name}}}}}" for name in names)
    remedy = f"Show {shown} in the question, unrounded. To ask for a formula, use `symbols`."
    return ProblemError((*a.task.place, "question"), cause, remedy)
