"""Check one problem: every variant works, and each key agrees with its known values and model.

Nothing here knows a kind of answer. Each form supplies its own checks, `known` values and claims.
"""

import math
from collections.abc import Callable

from quizapp.bank.answers.form import AnswerKey
from quizapp.bank.faults import Collect, ProblemError
from quizapp.bank.problem import Problem, Task
from quizapp.bank.verify.allowance import MOST_STEPS
from quizapp.bank.verify.known import check_known
from quizapp.bank.verify.status import Disagreement, Outcome, weakest
from quizapp.bank.verify.variants import Drawn, check_questions_differ, draw_variants
from quizapp.text.english import counted

_UNCHECKED = Outcome("unchecked", "valid, with nothing to check it against")


def check(
    problem: Problem,
    allowance: int = MOST_STEPS,
    *,
    seed: int = 0,
    threads: int | None = None,
    checkpoint: Callable[[], object] = lambda: None,
) -> Outcome:
    """`checkpoint` is called often, and may raise to stop the work."""
    errors: list[ProblemError] = []
    drawn: Drawn | None = None
    with Collect(errors):
        drawn = draw_variants(problem, allowance, checkpoint)
        check_questions_differ(drawn.variants)
        for task, keys in _keys_by_task(problem, drawn):
            task.form.check(keys)
    for task in problem.tasks:
        for known in task.form.known:
            with Collect(errors):
                check_known(problem.space, known, is_probability=task.kind == "probability")
    if drawn is None:
        return Outcome("invalid", errors=tuple(errors))

    outcomes = [_without_model(task) for task in problem.tasks if _lacks_model(task)]
    leeways: list[float] = []
    if any(task.form.model for task in problem.tasks):
        from quizapp.bank.verify.models import ModelComparison
        from quizapp.model.agreement import Comparer

        comparison = ModelComparison(drawn, allowance, Comparer(seed, threads, checkpoint))
        with Collect(errors):
            outcomes.append(comparison.run())
        leeways = comparison.leeways

    coverage = _coverage(leeways, drawn)
    if errors:
        is_valid = all(isinstance(error, Disagreement) for error in errors)
        outcome = Outcome("disagrees" if is_valid else "invalid", coverage, tuple(errors))
    elif outcomes:
        outcome = weakest(outcomes)
        outcome = outcome._replace(message=f"{outcome.message}; {coverage}")
    else:
        outcome = _UNCHECKED
    advice = (task.form.advice(keys) for task, keys in _keys_by_task(problem, drawn))
    return outcome._replace(
        advice="" if errors else next(filter(None, advice), ""),
        checked=len(leeways),
        variants=drawn.sample.total,
    )


def _keys_by_task(problem: Problem, drawn: Drawn) -> list[tuple[Task, list[AnswerKey]]]:
    columns = zip(*(variant.flattened for variant in drawn.variants), strict=True)
    return [
        (task, [variant.key for variant in column])
        for task, column in zip(problem.tasks, columns, strict=True)
    ]


def _lacks_model(task: Task) -> bool:
    """Whether a learner is marked on a number that no model checks. Steps only teach."""
    return "model" in task.form.KEYS and not task.form.model and "steps" not in task.place


def _without_model(task: Task) -> Outcome:
    known = counted(len(task.form.known), "known value")
    outcome = Outcome("known", f"reproduces {known}") if task.form.known else _UNCHECKED
    return outcome._replace(message=f"{task.label}: {outcome.message}") if task.place else outcome


def _coverage(leeways: list[float], drawn: Drawn) -> str:
    """How many of how many variants were compared, and how many of those only roughly."""
    total, fewest = drawn.sample.total, len(drawn.sample.variants)
    of = counted(total, "variant") if total else f"at least {counted(fewest, 'variant')}"
    text = f"{len(leeways):,} of {of} compared with a model"
    if rough := [leeway for leeway in leeways if leeway]:
        text += f", {len(rough):,} of them only to within {math.ceil(100 * max(rough))}%"
    return text
