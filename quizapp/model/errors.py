"""What goes wrong with a model, in words fit for its author."""


class ModelError(ValueError):
    """A model breaks the language's rules or fails while running. Lines count from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message, line)
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"
