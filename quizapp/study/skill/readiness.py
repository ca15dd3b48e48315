"""How ready the learner is in each core topic, judged on first-sight answers."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import islice

from quizapp.bank.entry import Entry
from quizapp.study.attempt import Attempt
from quizapp.study.history import History
from quizapp.study.skill.evidence import MIDDLE_DIFFICULTY
from quizapp.study.track import Track

# A topic is solid when this many of its latest first-sight answers were right, unaided.
LATEST = 3
RIGHT = 2


class Grasp(StrEnum):
    SOLID = "solid"
    STARTED = "started"
    SHAKY = "shaky"
    NOT_MET = "not met"


def grasps(history: History, entries: Iterable[Entry]) -> dict[str, Grasp]:
    """Of every topic on offer. Easy problems alone do not make a topic solid."""
    hardest: dict[str, int] = {}
    for entry in entries:
        if entry.topic and entry.difficulty > hardest.get(entry.topic, 0):
            hardest[entry.topic] = entry.difficulty
    met = history.topics_met()
    return {
        topic: _grasp(history.first_sights_in(topic), min(top, MIDDLE_DIFFICULTY), topic in met)
        for topic, top in hardest.items()
    }


def readiness(history: History, entries: Iterable[Entry], track: Track) -> dict[str, Grasp]:
    """Of the core topics on offer, each after its prerequisites."""
    found = grasps(history, entries)
    return {topic: found[topic] for topic in track.core if topic in found}


def _grasp(answers: Sequence[Attempt], bar: int, is_met: bool) -> Grasp:
    # Missing a hard problem is no mark against someone who solves the middling ones.
    fair = (each for each in reversed(answers) if each.is_unaided or each.difficulty <= bar + 1)
    latest = list(islice(fair, LATEST)) or answers[-LATEST:]
    right = sum(each.is_unaided for each in latest)
    has_cleared_bar = any(each.is_unaided and each.difficulty >= bar for each in answers)
    if right >= RIGHT and has_cleared_bar:
        return Grasp.SOLID
    if right < len(latest) / 2:
        return Grasp.SHAKY
    return Grasp.STARTED if is_met else Grasp.NOT_MET
