"""Printing that never lets a user's text drive the terminal."""

import click

from quizapp.text.controls import printable


def echo(text: str = "", *, err: bool = False) -> None:
    click.echo(printable(text), err=err)
