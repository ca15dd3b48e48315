"""One decision's part of a policy, in the terms of the model. It loads none of the solver."""

from typing import Any, NamedTuple

# Columns that no model names. No variable can be called so.
TIME = "time here"  # 1 the first time that a trial reaches the decision
OPTIONS = "the options"
LAST_CHOICE = "last choice"
HISTORY = "seen so far"


class Table(NamedTuple):
    line: int
    columns: tuple[str, ...]
    rows: list[tuple[tuple[Any, ...], Any]]  # a value for each column, and the option to take
    has_ties: bool  # whether best play ever has another option that is as good
