"""What differs between one kind of sitting and another."""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """What the learner can do besides answering. The value is its command in plain lines."""

    HINT = "hint"
    STEPS = "steps"
    LAST_STEPS = "last steps"  # of the question just missed
    REFERENCE = "reference"
    SKIP = "skip"
    GIVE_UP = "give up"
    PAUSE = "pause"
    UNDO = "undo"
    FLAG = "flag"
    SUSPEND = "suspend"
    FINISH = "finish"


class Rules(NamedTuple):
    """The defaults are those of practice."""

    actions: tuple[Action, ...] = tuple(Action)
    feedback: bool = True  # each result is shown at once; otherwise only in the summary
    retries: bool = True  # a close answer is asked again
    skip_is_miss: bool = False
    countdown: bool = False  # one clock is shown running down, and a long silence counts in full
    resumed_by: str = ""  # the command that takes it up again, if quitting leaves it unfinished

    @property
    def resumable(self) -> bool:
        return bool(self.resumed_by)
