"""Compare the keys of a problem's variants with their models, within one allowance of steps.

The leading variants get full effort. The rest get a cheap screen, which settles most, and what is
left of the allowance is shared among those that it did not settle.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from quizapp.bank.answers.form import Claim
from quizapp.bank.answers.numeric_keys import model_fault
from quizapp.bank.parameters import describe
from quizapp.bank.variant import Variant
from quizapp.bank.verify.status import Disagreement, Outcome, weakest
from quizapp.bank.verify.variants import FEWEST_DRAWN, Drawn
from quizapp.model.agreement import FULL, Comparer, Comparison, effort_of
from quizapp.model.errors import ModelError
from quizapp.model.program import bind
from quizapp.model.target import Target

_SCREEN_STEPS = 4_000_000
_DOUBTFUL_Z = 2.5  # a key this far from a screen's estimate gets more than its share
_DOUBTFUL_STEPS = 100_000_000
_WORTH_REPEATING = 3  # times the steps of the last try, as a comparison starts afresh
_MOST_LEEWAY = 0.5  # a run that cannot rule out so large an error has compared nothing


@dataclass(eq=False)
class _Check:
    """One key against one run of a model. Variants that give both the same values share it."""

    variant: Variant
    claim: Claim
    target: Target
    found: Comparison | None = None
    allowed: float = 0  # the steps that `found` could have used

    @property
    def leeway(self) -> float:
        """The largest error in the key that is not ruled out; 0 once it is settled."""
        if self.found is None:
            return math.inf
        return self.found.leeway if self.found.status == "inconclusive" else 0

    def in_words(self, found: Comparison) -> str:
        where = ", ".join(filter(None, [self.variant.label, self.claim.about]))
        params = describe(self.variant.params)
        return f"{where}: " * bool(where) + found.message + f" (with {params})" * bool(params)


class ModelComparison:
    def __init__(self, drawn: Drawn, allowance: float, comparer: Comparer) -> None:
        self._sample = drawn.sample
        self._steps_left = allowance
        self._comparer = comparer
        shared: dict[Hashable, _Check] = {}
        self._checks_by_variant = [
            [
                _check_of(each, claim, shared)
                for each in whole.flattened
                for claim in each.key.claims
            ]
            for whole in drawn.variants
        ]
        self._checks = list(shared.values())

    def run(self) -> Outcome:
        """The weakest result. Raises Disagreement at the first, or ProblemError for a fault."""
        self._screen()
        while self._refine():
            pass
        outcome = weakest(
            Outcome(found.status, check.in_words(found))
            for check in self._checks
            if (found := check.found) and (found.is_final or found.status != "inconclusive")
        )
        is_partly_simulated = outcome.status == "exact" and any(self.leeways)
        return outcome._replace(status="agrees") if is_partly_simulated else outcome

    def _screen(self) -> None:
        """The leading variants and a cover of the values are compared whatever they cost."""
        leading, covering = self._sample.leading, min(self._sample.covering, FEWEST_DRAWN)
        for index, checks in enumerate(self._checks_by_variant):
            if index >= covering and self._steps_left <= 0:
                break
            for check in checks:
                if check.found is None and index < leading:
                    self._compare(check, FULL.simulation_steps)
                elif check.found is None:
                    self._steps_left -= self._compare(check, _SCREEN_STEPS)

    def _refine(self) -> bool:
        """Gives each unsettled check its share of the steps left. False if none could use it."""
        unsettled = [
            (check, check.found)
            for check in self._checks
            if check.found and not check.found.is_final
        ]
        # The cheapest to settle go first, and leave what they do not need to the rest.
        unsettled.sort(key=lambda pair: pair[0].leeway or math.inf)
        has_refined = False
        for done, (check, found) in enumerate(unsettled):
            share = self._steps_left / (len(unsettled) - done)
            if found.z_score > _DOUBTFUL_Z:
                share = max(share, _DOUBTFUL_STEPS)
            if share >= min(_WORTH_REPEATING * check.allowed, FULL.simulation_steps):
                self._steps_left -= self._compare(check, share)
                has_refined = True
        return has_refined

    def _compare(self, check: _Check, steps: float) -> float:
        """Records the result in `check`, and gives the steps that it took."""
        variant, claim = check.variant, check.claim
        self._comparer.checkpoint()
        try:
            program = bind(claim.model, claim.scope)
            found = self._comparer.compare(program, check.target, effort_of(steps))
        except ModelError as error:
            raise model_fault(error, variant.task.place).at_draw(describe(variant.params)) from None
        check.found, check.allowed = found, steps
        if found.status == "disagrees":
            remedy = (
                "Mend the formula, or the model if it does not act out the question.\n"
                "If the model only approximates it, add `model_tolerance: 0.1%`."
            )
            cause = check.in_words(found)
            raise Disagreement((*variant.task.place, "answer"), cause, remedy)
        return found.steps

    @property
    def leeways(self) -> list[float]:
        """For each variant that has been compared, the largest error that is not ruled out."""

        def leeway(checks: list[_Check]) -> float:
            is_faulted = any(c.found and c.found.status == "disagrees" for c in checks)
            return 0 if is_faulted else max((check.leeway for check in checks), default=math.inf)

        return [each for each in map(leeway, self._checks_by_variant) if each <= _MOST_LEEWAY]


def _check_of(variant: Variant, claim: Claim, shared: dict[Hashable, _Check]) -> _Check:
    target = Target(claim.value, claim.slack, variant.kind == "probability")
    inputs = tuple(claim.scope.get(name) for name in sorted(claim.model.mentioned))
    identity = id(claim.model), inputs, target
    return shared.setdefault(identity, _Check(variant, claim, target))
