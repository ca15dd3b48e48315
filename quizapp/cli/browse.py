"""`list`, `show` and `check`: look at the bank without recording anything."""

from typing import TYPE_CHECKING, Any

import click

from quizapp.cli.common import installed_catalog, json_option, print_json
from quizapp.cli.options import filter_options, param_option, variant_seed_option
from quizapp.plain.output import echo

if TYPE_CHECKING:
    from quizapp.bank.entry import Entry, Filter
    from quizapp.bank.variant import Variant


@click.command("list")
@filter_options
@json_option
def list_(wanted: "Filter", as_json: bool) -> None:
    """List the problems. Repeat a filter to allow several values."""
    catalog = installed_catalog()
    entries = list(filter(wanted, catalog.entries.values()))
    if as_json:
        print_json([_described(entry, catalog.spec(entry.id)) for entry in entries])
        return
    width = max((len(entry.id) for entry in entries), default=0)
    lines = [
        f"{entry.id:<{width}}  {entry.difficulty}  {entry.archetype or '-':<10}  {entry.title}"
        + (f" ({', '.join(entry.patterns)})" if entry.patterns else "")
        for entry in entries
    ]
    echo("\n".join(lines) or wanted.why_empty(catalog.entries.values()))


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
    from quizapp.views.json_values import asked_fields, json_value
    from quizapp.views.solutions import plain_worked

    variant = _variant(problem_id, seed, params)
    key = variant.key
    if not as_json:
        echo(to_plain(variant.as_asked) if question_only else plain_worked(variant))
        return
    asked = asked_fields(variant)
    told = {
        "answer": variant.answer or None,
        "value": None if key.value is None else json_value(key.value),
        "points": list(map(to_plain, key.details.get("points", ()))),
        "hints": list(map(to_plain, variant.hints)),
        "headline": to_plain(variant.headline) or None,
        "solution": to_plain(variant.solution) or None,
        "sanity": to_plain(variant.sanity) or None,
    }
    print_json(asked if question_only else asked | told)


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
@json_option
def check(problem_id: str, answer: str, seed: int, params: dict[str, str], as_json: bool) -> None:
    """Mark one answer, and record nothing."""
    from quizapp.views.json_values import json_params, judgement_fields
    from quizapp.views.solutions import plain_judgement

    variant = _variant(problem_id, seed, params)
    typed = answer.strip()
    judgement = variant.key.mark(typed)
    if as_json:
        print_json(judgement_fields(judgement) | {"params": json_params(variant)})
    else:
        echo(plain_judgement(judgement, typed))


def _variant(problem_id: str, seed: int, params: dict[str, str]) -> "Variant":
    from quizapp.bank.variant import draw, read_pins

    catalog = installed_catalog()
    problem = catalog.problem(catalog.find(problem_id).id)
    return draw(problem, seed, read_pins(problem, params))


def _described(entry: "Entry", spec: dict[str, Any]) -> dict[str, object]:
    """From the specification, since compiling every problem's text would be far slower."""
    from quizapp.bank.parameters import ParameterSpace
    from quizapp.bank.values import read_constant, read_param
    from quizapp.views.json_values import json_value

    known = [
        {
            "params": {n: json_value(read_param(p, ()).value) for n, p in each["params"].items()},
            "answer": json_value(read_constant(each["answer"], ())),
        }
        for each in spec["known"]
    ]
    variants = ParameterSpace(spec, []).count()
    return entry._asdict() | {
        "variants": variants,
        "has_model": bool(spec["model"]),
        "known": known,
    }
