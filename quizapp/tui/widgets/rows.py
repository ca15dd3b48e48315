"""A virtual list: it draws only the rows in view, so its length does not affect its speed."""

from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class Rows(ScrollView, can_focus=True):
    COMPONENT_CLASSES = {"rows--cursor"}
    DEFAULT_CSS = """
    Rows {
        height: 1fr;
        overflow: hidden auto;
        & > .rows--cursor { background: $primary 20%; }
    }
    """
    BINDINGS = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("end", "move(1000000)", show=False),
        Binding("home", "move(-1000000)", show=False),
    ]

    class Moved(Message):
        pass

    def __init__(self, draw: Callable[[int, int], Content]) -> None:
        """`draw` takes a row's number and its width."""
        super().__init__()
        self.cursor = 0
        self._draw = draw
        self._count = 0

    def show(self, count: int, cursor: int = 0) -> None:
        self._count = count
        self.virtual_size = Size(1, count)
        self.action_move(cursor - self.cursor)

    def action_move(self, rows: int) -> None:
        self.cursor = max(0, min(self.cursor + rows, self._count - 1))
        self.call_after_refresh(self.scroll_to_region, Region(0, self.cursor, 1, 1), animate=False)
        self.refresh()
        self.post_message(self.Moved())

    def on_click(self, event: events.Click) -> None:
        self.action_move(self.scroll_offset.y + event.y - self.cursor)

    def render_line(self, y: int) -> Strip:
        row, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if row >= self._count or width < 3:
            return Strip.blank(width, self.rich_style)
        is_cursor = row == self.cursor
        content = Content("› " if is_cursor else "  ") + self._draw(row, width - 2)
        style = self.get_visual_style("rows--cursor") if is_cursor else self.visual_style
        line = content.truncate(width, ellipsis=True, pad=True)
        return Visual.to_strips(self, line, width, 1, style, pad=True)[0]
