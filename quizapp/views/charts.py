"""The review figures as lines of text, for the screen and for `quizapp stats` alike."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from math import ceil

from quizapp.study.skill.mastery import Skill
from quizapp.study.stats import WEEK, Mistake, Stats, Strength
from quizapp.text.english import counted, series

TOO_FEW = "too few answers"
LEGEND = "● your chance on an unseen problem of middle difficulty; ├─┤ its 80% range"
NOTICEABLE = 5  # percentage points of change in a week

_FIGURES = "{:>6} {:<7} {:>7} {:>5} {:>5}"
_FIGURES_WIDTH = 34
_SHADES = {20: "█", 10: "▓", 5: "▒", 1: "░", 0: "·"}  # by the fewest answers that earn each


class Table:
    """Lays out strengths in `width` columns: the name, the bar and the figures."""

    def __init__(self, strengths: Iterable[Strength], width: int) -> None:
        longest = max((len(each.area.name) for each in strengths), default=0)
        self._name_width = min(max(longest, 10), width // 3)
        self._bar_width = max(len(TOO_FEW), width - self._name_width - _FIGURES_WIDTH - 2)

    def heading(self, title: str) -> tuple[str, str, str]:
        scale = "0%" + "50%".center(self._bar_width - 5)[:-1] + "100%"
        return (
            self._name(title),
            scale,
            _FIGURES.format("skill", "range", "answers", "week", "time"),
        )

    def row(self, strength: Strength) -> tuple[str, str, str]:
        skill = strength.skill
        bar, chance, extent = TOO_FEW.ljust(self._bar_width), "", ""
        if skill.is_known:
            bar, chance = _bar(skill, self._bar_width), f"{skill.chance:.0%}"
            extent = f"{skill.low * 100:.0f}–{skill.high:.0%}"
        pace = "" if strength.pace is None else f"{strength.pace:.1f}×"
        figures = (chance, extent, f"{strength.answers:,}", _trend(strength.trend), pace)
        return self._name(strength.area.name), bar, _FIGURES.format(*figures)

    def _name(self, name: str) -> str:
        cut = name if len(name) <= self._name_width else name[: self._name_width - 1] + "…"
        return cut.ljust(self._name_width + 2)


def known_first(strengths: list[Strength]) -> list[Strength]:
    return sorted(strengths, key=lambda each: (not each.skill.is_known, not each.answers))


def verdict(stats: Stats) -> str:
    if stats.weak:
        return f"Probably weak: {series(map(str, stats.weak))}."
    if not stats.answers:
        return "No answers yet. Your skills will show here as you practise."
    if sum(each.skill.is_known for each in stats.patterns + stats.archetypes + stats.topics) < 3:
        return "Too few answers to say where you are weak."
    return "Nothing stands out as weak so far."


def totals(stats: Stats) -> str:
    return f"{counted(stats.answers, 'answer')} · {stats.due:,} due · {stats.streak}-day streak"


def pace(stats: Stats) -> str:
    if stats.overall.pace is None:
        return "Too few right answers to judge your pace."
    return f"A right answer typically takes you {stats.overall.pace:.1f}× par."


def mistake_name(mistake: Mistake) -> str:
    """A trap with no name goes by its reason, which is Markdown."""
    from quizapp.text.render import to_plain

    return to_plain(mistake.name)


def calendar(activity: Mapping[date, int], today: date, weeks: int) -> list[str]:
    """A column for each week, under the names of the months, and then a key."""
    mondays = [today - timedelta(today.weekday(), weeks=ago) for ago in reversed(range(weeks))]
    months = ""
    for column, monday in enumerate(mondays):
        if monday.day <= WEEK:
            months = months.ljust(2 * column) + f"{monday:%b}"
    rows = []
    for weekday in range(WEEK):
        days = [monday + timedelta(weekday) for monday in mondays]
        shades = (_shade(activity.get(day, 0)) for day in days if day <= today)
        rows.append(f"{days[0]:%a} " + " ".join(shades))
    key = " ".join(f"{shade} {fewest}+" for fewest, shade in reversed(_SHADES.items()) if fewest)
    return [f"    {months}", *rows, f"    {key} answers"]


def load(reviews: Mapping[date, int], width: int) -> list[str]:
    unit = max(1, max(reviews.values()) / (width - 13))
    return [
        f"{day:%a} {day.day:>2} {count:>5,} {'━' * ceil(count / unit)}".rstrip()
        for day, count in reviews.items()
    ]


def _bar(skill: Skill, width: int) -> str:
    low, middle, high = (round(x * (width - 1)) for x in (skill.low, skill.chance, skill.high))
    cells = list("━" * low + "─" * (high - low) + "·" * (width - high))
    cells[low], cells[high], cells[middle] = "├┤●"
    return "".join(cells)


def _trend(change: float | None) -> str:
    if change is None:
        return ""
    points = round(100 * change)
    return "→" if abs(points) < NOTICEABLE else f"{'↑' if points > 0 else '↓'}{abs(points)}"


def _shade(answers: int) -> str:
    return next(shade for fewest, shade in _SHADES.items() if answers >= fewest)
