"""Blocks laid out as lines of a given width, or of any length when the width is None."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from quizapp.text.markdown.blocks import Block, Grid, Listing, Quote

_DIM, _BOLD = Style(dim=True), Style(bold=True)
_GAP = "  "
_NARROWEST = 8  # past this, nesting stops indenting
_SHORT_CELL = 12  # a column this narrow never wraps
_WIDEST_WORD = 24  # a longer word in a table is folded
_WIDEST_PLAIN_COLUMN = 100  # a longer cell sticks out


class Layout:
    def __init__(self, console: Console | None = None, width: int | None = None) -> None:
        self._console = console
        self._width = width

    def lines(self, blocks: list[Block], *, in_item: bool = False) -> Iterator[Text]:
        for index, block in enumerate(blocks):
            if index and not (in_item and isinstance(block, Listing)):
                yield Text()
            if isinstance(block, Text):
                yield from self._wrap(block, self._width)
            elif isinstance(block, Grid):
                yield from self._table(block)
            elif isinstance(block, Listing):
                widest = max(len(item.marker) for item in block.items)
                for item in block.items:
                    first = Text(item.marker.rjust(widest) + " ")
                    yield from self._hang(item.body, first, Text(" " * len(first)), in_item=True)
            elif isinstance(block, Quote):
                bar = Text.assemble(("│ " if self._width else "> ", _DIM))
                yield from self._hang(block.body, bar, bar) if block.body else [Text(">")]
            else:
                yield self._rule(self._width or 3)

    def _rule(self, length: int) -> Text:
        return Text.assemble((("─" if self._width else "-") * length, _DIM))

    def _hang(
        self, body: list[Block], first: Text, rest: Text, *, in_item: bool = False
    ) -> Iterator[Text]:
        if self._width and self._width - len(first) < _NARROWEST:
            yield from self._wrap(first, self._width)
            yield from self.lines(body, in_item=in_item)
            return
        inner = Layout(self._console, self._width and self._width - len(first))
        for index, line in enumerate(list(inner.lines(body, in_item=in_item)) or [Text()]):
            yield Text.assemble(rest if index else first, line)

    def _wrap(self, text: Text, width: int | None) -> list[Text]:
        """Wrap each line, keeping its indent."""
        lines: list[Text] = []
        for line in text.split(allow_blank=True) if "\n" in text.plain else [text]:
            if width is None or self._console is None or line.cell_len <= width:
                lines.append(line)
                continue
            spaces = len(line) - len(line.plain.lstrip(" "))
            indent = min(spaces, width // 2)
            for part in line[spaces:].wrap(self._console, width - indent, overflow="fold"):
                part.rstrip()
                lines.append(Text.assemble(" " * indent, part))
        return lines

    def _table(self, grid: Grid) -> Iterator[Text]:
        """The table, in parts one below another if its columns do not fit side by side."""
        count = max(map(len, grid.rows))
        columns = [[row[i].plain for row in grid.rows if i < len(row)] for i in range(count)]
        natural = [_widest(line for c in cells for line in c.split("\n")) for cells in columns]
        if self._width is None:
            yield from self._part(
                grid, dict(enumerate(min(n, _WIDEST_PLAIN_COLUMN) for n in natural))
            )
            return
        cap = max(2, min(_WIDEST_WORD, (self._width - len(_GAP)) // 2))
        least = [
            min(cap, whole if whole <= _SHORT_CELL else _widest(" ".join(cells).split()))
            for cells, whole in zip(columns, natural, strict=True)
        ]
        for index, part in enumerate(_split_columns(least, self._width)):
            widths = {column: least[column] for column in part}
            for _ in range(self._width - _span(list(widths.values()))):
                if cramped := [column for column in part if widths[column] < natural[column]]:
                    # Short cells are made whole first, so that only long ones wrap.
                    widths[min(cramped, key=lambda c: (natural[c] > cap, widths[c]))] += 1
            if index:
                yield Text()
            yield from self._part(grid, widths)

    def _part(self, grid: Grid, widths: dict[int, int]) -> Iterator[Text]:
        rulers = dict(enumerate(grid.rulers))
        for number, row in enumerate(grid.rows):
            shown = [column for column in widths if column < len(row)]
            if number and len(shown) < 2 and 1 not in widths and len(widths) > 1:
                continue  # only the repeated first cell falls in this part
            cells = [self._wrap(row[column], widths[column]) for column in shown]
            for pieces in zip_longest(*cells, fillvalue=Text()):
                line = Text()
                for column, piece in zip(shown, pieces, strict=True):
                    spare = max(0, widths[column] - piece.cell_len)
                    left = _left_padding(rulers.get(column, ""), spare)
                    line.append(" " * left).append(piece).append(" " * (spare - left) + _GAP)
                line.rstrip()
                if not number:
                    line.stylize(_BOLD)
                yield line
            if not number:
                yield Text(_GAP).join(self._rule(width) for width in widths.values())


def _widest(texts: Iterable[str]) -> int:
    return max(1, max(map(cell_len, texts), default=0))


def _span(widths: list[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _left_padding(ruler: str, spare: int) -> int:
    if not ruler.endswith(":"):
        return 0
    return spare // 2 if ruler.startswith(":") else spare


def _split_columns(least: list[int], width: int) -> list[list[int]]:
    """Groups of columns that fit the width, each led by the first, which names the rows."""
    parts = [[0]] if least else []
    for column in range(1, len(least)):
        if len(parts[-1]) > 1 and _span([least[c] for c in (*parts[-1], column)]) > width:
            parts.append([0])
        parts[-1].append(column)
    return parts
