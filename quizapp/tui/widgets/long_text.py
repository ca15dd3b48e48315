"""Headed pieces of Markdown that are laid out only as they are scrolled to."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from quizapp.tui.widgets.prose import Section, section_lines, strip_of


class LongText(ScrollView, can_focus=False):
    """For several screens of text, where `Sections` would take a visible time."""

    DEFAULT_CSS = "LongText { height: 1fr; overflow: hidden scroll; }"

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._sections: Sequence[Section] = ()
        self._lines: list[Text] = []
        self._laid_out = 0  # sections
        self._width = 0

    def show(self, sections: Sequence[Section]) -> None:
        self._sections = sections
        self.scroll_home(immediate=True, animate=False)
        self._restart()

    def scroll_by(self, lines: int) -> None:
        self._extend(lines)
        self.scroll_relative(y=lines, animate=False, immediate=True)

    def on_resize(self) -> None:
        if self.scrollable_content_region.width != self._width:
            self._restart()
        else:
            self._extend()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._extend()

    def _restart(self) -> None:
        self._width = self.scrollable_content_region.width
        self._lines, self._laid_out = [], 0
        self._extend()
        self.refresh()

    def _extend(self, further: int = 0) -> None:
        """Keep a little ahead of the view, and guess the height of the rest from that part."""
        wanted, total = self.scroll_y + further + self.size.height + 2, len(self._sections)
        while self._width and self._laid_out < total and len(self._lines) < wanted:
            section = self._sections[self._laid_out]
            self._lines += [*section_lines(section, max(self._width - 1, 1)), Text()]
            self._laid_out += 1
        height = len(self._lines) * total // max(self._laid_out, 1)
        self.virtual_size = Size(1, max(height - 1, 0))

    def render_line(self, y: int) -> Strip:
        row = self.scroll_offset.y + y
        return strip_of(self._lines[row] if row < len(self._lines) else Text(), self)
