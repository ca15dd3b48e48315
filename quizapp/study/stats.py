"""The figures behind the review screen and `quizapp stats`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from heapq import nlargest
from statistics import median
from typing import NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.bank.entry import Entry
from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.attempt import Attempt
from quizapp.study.coach.agenda import agenda
from quizapp.study.confusions import confusions
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.plan import interview_date, review_date
from quizapp.study.skill.mastery import ENOUGH, OVERALL, WINDOW, Mastery, Skill
from quizapp.verdict import Verdict

WEEK = 7
TIMED = 30  # the latest right answers that a pace is the median of
MOST_MISTAKES = 10
MOST_CONFUSIONS = 4


class Tag(NamedTuple):
    kind: str  # pattern, archetype or topic: a topic may share its name with the others
    name: str

    def covers(self, problem: Entry | Attempt) -> bool:
        if self.kind == "pattern":
            return self.name in problem.patterns
        return self.name == (problem.topic if self.kind == "topic" else problem.archetype)


class Strength(NamedTuple):
    tag: Tag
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


class Review(NamedTuple):
    today: date
    answers: int
    due: int
    streak: int
    overall: Strength
    weakest: list[str]
    patterns: list[Strength]  # the weakest first, as are the next two
    archetypes: list[Strength]
    topics: list[Strength]
    mistakes: list[Mistake]  # those made more than once, the commonest first
    confusions: list[str]  # from the drill of naming patterns
    activity: dict[date, int]  # answers on each day that had any
    load: dict[date, int]  # reviews on each of the seven days from today


def review(learner: Learner) -> Review:
    history, today, entries = learner.history, learner.today, learner.available()
    attempts = history.until(today)
    mastery, last_week = Mastery.of(history, today), Mastery.of(history, today - timedelta(WEEK))
    answers, paces = _answers(history.attempts), _paces(attempts[-WINDOW:])
    topics = {entry.topic for entry in entries if entry.topic}
    topics |= {tag.name for tag in answers if tag.kind == "topic"}

    def strength(tag: Tag, skill: Skill) -> Strength:
        then = None if tag.kind == "topic" else last_week.skill(tag.name)
        trend = skill.chance - then.chance if then and then.is_known and skill.is_known else None
        return Strength(tag, answers[tag], skill, trend, paces.get(tag))

    def ranked(kind: str, skills: dict[str, Skill]) -> list[Strength]:
        strengths = (strength(Tag(kind, name), skill) for name, skill in skills.items())
        return sorted(strengths, key=lambda each: each.skill.chance)

    load = coming_week(learner)
    return Review(
        today=today,
        answers=len(history.attempts),
        due=load[today],
        streak=history.streak(today),
        overall=strength(_EVERYTHING, mastery.skill(OVERALL)),
        weakest=mastery.weakest(),
        patterns=ranked("pattern", {name: mastery.skill(name) for name in PATTERNS}),
        archetypes=ranked("archetype", {name: mastery.skill(name) for name in ARCHETYPES}),
        topics=ranked("topic", mastery.topics(history, sorted(topics))),
        mistakes=recurring_mistakes(attempts),
        confusions=_confusions(history),
        activity=Counter([attempt.day for attempt in attempts]),
        load=load,
    )


def recurring_mistakes(attempts: list[Attempt]) -> list[Mistake]:
    named = [(attempt.mistake, attempt) for attempt in attempts[-WINDOW:] if attempt.mistake]
    times, latest = Counter(name for name, _ in named), dict(named)
    mistakes = (Mistake(name, times[name], latest[name]) for name in times if times[name] > 1)
    return nlargest(MOST_MISTAKES, mistakes, key=lambda mistake: (mistake.times, mistake.latest))


_EVERYTHING = Tag(OVERALL, OVERALL)


def _tags(patterns: tuple[str, ...], archetype: str | None, topic: str | None) -> list[Tag]:
    tags = [_EVERYTHING, *(Tag("pattern", name) for name in patterns)]
    others = {"archetype": archetype, "topic": topic}
    return tags + [Tag(kind, name) for kind, name in others.items() if name]


def _answers(attempts: Iterable[Attempt]) -> Counter[Tag]:
    answers: Counter[Tag] = Counter()
    for tagging, count in Counter([(a.patterns, a.archetype, a.topic) for a in attempts]).items():
        for tag in _tags(*tagging):
            answers[tag] += count
    return answers


def _paces(attempts: list[Attempt]) -> dict[Tag, float]:
    ratios = defaultdict(list)
    for attempt in attempts:
        if attempt.verdict == Verdict.CORRECT and facts_of(attempt.kind).is_timed:
            for tag in _tags(attempt.patterns, attempt.archetype, attempt.topic):
                ratios[tag].append(attempt.seconds / attempt.par_seconds)
    return {tag: median(each[-TIMED:]) for tag, each in ratios.items() if len(each) >= ENOUGH}


def _confusions(history: History) -> list[str]:
    return [str(confusion) for confusion in confusions(history)[:MOST_CONFUSIONS]]


def coming_week(learner: Learner) -> dict[date, int]:
    """The reviews on each day from today. Those put off from today count under tomorrow."""
    history, today, entries = learner.history, learner.today, learner.available()
    interview = interview_date(history, today)
    dates = Counter(
        review_date(entry.id, card, interview)
        for entry in entries
        if (card := history.card(entry.id, today))
    )
    load = {day: dates[day] for day in (today + timedelta(ahead) for ahead in range(WEEK))}
    load[today] = len(agenda(history, entries, today).due)
    load[today + timedelta(1)] += sum(n for day, n in dates.items() if day <= today) - load[today]
    return load
