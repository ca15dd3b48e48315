"""Find or choose a table, and sit down at it."""

from collections import Counter

from quizapp.bank.faults import BankError
from quizapp.bank.games.entry import Game, TableEntry
from quizapp.bank.games.table import Table
from quizapp.bank.tags import as_name_key
from quizapp.study.drills.records import past_trades
from quizapp.study.learner import Learner
from quizapp.study.sittings.trading.market_making import MarketMaking
from quizapp.study.sittings.trading.taking_bets import TakingBets
from quizapp.study.sittings.trading.trade import Trade
from quizapp.text.english import did_you_mean


def tables_on_offer(learner: Learner, game: Game | None = None) -> list[TableEntry]:
    """Those of the sets that are switched on, markets first."""
    tables, sets_off = learner.catalog.tables.values(), learner.history.sets_off
    games = [game] if game else list(Game)
    return [t for each in games for t in tables if t.game is each and t.set not in sets_off]


def next_table(learner: Learner, game: Game | None = None) -> TableEntry:
    """The first of those played least."""
    if not (tables := tables_on_offer(learner, game)):
        raise BankError("There is no table to play at: their sets are switched off.")
    played = Counter(record.table for record in past_trades(learner.history))
    return min(tables, key=lambda table: played[table.id])


def find_table(learner: Learner, wanted: str) -> TableEntry:
    """By `SET/NAME`, or by a unique `NAME`."""
    catalog, name = learner.catalog, as_name_key(wanted)
    matches = [table for table in catalog.tables.values() if name in (table.id, table.name)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        choices = " or ".join(table.id for table in matches)
        raise BankError(f"`{wanted}` is in more than one set. Say {choices}.")
    if faults := [f for f in catalog.faults if f"/{f.problem}".endswith(f"/{name}")]:
        raise BankError("\n".join([f"`{wanted}` has a fault.", *map(str, faults)]))
    names = (table.id if "/" in name else table.name for table in catalog.tables.values())
    hint = did_you_mean(name, names) or "`quizapp trade --list` shows them all."
    raise BankError(f"no table is called `{wanted}`. {hint}")


def sit_at(learner: Learner, entry: TableEntry, seed: int | None = None) -> Trade:
    game = MarketMaking if entry.game is Game.MARKET else TakingBets
    return game(learner, Table(entry), seed)
