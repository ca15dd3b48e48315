"""The coach against simpler ways to practise, on simulated learners.

Run as `python -m tests.benchmarks.coach`. Every figure is from simulation, not from people.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from quizapp.bank.catalog import Catalog
from quizapp.bank.tags import PATTERNS
from quizapp.progress.events import LessonRead, PartRecord, Plan, StepAnswer, Study
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.coach.coach import Coach, Pick, Reason
from quizapp.study.curriculum import Curriculum
from quizapp.study.history import History
from quizapp.study.rating import rate
from quizapp.study.roles import archetype_shares
from quizapp.study.skill.mastery import Mastery
from quizapp.study.time_spent import seconds_needed
from quizapp.study.track import Track
from quizapp.verdict import Verdict
from tests.benchmarks.coach_learners import (
    SUBJECTS,
    Changing,
    Steady,
    Strong,
    interview_score,
    puzzle_bank,
    subject_of,
)

START = datetime(2027, 1, 4, 18, tzinfo=UTC)
FIRST_ATTEMPTS = 60
DAYS, MINUTES = 21, 60
ROLES = (None, "quant", "data-science", "ml")
EXAMPLE_SECONDS, LESSON_SECONDS = 120, 300


def attempt(entry, at, *, right, seconds):
    verdict = Verdict.CORRECT if right else Verdict.WRONG
    pace = seconds / entry.par_seconds if entry.is_numeric else None
    return Attempt(
        time=at.timestamp(),
        id=f"{entry.id} {at}",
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


def take(pick, learner, history, now):
    """Act out one pick, and return the time at which it ends."""
    day = (now - START).days
    if pick.reason == Reason.LESSON:  # the learners' rules give a lesson no effect
        history.add([LessonRead(at=now, topic=pick.entry.topic)])
        return now + timedelta(seconds=LESSON_SECONDS)
    if pick.reason == Reason.STEPS:
        learner.read_solution(pick.entry, day)
        step = PartRecord(
            typed="", verdict="correct", key="", mistake=None, hints=0, seconds=0, notes=""
        )
        history.add(
            [StepAnswer(at=now, problem=pick.entry.id, sitting="", number=1, step=step, topic=None)]
        )
        return now + timedelta(seconds=pick.entry.par_seconds)
    if pick.reason == Reason.EXAMPLE:
        learner.read_solution(pick.entry, day)
        history.add([Study(at=now, problem=pick.entry.id)])
        return now + timedelta(seconds=EXAMPLE_SECONDS)
    right, seconds, reading = learner.answer(pick.entry, day)
    history.add_attempt(attempt(pick.entry, now, right=right, seconds=seconds))
    return now + timedelta(seconds=seconds + reading)


class RandomOrder:
    """The bank, shuffled once: plain breadth with no targeting."""

    def __init__(self, bank, random):
        self._unseen = random.sample(list(bank.entries.values()), len(bank.entries))

    def next(self, history, now, seconds_left):
        """Like the coach, it asks only what fits the time left."""
        for at, entry in enumerate(self._unseen):
            if seconds_needed(entry) <= seconds_left:
                return Pick(self._unseen.pop(at), Reason.NEW)
        return None


class FamilyBreadth(RandomOrder):
    """One story of every family in random order, then a second of each, and so on."""

    def __init__(self, bank, random):
        super().__init__(bank, random)
        met, rounds = Counter(), {}
        for entry in self._unseen:
            rounds[entry.id] = met[entry.family]
            met[entry.family] += 1
        self._unseen.sort(key=lambda entry: rounds[entry.id])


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
    entries = list(bank.entries.values())
    learner, random = Steady(seed, entries), Random(f"order {seed}")
    truth = min(PATTERNS, key=lambda pattern: learner.level(pattern, 0))
    drawn = random.sample(entries, 2 * FIRST_ATTEMPTS)
    answers = [(subject_of(entry), learner.answer(entry, 0)[0]) for entry in drawn]

    coach, history, now = Coach(bank, entries, random), History(), START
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


def plan_for(role):
    return Plan(at=START, interview=study_day(START) + timedelta(DAYS), minutes=MINUTES, role=role)


def prepare(learner, role, chooser_for_the_day):
    """The learner's history after three weeks, and the share of the minutes that was used."""
    history, used = History(), []
    history.add([plan_for(role)])
    for day in range(DAYS):
        now = start = START + timedelta(day)
        end, chooser = now + timedelta(minutes=MINUTES), chooser_for_the_day()
        while now < end:
            pick = chooser.next(history, now, seconds_left=(end - now).total_seconds())
            if pick is None:
                break
            now = take(pick, learner, history, now)
        used.append((now - start) / (end - start))
    return history, fmean(used)


