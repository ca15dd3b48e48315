"""A batch of trials in step, one in each lane of the arrays, and the cost of running them."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

import numpy as np

from quizapp.model.errors import ModelError, not_set
from quizapp.model.simulation.vector.bits import Source
from quizapp.model.simulation.vector.values import (
    ONE,
    ZERO,
    Array,
    Vector,
    flags,
    pooled,
    select,
    take,
    truth,
)

OVERHEAD = 3_000  # steps to start an operation, however few its lanes
# With a smaller share of its lanes in use, a batch is packed. In a loop, more will soon leave.
SPARSE, SPARSE_IN_LOOP = 0.85, 0.7


class OutOfSteps(Exception):
    """The batch has used up its allowance."""


@dataclass(slots=True)
class Run:
    """What all the lanes of one batch share."""

    source: Source
    careful: bool
    allowance: float
    # By the `id` of their nodes: each constant, and the arguments of each draw if all are constant.
    constants: dict[int, Any]
    operations: int = 0
    lane_steps: float = 0

    @property
    def random(self) -> np.random.Generator:
        return self.source.random

    @property
    def steps(self) -> float:
        return self.operations * OVERHEAD + self.lane_steps

    def spend(self, lane_steps: float, operations: int = 1) -> None:
        self.operations += operations
        self.lane_steps += lane_steps
        if self.operations * OVERHEAD + self.lane_steps > self.allowance:
            raise OutOfSteps


class Lanes:
    """Operations fill every lane, but only the `active` ones count or can be at fault.

    The rest have left, or are waiting while another branch of an `if` runs. A variable that only
    some lanes have set has a companion, its name after a `?`, which is true in the others.
    """

    __slots__ = ("active", "here", "owned", "run", "size", "variables")

    def __init__(self, run: Run, size: int, variables: dict[str, Vector]) -> None:
        self.run = run
        self.size = size
        self.variables = variables
        self.active: Array | None = None  # None when all are
        self.here = size  # how many are active
        self.owned: set[str] = set()  # lists whose memory nothing else refers to

    def among(self, mask: Array) -> tuple[Array | None, int]:
        """The active lanes in which `mask` holds, and their number."""
        if mask.size == 1:
            return self.active, self.here if mask[0] else 0
        if self.active is not None:
            mask = mask & self.active
        return mask, int(np.count_nonzero(mask))

    def only(self, mask: Array) -> tuple[Array | None, int]:
        """Idles the lanes outside `mask`. Returns what `active` and `here` were."""
        before = self.active, self.here
        self.active, self.here = self.among(mask)
        return before

    def matters(self, mask: Array) -> Array:
        """`mask`, of a single value or a list, cleared in the lanes that are not active."""
        return mask if self.active is None else mask & self.active

    def forbid(self, bad: Array, message: str) -> None:
        if np.count_nonzero(self.matters(bad)):
            raise ModelError(message)

    def first_bad(self, bad: Array, data: Array) -> Any:
        """The first item of `data` that is bad in an active lane, or None."""
        if not (bad := self.matters(bad)).any():
            return None
        bad, data = np.broadcast_arrays(bad, data)
        return data[bad][:1].tolist()[0]

    def select(self, mask: Array, then: Vector, otherwise: Vector) -> Vector:
        chosen = select(mask, then, otherwise, self.run.careful)
        self.run.spend(chosen.data.nbytes / 4, 2)
        return chosen

    def read(self, name: str) -> Vector:
        variables, unset = self.variables, "?" + name
        if name not in variables or (unset in variables and self.among(truth(variables[unset]))[1]):
            raise ModelError(not_set(name))
        return variables[name]

    def write(self, name: str, value: Vector, *, shared: bool = False) -> None:
        """Sets a variable. If `shared`, lanes that are waiting still need what it held."""
        variables, unset = self.variables, None
        if shared and self.active is not None:
            if name not in variables:
                unset = flags(~self.active)
            else:
                value = self.select(self.active, value, variables[name])
                if "?" + name in variables:
                    unset = flags(truth(variables["?" + name]) & ~self.active)
        if self.owned:
            value = self.detached(value)
            self.owned.discard(name)
        variables[name] = value
        if unset is None:
            variables.pop("?" + name, None)
        else:
            variables["?" + name] = unset

    def detached(self, value: Vector) -> Vector:
        """`value`, safe from later writes to a list's items."""
        for name in self.owned:
            if np.may_share_memory(value.data, self.variables[name].data):
                return value.holding(value.data.copy())
        return value

    def gather(self, mask: Array | None, count: int, names: Set[str]) -> "Lanes":
        """A batch of just the `count` lanes of `mask`, with the variables named."""
        kept, places, cells = {}, None, 0
        for name, value in self.variables.items():
            if name in names or (name[0] == "?" and name[1:] in names):
                if mask is None or count == self.size or value.data.shape[-1] == 1:
                    self.owned.discard(name)  # both batches now hold the same memory
                else:
                    places = mask.nonzero()[0] if places is None else places
                    value = take(value, places)
                    cells += value.data.size
                kept[name] = value
        if cells:
            self.run.spend(self.size / 4 + count + cells, 1 + len(kept) // 2)
        return Lanes(self.run, count, kept)

    def pack(self, names: Set[str]) -> None:
        """Closes up the active lanes, and forgets all but the variables named."""
        self.variables = self.gather(self.active, self.here, names).variables
        self.size, self.active = self.here, None
        self.owned.clear()

    def drop(self, mask: Array | None, count: int) -> None:
        """Retires the `count` active lanes of `mask`."""
        self.here -= count
        if self.here and count and mask is not None:
            self.active = ~mask if self.active is None else self.active ^ mask

    def become(self, parts: list["Lanes"]) -> None:
        """Carries on with the trials of several full batches. Trials are alike, in any order."""
        parts = [part for part in parts if part.size]
        sizes = [part.size for part in parts]
        self.size = self.here = sum(sizes)
        self.active, self.owned = None, set()
        if len(parts) == 1:
            self.variables = parts[0].variables
            return
        self.variables = {}
        names = {name: None for part in parts for name in part.variables}
        for name in [name for name in names if name[0] != "?"]:
            found = [part.variables.get(name) for part in parts]
            present = [value for value in found if value is not None]
            # The checker lets nothing read a variable whose shape depends on the path.
            if len({value.data.shape[:-1] for value in present}) > 1:
                continue
            filler = present[0].holding(present[0].data[..., :1])
            values = [filler if value is None else value for value in found]
            self.variables[name] = value = pooled(values, sizes, self.run.careful)
            self.run.spend(value.data.nbytes / 4, len(parts))
            if len(present) < len(parts) or "?" + name in names:
                unset = [
                    part.variables.get("?" + name, ZERO if name in part.variables else ONE)
                    for part in parts
                ]
                self.variables["?" + name] = pooled(unset, sizes, self.run.careful)
