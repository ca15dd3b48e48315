"""Markdown notes: marked cards, outlines and tables. One note may mix them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from quizapp.bank.files.importers.delimited import Row, header_among, read_rows
from quizapp.bank.files.importers.item import Found, Item, Settings
from quizapp.bank.files.importers.markdown_cards import marked_cards
from quizapp.bank.files.importers.markdown_lines import Card, Line, lines_of
from quizapp.bank.files.importers.markdown_outline import outlined_cards
from quizapp.bank.files.importers.markup import Markup

_RULER = re.compile(r"[\s|:-]*-[\s|:-]*")


def read_markdown(text: str, settings: Settings) -> Found:
    """The style that gives most answers is the note's own. Others count only in lines it leaves."""
    lines = lines_of(text)
    is_deck = "flashcards" in text or "<!--SR:" in text
    styles = [
        marked_cards(lines, settings.separator, is_deck=is_deck),
        list(_in_tables(lines, settings)),
        list(outlined_cards(lines, every_heading=settings.format == "headings")),
    ]
    styles.sort(key=lambda cards: -sum(bool(c.item.answer or c.item.choices) for c in cards))
    kept: list[Card] = []
    for cards in styles:
        used = {number for card in kept for number in card.lines}
        kept += [card for card in cards if used.isdisjoint(card.lines)]
    return iter(sorted((card.item for card in kept), key=lambda item: item.line))


def _in_tables(lines: list[Line], settings: Settings) -> Iterator[Card]:
    for is_table, run in groupby(lines, lambda line: "|" in line.bare):
        table = list(run)
        if not (is_table and table[2:] and _RULER.fullmatch(table[1].bare)):
            continue
        rows = [Row(line.number, _cells(line)) for line in (table[0], *table[2:])]
        rows = [row for row in rows if any(row.cells)]
        if header_among(rows[:1]) == 0:
            for item in read_rows(rows, settings, Markup.MARKDOWN):
                if isinstance(item, Item):
                    item = replace(item, tags=table[0].tags + item.tags)
                    yield Card(item, range(item.line, item.line + 1))


def _cells(line: Line) -> list[str]:
    # The bar in P(A | B) ends no cell.
    bare = re.sub(r"\\\||\w\([^()]{1,80}\)", lambda found: " " * len(found[0]), line.bare)
    bars = [-1, *(bar.start() for bar in re.finditer(r"\|", bare)), len(bare)]
    cells = [line.text[a + 1 : b].strip().replace(r"\|", "|") for a, b in pairwise(bars)]
    return cells[not cells[0] : len(cells) - (not cells[-1])]
