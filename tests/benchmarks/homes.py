"""Data folders of the two sizes that the app is timed at."""

import random
from datetime import timedelta

from quizapp.bank.catalog import Catalog
from quizapp.bank.files.locations import BUILT_IN, problem_files, sets_folder
from quizapp.bank.variant import draw
from quizapp.progress.log import Log
from quizapp.study.clock import local_now
from quizapp.study.learner import Learner
from tests.progress.samples import answer


def add_copies(folder, count):
    """Of the built-in bank, so that with it there are `count` in all."""
    for copy in range(1, count):
        for file in problem_files(BUILT_IN):
            target = sets_folder(folder) / f"copy-{copy}" / file.name
            target.parent.mkdir(parents=True, exist_ok=True)
            text = file.read_text(encoding="utf-8").replace("set: core", f"set: copy-{copy}", 1)
            target.write_text(text, encoding="utf-8")


def make_home(folder, problems, answers):
    """Copies of the built-in bank up to at least `problems`, and 100 answers a day."""
    rng = random.Random(0)
    built_in = Catalog.installed(folder)
    add_copies(folder, -(-problems // len(built_in.entries)))
    entries = list(Catalog.installed(folder).entries.values())
    variants = {e.name: draw(built_in.problem(e.id), 0) for e in built_in.entries.values()}

    def one(number):
        entry, is_right = rng.choice(entries), rng.random() < 0.7
        variant = variants[entry.name]
        tags = ("title", "kind", "archetype", "patterns", "topic", "family", "difficulty")
        return answer(
            at=local_now() - timedelta(days=1 + number // 100, seconds=number % 100 * 60),
            problem=entry.id,
            **{name: getattr(entry, name) for name in (*tags, "par_seconds")},
            params=variant.written,
            question=variant.question,
            key=variant.answer,
            headline=variant.headline,
            verdict="correct" if is_right else "wrong",
            rating=3 if is_right else 1,
            mistake=None if is_right else f"mistake {rng.randrange(30)}",
            hints=0,
            seconds=entry.par_seconds * rng.uniform(0.3, 1.8),
            sitting=f"day-{number // 100}",
        )

    with Log(folder) as log:
        log.append(*(one(number) for number in reversed(range(answers))))
    with Learner(folder) as learner:
        return len(learner.catalog.entries), len(learner.history.attempts)
