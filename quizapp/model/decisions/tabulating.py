"""Puts a policy into one table for each decision, with as few columns as settle the choice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from quizapp.model.decisions.best_play import BestPlay
from quizapp.model.decisions.states import START
from quizapp.model.decisions.table import HISTORY, LAST_CHOICE, OPTIONS, TIME, Table
from quizapp.model.exact.budget import report
from quizapp.model.machine.runtime.execution import PC, ROUTINE
from quizapp.model.machine.runtime.values import ATOMS, sort_key

_MOST_UNSEEN_COLUMNS = 3
_MOST_CANDIDATES = 8
_VARIES = object()

Column = Mapping[int, Any]  # a value for each position
Columns = dict[str, Column]


def tables_of(play: BestPlay) -> list[Table]:
    """For the decisions that best play reaches."""
    reached = _by_decision(play, play.policy.choices)
    every = _by_decision(play, (at for at, actions in enumerate(play.positions.actions) if actions))
    tables = [_table(_Decision(play, reached[n]), _Decision(play, every[n])) for n in reached]
    return sorted(tables, key=lambda table: table.line)


def _by_decision(play: BestPlay, positions: Iterable[int]) -> dict[int, list[int]]:
    found = defaultdict(list)
    for position in positions:
        if observation := play.positions.observation(position):
            found[observation[0]].append(position)
    return found


def _table(reached: "_Decision", every: "_Decision") -> Table:
    """It has just the positions that best play reaches, unless what is seen gives a rule for all.

    A rule between two options reads as if it held everywhere, so it is best that it does.
    """
    line, ties = reached.source.line, reached.play.optimum.ties
    has_ties = not ties.isdisjoint(reached.chosen)
    if len({*every.chosen.values()}) <= 2 and every.settles(every.seen):
        return Table(line, *every.tabulated(every.seen), has_ties)
    for columns in reached.candidates():
        if reached.settles(columns):
            return Table(line, *reached.tabulated(columns), has_ties)
    histories = reached.histories()
    rows = [((histories[at],), choice) for at, choice in reached.chosen.items()]
    rows.sort(key=lambda row: (len(row[0][0]), sort_key(row[0])))
    return Table(line, (HISTORY,), rows, has_ties)


class _Decision:
    """Some of the positions at one call of `decide`."""

    def __init__(self, play: BestPlay, positions: Sequence[int]) -> None:
        report(play.steps)
        self.play = play
        self.observations = {at: play.positions.observation(at) or () for at in positions}
        self.source = play.positions.states.code.decisions[self.observations[positions[0]][0]]
        self.chosen = {at: self.choice_at(at) for at in positions}

    def choice_at(self, position: int) -> Any:
        observation = self.play.positions.observation(position)
        return observation and observation[1][self.play.optimum.choices[position]]

    @cached_property
    def seen(self) -> Columns:
        return {name: self.observed(place) for place, name in enumerate(self.source.seen, 2)}

    def observed(self, place: int) -> Column:
        return {at: observation[place] for at, observation in self.observations.items()}

    def keyed(self, columns: Columns) -> Iterator[tuple[tuple[Any, ...], Any]]:
        report(self.play.steps)
        for position, choice in self.chosen.items():
            yield tuple([column[position] for column in columns.values()]), choice

    def settles(self, columns: Columns) -> bool:
        found: dict[tuple[Any, ...], Any] = {}
        return all(found.setdefault(key, choice) == choice for key, choice in self.keyed(columns))

    def tabulated(self, columns: Columns) -> tuple[tuple[str, ...], list[tuple[Any, Any]]]:
        """The columns that are needed, and the rows."""
        for name in [*columns]:
            if self.settles(rest := {other: columns[other] for other in columns if other != name}):
                columns = rest
        rows = dict(self.keyed(columns)).items()
        return tuple(columns), sorted(rows, key=lambda row: sort_key(row[0]))

    def candidates(self) -> Iterator[Columns]:
        """What is seen, and then that with more and more of what else the player knows."""
        yield self.seen
        known: Columns = {
            TIME: self.times(),
            **self.variables(),
            LAST_CHOICE: self.last_choices(),
            OPTIONS: self.observed(1),
        }
        names = [
            name
            for name, column in known.items()
            if name not in self.seen
            and all(column.get(at, _VARIES) is not _VARIES for at in self.chosen)
        ]
        for count in range(1, _MOST_UNSEEN_COLUMNS + 1):
            for some in combinations(names[:_MOST_CANDIDATES], count):
                yield {name: known[name] for name in some} | self.seen

    def steps(self) -> Iterator[tuple[int, Mapping[Any, int]]]:
        """Each position of best play, the nearest first, and those that can follow it.

        Of the positions that lead to the same draw, only one is given for each choice.
        """
        given = set()
        for position, targets in self.play.policy.onward.items():
            if (step := (id(targets), self.choice_at(position))) not in given:
                given.add(step)
                yield position, targets

    def times(self) -> Column:
        onward = self.play.policy.onward
        times: dict[int, Any] = {START: 0}
        waiting, passed_on = [START], set()
        for position in waiting:
            before = times[position]
            if (step := (id(onward[position]), before)) in passed_on:
                continue
            passed_on.add(step)
            for target in onward[position].values():
                time = before if before is _VARIES else before + (target in self.chosen)
                if times.get(target) not in (time, _VARIES):
                    times[target] = _VARIES if target in times else time
                    waiting.append(target)
        return times

    def last_choices(self) -> Column:
        choices: dict[int, Any] = {}
        for position, targets in self.steps():
            choice = self.choice_at(position)
            for target in targets.values():
                if choices.setdefault(target, choice) != choice:
                    choices[target] = _VARIES
        return choices

    def variables(self) -> Columns:
        """A variable with one value in all the states of a belief is one the player can deduce."""
        columns: dict[str, dict[int, Any]] = defaultdict(dict)
        positions = self.play.positions
        for position in self.chosen:
            first, *others = (
                {
                    name: frame[slot]
                    for frame in positions.states.stack(state)
                    for name, slot in frame[ROUTINE].variables.items()
                    if type(frame[slot]) in ATOMS and slot in frame[ROUTINE].live[frame[PC]]
                }
                for state, _ in positions.belief(position)
            )
            for name, value in first.items():
                if all(other.get(name, _VARIES) == value for other in others):
                    columns[name][position] = value
        return {**columns}

    def histories(self) -> Column:
        """One of the shortest runs of observations that lead to each position."""
        histories: dict[int, tuple[Any, ...]] = {START: ()}
        for position, targets in self.steps():
            for (_, _, *seen), target in targets.items():
                if target not in histories:
                    histories[target] = *histories[position], *([(*seen,)] if seen[1:] else seen)
        return histories
