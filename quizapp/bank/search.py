"""Search the problems and the lessons. A match may lie in a solution, which is never shown."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.bank.topics import Topic
from quizapp.text.english import closest
from quizapp.text.searching import Corpus, searchable

MOST_LESSONS = 3  # that are named beside a list of problems
_SPELT_WORD = re.compile(r"[^\W\d_]{4,}")  # a shorter word is close to too many others
_LONGEST_RESPELT = 60  # characters; each unknown word is compared with every name


class Search:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        # A user's own sets come first, where they are not lost among the built-in problems.
        self._entries = sorted(catalog.entries.values(), key=lambda entry: entry.is_built_in)
        self._words = {name: catalog.topic_words(name) for name in catalog.topics}
        taught = (topic for topic in catalog.topics.values() if topic.has_lesson)
        # Its own name comes before the terms that other lessons define.
        self._lessons = Corpus(
            (topic, (searchable(topic.name, topic.title), *self._words[topic.name]))
            for topic in taught
        )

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

    def respelt(self, query: str) -> str | None:
        """For a query that finds nothing, a close spelling that finds something."""

        def mended(word: re.Match[str]) -> str:
            return word[0] if self.problems(word[0]) else closest(word[0], self._names) or word[0]

        if len(query) > _LONGEST_RESPELT:
            return None
        meant = _SPELT_WORD.sub(mended, query)
        return meant if meant != query and self.problems(meant) else None

    @cached_property
    def _names(self) -> set[str]:
        """The words of titles, tags and topics' names, as written: the index holds only stems."""
        names = [name for entry in self._entries for name in (entry.title, *entry.tags)]
        for topic in self.catalog.topics.values():
            names += (topic.title, *topic.also_called)
        return set(_SPELT_WORD.findall(" ".join(names).lower()))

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
