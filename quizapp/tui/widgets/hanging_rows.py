"""Rows of text that wrap with a hanging indent."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from quizapp.tui.text import PHRASE_GAP, lines, plain, strong, with_signs_coloured

_LEAD = re.compile(r" *(?:\d+  +|[▸↳✓✗≈–] )?")  # an indent, and any number or sign


class HangingRows(Widget):
    DEFAULT_CSS = "HangingRows { height: auto; }"

    def __init__(self, rows: Iterable[Content] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows = list(rows)

    @classmethod
    def headed(cls, sections: Mapping[str, Sequence[str]]) -> "HangingRows":
        """Each heading that has rows, above them."""
        shown = [
            row
            for heading, rows in sections.items()
            if rows
            for row in (Content(), strong(heading), *map(plain, rows))
        ]
        return cls(map(with_signs_coloured, shown[1:]))

    def show(self, rows: Iterable[Content]) -> None:
        self._rows = list(rows)
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(list(self._wrapped(width)))

    def render(self) -> Content:
        return lines(*self._wrapped(self.size.width))

    def _rows_for(self, width: int) -> Iterable[Content]:
        return self._rows

    def _wrapped(self, width: int) -> Iterator[Content]:
        for row in self._rows_for(width):
            lead = _LEAD.match(row.plain)
            indent = lead.end() if lead else 0
            first, *others = row[indent:].wrap(max(1, width - indent)) or [Content()]
            yield row[:indent] + first
            yield from (each.pad_left(indent) for each in others)


class Phrases(HangingRows):
    """A long row breaks at a `PHRASE_GAP`, and within a phrase only if that cannot fit a line."""

    def _rows_for(self, width: int) -> Iterator[Content]:
        for row in self._rows:
            line, *phrases = row.split(PHRASE_GAP, allow_blank=True)
            for phrase in phrases:
                if (longer := line + PHRASE_GAP + phrase).cell_length <= width:
                    line = longer
                else:
                    yield line
                    line = phrase
            yield line
