"""The three things to work on after a mock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.study.learner import Learner
from quizapp.study.rating import Rating
from quizapp.study.sittings.question import Result
from quizapp.study.skill.readiness import Grasp, readiness
from quizapp.study.skill.weak_spots import diagnose
from quizapp.text.render import to_plain

MOST = 3


class Advice(NamedTuple):
    subject: str  # a topic, or the ID of a problem that has none
    reason: str

    def covers(self, entry: Entry) -> bool:
        return self.subject in (entry.topic, entry.id)

    @property
    def option(self) -> str:
        return f"--{'problem' if '/' in self.subject else 'topic'} {self.subject}"


def things_to_work_on(learner: Learner, results: Sequence[Result]) -> list[Advice]:
    found: dict[str, Advice] = {}
    for advice in _all_advice(learner, results):
        found.setdefault(advice.subject, advice)
        if len(found) == MOST:
            break
    return list(found.values())


def _all_advice(learner: Learner, results: Sequence[Result]) -> Iterator[Advice]:
    """This mock's misses, the easiest first, then its struggles, then what was weak already."""
    for result in sorted(results, key=lambda each: (each.answer.rating, each.answer.difficulty)):
        answer, entry = result.answer, result.variant.problem.entry
        if answer.rating == Rating.AGAIN:
            how = to_plain(answer.mistake) if answer.mistake else "missed"
        elif answer.rating == Rating.HARD:
            is_slow = result.is_correct and entry.facts.is_timed
            how = "needed a hint" if answer.hints else "slow" if is_slow else "partly right"
        else:
            continue
        yield Advice(entry.topic or entry.id, f"{how} in “{answer.title}”")
    entries = learner.on_track()
    for spot in diagnose(learner.schedule(), entries).weak:
        if spot.area.level == "topic":
            yield Advice(spot.area.name, "weak in your practice")
    core = readiness(learner.history, entries, learner.track())
    for grasp in (Grasp.SHAKY, Grasp.STARTED, Grasp.NOT_MET):
        yield from (Advice(name, f"a core topic, {grasp}") for name in core if core[name] is grasp)
