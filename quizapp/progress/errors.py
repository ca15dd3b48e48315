"""The errors that the rest of the program needs to catch."""


class ProgressError(Exception):
    """Progress could not be read or saved. The message says what happened and what to do."""


class DamagedLog(ProgressError):
    """The file is damaged. The message ends with the command that recovers it."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause
