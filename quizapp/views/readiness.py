"""The map of the core topics in words, for Home, Review and the commands."""

from collections import Counter
from collections.abc import Mapping, Sequence

from quizapp.study.coach.outlook import Outlook
from quizapp.study.skill.readiness import Grasp
from quizapp.text.english import counted, series

# A shape for each, so that colour is never the only clue.
SIGNS = {Grasp.SOLID: "●", Grasp.STARTED: "◐", Grasp.SHAKY: "▼", Grasp.NOT_MET: "○"}
RULE = (
    "Solid: 2 of the last 3 unseen solved unaided, and one at difficulty 3+.\n"
    "Shaky: most of those missed, or solved with help."
)
MOST_NAMED = 3


def title(roles: Sequence[str]) -> str:
    return f"Core {series(roles)} topics" if roles else "Core topics"


def tally(topics: Mapping[str, Grasp]) -> str:
    counts = Counter(topics.values())
    return "  ".join(f"{sign} {counts[grasp]} {grasp}" for grasp, sign in SIGNS.items())


def grid(topics: Mapping[str, Grasp], width: int) -> list[list[tuple[str, Grasp]]]:
    """Rows of padded cells. The teaching order runs down each column."""
    cells = [(f"{SIGNS[grasp]} {name}", grasp) for name, grasp in topics.items()]
    for height in range(1, len(cells) + 1):
        columns = [cells[top : top + height] for top in range(0, len(cells), height)]
        widths = [max(len(text) for text, _ in column) + 2 for column in columns]
        if sum(widths) - 2 <= width or height == len(cells):
            padded = [
                [(text.ljust(size), grasp) for text, grasp in column]
                for column, size in zip(columns, widths, strict=True)
            ]
            return [[each[row] for each in padded if row < len(each)] for row in range(height)]
    return []


def prospects(outlook: Outlook | None) -> str:
    if outlook is None:
        return ""
    covered, beyond = outlook
    if not beyond:
        if not covered:
            return "All are solid: the days left go on depth and on other topics."
        return f"There is time to make the other {counted(len(covered), 'topic')} solid."
    if not covered:
        return "Too little time is left to make another topic solid."
    named = beyond if len(beyond) <= MOST_NAMED else [*beyond[:2], f"{len(beyond) - 2} more"]
    return f"There is time to make about {len(covered)} more solid. At risk: {series(named)}."
