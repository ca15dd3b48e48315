"""`list`, `show` and `check`: look at the bank without recording anything."""

from typing import TYPE_CHECKING

import click

from quizapp.bank.faults import BankError
from quizapp.cli.common import installed_catalog, json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.cli.options import (
    filter_options,
    param_option,
    variant_seed_option,
    with_present_topics,
)
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.text.english import counted

if TYPE_CHECKING:
    from quizapp.bank.entry import Filter
    from quizapp.bank.variant import Variant


@click.command("list")
@filter_options
@click.option("--search", "query", metavar="TEXT", default="", help="Only these words, best first.")
@json_option
def list_(wanted: "Filter", query: str, as_json: bool) -> None:
    """List the problems. Repeat a filter to allow several values."""
    catalog = installed_catalog()
    wanted = with_present_topics(wanted, catalog)
    entries = list(filter(wanted, catalog.entries.values()))
    lessons = []
    if query.strip():
        from quizapp.bank.search import MOST_LESSONS, Search

        search = Search(catalog)
        entries = list(filter(wanted, search.problems(query)))
        lessons = search.lessons(query)[:MOST_LESSONS]
    if as_json:
        from quizapp.bank.cache import Cache
        from quizapp.views.entry_json import listing

        print_json(listing(entries, catalog, Cache.named("listing", data_folder())))
        return
    width = max((len(entry.id) for entry in entries), default=0)
    lines = [
        f"{entry.id:<{width}}  {entry.difficulty}  {entry.archetype or '-':<10}  {entry.title}"
        + (f" ({', '.join(entry.patterns)})" if entry.patterns else "")
        + " [draft]" * entry.is_draft
        for entry in entries
    ]
    echo("\n".join(lines) or wanted.why_empty(catalog.entries.values()))
    for topic in lessons:
        echo(f"Lesson: {topic.title} (quizapp lesson {topic.name})", err=True)


@click.command()
@click.argument("problem_id", metavar="ID")
@variant_seed_option
@param_option
@click.option("--question-only", is_flag=True, help="Leave out the tags, answer and solution.")
@json_option
def show(
    problem_id: str, seed: int, params: dict[str, str], question_only: bool, as_json: bool
) -> None:
    """Show one variant of a problem, worked."""
    from quizapp.text.render import to_plain
    from quizapp.views.json_values import shown_fields
    from quizapp.views.solutions import paragraphs, plain_steps, plain_worked

    variant = _variant(problem_id, seed, params)
    if as_json:
        print_json(shown_fields(variant, with_answers=not question_only))
    elif question_only:
        echo(to_plain(variant.as_asked))
    else:
        echo(paragraphs(plain_worked(variant), plain_steps(variant)))


class _NegativeAnswers(click.Command):
    """Takes `-1/2` and `-h/2` for answers, not for options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        def is_answer(arg: str) -> bool:
            return arg.startswith("-") and not arg.startswith("--") and arg != "-h"

        return super().parse_args(ctx, [f" {arg}" if is_answer(arg) else arg for arg in args])


@click.command(cls=_NegativeAnswers)
@click.argument("problem_id", metavar="ID")
@click.argument("answer")
@variant_seed_option
@param_option
@click.option("--part", type=int, metavar="N", help="Mark only this part, counted from 1.")
@click.option("--step", type=int, metavar="N", help="Mark this step, counted from 1.")
@json_option
def check(
    problem_id: str,
    answer: str,
    seed: int,
    params: dict[str, str],
    part: int | None,
    step: int | None,
    as_json: bool,
) -> None:
    """Mark one answer, and record nothing."""
    from quizapp.views.json_values import json_params, judgement_fields
    from quizapp.views.solutions import plain_judgement

    variant = _variant(problem_id, seed, params)
    if part is not None and step is not None:
        raise click.UsageError("Give --part or --step, not both.")
    if part is not None:
        variant = _numbered(variant.parts, part, "part")
    if step is not None:
        variant = _numbered(variant.steps, step, "step")
    typed = answer.strip()
    judgement = variant.key.mark(typed)
    if as_json:
        print_json(judgement_fields(judgement) | {"params": json_params(variant)})
    else:
        echo(plain_judgement(judgement, typed))


def _numbered(variants: "tuple[Variant, ...]", number: int, noun: str) -> "Variant":
    if not 1 <= number <= len(variants):
        has = counted(len(variants), noun) if variants else f"no {noun}s"
        raise BankError(f"there is no {noun} {number}: this problem has {has}.")
    return variants[number - 1]


def _variant(problem_id: str, seed: int, params: dict[str, str]) -> "Variant":
    from quizapp.bank.variant import draw, read_pins

    catalog = installed_catalog()
    problem = catalog.problem(catalog.find(problem_id).id)
    with stage("Working it out"):
        return draw(problem, seed, read_pins(problem, params))
