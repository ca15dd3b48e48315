"""The facts about a topic that its lesson's front matter gives, and finding a topic by name."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from quizapp.bank.faults import BankError, Fault
from quizapp.bank.tags import as_tag
from quizapp.text.english import did_you_mean, series


class Topic(NamedTuple):
    name: str
    title: str
    file: str
    needs: tuple[str, ...] = ()  # its prerequisites
    core_for: tuple[str, ...] = ()  # roles
    not_for: tuple[str, ...] = ()  # roles that are never asked about it
    also_called: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()  # broader topics that once held some of its problems
    has_lesson: bool = False


def in_teaching_order(topics: Iterable[Topic]) -> tuple[dict[str, Topic], list[Fault]]:
    """By name, each after its prerequisites.

    A second topic of one name is left out, as is a prerequisite that is unknown or circular. The
    first and the last of these are faults.
    """
    named: dict[str, Topic] = {}
    faults = []
    for topic in topics:
        if (first := named.setdefault(topic.name, topic)) is not topic:
            cause = f"the topic `{topic.name}` already has a lesson, in {first.file}"
            remedy = "Rename this folder, or give another name with `topic:`."
            faults.append(Fault(topic.file, 1, cause, remedy))
    needs = {name: [n for n in topic.needs if n in named] for name, topic in named.items()}
    while True:
        try:
            order = list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]  # each now needs the next
            needs[circle[0]].remove(circle[1])
            cause = f"the prerequisites go round in a circle: {' needs '.join(circle)}"
            faults.append(Fault(named[circle[0]].file, 1, cause, "Remove one from its `needs`."))
        else:
            return {name: named[name]._replace(needs=tuple(needs[name])) for name in order}, faults


def successors(name: str, topics: Mapping[str, Topic]) -> list[str]:
    """The other topics that took problems from a topic of this name."""
    return [topic.name for topic in topics.values() if name in topic.formerly]


def find_topic(wanted: str, topics: Mapping[str, Topic]) -> Topic:
    """By its name, its title, or any other name that only it has."""
    name = as_tag(wanted)
    if name in topics:
        return topics[name]
    if len(heirs := successors(name, topics)) > 1:
        raise BankError(f"the topic `{name}` is now {series(f'`{each}`' for each in heirs)}.")
    matches = heirs or [
        topic.name
        for topic in topics.values()
        if name in map(as_tag, (topic.title, *topic.also_called))
    ]
    if len(matches) == 1:
        return topics[matches[0]]
    hint = f"Try {series((f'`{each}`' for each in matches), 'or')}." if matches else ""
    hint = hint or did_you_mean(name, topics) or "`quizapp lesson` lists them."
    raise BankError(f"no topic is called `{wanted}`. {hint}")
