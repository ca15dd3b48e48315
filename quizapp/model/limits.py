"""How large a model may be. docs/models.md states each of these."""

MAX_SOURCE = 20_000  # characters
MAX_DEPTH = 60  # of nested statements and expressions
MAX_LIST = 100_000  # items in one list, set or dict, or characters in one string
MAX_HELD = 2_000_000  # items in all of a model's variables
MAX_NODES = 200_000  # expressions checked, counting each round of an unrolled loop
MAX_RAGGED = 10_000  # items in a list whose length differs between trials

# A step is about the work of adding two floats. Trials that take a batch past this are unfinished.
MAX_BATCH_STEPS = 2_000_000_000
# The machine, which runs ordinary Python. Its step is about one node of the syntax, or one item.
MAX_TRIAL_STEPS = 5_000_000
MAX_CALL_DEPTH = 1_000
MAX_NESTING = 50  # of lists, tuples and dicts within each other
MAX_BEST_PLAY_STEPS = 10_000_000  # of the exact solver, for a model that decides

# Unless a number of trials is asked for, a run stops at whichever of these comes first.
DEFAULT_TRIALS = 1_000_000
DEFAULT_STEPS = 1_500_000_000
MAX_ROWS = 1_000  # of a table over ranges of parameters
MAX_TRIALS = 10**10
