"""When each unit of review is next due, and through which of its problems."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from quizapp.bank.entry import Entry
from quizapp.study.attempt import Attempt
from quizapp.study.cards import Card
from quizapp.study.curriculum import Curriculum, Unit
from quizapp.study.history import FORGOTTEN, History
from quizapp.study.plan import interview_date

LAST_REVIEW_DAYS = 5  # before the interview; reviews that would come too late are spread over these
# Each harder problem solved puts off its prerequisites' reviews, by a share of their gap.
CREDIT = 0.1
MOST_CREDIT = 0.5
RECENT = 300  # first-sight answers that can earn it
# A problem missed this often in a row has had its steps, lesson and worked example. It rests
# between tries, so that it does not take a share of every day.
STUCK = 6
STUCK_REST = timedelta(days=5)

_DAY = timedelta(days=1)


class Review(NamedTuple):
    day: date
    entry: Entry
    card: Card


class Schedule:
    """A view of the history on one day. It is cheap to make, and is not kept up to date."""

    def __init__(self, history: History, curriculum: Curriculum, today: date) -> None:
        self.history = history
        self.curriculum = curriculum
        self.today = today
        self._interview = interview_date(history, today)

    def card(self, problem: str) -> Card | None:
        """Of the problem's unit. None while that is new, or if the problem has been removed."""
        unit = self.curriculum.units.get(problem)
        return self.history.card(unit, self.today) if unit else None

    def next_review(self, problem: str, suspended: Collection[str]) -> date | None:
        """Of the problem or, once it is solved, of its family. Its siblings' misses stand apart."""
        if not (card := self.card(problem)):
            return None
        unit = self.curriculum.units[problem]
        offered = {problem, *set(unit.problems).difference(suspended, card.unsolved)}
        review = self._review(unit, card, offered)
        is_done_today = any(
            each.day == self.today for each in self.history.by_problem.get(problem, ())
        )
        return review and max(review.day, self.today + _DAY if is_done_today else date.min)

    def reviews(self, entries: Iterable[Entry], until: date) -> list[Review]:
        """Those that fall due by `until`, through one of `entries`. The most pressing first."""
        offered, units = {entry.id for entry in entries}, self.curriculum.units
        # A family whose answered problems are all filtered out can still be due.
        met = {units[problem] for problem in self.history.by_problem if problem in units}
        is_near = self._interview and (self._interview - until).days <= LAST_REVIEW_DAYS
        found = [
            review
            for unit in met
            if (card := self.history.card(unit, self.today))
            and (card.due <= until or card.unsolved or is_near)
            and (review := self._review(unit, card, offered))
            and review.day <= until
        ]
        return sorted(found, key=lambda each: (-each.card.fadedness(self.today), each.entry.id))

    def _review(self, unit: Unit, card: Card, offered: Collection[str]) -> Review | None:
        entries, answered = self.curriculum.entries, self.history.by_problem
        for problem in card.unsolved:
            if problem in offered:
                missed_on = min(answered[problem][-1].day, card.last_seen)
                return Review(self._retry_day(problem, missed_on), entries[problem], card)
        stories = [entries[problem] for problem in unit.problems if problem in offered]
        if not stories:
            return None
        day = self._due(unit, card)
        if not unit.is_family:
            return Review(day, stories[0], card)
        if sibling := self._unseen_sibling(unit, card, stories):
            return Review(day, sibling, card)
        seen = [(_worth_repeating(answered[e.id]), e) for e in stories if e.id in answered]
        if not seen:
            return None
        earliest, entry = min(seen)
        return Review(max(day, earliest), entry, card)

    def _retry_day(self, problem: str, missed_on: date) -> date:
        latest = self.history.by_problem[problem][-STUCK:]
        is_stuck = len(latest) == STUCK and all(attempt.missed for attempt in latest)
        return missed_on + (STUCK_REST if is_stuck else _DAY)

    def _unseen_sibling(self, unit: Unit, card: Card, stories: list[Entry]) -> Entry | None:
        """As hard as the hardest met so far, or after a lapse easier. Never two levels harder."""
        entries, answered = self.curriculum.entries, self.history.by_problem
        hardest = max(entries[p].difficulty for p in unit.problems if p in answered)
        ideal = hardest - card.is_lapsed
        unseen = [e for e in stories if e.id not in answered and e.difficulty <= hardest + 1]
        return min(unseen, key=lambda e: (abs(e.difficulty - ideal), e.difficulty), default=None)

    def _due(self, unit: Unit, card: Card) -> date:
        """FSRS's date, put off by credit from harder work, and brought before the interview."""
        due = card.due + self._credit(unit, card) * (card.due - card.last_seen)
        interview = self._interview
        if interview is None or due < interview or (unit.is_family and not card.was_missed):
            return due
        gap = (interview - card.last_seen).days
        had_last_review = gap <= LAST_REVIEW_DAYS and card.last_seen > card.first_seen
        if gap < 2 or (had_last_review and not card.is_lapsed):
            return due
        # The checksum spreads the load, and gives the same day on every machine.
        spread = crc32(unit.problems[0].encode()) % min(LAST_REVIEW_DAYS, gap // 2)
        return interview - timedelta(1 + spread)

    def _credit(self, unit: Unit, card: Card) -> float:
        first = self.curriculum.entries[unit.problems[0]]
        harder = self._solved_by_prerequisite.get(first.topic or "")
        if card.is_lapsed or not (unit.is_family and harder):
            return 0
        easiest = min(self.curriculum.entries[problem].difficulty for problem in unit.problems)
        solved = sum(each.day > card.last_seen and each.difficulty > easiest for each in harder)
        return min(MOST_CREDIT, CREDIT * solved)

    @cached_property
    def _solved_by_prerequisite(self) -> dict[str, list[Attempt]]:
        """Recent unaided first-sight successes, listed under each topic that they build on."""
        solved = defaultdict(list)
        for attempt in self.history.first_sights()[-RECENT:]:
            if attempt.is_unaided:
                for topic in self.curriculum.needs(attempt.topic):
                    solved[topic].append(attempt)
        return solved


def _worth_repeating(attempts: Sequence[Attempt]) -> date:
    """From when a story may be asked again: at once if it was a struggle, else once forgotten."""
    last = attempts[-1].day
    struggled = any(not attempt.is_unaided for attempt in attempts[-3:] if attempt.day == last)
    return last if struggled else last + FORGOTTEN
