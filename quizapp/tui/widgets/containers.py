"""Textual's containers, made to draw nothing unless they have a border. They take no background.

Textual draws every line of every container, though the screen behind shows the same blank. On a
page with four of them nested, that is a third of the time taken to draw it.
"""

from textual import containers
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget


class _Clear(Widget):
    def render_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop) if self.styles.border else []


class Container(containers.Container, _Clear):
    pass


class Horizontal(containers.Horizontal, _Clear):
    pass


class Vertical(containers.Vertical, _Clear):
    pass


class VerticalScroll(containers.VerticalScroll, _Clear):
    def scroll_by(self, lines: int) -> None:
        """In this frame. Even with animations off, Textual's scrolling would wait for the next."""
        self.scroll_relative(y=lines, animate=False, immediate=True)


class SteadyScroll(VerticalScroll):
    """Its scrollbar is always there, and is blank while everything fits.

    One that came and went would change the text's width, and have the screen laid out again.
    """

    DEFAULT_CSS = "SteadyScroll { overflow-y: scroll; scrollbar-background-hover: $background; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        beside_scrollbar = max(0, width - self.styles.scrollbar_size_vertical)
        return super().get_content_height(container, viewport, beside_scrollbar)
