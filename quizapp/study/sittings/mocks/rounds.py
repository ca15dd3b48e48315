"""What each role's real round holds, besides ordinary written questions."""

from collections.abc import Callable
from typing import NamedTuple

from quizapp.bank.entry import Entry

GAME_TOPICS = {"optimal-stopping", "game-theory", "kelly-betting", "market-making", "pricing"}


class Feature(NamedTuple):
    suits: Callable[[Entry], bool]
    is_ladder: bool = False  # a problem and then its follow-ups, on one story


def is_written(entry: Entry) -> bool:
    return not (entry.facts.is_self_marked or entry.part_kinds)


def is_game(entry: Entry) -> bool:
    return entry.topic in GAME_TOPICS and is_written(entry)


def _spoken(*archetypes: str) -> Feature:
    return Feature(lambda entry: entry.kind == "explain" and entry.archetype in archetypes)


def _in_parts(tag: str, *archetypes: str) -> Feature:
    return Feature(lambda entry: tag in entry.own_tags and entry.archetype in archetypes)


_LADDER = Feature(lambda entry: entry.archetype == "puzzle" and is_written(entry), is_ladder=True)
_AB_TEST = Feature(lambda entry: entry.archetype == "experiment" and is_written(entry))

# The most typical first, since a short mock has no room for the rest.
ROUNDS: dict[str | None, tuple[Feature, ...]] = {
    "quant": (_LADDER, Feature(is_game)),
    "data-science": (
        _in_parts("case", "experiment"),
        _spoken("experiment", "estimation"),
        _AB_TEST,
        _spoken("experiment", "estimation", "ml"),
    ),
    "ml": (
        _spoken("ml"),
        _in_parts("derivation", "ml", "estimation"),
        _spoken("ml"),
        _in_parts("case", "ml"),
    ),
    None: (_LADDER, _spoken("puzzle", "estimation", "experiment", "ml")),
}
