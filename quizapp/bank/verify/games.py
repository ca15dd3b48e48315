"""Verify a table: it is solved exactly in every deal, and there is a game to play at it."""

from fractions import Fraction
from itertools import islice
from random import Random

from quizapp.bank.faults import Collect, ProblemError
from quizapp.bank.games.clue import Clue
from quizapp.bank.games.entry import Game
from quizapp.bank.games.table import Table, has_return, solving
from quizapp.bank.verify.status import Outcome
from quizapp.solver.display import format_number
from quizapp.text.english import counted

MOST_SECRETS = 30  # the fair value is worked out for each, in every round
DEALS = 10  # in which some bet must still be open after the reveals
_MARKER = Fraction(-1, 7919)  # a value that no model would return by itself


def check_table(table: Table) -> Outcome:
    errors: list[ProblemError] = []
    with Collect(errors), solving(("model",)):
        if table.deal.mean(str(_MARKER)) != _MARKER:
            raise has_return()
    # The solver follows every deal that can happen, so this finds a fault however rare it is.
    for place, quantity in () if errors else table.quantities:
        with Collect(errors), solving(place):
            table.deal.variance(quantity)
    if not errors:
        with Collect(errors):
            is_market = table.entry.game is Game.MARKET
            return Outcome("exact", _check_market(table) if is_market else _check_bets(table))
    return Outcome("invalid", errors=tuple(errors))


def _check_market(table: Table) -> str:
    if not table.deal.variance(table.pays):
        raise ProblemError(("pays",), "the contract always pays the same", "Use the draws in it.")
    clues = [*table.reveals, *filter(None, [table.showdown])]
    if insider := table.insider:
        _check_secret(table, insider.secret)
        clues.insert(0, insider.secret)
    # What is known stays in the solver's state, so a model can outgrow the budget only in play.
    with solving(("reveals",)):
        deal, random = table.deal, Random(0)
        for clue in clues:
            deal = clue.heard(deal, clue.draw(deal, random))
            deal.mean(table.pays)
        deal.draw(table.pays, random)
    rounds = counted(len(table.reveals) + 1, "round")
    return f"a market of {rounds}, worth {format_number(table.deal.mean(table.pays))} at the start"


def _check_secret(table: Table, secret: Clue) -> None:
    place = ("insider", "secret")
    with solving(place):
        secrets = list(islice(secret.distribution(table.deal), MOST_SECRETS + 1))
        if len(secrets) > MOST_SECRETS:
            cause = f"the secret has more than {MOST_SECRETS} possible values"
            raise ProblemError(place, cause, "Tell the insider less, such as one die or a total.")
        if len(secrets) == 1:
            raise ProblemError(place, "the secret is always the same", "Use the draws in it.")


def _check_bets(table: Table) -> str:
    for at, bet in enumerate(table.bets):
        with solving(place := ("bets", at, "wins")):
            if table.deal.mean(f"({bet.wins}) == 0 or ({bet.wins}) == 1") != 1:
                remedy = "Compare it with something, as in `a + b == 7`."
                raise ProblemError(place, "`wins` must be true or false", remedy)
            if (chance := table.deal.mean(bet.wins)) in (0, 1):
                cause = f"this bet always {'wins' if chance else 'loses'}"
                raise ProblemError(place, cause, "Mend its condition.")
    with solving(("reveals",)):
        random = Random(0)
        deals = (table.reveal_all(random)[0] for _ in range(DEALS))
        if not any(0 < deal.mean(bet.wins) < 1 for deal in deals for bet in table.bets):
            cause = "the reveals settle every bet, or nearly always do"
            raise ProblemError(("reveals",), cause, "Move the last of them to `showdown`.")
    return f"{counted(len(table.bets), 'bet')}, each with an exact chance"
