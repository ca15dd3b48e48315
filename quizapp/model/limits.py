"""How large a model may be. docs/models.md states each of these."""

MAX_SOURCE = 20_000  # characters
MAX_DEPTH = 60  # of nested statements and expressions
MAX_LIST = 100_000  # items in one list
MAX_NODES = 200_000  # expressions checked, counting each round of an unrolled loop
