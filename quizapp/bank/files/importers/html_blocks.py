"""An HTML tree as Markdown blocks: paragraphs, lists, tables, quotes and code."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import dedent, indent

from quizapp.bank.files.importers.html_maths import latex_of
from quizapp.bank.files.importers.html_tree import Element
from quizapp.bank.files.importers.marks import BOLD, BOUNDARY, END, ITALIC, PICTURE, SOUND, STYLES
from quizapp.text.latex.symbols import SUBSCRIPTS, SUPERSCRIPTS

_UNSEEN = {"script", "style", "head", "title", "button", "input", "template", "rp", "summary"}
_HIDDEN = re.compile(r"display:\s*none")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_STYLES = dict.fromkeys(("b", "strong", "mark", "u", "dt", *_HEADINGS), BOLD)
_STYLES |= dict.fromkeys(("i", "it", "em", "cite"), ITALIC)
_MEDIA = {"img": PICTURE, "svg": PICTURE, "canvas": PICTURE, "video": PICTURE, "audio": SOUND}
_LINES = {"div", "dt", "dd", "center", "section", "figure", "figcaption", "details", "tr"}
_SPACES = re.compile(r"[ \t\n]+")
_RUNS_OF_SPACES = re.compile("  +")
_BOUNDARIES = re.compile(rf"\n? *{BOUNDARY}[ {BOUNDARY}]*")
_ONE_TERM = re.compile(r"[\w.]+(?:\([^()]*\))?")


@dataclass
class Page:
    finish: Callable[[str], str]  # turns a run of text, with its marks, into Markdown
    keep: Callable[[str], str]  # sets finished Markdown aside, and gives what stands for it
    keeps_spacing: bool = False  # as text that only has some tags in it does
    _blocks: list[str] = field(default_factory=list, init=False)
    _run: list[str] = field(default_factory=list, init=False)

    def markdown(self, element: Element, style: str = "", gap: str = "\n\n") -> str:
        self._add_children(element, style)
        self._add_block("")
        return gap.join(self._blocks)

    def _inner(self, element: Element, style: str = "", gap: str = "\n\n") -> str:
        return Page(self.finish, self.keep).markdown(element, style, gap)

    def _add_block(self, block: str) -> None:
        """End the paragraph in hand, and add a finished block after it."""
        run = "".join(self._run)
        run = _BOUNDARIES.sub("\n", run) if BOUNDARY in run else run
        if not self.keeps_spacing:
            run = _RUNS_OF_SPACES.sub(" ", run).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
        self._run.clear()
        self._blocks += filter(None, (self.finish(run), block))

    def _add_text(self, text: str, style: str) -> None:
        text = text if self.keeps_spacing else _SPACES.sub(" ", text)
        self._run.append(f"{style}{text}{END}" if style and text.strip() else text)

    def _add_children(self, element: Element, style: str) -> None:
        for child in element.children:
            if isinstance(child, str):
                self._add_text(child, style)
            elif (inline := self._inline(child)) is not None:
                self._add_text(inline, style)
            elif child.tag not in _UNSEEN and not _HIDDEN.search(child.get("style")):
                self._add_element(child, style or _STYLES.get(child.tag, ""))

    def _add_element(self, element: Element, style: str) -> None:
        match element.tag:
            case "br":
                self._run.append("  \n" if self.keeps_spacing else "\n")
            case "hr":
                self._add_block("")
            case "ul" | "ol":
                self._add_block(self._list(element, style))
            case "li":
                self._add_block(self._list(Element("ul", children=[element]), style))
            case "table":
                self._add_block(self._table(element))
            case "pre" | "code":
                self._add_block(fenced(element.text))
            case "blockquote":
                self._add_block(indent(self._inner(element, style), "> ", lambda line: True))
            case tag if tag == "p" or tag in _HEADINGS:
                self._add_block(self._inner(element, style))
            case tag:
                before, after = _surroundings(element)
                self._run.append(before)
                self._add_children(element, style)
                self._run.append(after)

    def _inline(self, element: Element) -> str | None:
        """The text for an element whose children need no visit, and otherwise None."""
        if (latex := latex_of(element)) is not None:
            return latex and self.keep(rf"\({latex}\)")
        if element.tag in _MEDIA:
            return element.get("alt") if "emoji" in element.get("class") else _MEDIA[element.tag]
        if element.tag in ("code", "kbd", "tt", "samp") and "\n" not in element.text.strip():
            return self.keep(_code_span(element.text))
        if element.tag in ("sup", "sub"):
            return _script(_flattened(element), element.tag)
        if "overline" in element.get("style"):
            text = _flattened(element).strip()
            return f"{text}\u0304" if len(text) == 1 else f"overline({text})"
        if {"frac", "fraction"} & set(element.get("class").split()) and element.elements[1:]:
            top, *_, bottom = (_bracketed(_flattened(each)) for each in element.elements)
            return f"{top}/{bottom}"
        return None

    def _list(self, element: Element, style: str) -> str:
        start = element.get("start")
        number = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1
        lines: list[str] = []
        marker = ""
        for child in element.children:
            is_item = isinstance(child, Element) and child.tag == "li"
            holder = child if isinstance(child, Element) and is_item else Element("", {}, [child])
            # A list inside an item follows it closely.
            text = re.sub(r"\n\n(?=- |1\. )", "\n", self._inner(holder, style))
            if text and is_item:
                marker, number = "- " if element.tag == "ul" else f"{number}. ", number + 1
                lines.append(marker + indent(text, " " * len(marker)).lstrip(" "))
            elif text:
                lines.append(indent(text, " " * len(marker)))
        return "\n".join(lines)

    def _table(self, table: Element) -> str:
        groups = [table, *(each for each in table.elements if each.tag != "tr")]
        rows = [
            [self._inner(cell) for cell in row.elements]
            for group in groups
            for row in group.elements
            if row.tag == "tr"
        ]
        if len(rows) < 2 or max(map(len, rows)) < 2:  # it only lays the page out
            return "\n\n".join(cell for row in rows for cell in row if cell)
        head, *body = ([" ".join(cell.replace("|", r"\|").split()) for cell in row] for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def fenced(code: str) -> str:
    code = dedent(STYLES.sub("", code).replace("\xa0", " ")).strip("\n")
    fence = "`" * max([2, *map(len, re.findall("`+", code))]) + "`"
    return f"{fence}\n{code}\n{fence}" if code.strip() else ""


def _code_span(code: str) -> str:
    code = " ".join(STYLES.sub("", code).split())
    return f"`` {code} ``" if "`" in code else code and f"`{code}`"


def _surroundings(element: Element) -> tuple[str, str]:
    if element.tag in _LINES:
        return BOUNDARY, BOUNDARY
    if element.tag in ("s", "del", "strike"):
        return "[struck out: ", "]"
    address = element.get("href")
    if address.startswith("http") and address.rstrip("/") not in element.text:
        return "", f" ({address})"
    return ("(", ")") if element.tag == "rt" else ("", "")


def _flattened(element: Element) -> str:
    return "".join(
        child
        if isinstance(child, str)
        else _script(_flattened(child), child.tag)
        if child.tag in ("sup", "sub")
        else _flattened(child)
        for child in element.children
    )


def _script(text: str, tag: str) -> str:
    text = text.strip().replace("-", "−")
    if tag == "sup" and text in ("st", "nd", "rd", "th"):
        return text
    table, sign = (SUPERSCRIPTS, "^") if tag == "sup" else (SUBSCRIPTS, "_")
    if all(char in table for char in text):
        return "".join(table[char] for char in text)
    return sign + (text if len(text) == 1 or (tag == "sub" and text.isalnum()) else f"({text})")


def _bracketed(text: str) -> str:
    text = " ".join(text.split())
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
