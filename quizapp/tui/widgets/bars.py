"""The lines at the top and bottom of every screen."""

from functools import lru_cache

from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget

from quizapp.tui.text import lines, muted, plain, strong

_Key = tuple[str, str, str]  # its name in Textual, its name as shown, and what it does


class TopBar(Widget):
    """Where the learner is, and on the right how things stand."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self._status = Content()

    def show(self, heading: str | None = None, status: Content | str = "") -> None:
        self._heading = self._heading if heading is None else heading
        self._status = status if isinstance(status, Content) else muted(status)
        self.refresh()

    def render(self) -> Content:
        left = plain("quizapp", "bold $primary") + "  " + strong(self._heading)
        room = max(0, self.size.width - self._status.cell_length - 1)
        return left.truncate(room, ellipsis=True, pad=True) + " " + self._status


class KeyBar(Widget):
    """The keys on offer. Unlike Textual's footer it wraps, and changes without remounting."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: tuple[_Key, ...] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._read_keys, immediate=True)
        self._read_keys(self.screen)

    def _read_keys(self, screen: Screen[object]) -> None:
        if not screen.is_active:
            return  # they are read when it is shown
        shown = [active.binding for active in screen.active_bindings.values() if active.enabled]
        shown.sort(
            key=lambda binding: {"enter": -1, "f2": 1, "escape": 2, "f1": 3}.get(binding.key, 0)
        )
        keys = tuple((b.key, self.app.get_key_display(b), b.description) for b in shown if b.show)
        if keys != self._keys:
            self._keys = keys
            self.refresh(layout=self._height(self.size.width) != self.size.height)

    def _height(self, width: int) -> int:
        return _key_rows(self._keys, width).plain.count("\n") + 1

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height(width)

    def render(self) -> Content:
        return _key_rows(self._keys, self.size.width)


@lru_cache(maxsize=64)
def _key_rows(keys: tuple[_Key, ...], width: int) -> Content:
    rows = [Content()]
    for key, name, description in keys:
        link = Style.from_meta({"@click": f"app.simulate_key({key!r})"})
        item = plain(name, "bold $primary") + " " + Content(description).stylize(link)
        if not rows[-1]:
            rows[-1] = item
        elif rows[-1].cell_length + 2 + item.cell_length <= width:
            rows[-1] += Content("  ") + item
        else:
            rows.append(item)
    return lines(*rows)
