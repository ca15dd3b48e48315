"""The two ways that the line interface talks: text for people, and JSON lines for programs."""

import json
import sys
from abc import ABC, abstractmethod

import click

from quizapp.plain.messages import Message
from quizapp.plain.output import echo


class Console(ABC):
    @abstractmethod
    def say(self, message: Message) -> None: ...

    @abstractmethod
    def ask(self, message: Message, *, is_repeat: bool = False) -> str | None:
        """Say it and read a line, or None once the input ends. A repeat answers an empty line."""

    def warn(self, message: Message) -> None:
        self.say(message)


class TextConsole(Console):
    def say(self, message: Message) -> None:
        starts_a_block = message.event in ("question", "example", "lesson", "summary") or (
            message.event == "result" and message.fields["final"]
        )
        if message.text:  # a sprint's results have only fields, as its summary lists the misses
            echo("\n" * bool(starts_a_block) + message.text)

    def ask(self, message: Message, *, is_repeat: bool = False) -> str | None:
        if not is_repeat:
            self.say(message)
        click.echo("> ", nl=False)
        line = _read_line()
        if line is None or not sys.stdin.isatty():
            echo(line or "")  # as the terminal would have
        return line

    def warn(self, message: Message) -> None:
        echo(message.text, err=True)


class JsonConsole(Console):
    def say(self, message: Message) -> None:
        self._write(message, waits=False)

    def ask(self, message: Message, *, is_repeat: bool = False) -> str | None:
        self._write(message, waits=True)
        return _read_line()

    def _write(self, message: Message, *, waits: bool) -> None:
        record = {"event": message.event, **message.fields, "text": message.text, "waits": waits}
        click.echo(json.dumps(record, allow_nan=False))


def _read_line() -> str | None:
    try:
        line = sys.stdin.readline() if sys.stdin else ""  # None when it was closed
    except KeyboardInterrupt:
        return None
    return line.strip("\ufeff \t\r\n") if line else None
