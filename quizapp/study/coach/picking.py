"""Which unseen problem is most worth asking: a set, a topic, a subject, then a story."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import exp
from random import Random
from typing import TypeVar

from quizapp.bank.entry import Entry
from quizapp.bank.tags import BUILT_IN_SET
from quizapp.study.attempt import Attempt
from quizapp.study.coach.level import Level
from quizapp.study.roles import archetype_shares
from quizapp.study.schedule import Schedule
from quizapp.study.skill.mastery import Mastery
from quizapp.study.skill.readiness import Grasp, grasps
from quizapp.study.track import Track

K = TypeVar("K", bound=Hashable)

REACH = 1.25  # levels above the ideal, beyond which nothing is asked
SPREAD = 0.5  # the standard deviation of difficulty round the ideal
RECENT = 100  # answers in which to look for a set's last turn
FOCUS_SHARE = 0.5

# Each unit of log odds by which a tag may be weak multiplies its share by e to this power.
PATTERN_PULL = 2.0
ARCHETYPE_PULL = 1.0
CLEARLY_WEAK = 0.6  # a wider gap pulls no harder: its misses bring reviews enough
LEAST_PULL = 0.1  # against the neediest, so that nothing is left out

# Weights of a problem, against one from a core topic that is not solid and a family never met.
SOLID_TOPIC = 0.5
OTHER_TOPIC = 0.2
MET_FAMILY = 0.1  # once `FAMILY_REST` days have passed; less until then
FAMILY_REST = 14


def prefer(entries: Sequence[Entry], condition: Callable[[Entry], object]) -> Sequence[Entry]:
    """Filter, or return all if none match."""
    return list(filter(condition, entries)) or entries


def theme(problem: Entry | Attempt) -> str | None:
    """What should differ from one question to the next."""
    return problem.patterns[0] if problem.patterns else problem.topic


def of_other_themes(entries: Sequence[Entry], last_theme: str | None) -> Sequence[Entry]:
    return prefer(entries, lambda entry: theme(entry) != last_theme) if last_theme else entries


class Picker:
    """Makes one choice, from the history as it stands."""

    def __init__(self, schedule: Schedule, track: Track, mastery: Mastery, random: Random) -> None:
        self._schedule = schedule
        self._history = schedule.history
        self._track = track
        self._mastery = mastery
        self._random = random
        self.level = Level(schedule.history, mastery)

    def pick(self, unseen: Sequence[Entry], last_theme: str | None) -> Entry:
        entries = self._from_the_set_in_turn(unseen)
        frontier = self._frontier(self._within_reach(entries))
        if follow_ups := {entry.follow_up for entry in unseen if entry.follow_up}:
            # A follow-up waits for its parent, unless it is the only way into a core topic.
            only_way_in = frontier and frontier - {
                e.topic for e in entries if e.id not in follow_ups
            }
            entries = prefer(entries, lambda e: e.id not in follow_ups or e.topic in only_way_in)
        entries = self._within_reach(entries)
        if self.level.is_placing:
            entries = prefer(entries, lambda entry: entry.is_numeric)
            entries = prefer(entries, lambda e: e.difficulty == round(self.level.ideal(e)))
        if self._track.focus and self._random.random() < FOCUS_SHARE:
            entries = prefer(entries, lambda entry: entry.topic in self._track.focus)
        if frontier:
            entries = prefer(entries, lambda entry: entry.topic in frontier)
        entries = of_other_themes(entries, last_theme)
        if unmet := self._mastery.unmet():
            entries = prefer(entries, lambda e: e.archetype in unmet or theme(e) in unmet)
        entries = self._from_one_pattern(self._from_one_archetype(entries))
        return self._random.choices(entries, self._weights(entries))[0]

    def _from_the_set_in_turn(self, unseen: Sequence[Entry]) -> Sequence[Entry]:
        """Every other new problem is from the learner's own sets, which take turns."""
        names = dict.fromkeys([entry.set for entry in unseen])
        if len(names) == 1:
            return unseen
        turns = [each.problem.partition("/")[0] for each in self._history.first_sights()[-RECENT:]]
        last_turn = {name: at for at, name in enumerate(turns)}
        if BUILT_IN_SET in names and turns and turns[-1] != BUILT_IN_SET:
            chosen = BUILT_IN_SET
        else:
            own = (name for name in names if name != BUILT_IN_SET)
            chosen = min(own, key=lambda name: last_turn.get(name, -1))
        return [entry for entry in unseen if entry.set == chosen]

    def _within_reach(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Those that are not too hard or, where all are, the easiest."""
        if reachable := self.level.within(REACH, entries):
            return reachable
        easiest = min(entry.difficulty for entry in entries)
        return [entry for entry in entries if entry.difficulty == easiest]

    def _frontier(self, entries: Sequence[Entry]) -> set[str]:
        """The core topics with nothing solved yet, whose prerequisites have something solved."""
        waiting = set(self._track.core) - self._history.topics_solved()
        waiting = waiting and waiting.intersection([entry.topic for entry in entries])
        ancestors = self._schedule.curriculum.ancestors
        frontier = {topic for topic in waiting if waiting.isdisjoint(ancestors.get(topic, ()))}
        return frontier - self._history.topics_met() or frontier

    def _from_one_archetype(self, entries: Sequence[Entry]) -> list[Entry]:
        groups = _grouped(entries, lambda entry: entry.archetype)
        shares = archetype_shares(*self._track.roles)
        sizes = {name: shares.get(name or "", len(groups[name]) / len(entries)) for name in groups}
        return groups[self._draw(sizes, ARCHETYPE_PULL)]

    def _from_one_pattern(self, entries: Sequence[Entry]) -> list[Entry]:
        groups = _grouped(entries, lambda entry: entry.patterns[0] if entry.patterns else None)
        if len(groups) > 1 and None in groups:
            if self._random.random() * len(entries) < len(groups[None]):
                return groups[None]
            del groups[None]
        return groups[self._draw(dict.fromkeys(groups, 1), PATTERN_PULL)]

    def _draw(self, shares: Mapping[str | None, float], pull: float) -> str | None:
        """A tag is drawn more often the weaker it may be: its estimate plus its uncertainty."""
        gaps = (self._mastery.gap(tag) if tag and len(shares) > 1 else (0, 0) for tag in shares)
        needs = [min(mean, CLEARLY_WEAK) + sd for mean, sd in gaps]
        pulls = (max(LEAST_PULL, exp(pull * (need - max(needs)))) for need in needs)
        weights = [share * each for share, each in zip(shares.values(), pulls, strict=True)]
        return self._random.choices(list(shares), weights)[0]

    def _weights(self, entries: Sequence[Entry]) -> list[float]:
        """Highest near the ideal difficulty, in a core topic not yet solid, in a new family."""
        core, grasp = set(self._track.core), grasps(self._history, entries)

        def weight(entry: Entry) -> float:
            weight = exp(-(((entry.difficulty - self.level.ideal(entry)) / SPREAD) ** 2) / 2)
            if entry.topic not in core:
                weight *= OTHER_TOPIC
            elif grasp[entry.topic] is Grasp.SOLID:
                weight *= SOLID_TOPIC
            if card := self._schedule.card(entry.id):
                rested = (self._schedule.today - card.last_seen).days
                weight *= MET_FAMILY * min(1, max(rested, 0.1) / FAMILY_REST)
            return weight

        return list(map(weight, entries))


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], K]) -> dict[K, list[Entry]]:
    groups: dict[K, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return groups
