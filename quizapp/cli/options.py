"""Options that several commands share."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from quizapp.bank.answers.kinds import FORMULA, KINDS
from quizapp.bank.tags import ARCHETYPES, PATTERNS, as_name_key, as_tag
from quizapp.plain.output import echo
from quizapp.text.english import series

if TYPE_CHECKING:
    from quizapp.bank.catalog import Catalog
    from quizapp.bank.entry import Filter

Command = Callable[..., None]

MINUTES = click.IntRange(1, 24 * 60)


class TagChoice(click.Choice[str]):
    """One of a list of tags, in any letter case, with spaces or hyphens."""

    def __init__(self, tags: Collection[str]) -> None:
        super().__init__(list(tags))

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(as_tag(value), param, ctx)


def filter_options(command: Command) -> Command:
    """Adds the filters, and passes them on as one `wanted`."""

    @click.option("--pattern", type=TagChoice(PATTERNS), multiple=True, help="Only this pattern.")
    @click.option(
        "--archetype", type=TagChoice(ARCHETYPES), multiple=True, help="Only this archetype."
    )
    @click.option("--topic", multiple=True, help="Only this topic.")
    @click.option("--set", "set_", multiple=True, help="Only this set.")
    @click.option("--difficulty", type=click.IntRange(1, 5), multiple=True, help="Only this level.")
    @click.option(
        "--kind", type=TagChoice([*KINDS, FORMULA]), multiple=True, help="Only this kind of answer."
    )
    @wraps(command)
    def filtered(
        pattern: tuple[str, ...],
        archetype: tuple[str, ...],
        topic: tuple[str, ...],
        set_: tuple[str, ...],
        difficulty: tuple[int, ...],
        kind: tuple[str, ...],
        **others: Any,
    ) -> None:
        from quizapp.bank.entry import Filter

        topics, sets = tuple(map(as_tag, topic)), tuple(map(as_name_key, set_))
        command(wanted=Filter(pattern, archetype, topics, sets, difficulty, kind), **others)

    return filtered


def with_present_topics(wanted: "Filter", catalog: "Catalog") -> "Filter":
    """A topic that was split up stands for its successors, and the user is told of them."""
    from dataclasses import replace

    from quizapp.bank.topics import successors

    topics = list(wanted.topics)
    for name in wanted.topics:
        heirs = successors(name, catalog.topics)
        listed = series(f"`{heir}`" for heir in heirs)
        if heirs and name in catalog.topics:
            echo(f"Some problems that were in `{name}` are now in {listed}.", err=True)
        elif heirs:
            echo(f"The topic `{name}` is now {listed}.", err=True)
            topics += heirs
    return replace(wanted, topics=tuple(topics))


def _pairs(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for pair in given:
        if "=" not in pair:
            raise click.BadParameter(f"write it as NAME=VALUE, not {pair!r}")
    return {name.strip(): value for name, value in (pair.split("=", 1) for pair in given)}


param_option = click.option(
    "--param",
    "params",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="Set a parameter.",
)
variant_seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="Which variant."
)
