"""Each problem's status for the learner, and the Library's search."""

from quizapp.bank.entry import Entry
from quizapp.bank.search import MOST_LESSONS, Search
from quizapp.bank.topics import Topic
from quizapp.progress.events import Flag, PartAnswer
from quizapp.study.learner import Learner

STATUSES = ("new", "part-way", "due", "missed", "learnt", "suspended", "set off")


class Index:
    def __init__(self, learner: Learner) -> None:
        self._search = Search.of(learner.catalog)
        self._history = history = learner.history
        reviews = learner.schedule().reviews(learner.on_track(), learner.today)
        self._due = {review.entry.id for review in reviews}
        self._suspended, self._sets_off = history.suspended, history.sets_off
        self._in_parts = {part.problem for part in history.events(PartAnswer)}
        self.flagged = {flag.problem for flag in history.events(Flag)}

    def status(self, entry: Entry) -> str:
        if entry.set in self._sets_off:
            return "set off"
        if entry.id in self._suspended:
            return "suspended"
        if entry.id in self._in_parts and self._history.unfinished_parts(entry.id):
            return "part-way"
        if not (attempts := self._history.by_problem.get(entry.id)):
            return "new"
        return "due" if entry.id in self._due else "missed" if attempts[-1].missed else "learnt"

    def search(self, query: str) -> list[Entry]:
        """The best match first."""
        return self._search.problems(query)

    def lessons(self, query: str) -> list[Topic]:
        return self._search.lessons(query)[:MOST_LESSONS] if query.strip() else []
