"""Skill at each pattern, archetype and topic, and how sure the estimate is.

The log odds of solving a problem are the sum of the learner's overall level, an offset for its
archetype, one for its patterns, its ease, and noise of its own. All but the ease drift over time.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import deepcopy
from datetime import date
from functools import cache
from math import exp, pi, sqrt
from typing import NamedTuple

from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.attempt import Attempt
from quizapp.study.history import History
from quizapp.study.skill.evidence import Evidence, weigh
from quizapp.study.skill.logistic_filter import Belief, Loadings

OVERALL = "overall"
# The patterns speak for the puzzles, so these cover the ground once.
SUBJECTS = (*PATTERNS, *(name for name in ARCHETYPES if name != "puzzle"))

# Variances, in log odds.
PRIOR = {OVERALL: 0.7**2} | dict.fromkeys(SUBJECTS, 0.67**2) | {"puzzle": 0.2**2}
TOPIC_PRIOR = 0.9**2
PROBLEM_NOISE = 0.5**2
OVERALL_DRIFT = 0.0002  # with each new problem; a repeat moves the skill less
TAG_DRIFT = 0.002

SKILL_HALF_LIFE = 730  # in days: a skill has a correlation of 0.7 with itself a year later
EVIDENCE_HALF_LIFE = 120  # in days: old answers stop being enough to judge by
WINDOW = 3000  # answers in all
TAG_WINDOW = 60  # of those, for each tag; earlier ones are out of date
TOPIC_WINDOW = 30
ENOUGH = 4  # unaided answers at first sight, or their worth in others
Z_80 = 1.2816  # an 80% interval is this many standard deviations each way
Z_PROBABLY = 0.8416  # four chances in five

# Averaging over a problem's own noise flattens the logistic curve by about this much.
_FLATTENING = sqrt(1 + pi * PROBLEM_NOISE / 8)


class Skill(NamedTuple):
    """The chance of solving an unseen problem of middle difficulty, with its 80% interval."""

    chance: float
    low: float
    high: float
    evidence: float

    @classmethod
    def of(cls, mean: float, variance: float, evidence: float) -> "Skill":
        reach = Z_80 * sqrt(variance)
        log_odds = (mean, mean - reach, mean + reach)
        chance, low, high = (1 / (1 + exp(-x / _FLATTENING)) for x in log_odds)
        return cls(chance, low, high, evidence)

    @property
    def is_known(self) -> bool:
        return self.evidence >= ENOUGH


class Gap(NamedTuple):
    """How far a subject is below the learner's average, in log odds."""

    mean: float
    sd: float

    @property
    def is_probable(self) -> bool:
        return self.mean > Z_PROBABLY * self.sd


class TopicFit(NamedTuple):
    skill: Skill
    gap: Gap


class _Tracker:
    """A belief that fades as the days pass, and the weight of evidence behind each of its parts."""

    def __init__(self, prior: dict[str, float]) -> None:
        self.belief = Belief(prior)
        self.evidence: defaultdict[str, float] = defaultdict(float)
        self.day: date | None = None

    def advance_to(self, day: date) -> None:
        if self.day and day > self.day:
            days = (day - self.day).days
            self.belief.fade(0.5 ** (days / SKILL_HALF_LIFE))
            kept = 0.5 ** (days / EVIDENCE_HALF_LIFE)
            for name in self.evidence:
                self.evidence[name] *= kept
        self.day = max(day, self.day or day)

    def observe(self, evidence: Evidence, loadings: Loadings, level: float = 0) -> None:
        self.advance_to(evidence.attempt.day)
        for name in loadings:
            drift = OVERALL_DRIFT if name in (OVERALL, "puzzle") else TAG_DRIFT
            self.belief.drift(name, drift * evidence.novelty)
            self.evidence[name] += evidence.novelty
        self.belief.observe(
            loadings,
            offset=level + evidence.ease,
            noise=PROBLEM_NOISE,
            guess=evidence.guess,
            slip=evidence.slip,
            right=evidence.weight * evidence.credit,
            wrong=evidence.weight * (1 - evidence.credit),
        )


