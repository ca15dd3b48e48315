"""`reference`: the glossary, sheets and tables."""

import click

from quizapp.bank.reference import PAGES, Reference
from quizapp.cli.common import Failure, installed_catalog, json_option, print_json
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.views.lessons import REFERENCE_PAGES, json_sections, plain_sections


@click.command()
@click.argument("words", metavar="[PAGE or WORDS]", nargs=-1)
@json_option
def reference(words: tuple[str, ...], as_json: bool) -> None:
    """Show a page of the reference, or search them all.

    The pages are formulas, distributions, which-test, normal, t, chi-squared, by-topic, glossary.
    """
    wanted = " ".join(words).strip()
    if not wanted:
        print_json(list(PAGES)) if as_json else echo(REFERENCE_PAGES)
        return
    pages = Reference(installed_catalog())
    with stage("Looking up"):
        entries = pages.look_up(wanted)
    if as_json:
        print_json(json_sections(entries))
    elif entries:
        echo(plain_sections(entries))
    else:
        raise Failure(f"nothing in the reference matches `{wanted}`. {REFERENCE_PAGES}")
