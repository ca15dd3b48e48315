"""Markdown as a question needs it: where a sign could be arithmetic or markup, it is arithmetic.

Links, images, references and HTML are not read at all, so `E[X](1-p)` and `<b>` stay as typed.
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, emphasis

_BlockRule = Callable[[StateBlock, int, int, bool], bool]

MAX_COLUMNS = 64
_MAX_LEVEL = 16

_ITEM = re.compile(r"([-*])\s|\d+([.)])\s")
_FINISHED = re.compile(r"[.:?!][*_\"”’)]{0,3}$|\*\*$")
_NOT_MARKUP = re.compile(r">+[^\s>]|> [-−$]?\.?\d++(?![.)] )|# of ")
_BEFORE_EMPHASIS = re.compile(r"(?:^|[\s(\[\"'“‘—–/-])[*_]*$")
_PRODUCT = re.compile(r"(?:[\d)]|\b[b-z]) \*[\d(]$")  # x *2
_AFTER_EMPHASIS = re.compile(r"[*_]*(?:$|[\s)\].,;:!?\"'”’—–/-]|(?:th|s)\b)")
# An escape, a code span, or the bar in P(A | B): none of them ends a cell.
_CELL = re.compile(r"(?:\\.|`[^`]{1,200}`|(?<=\w)(?:\([^()]{1,80}\)|\[[^\[\]()]{1,80}\])|[^|])*+")


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _guarded(rule: _BlockRule) -> _BlockRule:
    """Wraps a block rule so that it skips a sign, such as - or >, that continues a sentence."""

    def guarded(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        # Past its own limit on nesting, markdown-it would drop the rest of the text.
        if state.level > _MAX_LEVEL or _NOT_MARKUP.match(_line(state, start)):
            return False
        interrupts = silent and state.parentType == "paragraph"
        if interrupts and not rule(state, start, end, True):
            return False
        if interrupts and _continues_sentence(state, start, end):
            return False
        return rule(state, start, end, silent)

    return guarded


def _continues_sentence(state: StateBlock, start: int, end: int) -> bool:
    line, previous = _line(state, start), _line(state, start - 1)
    item = _ITEM.match(line)
    if state.sCount[start] < state.blkIndent or _FINISHED.search(previous[-8:]):
        return False
    if line.startswith("##"):
        return False
    if not item:
        return True
    if state.listIndent >= 0 and len(previous) < 50 and not line[item.end()].isdigit():
        return False  # a sub-item, since so short a line was not wrapped
    for number in range(start + 1, end):
        if not state.isEmpty(number) and state.sCount[number] <= state.sCount[start]:
            sibling = _ITEM.match(_line(state, number))
            if not sibling or state.sCount[number] < state.blkIndent:
                return True
            return sibling.groups() != item.groups()
    return True


def _cells(line: str) -> list[str]:
    cells: list[str] = []
    position = int(line.startswith("|"))
    while position < len(line) and (cell := _CELL.match(line, position)):
        text = cell[0] if len(cells) < MAX_COLUMNS - 1 else line[position:]
        cells.append(text.strip().replace(r"\|", "|"))
        position += len(text) + 1
    return cells


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table that keeps every cell, where markdown-it's drops those past the heading's last."""
    if start + 1 >= end or state.sCount[start + 1] < state.blkIndent:
        return False
    rule = _line(state, start + 1)
    if "|" not in rule or "|" not in _line(state, start) or state.is_code_block(start):
        return False
    rulers = _cells(rule)
    if not rulers or not all(re.fullmatch(":?-+:?", ruler) for ruler in rulers):
        return False
    if silent:
        return True
    stop = start + 2
    while stop < end and "|" in _line(state, stop) and state.sCount[stop] >= state.blkIndent:
        stop += 1
    state.push("table_open", "table", 1).meta["rulers"] = rulers
    for number in (start, *range(start + 2, stop)):
        state.push("tr_open", "tr", 1)
        for text in _cells(_line(state, number)):
            cell = state.push("inline", "", 0)
            cell.content, cell.children = text, []
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
    state.line = stop
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Emphasis only at the edges of words, so that `2*3*4` keeps its signs."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[max(0, start - 4) : start], state.src[state.pos : state.pos + 8]
    opens = bool(after and not after[0].isspace() and _BEFORE_EMPHASIS.search(before))
    opens = opens and not _PRODUCT.search(state.src[max(0, start - 3) : state.pos + 1])
    closes = bool(before and before[-1] != "^" and not before[-1].isspace())
    closes = closes and bool(_AFTER_EMPHASIS.match(after))
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = opens, closes
    return True


def _build() -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": 2 * _MAX_LEVEL})
    parser.enable(["table", "code", "fence", "blockquote", "hr", "list", "heading"])
    parser.enable(["newline", "escape", "backticks", "emphasis", "entity"])
    blocks = parser.block.ruler
    blocks.at("table", _table, {"alt": ["paragraph"]})
    ends = ["paragraph", "blockquote"]
    blocks.at("blockquote", _guarded(rules_block.blockquote), {"alt": [*ends, "list"]})
    blocks.at("list", _guarded(rules_block.list_block), {"alt": ends})
    blocks.at("heading", _guarded(rules_block.heading), {"alt": ends})
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


PARSER = _build()
