"""Textual's containers, made to draw nothing unless they have a border. They take no background.

Textual draws every line of every container, though the screen behind shows the same blank. On a
page with four of them nested, that is a third of the time taken to draw it.
"""

from textual import containers
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget


class LaidOutOnce(Widget):
    """Textual lays the screen out again whenever a layout has changed a widget's virtual size.

    That alters nothing unless a scrollbar comes or goes, which asks for a layout by itself.
    """

    def _size_updated(
        self, size: Size, virtual_size: Size, container_size: Size, layout: bool = True
    ) -> bool:
        return super()._size_updated(size, virtual_size, container_size, layout=False)


class _Clear(LaidOutOnce):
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
