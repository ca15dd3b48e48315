"""The drills, and below them every table of the trading games."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from quizapp.bank.games.entry import Game, TableEntry
from quizapp.study.drills.records import past_trades
from quizapp.study.sittings.trading.tables import next_table, sit_at, tables_on_offer
from quizapp.text.english import counted
from quizapp.tui.driver import start
from quizapp.tui.menu import DRILLS
from quizapp.tui.screens.page import Page
from quizapp.tui.shell import Shell
from quizapp.tui.text import muted, plain, strong
from quizapp.tui.widgets.containers import Vertical


class _Row(NamedTuple):
    text: Content
    open: Callable[[], None] | None = None  # None for a heading
    about: str = ""


class DrillsScreen(Page):
    HEADING = "Drills"
    HELP = """
    Drills are saved as you go, and Review shows how they went. They leave your reviews and skill
    estimates alone. Their keys also work from Home.

    **Make a market** and **Take bets** choose the table that you have played least. You can add
    tables of your own with `quizapp add`.
    """
    DEFAULT_CSS = """
    DrillsScreen {
        OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        OptionList > .option-list--option-disabled { color: $foreground; }
        #about { height: 4; padding: 1 1 0 1; }
    }
    """
    BINDINGS = [
        Binding("enter", "choose", "Start", priority=True),
        *(
            Binding(place.key, f"app.go('{name}')", place.title, show=False, tooltip=place.title)
            for name, place in DRILLS.items()
        ),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._list, self._about = OptionList(), Static(id="about")
        self._rows: list[_Row] = []

    def body(self) -> ComposeResult:
        yield Vertical(self._list, self._about, classes="column")

    def on_screen_resume(self) -> None:
        self._rows = [
            _Row(_line(place.key, place.title, place.about), partial(self.app.action_go, name))
            for name, place in DRILLS.items()
        ]
        played = Counter(record.table for record in past_trades(self.learner.history))
        for game, heading in ((Game.MARKET, "Markets"), (Game.BETS, "Betting tables")):
            if tables := tables_on_offer(self.learner, game):
                self._rows += [_Row(plain(" ")), _Row(plain(f"{'':<4}{heading}", "$primary"))]
                self._rows += [self._table_row(table, played[table.id]) for table in tables]
        highlighted = self._list.highlighted or 0
        self._list.set_options(Option(row.text, disabled=not row.open) for row in self._rows)
        self._list.highlighted = highlighted

    def _table_row(self, table: TableEntry, games: int) -> _Row:
        note = counted(games, "game") if games else "not played"
        return _Row(_line("", table.title, note), partial(_play, self.app, table), table.story)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._about.update(muted(self._rows[event.option_index].about))

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("choose")

    def action_choose(self) -> None:
        if chosen := self._rows[self._list.highlighted or 0].open:
            chosen()


def _line(key: str, title: str, about: str) -> Content:
    return plain(f"{key:>2}  ", "bold $primary") + strong(f"{title:<25} ") + muted(about)


def _play(app: Shell, table: TableEntry) -> None:
    start(app, sit_at(app.learner, table))


def make_a_market(app: Shell) -> None:
    _play(app, next_table(app.learner, Game.MARKET))


def take_bets(app: Shell) -> None:
    _play(app, next_table(app.learner, Game.BETS))
