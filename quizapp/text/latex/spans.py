"""Finds LaTeX spans (not dollar amounts), and swaps in placeholders while Markdown is parsed."""

import re
from dataclasses import dataclass

# Neither a cleaned text nor an entity can hold these characters, so a text cannot forge them.
_PLACEHOLDER = re.compile("\x02([0-9]+)\x03")

_START = re.compile(
    r"""
      (?P<fence>^[ \t>]*+(?P<ticks>`{3,}+(?![^\n]*`)|~{3,}+)(?s:.*?)(?:\n[ \t>]*+(?P=ticks)|\Z))
    | (?P<code>(?<!`)(?P<tick>`{1,3}+)(?!`)(?:[^\n]|\n(?!\n)){1,400}?(?<!`)(?P=tick)(?!`))
    | (?P<maths>\$\$?|\\[(\[]|\\begin\{)
    | (?P<literal>(?<=[^\W_])\\(?=\{))  # the set difference in S\{1}
    | \\.
    """,
    re.MULTILINE | re.VERBOSE,
)
_INLINE = re.compile(r"\$((?:\\text\{[^{}]{0,200}\}|[^$\\\n]|\\[\s\S]|\n(?![ \t]*\n))++)\$")
_DISPLAY = re.compile(r"\$\$((?:[^$\\]|\\[\s\S]|\$(?!\$))++)\$\$(?!\d)")
_ROUND = re.compile(r"\\\(((?:[^\\]|\\[^()])++)\\\)")
_SQUARE = re.compile(r"\\\[((?:[^\\]|\\[^\[\]])++)\\\]")
_ENVIRONMENT = re.compile(
    r"(\\begin\{(\w{1,20}\*?)\}(?:(?!\\begin\{\2)[\s\S]){0,4000}?\\end\{\2\})"
)

_LATEX_SIGN = re.compile(r"\\[A-Za-z]|[\^_=]")
_AMOUNT = re.compile(r"[-−+]?\.?\d")
_PROSE_WORD = re.compile(r"\s(?:[a-z]{3,}|or|to|of|in|is|at|if)\s|[a-z][.?!]\s")
_DANGLING = re.compile(r"(?<![\^_])[-–—+*/=<>(\[,;:\"“‘_]$")
_LINE_END = re.compile(r"[.,;]?[ \t]*(\n|\Z)")


@dataclass(frozen=True)
class Hidden:
    """A stretch of text that Markdown must not read."""

    source: str
    latex: str | None = None  # None for text that is shown as it is
    display: bool = False  # written on lines of its own

    def shown(self) -> str:
        if self.latex is None:
            return self.source
        from quizapp.text.latex.convert import to_unicode

        return to_unicode(self.latex)


def hide_maths(text: str) -> tuple[str, list[Hidden]]:
    """The text with a placeholder for each formula, and the formulas."""
    if "$" not in text and "\\" not in text:
        return text, []
    parts: list[str] = []
    hidden: list[Hidden] = []
    copied = position = 0
    while start := _START.search(text, position):
        position = start.end()
        found = Hidden(start[0]) if start["literal"] else None
        if start["maths"]:
            found = _formula_at(text, start.start(), start[0])
        if found:
            parts += [text[copied : start.start()], f"\x02{len(hidden)}\x03"]
            hidden.append(found)
            copied = position = start.start() + len(found.source)
    return "".join(parts) + text[copied:], hidden


def reveal(text: str, hidden: list[Hidden]) -> list[str | Hidden]:
    """The text in pieces, with each placeholder replaced by what it hid."""
    pieces = enumerate(_PLACEHOLDER.split(text))
    return [hidden[int(piece)] if index % 2 else piece for index, piece in pieces if piece]


def _formula_at(text: str, start: int, opener: str) -> Hidden | None:
    pattern = {"$": _INLINE, "$$": _DISPLAY, r"\(": _ROUND, r"\[": _SQUARE}.get(opener)
    found = (pattern or _ENVIRONMENT).match(text, start)
    if not found:
        return None
    latex, before, after = found[1], text[start - 1 : start], text[found.end() : found.end() + 1]
    margin = text[max(0, start - 80) : start].rpartition("\n")[2]
    alone = not margin.strip(" \t>") and bool(_LINE_END.match(text, found.end()))
    if pattern is _INLINE and _is_money(before, latex, after):
        return None
    if pattern in (_ROUND, _SQUARE) and not _LATEX_SIGN.search(latex):
        # Markdown's own escapes, as in E\[X\].
        padded = alone or latex[0].isspace()
        if before.isalnum() or (pattern is _SQUARE and not padded):
            return None
    if margin.lstrip().startswith(">"):
        latex = re.sub(r"\n[ \t]*>", "\n", latex)
    return Hidden(found[0], latex, display=alone and pattern not in (_INLINE, _ROUND))


def _is_money(before: str, inside: str, after: str) -> bool:
    """Whether a pair of dollar signs are currency signs rather than the ends of a formula."""
    if inside.startswith("\\") and not inside[-1].isspace():
        return False
    if after.isdigit() or (before.isdigit() and not _LATEX_SIGN.match(inside)):
        return True
    if re.match(r"[)\],;:?/]|\.(?!\d)", inside) and len(inside) > 1:
        return True
    amount = bool(_AMOUNT.match(inside))
    wordy = "\\" not in inside and bool(_PROSE_WORD.search(inside))
    opens_another = after.isalnum() or after == "\\"
    if inside[0].isspace() or inside[-1].isspace():
        bare = inside.strip()
        mathematical = bool(_LATEX_SIGN.search(bare)) or (len(bare) == 1 and bare.isalpha())
        priced = bool(_AMOUNT.match(bare)) and "\\" not in bare
        return amount or priced or wordy or opens_another or not mathematical
    dangling = bool(_DANGLING.search(inside)) or (inside[-1] == "|" and inside.count("|") % 2 == 1)
    if amount:
        return dangling or wordy
    return dangling and opens_another and len(inside) > 1
