"""What a player is shown at `decide`, and the table from which best play is looked up."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.iteration import DictView, items_of
from quizapp.model.machine.runtime.values import (
    ATOMS,
    DICTS,
    SEQUENCES,
    SETS,
    as_key,
    ascending,
    concrete,
    describe,
    weigh,
)
from quizapp.solver.numbers import FormulaError

DECIDE = "decide"
POSITION = "<position>"  # the hidden variable that follows the player through a `Policy`

# Which decision has been reached, its options, and then each value seen. All are immutable.
Observation = tuple[Any, ...]

_PLAIN = ATOMS - {range}


class Decision(NamedTuple):
    """A call of `decide` in the source."""

    line: int
    seen: tuple[str, ...]  # each value, as it is written


class Policy(NamedTuple):
    """A strategy as an automaton. Positions are numbered, and play starts from 0."""

    choices: Mapping[int, int]  # the place of the option to take at each position
    onward: Mapping[int, Mapping[Observation, int]]  # the position that each observation leads to

    def following(self, decision: int, position: int, options: Any, *seen: Any) -> int:
        found = self.onward[position].get(observed(decision, options, seen))
        if found is None:
            raise FormulaError("rounding has changed what the player sees")
        return found


def options_of(options: Any) -> tuple[Any, ...]:
    if type(options) is str:
        raise FormulaError('decide() needs a list of options, as in decide(["keep", "roll"])')
    if not (items := items_of(options, any_order=True)):
        raise FormulaError("decide() needs at least one option")
    return tuple(items if type(items) is range else map(concrete, items))


def request_to_decide(decision: int, options: tuple[Any, ...], seen: Sequence[Any]) -> Request:
    # Calling Request itself takes three times as long.
    fields = DECIDE, observed(decision, options, seen), None, options, decision
    return tuple.__new__(Request, fields)


def observed(decision: int, options: tuple[Any, ...], seen: Sequence[Any]) -> Observation:
    if _PLAIN.issuperset(map(type, (*options, *seen))):
        return decision, options, *seen
    return decision, frozen(options), *frozen(seen)


def frozen(value: Any) -> Any:
    """An immutable copy, which is the same for values that a model would call equal."""
    if type(value) in SEQUENCES and _PLAIN.issuperset(map(type, value)):
        return tuple(value)
    weigh(value := concrete(value))
    if type(value) in _PLAIN:
        return value
    if type(value) in SETS:
        key: Hashable = as_key(frozenset(value))
        return key
    if type(value) in DICTS:
        return tuple((key, frozen(value[key])) for key in ascending(value))
    if type(value) is DictView or describe(value) in ("a list", "a tuple"):
        return tuple(map(frozen, items_of(value)))
    raise FormulaError(f"a player can see numbers, words and lists, but not {describe(value)}")
