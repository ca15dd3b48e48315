"""What goes wrong with a model, in words fit for its author."""

NO_RETURN = "some trials reach the end without a `return`: add one for them"
SLICE_RUNS_OFF = "this slice runs off the list, so its length differs between trials"
EXCLUSIVE_OR = (
    "^ is a power in a model, but exclusive or in Python: write ** for a power, a != b for "
    "exclusive or, and a.symmetric_difference(b) for sets"
)
NOTHING_KEPT = "given() keeps no trial: its condition never holds"
TOO_LARGE = "a number has grown too large (over 1e308)"
AMBIGUOUS = {
    "==": "a list never equals a number: write array(xs) == x to compare each item, or x in xs",
    "+": "+ could join these lists or add them item by item: write join(a, b) or array(a) + b",
    "*": "* could repeat this list or multiply each item: write list(xs) * n or array(xs) * n",
    "min or max": "this could pick one list or compare them item by item: write list(a) and "
    "list(b), or array(a)",
}


def outside_list(index: int, length: int) -> str:
    return f"the index {index} is outside a list of {length}: indices start at 0"


def too_few(function: str, needed: int = 1) -> str:
    return f"{function}() needs at least {'one item' if needed == 1 else f'{needed} items'}"


def unpaired(one: int, other: int) -> str:
    return f"lists of {min(one, other)} and {max(one, other)} items cannot be paired up"


def not_set(name: str) -> str:
    return f"`{name}` has no value in some trials: give it one at the start"


class ModelError(ValueError):
    """A model breaks the language's rules or fails while running. Lines count from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message, line)
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


class MissingParameter(ModelError):
    """A name that the model reads, and that neither it nor a parameter sets."""

    def __init__(self, name: str, line: int | None = None) -> None:
        super().__init__(
            f"`{name}` has no value here: assign it first, or make it a parameter", line
        )
        self.name = name
