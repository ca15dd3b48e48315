"""The bank as the coach sees it: units of review, and topics with their prerequisites."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from quizapp.bank.entry import Entry
from quizapp.bank.topics import Topic


class Unit(Struct, frozen=True, cache_hash=True):
    """What is scheduled as one: a family, or a single card or problem."""

    problems: tuple[str, ...]
    is_family: bool


class Curriculum:
    def __init__(self, entries: Iterable[Entry], topics: Mapping[str, Topic]) -> None:
        """`topics` come in an order in which each follows its prerequisites."""
        self.entries = {entry.id: entry for entry in entries}
        self.topics = topics

    @cached_property
    def units(self) -> dict[str, Unit]:
        """The unit of each problem, by the problem's ID."""
        units, families = {}, defaultdict(list)
        for entry in self.entries.values():
            if entry.family and entry.kind != "card":
                families[entry.family].append(entry.id)
            else:
                units[entry.id] = Unit((entry.id,), is_family=False)
        for problems in families.values():
            units.update(dict.fromkeys(problems, Unit(tuple(problems), is_family=True)))
        return units

    def needs(self, topic: str | None) -> tuple[str, ...]:
        """The direct prerequisites."""
        return self.topics[topic].needs if topic and topic in self.topics else ()

    @cached_property
    def ancestors(self) -> dict[str, set[str]]:
        """Each topic's prerequisites, direct or not."""
        ancestors: dict[str, set[str]] = {}
        for name, topic in self.topics.items():
            ancestors[name] = set(topic.needs).union(*(ancestors.get(n, ()) for n in topic.needs))
        return ancestors
