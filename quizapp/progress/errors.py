"""The one error that the rest of the program needs to catch."""


class ProgressError(Exception):
    """Progress could not be read or saved. The message says what happened and what to do."""
