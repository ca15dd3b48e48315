"""What is wrong with a problem or a file, and where."""

from typing import NamedTuple

# The keys and positions that lead to a value, such as ("traps", 0, "why").
Place = tuple[str | int, ...]


class BankError(Exception):
    """A request that the bank cannot meet. The message is fit for a user."""


class ProblemError(BankError):
    """A fault at a place in a problem. `offset` counts lines into the text found there."""

    def __init__(self, place: Place, message: str, remedy: str = "", offset: int = 0) -> None:
        super().__init__(place, message, remedy, offset)  # so that it can be pickled
        self.place = place
        self.message = message
        self.remedy = remedy
        self.offset = offset

    def __str__(self) -> str:
        return self.message

    def at_draw(self, described: str) -> "ProblemError":
        """The same fault, naming the parameters with which it arose."""
        if not described:
            return self
        cause = f"{self.message.rstrip('.')} (with {described})"
        return _FaultAtDraw(self.place, cause, self.remedy, self.offset)


class _FaultAtDraw(ProblemError):
    def at_draw(self, described: str) -> ProblemError:
        return self


class UnknownName(ProblemError):
    """A name that is not defined, perhaps only because its definition has a fault."""


class MissingAnswer(ProblemError):
    """A question lacks the key that its kind needs."""


class Collect:
    """A context manager that adds any ProblemError to `errors` and suppresses it."""

    def __init__(self, errors: list[ProblemError]) -> None:
        self._errors = errors

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, ProblemError):
            self._errors.append(error)
        return isinstance(error, ProblemError)


class Fault(NamedTuple):
    """A fault traced to its line."""

    file: str
    line: int
    message: str
    remedy: str = ""
    excerpt: str = ""
    problem: str | None = None

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}: {self.message}"]
        if self.excerpt:
            lines.append(f"{self.line:>6} | {self.excerpt}")
        lines += [f"{'':>9}{line}" for line in self.remedy.splitlines()]
        return "\n".join(lines)
