"""How far the trading games reward skill, and how much a sprint adds to the log."""

import sys
import tempfile
from pathlib import Path

from quizapp.progress.log import log_path
from tests.drills.players import (
    BETTING_TABLES,
    MARKETS,
    QUOTERS,
    STAKERS,
    TABLES,
    log_growth,
    mean_and_error,
    widths_won,
)
from tests.terminal import QUIZAPP, Terminal

GAMES = 200  # at each table, for each player


def _compare(title, tables, players, result):
    print(f"\n{title:<28}" + "".join(f"{player:>22}" for player in players))
    results = {
        name: [[result(name, player, seed) for seed in range(GAMES)] for player in players]
        for name in tables
    }
    groups = {name: [name] for name in tables}
    groups["with an insider"] = [name for name in tables if TABLES[name].insider]
    groups["all"] = tables
    for label, names in filter(lambda group: group[1], groups.items()):
        pooled = ([x for name in names for x in results[name][at]] for at in range(len(players)))
        cells = ("{:+.3f} ± {:.3f}".format(*mean_and_error(values)) for values in pooled)
        print(f"{label:<28}" + "".join(f"{cell:>22}" for cell in cells))


def skill():
    _compare("Profit, in widths", MARKETS, QUOTERS, widths_won)
    _compare("Log growth", BETTING_TABLES, STAKERS, log_growth)


def sprint():
    with tempfile.TemporaryDirectory() as home, Terminal([*QUIZAPP, "sprint"], home) as terminal:
        terminal.wait_for("Length", timeout=120)
        terminal.read(2)
        terminal.type("\r")
        terminal.wait_for("1 of 80")
        before = log_path(Path(home)).stat().st_size
        for number in range(2, 81):
            terminal.type("7\r")
            terminal.wait_for(f"{number} of 80")
        terminal.type("7\r")
        terminal.wait_for("Score")
        terminal.type("q")
        terminal.process.wait()
        grown = log_path(Path(home)).stat().st_size - before
    print(f"The log grew by {grown / 1000:.0f} kB")


if __name__ == "__main__":
    for part in [globals()[name] for name in sys.argv[1:]] or [skill, sprint]:
        part()
