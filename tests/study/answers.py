"""A fortnight of answers in a real log: good at linearity, and poor at complements."""

from datetime import timedelta

from quizapp.bank.variant import draw
from quizapp.progress.events import Spot, new_id
from quizapp.study.sittings.question import Question
from tests.progress.samples import answer

MISSED = {"patterns": ("complement",), "topic": "dice", "title": "One <b>six</b> [x](y) *"}
SOLVED = {"patterns": ("linearity",), "topic": "hats", "verdict": "correct", "rating": 3}


def record_a_fortnight(log, now):
    for ago in range(14, 0, -1):
        at = now - timedelta(ago)
        usual = {"at": at, "hints": 0, "difficulty": 3, "seconds": 45.0}
        log.append(
            answer(id=new_id(), problem=f"gone/six-{ago}", typed=f"{ago}/6 [b]", **usual | MISSED),
            answer(id=new_id(), problem=f"gone/hat-{ago}", mistake=None, **usual | SOLVED),
        )
    log.append(
        answer(id=new_id(), at=now - timedelta(1, 600), problem="core/any-six", **MISSED),
        Spot(at=now, problem="core/any-six", patterns=("complement",), named="bayes", seconds=2.0),
    )


def miss(learner, name):
    """Give up on a problem, a minute from now."""
    learner.now.wait(minutes=1)
    variant = draw(learner.catalog.problem(f"core/{name}"), 0)
    Question(learner, variant, "practice", "evening").give_up()
