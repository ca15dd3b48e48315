"""What the screens that show one long text share: scrolling it, and numbered links to lessons."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.topics import Topic
from quizapp.tui.screens.turn import TurnScreen
from quizapp.tui.widgets.long_text import LongText

_LINK_KEYS = "123456789"


class ReadingScreen(TurnScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(2)", "Scroll", key_display="↑↓"),
        Binding("up", "scroll(-2)", show=False),
        Binding("pagedown,space", "scroll(16)", show=False),
        Binding("pageup", "scroll(-16)", show=False),
        Binding("end", "scroll(100000)", show=False),
        Binding("home", "scroll(-100000)", show=False),
        Binding("f2", "app.reference", show=False, tooltip="Open the reference"),
        *(Binding(key, f"open_link({at})", show=False) for at, key in enumerate(_LINK_KEYS)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._links: list[Topic] = []
        self._text = LongText(id="lesson", classes="column")

    def _link(self, topics: Iterable[Topic]) -> str:
        """Give each topic a key, while keys last. Returns Markdown that lists them."""
        lines = []
        for topic in topics:
            if len(self._links) < len(_LINK_KEYS):
                lines.append(f"**[{_LINK_KEYS[len(self._links)]}]** {topic.title}")
                self._links.append(topic)
        return "\\\n".join(lines)

    def action_open_link(self, index: int) -> None:
        if index < len(self._links):
            self.app.open_lesson(self._links[index].name)

    def action_scroll(self, lines: int) -> None:
        self._text.scroll_by(lines)
