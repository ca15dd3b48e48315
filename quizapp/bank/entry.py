"""A problem's name and tags: all that is needed to list it or to choose it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from quizapp.bank.answers.kinds import FORMULA, KINDS, KindFacts, kind_of
from quizapp.bank.tags import BUILT_IN_SET, PAR_MINUTES, as_name_key
from quizapp.text.english import did_you_mean


@lru_cache(maxsize=None, typed=True)
def shared(value: Any) -> Any:
    """One object for equal values, which makes a large bank or history smaller and quicker."""
    return value


class Entry(NamedTuple):
    id: str
    set: str
    title: str
    kind: str
    archetype: str | None
    patterns: tuple[str, ...]
    topic: str | None
    family: str | None
    difficulty: int
    par_seconds: float
    follow_up: str | None
    file: str
    line: int
    classic: str | None = None
    own_tags: tuple[str, ...] = ()
    source: str | None = None
    is_draft: bool = False
    symbols: tuple[str, ...] = ()  # of the problem, or of any of its parts
    part_kinds: tuple[str, ...] = ()
    step_count: int = 0

    @classmethod
    def of(cls, spec: Mapping[str, Any], set_name: str, file: str, line: int) -> "Entry":
        follow_up = spec["follow_up"] and as_name_key(spec["follow_up"])
        symbols = (name for each in (spec, *spec["parts"]) for name in each["symbols"] or ())
        # Each further part adds half as much again, as the stem is read only once.
        minutes = PAR_MINUTES[spec["difficulty"]] * max(1, (1 + len(spec["parts"])) / 2)
        return cls(
            id=f"{set_name}/{spec['id']}",
            set=set_name,
            title=spec["title"] or spec["id"].replace("-", " ").replace("_", " ").capitalize(),
            kind=kind_of(spec),
            archetype=spec["archetype"],
            patterns=tuple(dict.fromkeys(spec["patterns"])),
            topic=spec["topic"],
            family=spec["family"],
            difficulty=spec["difficulty"],
            par_seconds=60.0 * (spec["minutes"] or minutes),
            follow_up=f"{set_name}/{follow_up}"
            if follow_up and "/" not in follow_up
            else follow_up,
            file=file,
            line=line,
            classic=spec["classic"],
            own_tags=tuple(dict.fromkeys(spec["tags"])),
            source=spec["source"],
            is_draft=spec["draft"],
            symbols=tuple(dict.fromkeys(symbols)),
            part_kinds=tuple(map(kind_of, spec["parts"])),
            step_count=len(spec["steps"]),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Thousands are loaded at each launch, and this way runs no Python code for them."""
        return tuple.__new__, (Entry, tuple(map(shared, self)))

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]

    @property
    def tags(self) -> list[str]:
        named = dict.fromkeys(
            filter(None, (*self.patterns, self.archetype, self.topic, self.classic, *self.own_tags))
        )
        return [*named, f"difficulty {self.difficulty}"]

    @property
    def is_built_in(self) -> bool:
        return self.set == BUILT_IN_SET

    @property
    def facts(self) -> KindFacts:
        if any(KINDS[kind].is_self_marked for kind in self.part_kinds):
            return KINDS[self.kind]._replace(is_self_marked=True)
        return KINDS[self.kind]

    @property
    def is_numeric(self) -> bool:
        return self.facts.is_numeric


@dataclass(frozen=True)
class Filter:
    """An entry passes if, for each field that is not empty, it matches one of its values."""

    patterns: tuple[str, ...] = ()
    archetypes: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    difficulties: tuple[int, ...] = ()
    kinds: tuple[str, ...] = ()

    def why_empty(self, entries: Collection[Entry]) -> str:
        topics, sets = {entry.topic or "" for entry in entries}, {entry.set for entry in entries}
        for what, asked, known in (("topic", self.topics, topics), ("set", self.sets, sets)):
            for name in set(asked) - known:
                return f"No problem has the {what} `{name}`. {did_you_mean(name, known)}".strip()
        return "No problem matches."

    def __call__(self, entry: Entry) -> bool:
        return (
            (not self.patterns or any(pattern in self.patterns for pattern in entry.patterns))
            and (not self.archetypes or entry.archetype in self.archetypes)
            and (not self.topics or entry.topic in self.topics)
            and (not self.sets or entry.set in self.sets)
            and (not self.difficulties or entry.difficulty in self.difficulties)
            and (
                not self.kinds
                or entry.kind in self.kinds
                or (FORMULA in self.kinds and bool(entry.symbols))
            )
        )
