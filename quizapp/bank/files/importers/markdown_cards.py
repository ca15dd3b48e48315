"""Markdown in which cards are marked as such: `Q:` and `A:`, Obsidian's separators, and clozes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby

from quizapp.bank.files.importers import cloze
from quizapp.bank.files.importers.item import Item
from quizapp.bank.files.importers.markdown_lines import (
    ANSWER_LABEL,
    HEADING,
    QUESTION_LABEL,
    RULE,
    Card,
    Line,
    shown,
    source_of,
    split_at,
    with_answer,
)
from quizapp.bank.files.importers.markup import Markup

_CLOZE_LABEL = re.compile(r"C: *")
_NUMBERED = re.compile(r"\s*\d+[.)] +")
_BULLET = re.compile(r"\s*(?:(?:[-*+]|\d+[.)]|#{1,6}) +)?")
_BRACKETED = re.compile(r"(?<![!\\\[\w])\[([^\[\]]+)\](?![(\]])")
_HIGHLIGHTED = re.compile(r"(?<![\w=])==(?=[^\s=])(.+?)(?<=[^\s=])==(?![\w=])")
_SAME_LINE_ANSWER = re.compile(r"(?<=[?.*] )(?:\*\*)?(?:A|Answer):(?:\*\*)? ")
# Scope operators in code, and the properties of Dataview and Logseq.
_NO_CARD = re.compile(
    r"\b(?:std|boost|stats|base|dplyr|self|crate)::|\w::\w+[(<]|\[::|::\]"
    r"|^\W*(?:id|tags?|title|alias|date|created|author|source|status|type"
    r"|collapsed|up|card-[\w-]+):: "
)


def marked_cards(lines: list[Line], separator: str | None, *, is_deck: bool) -> list[Card]:
    """Highlights are clozes only in a note that `is_deck`, or that has other cards."""
    inline = re.compile(f"({re.escape(separator)})" if separator else "(?<!:)(:::?)(?!:)")
    labelled = list(_labelled(lines, inline))
    used = {number for card in labelled for number in card.lines}
    runs = groupby(lines, lambda line: line.number not in used and _is_content(line))
    paragraphs = [list(run) for is_content, run in runs if is_content]
    found = [list(_in_paragraph(paragraph, inline)) for paragraph in paragraphs]
    if is_deck or (any(found) and not labelled):
        pairs = zip(found, paragraphs, strict=True)
        found = [cards or list(_clozes(paragraph, _HIGHLIGHTED)) for cards, paragraph in pairs]
    return labelled + [card for cards in found for card in cards]


def _is_content(line: Line) -> bool:
    is_blank = not line.bare.strip() and not line.text.strip()
    is_heading = HEADING.fullmatch(line.bare) and "::" not in line.bare
    return not (is_blank or is_heading or RULE.fullmatch(line.bare))


def _span(lines: list[Line]) -> range:
    return range(lines[0].number, lines[-1].number + 1)


def _opening(line: Line) -> int:
    """Where the text starts, on a line that opens a labelled card; otherwise 0."""
    start = numbered.end() if (numbered := _NUMBERED.match(line.bare)) else 0
    label = QUESTION_LABEL.match(line.bare, start)
    return label.end() if label else 0


def _labelled(lines: list[Line], inline: re.Pattern[str]) -> Iterator[Card]:
    """A card runs over blank lines, to the next card, rule or section."""
    held: list[Line] = []
    for previous, line in zip([lines[-1], *lines], lines, strict=False):
        is_third_option = previous.bare.startswith("B:")
        opens = _opening(line) or (_CLOZE_LABEL.match(line.bare) and not is_third_option)
        is_section = HEADING.fullmatch(line.bare) and not ANSWER_LABEL.match(line.bare)
        is_inline = not previous.text.strip() and _separator_in(line, inline)
        if held and (opens or is_section or is_inline or RULE.fullmatch(line.bare)):
            yield from _labelled_cards(held)
            held = []
        if held or opens:
            held.append(line)
    if held:
        yield from _labelled_cards(held)


def _labelled_cards(lines: list[Line]) -> Iterator[Card]:
    if label := _CLOZE_LABEL.match(lines[0].bare):
        yield from _clozes([lines[0].after(label.end()), *lines[1:]], _BRACKETED)
        return
    first, rest = lines[0].after(_opening(lines[0])), lines[1:]
    has_options = any(line.bare.startswith("B:") for line in rest)
    skipped = next((at for at, x in enumerate(rest, 1) if has_options and x.bare[:2] == "A:"), 0)
    if found := split_at(ANSWER_LABEL, rest[skipped:]):
        question, answer = [first, *rest[:skipped], *found[0]], found[1]
    elif inner := _SAME_LINE_ANSWER.search(first.bare):
        question, answer = [first.before(inner.start())], [first.after(inner.end()), *rest]
    elif first.bare.rstrip("*_ ").endswith("?") or HEADING.fullmatch(lines[0].bare):
        question, answer = [first], rest
    else:
        question, answer = [first, *rest], []
    item = Item(first.number, shown(question), tags=first.tags)
    yield Card(with_answer(item, answer), _span(lines))


def _separator_in(line: Line, inline: re.Pattern[str]) -> re.Match[str] | None:
    found = inline.search(line.bare)
    if not found or "{{c" in line.bare or _NO_CARD.search(line.bare):
        return None
    return found if line.text[: found.start()].strip() else None


def _in_paragraph(lines: list[Line], inline: re.Pattern[str]) -> Iterator[Card]:
    if any(cloze.numbers_in(line.text) for line in lines):
        yield from _clozes(lines, None)
        return
    for index, line in enumerate(lines):
        if line.bare.strip() in ("?", "??") and index:
            sides = (shown(side, keeps_breaks=True) for side in (lines[:index], lines[index + 1 :]))
            yield from _both_ways(lines, *sides, is_reversed="??" in line.bare)
            return
    for line in lines:
        if found := _separator_in(line, inline):
            bullet = _BULLET.match(line.bare)
            front = line.before(found.start()).after(bullet.end() if bullet else 0)
            back = line.after(found.end())
            yield from _both_ways(
                [line], shown([front]), shown([back]), is_reversed=found[1] == ":::"
            )


def _both_ways(lines: list[Line], front: str, back: str, *, is_reversed: bool) -> Iterator[Card]:
    back = re.sub(r"\s\^[\w-]+$", "", back)  # Obsidian's id for the block
    item = Item(lines[0].number, front, back, tags=lines[0].tags)
    yield Card(item, _span(lines))
    if is_reversed and back:
        yield Card(replace(item, question=back, answer=front), _span(lines))


def _clozes(lines: list[Line], deleted: re.Pattern[str] | None) -> Iterator[Card]:
    text, bare = "\n".join(x.text for x in lines), "\n".join(x.bare for x in lines)
    numbers = count(1)
    for found in reversed(list(deleted.finditer(bare))) if deleted else ():
        gap = cloze.deletion(next(numbers), text[found.start(1) : found.end(1)])
        text = text[: found.start()] + gap + text[found.end() :]
    whole = source_of([lines[0]._replace(text=text.rstrip("\n -"), bare="")])
    cards = list(cloze.cards(Item(lines[0].number, "", tags=lines[0].tags), whole, Markup.MARKDOWN))
    for item in reversed(cards) if deleted else cards:
        yield Card(item, _span(lines))