class Mastery:
    """Of the patterns and archetypes. It is quick to keep up to date during a sitting."""

    def __init__(self) -> None:
        self._tracker = _Tracker(PRIOR)
        self._taken: Sequence[Attempt] = ()
        self._topics: dict[str | None, _Tracker] | None = None

    @classmethod
    def of(cls, history: History, today: date) -> "Mastery":
        """Callers share it until the history changes, so it must not be caught up."""
        _finish(cls.fitting(history, today))
        mastery: Mastery = history.fits[today]
        return mastery

    @classmethod
    def fitting(cls, history: History, today: date, *, topics: bool = False) -> Iterator[None]:
        """The work of `of`, and of its `topics`, in short steps. It ends if the history changes."""
        fits = history.fits

        def steps() -> Iterator[None]:
            if today not in fits:
                yield from (mastery := cls())._taking_in(history, today)
                fits.setdefault(today, mastery)
            if topics:
                yield from fits[today]._fitting_topics(history)

        for _ in steps():
            yield
            if history.fits is not fits:
                return

    def must_start_afresh(self, history: History, today: date) -> bool:
        """At first, and after an undo or another machine's answers."""
        return not self._taken or history.until(today)[: len(self._taken)] != self._taken

    def catch_up(self, history: History, today: date) -> None:
        if self.must_start_afresh(history, today):
            fitted = Mastery.of(history, today)
            self._tracker, self._taken = deepcopy(fitted._tracker), fitted._taken
        _finish(self._taking_in(history, today))

    def _taking_in(self, history: History, today: date) -> Iterator[None]:
        attempts = history.until(today)
        untaken = attempts[len(self._taken) :]
        latest = _latest(untaken, TAG_WINDOW, lambda a: a.patterns[:1] or a.archetype)
        for evidence in weigh(history, latest):
            attempt = evidence.attempt
            self._tracker.observe(evidence, _loadings(attempt.archetype, attempt.patterns))
            yield
        self._tracker.advance_to(today)
        self._taken, self._topics = attempts, None

    def skill(self, tag: str) -> Skill:
        """Of a pattern, an archetype or `OVERALL`."""
        belief, loadings = self._tracker.belief, _typical(tag)
        evidence = self._tracker.evidence[tag]
        return Skill.of(belief.mean(loadings), belief.variance(loadings), evidence)

    def above_average(self, archetype: str | None, patterns: tuple[str, ...]) -> float:
        """How much easier these tags make a problem for the learner, in log odds."""
        belief = self._tracker.belief
        return belief.mean(_loadings(archetype, patterns)) - belief.mean(_typical(OVERALL))

    def gap(self, tag: str) -> Gap:
        belief, loadings = self._tracker.belief, _shortfall(tag)
        return Gap(belief.mean(loadings), sqrt(belief.variance(loadings)))

    def unmet(self) -> set[str]:
        """The patterns and archetypes with no recent answer."""
        return {tag for tag in (*PATTERNS, *ARCHETYPES) if not self._tracker.evidence[tag]}

    def topics(self, history: History, names: Sequence[str]) -> dict[str, TopicFit]:
        """Topics overlap the other tags, so each is fitted alone, around the overall level."""
        _finish(self._fitting_topics(history))
        assert self._topics is not None
        level, fits = self._tracker.belief.mean(_typical(OVERALL)), {}
        for name in names:
            tracker = self._topics[name]
            tracker.advance_to(self._tracker.day or date.min)
            mean = tracker.belief.mean({"topic": 1})
            variance = tracker.belief.variance({"topic": 1})
            skill = Skill.of(level + mean, variance, tracker.evidence["topic"])
            fits[name] = TopicFit(skill, Gap(-mean, sqrt(variance)))
        return fits

    def _fitting_topics(self, history: History) -> Iterator[None]:
        if self._topics is not None:
            return
        level = self._tracker.belief.mean(_typical(OVERALL))
        trackers: dict[str | None, _Tracker] = defaultdict(lambda: _Tracker({"topic": TOPIC_PRIOR}))
        latest = _latest(self._taken, TOPIC_WINDOW, lambda attempt: attempt.topic)
        for evidence in weigh(history, latest):
            trackers[evidence.attempt.topic].observe(evidence, {"topic": 1}, level)
            yield
        self._topics = trackers


def _finish(steps: Iterator[None]) -> None:
    deque(steps, maxlen=0)


def _latest(
    attempts: Sequence[Attempt], most: int, tag: Callable[[Attempt], Hashable]
) -> list[Attempt]:
    counts: defaultdict[Hashable, int] = defaultdict(int)
    kept = []
    for attempt in reversed(attempts[-WINDOW:]):
        counts[name := tag(attempt)] += 1
        if counts[name] <= most:
            kept.append(attempt)
    return kept[::-1]


@cache
def _loadings(archetype: str | None, patterns: tuple[str, ...]) -> Loadings:
    """The first pattern is the most natural, and counts twice as much as each other."""
    known = [pattern for pattern in patterns if pattern in PATTERNS]
    loadings = {name: (1 + (name == known[0])) / (len(known) + 1) for name in known}
    archetype = archetype or ("puzzle" if known else None)
    return loadings | {OVERALL: 1} | ({archetype: 1} if archetype in ARCHETYPES else {})


@cache
def _typical(tag: str) -> Loadings:
    """The loadings of a typical problem with this tag."""
    if tag in SUBJECTS:
        return _loadings(None, (tag,)) if tag in PATTERNS else _loadings(tag, ())
    parts = [_typical(part) for part in (PATTERNS if tag == "puzzle" else SUBJECTS)]
    return {name: sum(part.get(name, 0) for part in parts) / len(parts) for name in PRIOR}


@cache
def _shortfall(tag: str) -> Loadings:
    return {name: _typical(OVERALL)[name] - _typical(tag).get(name, 0) for name in PRIOR}
