"""Printing with control characters removed, so that a user's text cannot drive the terminal."""

from quizapp.text.controls import printable


def echo(text: str = "", *, err: bool = False) -> None:
    import click  # not at the top, since the app starts without it

    click.echo(printable(text), err=err)
