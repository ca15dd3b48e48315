"""A list from which one item is chosen, or several are ticked."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from quizapp.bank.answers.inputs import PickMany, PickOne, says_none
from quizapp.text.render import segments_of, to_lines

_NONE = "0"  # the label of a last row, so that ticking nothing is a deliberate answer


@dataclass(frozen=True)
class _Row(Visual):
    """An item's Markdown, hanging from its label. It draws far sooner than a Rich table."""

    label: str
    markdown: str

    def _lines(self, width: int) -> Sequence[Text]:
        return to_lines(self.markdown, max(width - len(self.label), 1))

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines(width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        label = Segment(self.label, (style + Style(bold=True)).rich_style)
        indent = Segment(" " * len(self.label), style.rich_style)
        return [
            Strip([indent if at else label, *segments_of(line, style.rich_style)])
            for at, line in enumerate(self._lines(width)[:height])
        ]


class Picker(OptionList):
    """A label's key moves to its item; only Enter answers."""

    DEFAULT_CSS = "Picker { height: auto; max-height: 15; margin-bottom: 1; }"
    BINDINGS = [Binding("space", "select", "Tick", show=False)]

    virtual_size = reactive(Size())  # without the second layout that Textual's would ask for

    def __init__(self) -> None:
        super().__init__()
        self._texts: dict[str, str] = {}
        self._ticked: set[str] | None = None  # None where only one is chosen

    def offer(self, pick: PickOne | PickMany) -> None:
        self._texts = dict(pick.items)
        self._ticked = None
        if isinstance(pick, PickMany):
            if not any(map(says_none, pick.items)):
                self._texts[_NONE] = "*None of these*"
            self._ticked = set()
        self.set_options(map(self._row, self._texts))
        # With no option chosen at first, an Enter pressed twice answers nothing.
        self.highlighted = None if self._ticked is None else 0

    @property
    def instruction(self) -> str:
        if self._ticked is None:
            return "Choose with a letter or the arrows, then press Enter."
        return "Tick all that apply, with Space or their keys, then press Enter."

    @property
    def value(self) -> str:
        if self._ticked is None:
            return "" if self.highlighted is None else list(self._texts)[self.highlighted]
        if _NONE in self._ticked:
            return "none"
        return " ".join(label for label in self._texts if label in self._ticked)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select" or self._ticked is not None

    def on_key(self, event: events.Key) -> None:
        if (label := (event.character or "").upper()) in self._texts:
            self.highlighted = list(self._texts).index(label)
            self._toggle(label)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._toggle(list(self._texts)[event.option_index])

    def on_option_list_option_highlighted(self) -> None:
        self._redraw()

    def _toggle(self, label: str) -> None:
        if self._ticked is not None:
            compatible = self._ticked & {_NONE} if label == _NONE else self._ticked - {_NONE}
            self._ticked = compatible ^ {label}
            self._redraw()

    def _redraw(self) -> None:
        for index, label in enumerate(self._texts):
            if (row := self._row(label)) != self.get_option_at_index(index).prompt:
                self.replace_option_prompt_at_index(index, row)

    def _row(self, label: str) -> _Row:
        is_current = self.highlighted == list(self._texts).index(label)
        box = "" if self._ticked is None else "[x] " if label in self._ticked else "[ ] "
        return _Row(f"{'›' if is_current else ' '} {box}{label} ", self._texts[label])
