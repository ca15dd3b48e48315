"""The facts about a topic that its lesson's front matter gives."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import NamedTuple


class Topic(NamedTuple):
    name: str
    title: str
    file: str
    needs: tuple[str, ...] = ()  # its prerequisites
    core_for: tuple[str, ...] = ()  # roles
    not_for: tuple[str, ...] = ()  # roles that are never asked about it
    also_called: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()  # broader topics that once held some of its problems


def in_teaching_order(topics: Iterable[Topic]) -> dict[str, Topic]:
    """By name, each after its prerequisites."""
    named = {topic.name: topic for topic in topics}
    order = TopologicalSorter({name: topic.needs for name, topic in named.items()}).static_order()
    return {name: named[name] for name in order if name in named}
