"""The widget that shows pieces of Markdown under headings."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.theme import Theme
from textual.widgets import Static

from quizapp.text.render import to_rich


class Sections(Static):
    """All of the sections are one widget, which draws far sooner than many."""

    DEFAULT_CSS = "Sections { padding-right: 1; }"  # clear of the scrollbar

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._sections: list[tuple[str, str]] = []

    def show(self, sections: list[tuple[str, str]]) -> None:
        self._sections = sections
        self.update(headed(sections, self.app.current_theme))

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.show(self._sections))


def headed(sections: list[tuple[str, str]], theme: Theme) -> RenderableType:
    style = "bold" if theme.ansi else f"bold {theme.primary}"
    parts: list[RenderableType] = []
    for heading, text in sections:
        parts += [Text(heading, style)] * bool(heading)
        parts += [to_rich(text), Text()]
    return Group(*parts[:-1])
