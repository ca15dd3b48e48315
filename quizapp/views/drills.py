"""Past sprints and trading games, for Review and for `quizapp stats` alike."""

from collections.abc import Iterator, Sequence

from quizapp.study.drills.records import (
    SprintFormat,
    SprintRecord,
    TradeRecord,
    past_sprints,
    past_trades,
    scores_in,
    slowest_kinds,
)
from quizapp.study.history import History
from quizapp.text.english import counted, short_date
from quizapp.text.money import amount, signed

SCORES_SHOWN = 15
SLOWEST_SHOWN = 5
GAMES_SHOWN = 10

_BARS = "▁▂▃▄▅▆▇█"
_GAME_ROW = "{:<8}{:<23}{:>12}{:>10}{:>10}{:>10}"


def report(history: History) -> dict[str, list[str]]:
    """Rows under their headings. It is empty until a drill has been played."""
    sprints, trades = past_sprints(history), past_trades(history)
    formats = dict.fromkeys(each.format for each in reversed(sprints))
    sections = {str(format): score_rows(format, sprints) for format in formats}
    slowest = slowest_kinds(sprints)[:SLOWEST_SHOWN]
    sections["Slowest kinds of sum lately"] = [tally.as_row(kind) for kind, tally in slowest]
    sections["Trading games"] = list(_game_rows(trades))
    return {heading: rows for heading, rows in sections.items() if rows}


def score_rows(format: SprintFormat, sprints: Sequence[SprintRecord]) -> list[str]:
    """The scores over time, under bars that run from the lowest shown to the highest."""
    own, scores = [each for each in sprints if each.format == format], scores_in(format, sprints)
    if not own:
        return []
    facts = [counted(len(scores), "sprint"), f"best {amount(max(scores))}"] if scores else []
    if stopped := len(own) - len(scores):
        facts.append(f"{stopped} stopped early")
    last = f"{', '.join(facts)}. The last was on {short_date(own[-1].day)}."
    if not (shown := scores[-SCORES_SHOWN:]):
        return [last]
    width = max(3, *(len(amount(score)) for score in shown))
    low, high = min(shown) - 1, max(shown)
    heights = (round((len(_BARS) - 1) * (score - low) / (high - low)) for score in shown)
    bars = " ".join(_BARS[height] * width for height in heights)
    return [bars, " ".join(amount(score).rjust(width) for score in shown), last]


def _game_rows(trades: Sequence[TradeRecord]) -> Iterator[str]:
    if not trades:
        return
    yield _GAME_ROW.format("", "", "sound moves", "expected", "luck", "profit")
    for game in reversed(trades[-GAMES_SHOWN:]):
        settled = ("", "unsettled")
        if game.profit is not None:
            settled = (signed(game.profit - game.expected), signed(game.profit))
        name, sound = game.table.partition("/")[2][:22], f"{game.sound} of {game.moves}"
        yield _GAME_ROW.format(short_date(game.day), name, sound, signed(game.expected), *settled)
    sound_share = sum(game.sound for game in trades) / sum(game.moves for game in trades)
    yield f"Over {counted(len(trades), 'game')}, {sound_share:.0%} of your moves were sound."


def report_fields(history: History) -> dict[str, object]:
    sprints = past_sprints(history)
    return {
        "sprints": [
            {
                "day": each.day.isoformat(),
                **each.format._asdict(),
                "score": each.total.score,
                "asked": each.total.asked,
                "right": each.total.right,
                "wrong": each.total.wrong,
                "complete": each.is_complete,
            }
            for each in sprints
        ],
        "slowest_sums": [
            {"kind": kind, "seconds": round(tally.seconds_each, 1), "asked": tally.asked}
            for kind, tally in slowest_kinds(sprints)
        ],
        "trades": [
            each._asdict() | {"day": each.day.isoformat(), "expected": round(each.expected, 4)}
            for each in past_trades(history)
        ],
    }