def coach_for(bank, role, random):
    left_out = Track.of(plan_for(role), bank).left_out
    entries = [entry for entry in bank.entries.values() if entry.topic not in left_out]
    return lambda: Coach(bank, entries, random)


def interview(seed, bank):
    """The same changing learner, prepared in each of three ways."""
    role, random = ROLES[seed % len(ROLES)], Random(f"order {seed}")
    entries, shares = list(bank.entries.values()), archetype_shares(role)
    shuffled, families = RandomOrder(bank, random), FamilyBreadth(bank, random)
    choosers = {
        "coach": coach_for(bank, role, random),
        "random order": lambda: shuffled,
        "one of each family": lambda: families,
    }
    learners = {name: Changing(seed, entries) for name in choosers}
    runs = {name: prepare(learners[name], role, chooser) for name, chooser in choosers.items()}
    unprepared = interview_score(Changing(seed, entries), entries, DAYS, shares)
    gains = {n: interview_score(x, entries, DAYS, shares) - unprepared for n, x in learners.items()}
    history = runs["coach"][0]
    mastery = Mastery.of(history, study_day(START) + timedelta(DAYS))
    firsts = [attempts[0] for attempts in history.by_problem.values()]
    return {
        "Score with no practice": unprepared,
        **{f"Gain with {name}": gain for name, gain in gains.items()},
        **{f"Coach minus {name}": gains["coach"] - gains[name] for name in list(gains)[1:]},
        **{f"Daily minutes used, {name}": used for name, (_, used) in runs.items()},
        "Coach's questions that were new": len(firsts) / len(history.attempts),
        "  and right at first sight": fmean(not first.missed for first in firsts),
        "  and of difficulty 1 or 2": fmean(first.difficulty <= 2 for first in firsts),
        "The bank's, of difficulty 1 or 2": fmean(entry.difficulty <= 2 for entry in entries),
        "80% intervals cover the truth": covered(mastery, learners["coach"], SUBJECTS, DAYS),
    }


def time_use(seed, bank):
    """What a strong learner's three weeks are spent on."""
    role, random = ROLES[seed % len(ROLES)], Random(f"order {seed}")
    history, _ = prepare(Strong(seed, bank), role, coach_for(bank, role, random))
    attempts, repeats, needless = history.attempts, defaultdict(list), 0
    for each in attempts:
        earlier = [other for other in history.by_problem[each.problem] if other < each]
        repeats[each.day].append(bool(earlier))
        needless += bool(earlier) and not any(other.missed for other in earlier)
    core = Track.of(plan_for(role), bank).core
    offered = {entry.topic for entry in bank.entries.values()}.intersection(core)
    return {
        "Questions that were new": len(history.by_problem) / len(attempts),
        "Repeats of a problem never missed": needless / len(attempts),
        "Share of the bank met": len(history.by_problem) / len(bank.entries),
        "Met every core topic": offered <= history.topics_met(),
        "Days over half repeats, but the last 3": fmean(
            fmean(day) > 0.5 for day in list(repeats.values())[:-3]
        ),
        "At difficulty 4 within six questions": any(a.difficulty >= 4 for a in attempts[:6]),
    }


def built_in_bank():
    with tempfile.TemporaryDirectory() as empty:
        catalog = Catalog.installed(Path(empty))
    return Curriculum(catalog.entries.values(), catalog.topics)


def report(heading, trials):
    print(f"\n{heading}")
    for name in trials[0]:
        values = [float(trial[name]) for trial in trials]
        error = stdev(values) / len(values) ** 0.5
        print(f"  {name:<42}{fmean(values):7.1%} ± {error:.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200, help="and ten times as many steady")
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from 100000")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.learners)
    steady = range(options.first_seed, options.first_seed + 10 * options.learners)
    print("Simulation: mean ± standard error")
    puzzles, bank = Curriculum(puzzle_bank(), {}), built_in_bank()
    report(f"{len(steady):,} steady learners", [diagnosis(seed, puzzles) for seed in steady])
    weeks = f"over {DAYS} days of {MINUTES} minutes on the built-in bank"
    report(f"{len(seeds):,} strong learners, {weeks}", [time_use(seed, bank) for seed in seeds])
    report(f"{len(seeds):,} who learn and forget, {weeks}", [interview(s, bank) for s in seeds])


if __name__ == "__main__":
    main()
