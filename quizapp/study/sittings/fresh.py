"""Draw a problem so that its numbers are new to the learner."""

from random import Random

from quizapp.bank.variant import Variant, draw
from quizapp.study.learner import Learner

TRIES = 20


def fresh_variant(learner: Learner, problem_id: str, random: Random, *seen: Variant) -> Variant:
    """Unlike the one last answered and those `seen`: with another key, or else other numbers."""
    problem = learner.catalog.problem(problem_id)
    answers = learner.answers(learner.history.by_problem.get(problem_id, [])[-1:])
    earlier = [(answer.params, answer.key) for answer in answers]
    earlier += [(variant.written, variant.answer) for variant in seen]

    def novelty(variant: Variant) -> tuple[bool, bool]:
        return (
            all(variant.written != params for params, _ in earlier),
            all(variant.answer != key for _, key in earlier),
        )

    drawn = []
    for _ in range(TRIES if problem.space.parameters else 1):
        drawn.append(draw(problem, random.getrandbits(32)))
        if all(novelty(drawn[-1])):
            break
    return max(drawn, key=novelty)
