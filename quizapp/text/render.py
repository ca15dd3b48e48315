"""Problem text for the screen and for pipes. It is never read as Rich or Textual markup."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.text import Text

from quizapp.text.markdown.blocks import Block, read_blocks
from quizapp.text.markdown.layout import Layout


def to_rich(markdown: str) -> RenderableType:
    """The text in bold, italic and dim alone, to suit any theme. One paragraph is a `Text`."""
    match read_blocks(markdown):
        case []:
            return Text()
        case [Text() as paragraph] if "\n" not in paragraph.plain:
            return paragraph
        case blocks:
            return _Page(blocks)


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
