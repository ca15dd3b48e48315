"""Search the problems and the lessons. A match may lie in a solution, which is never shown."""

from collections.abc import Iterable

from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.bank.topics import Topic
from quizapp.text.searching import ranked

MOST_LESSONS = 3  # that are named beside a list of problems


class Search:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._topics = {name: catalog.topic_words(name) for name in catalog.topics}
        self._problems: dict[str, tuple[str, ...]] = {}

    def lessons(self, query: str) -> list[Topic]:
        """The best match first; with no query, in teaching order."""
        topics = self._catalog.topics.values()
        return ranked(query, [(t, self._topics[t.name]) for t in topics if t.has_lesson])

    def problems(self, query: str, entries: Iterable[Entry]) -> list[Entry]:
        """The best match first. Failing any, those of the topics whose lessons match."""
        if not query.strip():
            return list(entries)
        fields = [(entry, self._fields(entry)) for entry in entries]
        lessons = {name: (" ".join(words),) for name, words in self._topics.items()}
        by_lesson = [(entry, lessons[entry.topic]) for entry, _ in fields if entry.topic in lessons]
        return ranked(query, fields, by_lesson)

    def _fields(self, entry: Entry) -> tuple[str, ...]:
        if entry.id not in self._problems:
            topic_names = self._topics.get(entry.topic or "", ())[:1]
            self._problems[entry.id] = (*self._catalog.problem_words(entry.id), *topic_names)
        return self._problems[entry.id]
