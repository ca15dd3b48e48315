"""HTML as a small tree, read with the standard parser. Nothing in it is fetched or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

MAX_DEPTH = 60

_VOID = {"br", "hr", "img", "input", "meta", "link", "source", "wbr", "col", "embed"}
_NAMES = (
    "a|abbr|anki-mathjax|annotation|audio|b|big|blockquote|br|center|cite|code|d[dlt]|del|details"
    "|div|em|figcaption|figure|font|h[1-6r]|i|img|ins|it|kbd|li|mark|math|m(?:[ino]|frac|row|sqrt"
    "|su[bp]|subsup|style|text)|ol|p|pre|s|samp|script|section|semantics|small|span|strike|strong"
    "|style|su[bp]|summary|svg|table|t(?:[dhrt]|body|foot|head)|u|ul|var|video"
)
_VALUE = r"""\s*=\s*(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++)"""
# Attributes need values, so that the inequalities in `a<b and b>c` are no tag.
_ATTRIBUTES = rf"(?:\s++(?:[\w:-]++{_VALUE}|open|controls|hidden|autoplay|alt|data-[\w-]++))*+"
_TAG = re.compile(rf"<(/?)([A-Za-z][\w:-]*+){_ATTRIBUTES}\s*+/?>|<!--|<")
_KNOWN = re.compile(_NAMES)
_BREAKS_LINES = re.compile(r"<(?:br|p|div|li)\b", re.IGNORECASE)
# An opening tag that ends an open one, and the elements past which it does not look for that.
_IMPLIED_ENDS = {
    "li": ({"li"}, {"ul", "ol"}),
    "tr": ({"tr"}, {"table"}),
    "td": ({"td", "th"}, {"tr"}),
    "th": ({"td", "th"}, {"tr"}),
    "p": ({"p"}, {"div", "li", "td"}),
}


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.elements:
            yield from child.walk()

    @property
    def text(self) -> str:
        """With its line breaks, and no other markup."""
        inner = "".join(c if isinstance(c, str) else c.text for c in self.children)
        if self.tag in ("div", "p"):
            return inner.removesuffix("\n") + "\n"
        return "\n" if self.tag == "br" else inner


def with_only_tags(text: str, *, is_html: bool) -> tuple[str, bool]:
    """The text with each `<` that opens no tag escaped, and whether any tag is left.

    Outside HTML a tag must be a usual one, and be closed: `List<int>` and "the <b> tag" are text.
    """
    lowered, found = text.lower(), False

    def keep_or_escape(match: re.Match[str]) -> str:
        nonlocal found
        name = (match[2] or "").lower()
        if match[0] == "<!--":
            is_tag = "-->" in text
        elif is_html:
            is_tag = bool(name and (_KNOWN.fullmatch(name) or name in _VOID or "=" in match[0]))
            is_tag = is_tag or (bool(name) and f"</{name}>" in lowered)
        else:
            is_closed = name in _VOID or name == "li" or f"</{name}>" in lowered
            is_tag = bool(_KNOWN.fullmatch(name)) and (is_closed or "=" in match[0])
            is_tag = is_tag or (name in ("ul", "ol") and "<li" in lowered)
        found = found or is_tag
        return match[0] if is_tag else "&lt;" + match[0][1:]

    return _TAG.sub(keep_or_escape, text), found


def breaks_own_lines(text: str) -> bool:
    return bool(_BREAKS_LINES.search(text))


def parse(html: str) -> Element:
    builder = _Builder()
    builder.feed(html)
    builder.close()
    return builder.open[0]


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _IMPLIED_ENDS:
            self._close(*_IMPLIED_ENDS[tag])
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < MAX_DEPTH:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self._close({tag}, set())

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def _close(self, tags: set[str], within: set[str]) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag in tags:
                del self.open[depth:]
                return
            if self.open[depth].tag in within:
                return
