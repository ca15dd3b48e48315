"""Say a fault that many problems share once, with its count."""

from quizapp.bank.faults import Fault
from quizapp.text.english import counted, series

_MOST_NAMED = 5


class Repeats:
    """Faults, grouped by what they say."""

    def __init__(self) -> None:
        self._groups: dict[tuple[str, str], list[Fault]] = {}

    def add(self, fault: Fault) -> bool:
        """Whether it is the first of its kind."""
        group = self._groups.setdefault((fault.message, fault.remedy), [])
        group.append(fault)
        return len(group) == 1

    @property
    def groups(self) -> list[list[Fault]]:
        """In the order of their files and lines."""
        groups = (sorted(group, key=_position) for group in self._groups.values())
        return sorted(groups, key=lambda group: _position(group[0]))

    def in_words(self) -> list[str]:
        return [str(first) + _also_at(first, others) for first, *others in self.groups]


def _position(fault: Fault) -> tuple[str, int]:
    return fault.file, fault.line


def _also_at(first: Fault, others: list[Fault]) -> str:
    if not others:
        return ""
    places = [
        (f"line {fault.line}" if fault.file == first.file else f"{fault.file}:{fault.line}")
        + f" ({fault.problem})" * bool(fault.problem)
        for fault in others[:_MOST_NAMED]
    ]
    if len(others) > _MOST_NAMED:
        places.append(f"{len(others) - _MOST_NAMED:,} more")
    return f"\n{'':>9}This is found {counted(len(others) + 1, 'time')}: also at {series(places)}."
