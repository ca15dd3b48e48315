"""What is weak: the one answer that Home, Review, the sheet and `--weak` all give."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.tags import PATTERNS
from quizapp.study.attempt import Attempt
from quizapp.study.schedule import Schedule
from quizapp.study.skill.mastery import OVERALL, SUBJECTS, Mastery, Skill
from quizapp.text.english import series

MOST_WEAK = 3
DRILLED = 2  # the lowest areas, which a drill takes when none stands out


class Area(NamedTuple):
    """A pattern, an archetype or a topic. A topic may share its name with one of the others."""

    level: str
    name: str

    def covers(self, problem: Entry | Attempt) -> bool:
        if self.level == "pattern":
            return self.name in problem.patterns
        return self.name == (problem.topic if self.level == "topic" else problem.archetype)


class WeakSpot(NamedTuple):
    area: Area
    skill: Skill
    needed_for: str | None = None  # the weak topic that this one is a prerequisite of

    def __str__(self) -> str:
        """Such as `power (topic, 18%)`."""
        figure = f"{self.skill.chance:.0%}" if self.skill.is_known else "few answers"
        reason = f", needed for {self.needed_for}" if self.needed_for else ""
        return f"{self.area.name} ({self.area.level}, {figure}{reason})"


class Diagnosis(NamedTuple):
    weak: list[WeakSpot]  # probably below the learner's average, the lowest first
    lowest: list[WeakSpot]  # of the areas with any answers, those with enough of them first
    overall: Skill
    topics_met: Collection[str | None]

    @property
    def to_drill(self) -> list[WeakSpot]:
        return self.weak or self.lowest

    def drill(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """The problems of the areas to drill, or all of them when there is nothing to go on."""
        covered = [e for e in entries if any(s.area.covers(e) for s in self.to_drill)]
        # In a familiar topic, the weak pattern is the only difficulty.
        return [entry for entry in covered if entry.topic in self.topics_met] or covered or entries

    def why_drilled(self) -> str:
        chosen = series(map(str, self.to_drill))
        if self.weak:
            return f"Drilling {chosen}: probably below your average of {self.overall.chance:.0%}."
        if chosen:
            return f"Nothing stands out as weak, so this drills your lowest: {chosen}."
        return "There are no answers yet to show what is weak, so this is ordinary practice."


def diagnose(
    schedule: Schedule, entries: Collection[Entry], mastery: Mastery | None = None
) -> Diagnosis:
    """Ranks the topics, patterns and archetypes of `entries` together, by the skill shown."""
    mastery = mastery or Mastery.of(schedule.history, schedule.today)
    tags = {tag for e in entries for tag in (*e.patterns, e.archetype)}
    topics = mastery.topics(schedule.history, sorted({e.topic for e in entries if e.topic}))
    spots = {
        WeakSpot(_subject_area(tag), mastery.skill(tag)): mastery.gap(tag)
        for tag in SUBJECTS
        if tag in tags
    }
    spots |= {WeakSpot(Area("topic", name), fit.skill): fit.gap for name, fit in topics.items()}
    tried = sorted(
        (spot for spot in spots if spot.skill.evidence),
        key=lambda spot: (not spot.skill.is_known, spot.skill.chance),
    )
    weak = [spot for spot in tried if spot.skill.is_known and spots[spot].is_probable]

    # A prerequisite with few answers counts too: the weak topic above it is further evidence.
    shaky = {s.area.name: s for s in tried if s.area.level == "topic" and spots[s].is_probable}
    found: dict[Area, WeakSpot] = {}
    for spot in weak:
        if spot.area.level == "topic":
            ancestors = schedule.curriculum.ancestors.get(spot.area.name, set())
            below = (n for n in schedule.curriculum.topics if n in ancestors and n in shaky)
            if root := next(below, None):
                found.setdefault(shaky[root].area, shaky[root]._replace(needed_for=spot.area.name))
        found.setdefault(spot.area, spot)
    lowest = [spot for spot in tried if spot.skill.is_known == tried[0].skill.is_known]
    weakest, met = list(found.values())[:MOST_WEAK], schedule.history.topics_met()
    return Diagnosis(weakest, lowest[:DRILLED], mastery.skill(OVERALL), met)


def _subject_area(tag: str) -> Area:
    return Area("pattern" if tag in PATTERNS else "archetype", tag)
