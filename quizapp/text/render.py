"""Problem text for the screen and for pipes. It is never read as Rich or Textual markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.text import Text

from quizapp.text.markdown.blocks import Block, read_blocks
from quizapp.text.markdown.layout import Layout

_blocks = lru_cache(maxsize=64)(read_blocks)  # a scrollbar's arrival changes only the width
_console = cache(Console)  # Rich wants one to wrap text, but writes nothing to it


def to_rich(markdown: str) -> RenderableType:
    """The text in bold, italic and dim alone, to suit any theme. One paragraph is a `Text`."""
    match read_blocks(markdown):
        case []:
            return Text()
        case [Text() as paragraph] if "\n" not in paragraph.plain:
            return paragraph
        case blocks:
            return _Page(blocks)


@lru_cache(maxsize=64)
def to_lines(markdown: str, width: int) -> Sequence[Text]:
    """The text laid out at this width. Copy a line before changing it."""
    return list(Layout(_console(), width).lines(_blocks(markdown))) or [Text()]


def wrapped(text: Text, width: int) -> Sequence[Text]:
    """Text that is not Markdown, laid out as a paragraph in the same base style."""
    return [Text(line.plain, text.style) for line in Layout(_console(), width).lines([text])]


def to_plain(markdown: str) -> str:
    """The text with no styles and each paragraph on one line."""
    return "\n".join(line.plain.rstrip() for line in Layout().lines(read_blocks(markdown)))


@dataclass(frozen=True)
class _Page:
    blocks: list[Block]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in Layout(console, options.max_width).lines(self.blocks):
            yield from line.render(console)
            yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        lines = Layout(console, options.max_width).lines(self.blocks)
        return Measurement(1, max((line.cell_len for line in lines), default=1))
