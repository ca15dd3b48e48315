"""The error that reading an answer raises."""

EXAMPLES = "0.25, 1/4, 25% or 1 - (5/6)^4"
ONE_VALUE = "Give one value, not a range, a bound or a choice."
NO_ODDS = "Odds can be read either way round. Give one number, such as 2/7 or 2 in 7."


class Unreadable(ValueError):
    """Text that is not one whole answer. `position` is the index of the trouble in that text."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.position = position


class NotAllowed(Unreadable):
    """Text that can be read but breaks a rule, such as a quote that is too wide."""


def shorten(text: str, width: int = 30) -> str:
    """`text` with its middle left out, if it is too long to quote."""
    return text if len(text) <= width else f"{text[: width // 2]}…{text[-(width // 3) :]}"
