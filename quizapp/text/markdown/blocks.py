"""Markdown read into styled blocks that are ready to lay out at any width."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it.token import Token
from rich.style import Style
from rich.text import Text

from quizapp.text.controls import printable
from quizapp.text.latex.spans import Hidden, hide_maths, reveal
from quizapp.text.markdown.dialect import PARSER

_INDENT = "  "


@dataclass(frozen=True)
class Grid:
    rows: list[list[Text]]  # the heading first; rows may differ in length
    rulers: list[str]  # each column's `---`, `--:` or `:-:`


@dataclass(frozen=True)
class Item:
    marker: str
    body: list["Block"]


@dataclass(frozen=True)
class Listing:
    items: list[Item]


@dataclass(frozen=True)
class Quote:
    body: list["Block"]


class Rule:
    """A line across the page."""


Block = Text | Grid | Listing | Quote | Rule


def read_blocks(markdown: str) -> list[Block]:
    text, hidden = hide_maths(printable(markdown))
    return _Reader(PARSER.parse(text), hidden).blocks()


class _Reader:
    def __init__(self, tokens: list[Token], hidden: list[Hidden]) -> None:
        self._tokens = iter(tokens)
        self._hidden = hidden

    def _children(self) -> Iterator[Token]:
        """The tokens up to the next closing one. The caller reads what each of them opens."""
        for token in self._tokens:
            if token.nesting < 0:
                return
            yield token

    def blocks(self) -> list[Block]:
        return [self._block(token) for token in self._children()]

    def _block(self, token: Token) -> Block:
        match token.type:
            case "paragraph_open" | "heading_open":
                (inline,) = self._children()
                text = self._inline(inline)
                if token.type == "heading_open":
                    text = text or Text(token.markup)
                    text.stylize(Style(bold=True))
                return text
            case "bullet_list_open" | "ordered_list_open":
                return self._listing()
            case "blockquote_open":
                return Quote(self.blocks())
            case "table_open":
                rows = [[self._inline(cell) for cell in self._children()] for _ in self._children()]
                return Grid(rows, token.meta["rulers"])
            case "hr":
                return Rule()
        # Indented text is more often a formula than a program, so its maths is still maths.
        code = self._verbatim(token.content, convert=token.type == "code_block").rstrip()
        if not re.fullmatch(r"[\w+#-]*", token.info.strip()):  # more than a language's name
            code = f"{self._verbatim(token.info)}\n{code}"
        return Text(_indent(code.expandtabs(4)))

    def _listing(self) -> Listing:
        items = [(token, self.blocks()) for token in self._children()]
        first = items[0][0]
        if len(items) == 1:  # a lone "- 1" may be a number, so its sign stays
            markers = [first.info + first.markup]
        elif not first.info:
            markers = ["+" if first.markup == "+" else "•"] * len(items)
        elif all(token.info == "1" for token, _ in items):
            markers = [f"{number + 1}{first.markup}" for number in range(len(items))]
        else:
            markers = [token.info + token.markup for token, _ in items]
        return Listing([Item(mark, body) for mark, (_, body) in zip(markers, items, strict=True)])

    def _verbatim(self, text: str, *, convert: bool = False) -> str:
        return "".join(
            piece if isinstance(piece, str) else piece.shown() if convert else piece.source
            for piece in reveal(text, self._hidden)
        )

    def _inline(self, inline: Token) -> Text:
        runs: list[tuple[str, Style]] = []
        depth = {"strong": 0, "em": 0}
        after_display = False
        for token in inline.children or []:
            if token.tag in depth:
                depth[token.tag] += token.nesting
                continue
            code = token.type == "code_inline"
            style = Style(bold=code or depth["strong"] > 0 or None, italic=depth["em"] > 0 or None)
            if token.type in ("softbreak", "hardbreak"):
                runs.append(("\n" if after_display or token.type == "hardbreak" else " ", style))
                after_display = False
                continue
            pieces = (
                [self._verbatim(token.content)] if code else reveal(token.content, self._hidden)
            )
            for piece in pieces:
                if isinstance(piece, str):
                    # Entities have been decoded since the text was first cleaned.
                    runs.append((re.sub("[\t\n]", " ", printable(piece)), style))
                    continue
                shown = piece.shown()
                if piece.display or "\n" in shown:
                    if runs and runs[-1][0] in (" ", "\n"):
                        runs.pop()
                    shown = "\n" * bool(runs) + _indent(shown)
                    after_display = True
                runs.append((shown, style))
        return Text.assemble(*runs)


def _indent(text: str) -> str:
    return "\n".join(line and _INDENT + line for line in text.split("\n"))
