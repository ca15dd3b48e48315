"""`sprint` and `trade`: in the app, as plain lines or as JSON lines."""

import click

from quizapp.bank.games.entry import Game, TableEntry
from quizapp.cli.common import json_option, print_json
from quizapp.cli.launch import open_app, open_learner
from quizapp.cli.options import MINUTES
from quizapp.cli.practice import sit, sitting_options
from quizapp.plain.consoles import Console
from quizapp.plain.messages import notice
from quizapp.plain.output import echo
from quizapp.study.drills.records import MOST_QUESTIONS, USUAL_FORMATS, Subject
from quizapp.study.sittings.sprint import MARKING, Sprint
from quizapp.study.sittings.trading.tables import find_table, next_table, sit_at, tables_on_offer


@click.command()
@click.argument(
    "subject",
    type=click.Choice([each.value for each in Subject], case_sensitive=False),
    default=Subject.ARITHMETIC.value,
)
@click.option(
    "--questions",
    type=click.IntRange(1, MOST_QUESTIONS),
    metavar="N",
    help="How many.  [default: 80 sums, or 12 problems]",
)
@click.option("--minutes", type=MINUTES, metavar="N", help="How long it lasts.  [default: 8]")
@sitting_options
def sprint(
    subject: str,
    questions: int | None,
    minutes: int | None,
    seed: int | None,
    console: Console | None,
) -> None:
    """Race the clock at mental arithmetic or quick-fire probability.

    Given only one of --questions and --minutes, the other keeps the usual pace.
    """
    format = USUAL_FORMATS[Subject(subject)].resized(questions, minutes)
    with open_learner() as learner:
        if console:
            console.say(notice(f"{format}. {MARKING}"))
            sit(learner, lambda: Sprint(learner, format, seed), console)
        else:
            from quizapp.tui.screens.sprint_start import SprintStartScreen

            open_app(learner, lambda app: app.push_screen(SprintStartScreen(format, seed)))


@click.command()
@click.argument("table", required=False)
@click.option(
    "--game",
    type=click.Choice([each.value for each in Game], case_sensitive=False),
    help="Only the tables of this game.",
)
@click.option("--list", "is_listing", is_flag=True, help="List the tables.")
@json_option
@sitting_options
def trade(
    table: str | None,
    game: str | None,
    is_listing: bool,
    as_json: bool,
    seed: int | None,
    console: Console | None,
) -> None:
    """Make a market or take bets, at a table of dice, coins or cards.

    Without TABLE, you sit at the one that you have played least.
    """
    if as_json and not is_listing:
        raise click.UsageError("--json goes with --list. To play in JSON, give --jsonl.")
    if table and (game or is_listing):
        raise click.UsageError("TABLE goes with neither --game nor --list")
    wanted = Game(game) if game else None
    with open_learner() as learner:
        if is_listing:
            _list(tables_on_offer(learner, wanted), as_json)
            return
        entry = find_table(learner, table) if table else next_table(learner, wanted)
        sitting = sit_at(learner, entry, seed)
        if console:
            lesson = f"`quizapp lesson {sitting.topic}` teaches the game."
            console.say(notice(f"{sitting.briefing}\n{lesson}"))
        sit(learner, lambda: sitting, console)


def _list(tables: list[TableEntry], as_json: bool) -> None:
    if as_json:
        print_json(
            [{"id": t.id, "game": t.game, "title": t.title, "teaches": t.teaches} for t in tables]
        )
        return
    width = max((len(table.id) for table in tables), default=0)
    for table in tables:
        echo(f"{table.id:<{width}}  {table.game:<6}  {table.title}")
