"""Each problem's status for the learner, and the Library's search."""

from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.search import MOST_LESSONS, Search
from quizapp.bank.topics import Topic
from quizapp.progress.events import Flag, PartAnswer
from quizapp.study.learner import Learner

STATUSES = ("new", "part-way", "due", "missed", "learnt", "suspended", "set off")


class Listing(NamedTuple):
    entry: Entry
    status: str
    is_flagged: bool


class Index:
    def __init__(self, learner: Learner) -> None:
        self._search = Search.of(learner.catalog)
        history = learner.history
        due = {r.entry.id for r in learner.schedule().reviews(learner.on_track(), learner.today)}
        suspended, sets_off = history.suspended, history.sets_off
        flagged = {flag.problem for flag in history.events(Flag)}
        in_parts = {part.problem for part in history.events(PartAnswer)}

        def status(entry: Entry) -> str:
            if entry.set in sets_off:
                return "set off"
            if entry.id in suspended:
                return "suspended"
            if entry.id in in_parts and history.unfinished_parts(entry.id):
                return "part-way"
            if entry.id not in history.by_problem:
                return "new"
            last = history.by_problem[entry.id][-1]
            return "due" if entry.id in due else "missed" if last.missed else "learnt"

        entries = learner.catalog.entries.values()
        self.listings = {e.id: Listing(e, status(e), e.id in flagged) for e in entries}

    def search(self, query: str) -> list[Listing]:
        """The best match first."""
        return [self.listings[entry.id] for entry in self._search.problems(query)]

    def lessons(self, query: str) -> list[Topic]:
        return self._search.lessons(query)[:MOST_LESSONS] if query.strip() else []
