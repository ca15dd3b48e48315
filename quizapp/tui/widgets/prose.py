"""The widgets that show Markdown with maths, as tall as it needs."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual.geometry import Size
from textual.selection import Selection
from textual.strip import Strip
from textual.widget import Widget

from quizapp.text.render import segments_of, to_lines, wrapped
from quizapp.tui.text import TONES

Section = tuple[str, str]  # a heading, which may be empty, and Markdown

_HEADING = "heading"  # the style of a heading's line, until the theme's colour is put in its place


def section_lines(section: Section, width: int) -> Sequence[Text]:
    heading, markdown = section
    body = to_lines(markdown, width)
    return [*wrapped(Text(heading, _HEADING), width), *body] if heading else body


def strip_of(line: Text, widget: Widget) -> Strip:
    """The line in the widget's own colours."""
    style, theme = widget.visual_style.rich_style, widget.app.current_theme
    for verdict, tone in TONES.items():
        if verdict.sign in line.plain and not theme.ansi:
            line = line.copy()
            line.highlight_words([verdict.sign], Style(color=getattr(theme, tone)))
    if line.style == _HEADING:
        style += Style(bold=True, color=None if theme.ansi else theme.primary)
    return Strip(segments_of(line, style))


class _Typeset(Widget):
    """It is laid out once for each width, and only the lines in view are drawn.

    A `Static` would lay a Rich renderable out again for every measurement and every repaint.
    """

    DEFAULT_CSS = "_Typeset { height: auto; }"

    _sections: Sequence[Section] = ()
    _laid_out: tuple[int, list[Text]] = (0, [])

    def _set(self, sections: Sequence[Section]) -> None:
        if sections != self._sections:
            self._sections, self._laid_out = sections, (0, [])
            self.refresh(layout=True)

    def expect(self, section: Section) -> None:
        """Lay out ahead of time a section that is likely to be shown."""
        section_lines(section, self.size.width or self.app.size.width)

    def _lines(self, width: int) -> list[Text]:
        if width != self._laid_out[0]:
            spaced = ([Text(), *section_lines(each, max(width, 1))] for each in self._sections)
            self._laid_out = width, [line for lines in spaced for line in lines][1:]
        return self._laid_out[1]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render_line(self, y: int) -> Strip:
        lines = self._lines(self.size.width)
        line = lines[y] if y < len(lines) else Text()
        if span := self.text_selection and self.text_selection.get_span(y):
            line = line.copy()
            selected = self.screen.get_component_rich_style("screen--selection")
            line.stylize(Style(bgcolor=selected.bgcolor), span[0], None if span[1] < 0 else span[1])
        return strip_of(line, self).apply_offsets(0, y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        text = "\n".join(line.plain for line in self._lines(self.size.width))
        return selection.extract(text), "\n"


class Prose(_Typeset):
    def __init__(
        self, markdown: str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.show(markdown)

    def show(self, *pieces: str) -> None:
        """Each piece of Markdown is laid out apart, so one that was shown lately costs nothing."""
        self._set([("", markdown) for markdown in pieces if markdown] or [("", "")])


class Sections(_Typeset):
    """Pieces of Markdown under headings. One widget draws far sooner than many."""

    DEFAULT_CSS = "Sections { padding-right: 1; }"  # clear of the scrollbar

    def show(self, sections: Sequence[Section]) -> None:
        self._set(list(sections))
