"""A history with no log behind it, and sittings with the coach on top of it."""

from datetime import timedelta
from random import Random

from quizapp.progress.events import Plan, Study, new_id
from quizapp.study.clock import study_day
from quizapp.study.coach.coach import Coach, Reason
from quizapp.study.history import History
from quizapp.study.skill.mastery import Mastery
from tests.benchmarks.coach import START, attempt


class Pupil:
    def __init__(self):
        self.history = History()
        self.now = START

    @property
    def today(self):
        return study_day(self.now)

    def wait(self, **length):
        self.now += timedelta(**length)

    def answer(self, entry, right=True, **changes):
        self.wait(seconds=entry.par_seconds)
        made = attempt(entry, self.now, right=right, seconds=entry.par_seconds)
        self.history.add_attempt(made._replace(id=new_id(), **changes))
        self.wait(seconds=30 if right else 90)

    def plan(self, days=None, minutes=None, role=None):
        interview = None if days is None else self.today + timedelta(days)
        self.history.add([Plan(at=self.now, interview=interview, minutes=minutes, role=role)])

    def skill(self, tag):
        return Mastery.of(self.history, self.today).skill(tag)

    def sit(self, bank, questions=100, knows=lambda entry: True, minutes=None, seed=0, **options):
        """The steps of one sitting."""
        coach, steps, start = Coach(bank, Random(seed), **options), [], self.now
        while len(steps) < questions:
            left = minutes and 60 * minutes - (self.now - start).total_seconds()
            if not (step := coach.next(self.history, self.now, seconds_left=left)):
                break
            steps.append(step)
            if step.reason == Reason.TEACH:
                self.history.add([Study(at=self.now, problem=step.entry.id)])
                self.wait(seconds=90)
            else:
                self.answer(step.entry, knows(step.entry))
        return steps

    def next_evening(self, days=1):
        self.now = START + timedelta((self.today - START.date()).days + days)
