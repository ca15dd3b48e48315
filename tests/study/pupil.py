"""A history with no log behind it, and sittings with the coach on top of it."""

from datetime import date, timedelta
from random import Random

from quizapp.progress.events import LessonRead, Plan, Study, new_id
from quizapp.study.clock import study_day
from quizapp.study.coach.coach import Coach, Reason
from quizapp.study.curriculum import Curriculum
from quizapp.study.history import History
from quizapp.study.schedule import Schedule
from quizapp.study.skill.mastery import Mastery
from tests.benchmarks.coach import START, attempt


class Pupil:
    def __init__(self, *topics):
        self.topics = {topic.name: topic for topic in topics}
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

    def plan(self, days=None, minutes=None, role=None, **others):
        interview = None if days is None else self.today + timedelta(days)
        self.history.add(
            [Plan(at=self.now, interview=interview, minutes=minutes, role=role, **others)]
        )

    def schedule(self, bank):
        return Schedule(self.history, Curriculum(bank, self.topics), self.today)

    def next_review(self, bank, entry):
        """In how many days, and through which problem."""
        schedule = self.schedule(bank)
        unit = schedule.curriculum.units[entry.id].problems
        [review] = [r for r in schedule.reviews(bank, date.max) if r.entry.id in unit]
        assert review.day == schedule.next_review(entry.id, ())
        return (review.day - self.today).days, review.entry

    def skill(self, tag):
        return Mastery.of(self.history, self.today).skill(tag)

    def sit(self, bank, questions=100, knows=lambda entry: True, minutes=None, seed=0, only=None):
        """The picks of one sitting, on all of the bank or `only` some of it."""
        coach, picks, start = (
            Coach(Curriculum(bank, self.topics), only or bank, Random(seed), bank),
            [],
            self.now,
        )
        while len(picks) < questions:
            left = minutes and 60 * minutes - (self.now - start).total_seconds()
            if not (pick := coach.next(self.history, self.now, seconds_left=left)):
                break
            picks.append(pick)
            if pick.reason == Reason.LESSON:
                self.history.add([LessonRead(at=self.now, topic=pick.entry.topic)])
                self.wait(seconds=90)
            elif pick.reason == Reason.STEPS:
                self.wait(seconds=90)
            elif pick.reason == Reason.EXAMPLE:
                self.history.add([Study(at=self.now, problem=pick.entry.id)])
                self.wait(seconds=90)
            else:
                self.answer(pick.entry, knows(pick.entry))
        return picks

    def next_evening(self, days=1):
        self.now = START + timedelta((self.today - START.date()).days + days)
