"""The coach against simpler ways to practise, on simulated learners.

Run as `python -m tests.benchmarks.coach`. Every figure is from simulation, not from people.
"""

import argparse
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from quizapp.bank.tags import PATTERNS
from quizapp.progress.events import Plan, Study
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.coach.agenda import agenda
from quizapp.study.coach.coach import Coach, Reason, Step
from quizapp.study.history import History
from quizapp.study.rating import rate
from quizapp.study.roles import archetype_shares
from quizapp.study.skill.mastery import Mastery
from tests.benchmarks.coach_learners import (
    SUBJECTS,
    Changing,
    Steady,
    interview_score,
    mixed_bank,
    puzzle_bank,
    subject_of,
)

START = datetime(2027, 1, 4, 18, tzinfo=UTC)
FIRST_ATTEMPTS = 60
DAYS, MINUTES = 21, 45
ROLES = (None, "quant", "data-science", "ml")
LESSON_SECONDS = 120


def attempt(entry, at, *, right, seconds):
    verdict = "correct" if right else "wrong"
    pace = seconds / entry.par_seconds if entry.is_numeric else None
    return Attempt(
        time=at.timestamp(),
        id=entry.id,
        day=study_day(at),
        problem=entry.id,
        kind=entry.kind,
        archetype=entry.archetype,
        patterns=entry.patterns,
        topic=entry.topic,
        family=entry.family,
        difficulty=entry.difficulty,
        par_seconds=entry.par_seconds,
        seconds=seconds,
        verdict=verdict,
        rating=rate(verdict, helped=False, pace=pace),
        hints=0,
        mistake=None,
        mode="practice",
        sitting="",
    )


def take(step, learner, history, now):
    """Act out one step, and return the time at which it ends."""
    day = (now - START).days
    if step.reason == Reason.TEACH:
        learner.read_solution(step.entry, day)
        history.add([Study(at=now, problem=step.entry.id)])
        return now + timedelta(seconds=LESSON_SECONDS)
    right, seconds, reading = learner.answer(step.entry, day)
    history.add_attempt(attempt(step.entry, now, right=right, seconds=seconds))
    return now + timedelta(seconds=seconds + reading)


class RandomOrder:
    """The bank, shuffled once."""

    def __init__(self, bank, random):
        self._unseen = random.sample(bank, len(bank))

    def next(self, history, now, seconds_left):
        return Step(self._unseen.pop(), Reason.NEW)


class PlainFsrs(RandomOrder):
    """Whatever is due, the longest overdue first, and then the shuffled bank."""

    def __init__(self, bank, random):
        super().__init__(bank, random)
        self._entries = {entry.id: entry for entry in bank}
        self._day, self._due = None, []

    def next(self, history, now, seconds_left):
        if self._day != (today := study_day(now)):
            dates = ((history.card(problem, today).due, problem) for problem in history.by_problem)
            self._day, self._due = today, sorted(each for each in dates if each[0] <= today)
        if self._due:
            return Step(self._entries[self._due.pop(0)[1]], Reason.REVIEW)
        return super().next(history, now, seconds_left)


def covered(mastery, learner, subjects, day):
    skills = {subject: mastery.skill(subject) for subject in subjects}
    return fmean(s.low <= learner.skill(name, day) <= s.high for name, s in skills.items())


def lowest_accuracy(answers, random):
    marks = defaultdict(list)
    for pattern, right in answers:
        marks[pattern].append(right)
    return min(marks, key=lambda pattern: (fmean(marks[pattern]), random.random()))


