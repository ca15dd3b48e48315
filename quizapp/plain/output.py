"""Printing with control characters removed, so that a user's text cannot drive the terminal."""

import click

from quizapp.text.controls import printable


def echo(text: str = "", *, err: bool = False) -> None:
    click.echo(printable(text), err=err)
