"""The figures behind the review screen and `quizapp stats`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from heapq import nlargest
from statistics import median
from typing import NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.attempt import Attempt
from quizapp.study.coach.agenda import forecast
from quizapp.study.coach.outlook import Outlook, outlook
from quizapp.study.confusions import confusions
from quizapp.study.history import History, Tags
from quizapp.study.learner import Learner
from quizapp.study.skill.mastery import ENOUGH, OVERALL, WINDOW, Mastery, Skill
from quizapp.study.skill.readiness import Grasp, readiness
from quizapp.study.skill.weak_spots import Area, WeakSpot, diagnose
from quizapp.verdict import Verdict

WEEK = 7
TIMED = 30  # the latest right answers that a pace is the median of
MOST_MISTAKES = 10
MOST_CONFUSIONS = 4


class Strength(NamedTuple):
    area: Area
    answers: int
    skill: Skill
    trend: float | None  # the change in the chance over a week, if it was known then
    pace: float | None  # the median time of a right answer, as a share of par


class Mistake(NamedTuple):
    name: str
    times: int
    latest: Attempt

    def covers(self, attempt: Attempt) -> bool:
        return attempt.mistake == self.name


class Stats(NamedTuple):
    today: date
    answers: int
    due: int
    streak: int
    overall: Strength
    weak: list[WeakSpot]
    roles: tuple[str, ...]
    readiness: dict[str, Grasp]  # of the core topics
    outlook: Outlook | None
    patterns: list[Strength]  # the weakest first, as are the next two
    archetypes: list[Strength]
    topics: list[Strength]
    mistakes: list[Mistake]  # those made more than once, the commonest first
    confusions: list[str]  # from the drill of naming patterns
    activity: dict[date, int]  # answers on each day that had any
    load: dict[date, int]  # reviews on each of the seven days from today


def stats_of(learner: Learner) -> Stats:
    history, today, entries = learner.history, learner.today, learner.on_track()
    attempts = history.until(today)
    mastery, last_week = Mastery.of(history, today), Mastery.of(history, today - timedelta(WEEK))
    answers, paces = _answers(history.answers_by_tags), _paces(attempts[-WINDOW:])
    topics = {entry.topic for entry in entries if entry.topic}
    topics |= {area.name for area in answers if area.level == "topic"}

    def strength(area: Area, skill: Skill) -> Strength:
        then = None if area.level == "topic" else last_week.skill(area.name)
        trend = skill.chance - then.chance if then and then.is_known and skill.is_known else None
        return Strength(area, answers[area], skill, trend, paces.get(area))

    def ranked(level: str, skills: dict[str, Skill]) -> list[Strength]:
        strengths = (strength(Area(level, name), skill) for name, skill in skills.items())
        return sorted(strengths, key=lambda each: each.skill.chance)

    ahead = Counter(attempt.day for attempt in history.attempts[len(attempts) :])
    load, track = forecast(learner.schedule(), entries), learner.track()
    core, fits = readiness(history, entries, track), mastery.topics(history, sorted(topics))
    return Stats(
        today=today,
        answers=len(history.attempts),
        due=load[today],
        streak=history.streak(today),
        overall=strength(_EVERYTHING, mastery.skill(OVERALL)),
        weak=diagnose(learner.schedule(), entries, mastery).weak,
        roles=track.roles,
        readiness=core,
        outlook=outlook(history, core, today),
        patterns=ranked("pattern", {name: mastery.skill(name) for name in PATTERNS}),
        archetypes=ranked("archetype", {name: mastery.skill(name) for name in ARCHETYPES}),
        topics=ranked("topic", {name: fit.skill for name, fit in fits.items()}),
        mistakes=recurring_mistakes(attempts),
        confusions=_confusions(history),
        activity=dict(sorted((history.answers_by_day - ahead).items())),
        load=load,
    )


def recurring_mistakes(attempts: Sequence[Attempt]) -> list[Mistake]:
    named = [(attempt.mistake, attempt) for attempt in attempts[-WINDOW:] if attempt.mistake]
    times, latest = Counter(name for name, _ in named), dict(named)
    mistakes = (Mistake(name, times[name], latest[name]) for name in times if times[name] > 1)
    return nlargest(MOST_MISTAKES, mistakes, key=lambda mistake: (mistake.times, mistake.latest))


_EVERYTHING = Area(OVERALL, OVERALL)


@cache
def _areas(patterns: tuple[str, ...], archetype: str | None, topic: str | None) -> list[Area]:
    areas = [_EVERYTHING, *(Area("pattern", name) for name in patterns)]
    others = {"archetype": archetype, "topic": topic}
    return areas + [Area(level, name) for level, name in others.items() if name]


def _answers(by_tags: Mapping[Tags, int]) -> Counter[Area]:
    answers: Counter[Area] = Counter()
    for tags, count in by_tags.items():
        for area in _areas(*tags):
            answers[area] += count
    return +answers


def _paces(attempts: Sequence[Attempt]) -> dict[Area, float]:
    ratios = defaultdict(list)
    for attempt in attempts:
        if attempt.verdict == Verdict.CORRECT and facts_of(attempt.kind).is_timed:
            for area in _areas(attempt.patterns, attempt.archetype, attempt.topic):
                ratios[area].append(attempt.seconds / attempt.par_seconds)
    return {area: median(each[-TIMED:]) for area, each in ratios.items() if len(each) >= ENOUGH}


def _confusions(history: History) -> list[str]:
    return [str(confusion) for confusion in confusions(history)[:MOST_CONFUSIONS]]