def diagnosis(seed, bank):
    """A steady learner's first attempts. Repeats are ruled out, so that the counts are equal."""
    learner, random = Steady(seed, bank), Random(f"order {seed}")
    truth = min(PATTERNS, key=lambda pattern: learner.level(pattern, 0))
    drawn = random.sample(bank, 2 * FIRST_ATTEMPTS)
    answers = [(subject_of(entry), learner.answer(entry, 0)[0]) for entry in drawn]

    coach, history, now = Coach(bank, random), History(), START
    for _ in range(FIRST_ATTEMPTS):
        now = take(coach.next(history, now, skipped=history.by_problem), learner, history, now)
    mastery = Mastery.of(history, study_day(now))
    asked = [each.patterns[0] for each in history.attempts]
    counts = Counter(asked)
    return {
        "Names the weakest: coach, 60 answers": min(PATTERNS, key=mastery.skill) == truth,
        "  raw accuracy, 60 at random": lowest_accuracy(answers[:FIRST_ATTEMPTS], random) == truth,
        "  raw accuracy, 120 at random": lowest_accuracy(answers, random) == truth,
        "80% intervals cover the truth": covered(mastery, learner, PATTERNS, 0),
        "Answers that were right": fmean(not each.missed for each in history.attempts),
        "Share of the most asked pattern": max(counts.values()) / len(asked),
        "Share of the least asked pattern": min(counts[p] for p in PATTERNS) / len(asked),
        "Same pattern twice running": fmean(a == b for a, b in pairwise(asked)),
    }


def prepare(seed, bank, role, chooser_for_the_day):
    """The learner and their history after three weeks, and the minutes that a day took."""
    learner, history, minutes = Changing(seed, bank), History(), []
    interview = study_day(START) + timedelta(DAYS)
    history.add([Plan(at=START, interview=interview, minutes=MINUTES, role=role)])
    for day in range(DAYS):
        now = start = START + timedelta(day)
        end = now + timedelta(minutes=agenda(history, (), study_day(now)).minutes_left)
        chooser = chooser_for_the_day()
        while now < end:
            step = chooser.next(history, now, seconds_left=(end - now).total_seconds())
            if step is None:
                break
            now = take(step, learner, history, now)
        minutes.append((now - start).total_seconds() / 60)
    return learner, history, fmean(minutes)


def interview(seed, bank):
    """The same changing learner, prepared in each of three ways."""
    role, random = ROLES[seed % len(ROLES)], Random(f"order {seed}")
    shares = archetype_shares(role)
    shuffled, fsrs = RandomOrder(bank, random), PlainFsrs(bank, random)
    runs = {
        "coach": prepare(seed, bank, role, lambda: Coach(bank, random)),
        "random order": prepare(seed, bank, role, lambda: shuffled),
        "plain FSRS": prepare(seed, bank, role, lambda: fsrs),
    }
    scores = {name: interview_score(run[0], bank, DAYS, shares) for name, run in runs.items()}
    learner, history, _ = runs["coach"]
    mastery = Mastery.of(history, study_day(START) + timedelta(DAYS))
    firsts = [attempts[0] for attempts in history.by_problem.values()]
    return {
        "Score with no practice": interview_score(Changing(seed, bank), bank, DAYS, shares),
        **{f"Score with {name}": score for name, score in scores.items()},
        "Coach minus random order": scores["coach"] - scores["random order"],
        "Coach minus plain FSRS": scores["coach"] - scores["plain FSRS"],
        **{f"Daily minutes used, {name}": run[2] / MINUTES for name, run in runs.items()},
        "Coach's questions that were new": len(firsts) / len(history.attempts),
        "  and right at first sight": fmean(not first.missed for first in firsts),
        "80% intervals cover the truth": covered(mastery, learner, SUBJECTS, DAYS),
    }


def report(heading, trials):
    print(f"\n{heading}")
    for name in trials[0]:
        values = [float(trial[name]) for trial in trials]
        error = stdev(values) / len(values) ** 0.5
        print(f"  {name:<40}{fmean(values):7.1%} ± {error:.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=400, help="report on 2000 or more")
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from 100000")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.learners)
    print(f"Simulation of {len(seeds):,} learners of each kind: mean ± standard error")
    puzzles, mixed = puzzle_bank(), mixed_bank()
    report("Steady learners, seven patterns", [diagnosis(seed, puzzles) for seed in seeds])
    report(
        f"Learners who learn and forget, after {DAYS} days of {MINUTES} minutes",
        [interview(seed, mixed) for seed in seeds],
    )


if __name__ == "__main__":
    main()
