"""Problem text for the screen and for pipes. It is never read as Rich or Textual markup."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from quizapp.text.markdown.blocks import read_blocks
from quizapp.text.markdown.layout import Layout

_blocks = lru_cache(maxsize=64)(read_blocks)  # a scrollbar's arrival changes only the width
_console = cache(Console)  # Rich wants one to wrap text, but writes nothing to it


@lru_cache(maxsize=64)
def to_lines(markdown: str, width: int) -> Sequence[Text]:
    """The text in bold, italic and dim alone, to suit any theme. Copy a line before changing it."""
    return list(Layout(_console(), width).lines(_blocks(markdown))) or [Text()]


def wrapped(text: Text, width: int) -> Sequence[Text]:
    """Text that is not Markdown, laid out as a paragraph in the same base style."""
    return [Text(line.plain, text.style) for line in Layout(_console(), width).lines([text])]


def segments_of(line: Text, base: Style) -> Iterable[Segment]:
    """The line's own styles, laid over `base`."""
    return Segment.apply_style(line.render(_console()), base)


def to_plain(markdown: str) -> str:
    """The text with no styles and each paragraph on one line."""
    return "\n".join(line.plain.rstrip() for line in Layout().lines(read_blocks(markdown)))
