"""Search the problems and the lessons. A match may lie in a solution, which is never shown."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.bank.topics import Topic
from quizapp.text.searching import Corpus

MOST_LESSONS = 3  # that are named beside a list of problems


class Search:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        # A user's own sets come first, where they are not lost among the built-in problems.
        self._entries = sorted(catalog.entries.values(), key=lambda entry: entry.is_built_in)
        self._words = {name: catalog.topic_words(name) for name in catalog.topics}
        taught = (topic for topic in catalog.topics.values() if topic.has_lesson)
        self._lessons = Corpus((topic, self._words[topic.name]) for topic in taught)

    @classmethod
    @lru_cache(maxsize=1)
    def of(cls, catalog: Catalog) -> "Search":
        """One that keeps its index from visit to visit."""
        return cls(catalog)

    def prepare(self) -> Iterator[None]:
        """Build the index a problem at a time, ahead of the first search."""
        return self._one_by_one.read()

    def lessons(self, query: str) -> list[Topic]:
        """The best match first; with no query, in teaching order."""
        return self._lessons.search(query)

    def problems(self, query: str) -> list[Entry]:
        """The best match first. Failing any, those of the topics whose lessons match."""
        if not query.strip():
            return self._entries
        groups = self._one_by_one.search(query, otherwise=self._by_lesson)
        return [entry for group in groups for entry in group]

    @cached_property
    def _one_by_one(self) -> Corpus[list[Entry]]:
        def fields(entry: Entry) -> tuple[str, ...]:
            topic_names, _ = self._words.get(entry.topic or "", ("", ""))
            return *self.catalog.problem_words(entry.id), topic_names

        return Corpus(([entry], fields(entry)) for entry in self._entries)

    @cached_property
    def _by_lesson(self) -> Corpus[list[Entry]]:
        by_topic = defaultdict(list)
        for entry in self._entries:
            by_topic[entry.topic].append(entry)
        return Corpus((by_topic[t], words) for t, words in self._words.items() if t in by_topic)
