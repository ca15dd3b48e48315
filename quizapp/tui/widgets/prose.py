"""The widget that shows problem text."""

from textual.widgets import Static

from quizapp.text.render import to_rich


class Prose(Static):
    """Markdown with maths, in the widget's own colour and as tall as it needs."""

    DEFAULT_CSS = "Prose { height: auto; }"

    def __init__(
        self, markdown: str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(to_rich(markdown), markup=False, id=id, classes=classes)

    def show(self, markdown: str) -> None:
        self.update(to_rich(markdown))
