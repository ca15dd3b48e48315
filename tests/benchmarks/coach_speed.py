"""How long the coach takes with 5,000 problems and 30,000 answers.

Run as `python -m tests.benchmarks.coach_speed`.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from random import Random

from quizapp.progress.events import Plan, new_id
from quizapp.study.agenda import agenda
from quizapp.study.coach import Coach
from quizapp.study.learner import Learner
from quizapp.study.mastery import weakest
from quizapp.study.review import review
from quizapp.tui.app import QuizApp
from tests.benchmarks.coach_learners import SUBJECTS, problem
from tests.progress.samples import answer

PROBLEMS, ANSWERS, DAYS = 5000, 30_000, 600


def fill(folder):
    random = Random(0)
    bank = [problem(n, SUBJECTS[n % len(SUBJECTS)], random.randint(1, 5)) for n in range(PROBLEMS)]
    (folder / "sets" / "big").mkdir(parents=True)
    (folder / "sets" / "big" / "big.yaml").write_text(
        "".join(
            f"- {{id: {e.name}, question: Q?, answer: 1, archetype: {e.archetype},"
            f" topic: {e.topic}, patterns: [{','.join(e.patterns)}], family: {e.family},"
            f" difficulty: {e.difficulty}}}\n"
            for e in bank
        )
    )
    with Learner(folder) as learner:
        events = []
        for number in range(ANSWERS):
            entry, right = random.choice(bank[: PROBLEMS * 4 // 5]), random.random() < 0.7
            tags = ("archetype", "patterns", "topic", "family", "difficulty", "par_seconds")
            events.append(
                answer(
                    id=new_id(),
                    at=learner.now() - timedelta(DAYS * (1 - number / ANSWERS)),
                    problem=f"big/{entry.name}",
                    verdict="correct" if right else "wrong",
                    mistake=None if right else f"mistake {random.randrange(40)}",
                    rating=3 if right else 1,
                    hints=0,
                    **{name: getattr(entry, name) for name in tags},
                )
            )
        learner.log.merge(events)
        learner.catch_up()


def best(action, times=5):
    """In milliseconds."""
    durations = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        durations.append(time.perf_counter() - start)
    return 1000 * min(durations)


async def open_review(learner):
    async with QuizApp(learner).run_test() as pilot:
        await pilot.pause(2)  # for the app to warm up
        start = time.perf_counter()
        pilot.app.action_go("review")
        while not pilot.app.screen.query("OptionList") or not pilot.app.screen._subjects:
            await asyncio.sleep(0.002)
        return 1000 * (time.perf_counter() - start)


def measure(folder, learner):
    history, today, now, entries = (
        learner.history,
        learner.today,
        learner.now(),
        learner.available(),
    )
    due, answered = agenda(history, entries, today).due, history.by_problem
    coach = Coach(entries, Random(0))
    command = [sys.executable, "-m", "quizapp", "stats"]
    env = os.environ | {"QUIZAPP_HOME": str(folder)}
    yield "agenda", best(lambda: agenda(history, entries, today))
    yield f"Coach.next, {len(due):,} due", best(lambda: coach.next(history, now))
    yield "Coach.next, new", best(lambda: coach.next(history, now, skipped=answered))
    yield (
        "Coach.next, a sitting's first new",
        best(lambda: Coach(entries, Random(0)).next(history, now, skipped=answered)),
    )
    yield "weakest", best(lambda: weakest(history, today))
    yield "review figures", best(lambda: review(learner))
    yield "review screen", asyncio.run(open_review(learner))
    yield (
        "quizapp stats",
        best(lambda: subprocess.run(command, env=env, capture_output=True, check=True)),
    )
    learner.decide(Plan(at=now, interview=today + timedelta(4), minutes=45, role=None))
    yield "agenda, four days to go", best(lambda: agenda(history, entries, today))


def main():
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name))
        with Learner(folder) as learner:
            for what, milliseconds in measure(folder, learner):
                print(f"{what:<36}{milliseconds:7.1f} ms")


if __name__ == "__main__":
    main()
