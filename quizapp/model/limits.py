"""How large a model may be. docs/models.md states each of these."""

MAX_SOURCE = 20_000  # characters
MAX_DEPTH = 60  # of nested statements and expressions
MAX_LIST = 100_000  # items in one list
MAX_NODES = 200_000  # expressions checked, counting each round of an unrolled loop
MAX_RAGGED = 10_000  # items in a list whose length differs between trials

# A batch of trials stops at whichever comes first: operations on its arrays, or steps in its lanes.
MAX_BATCH_OPERATIONS = 1_000_000
MAX_BATCH_STEPS = 3_000_000_000
