"""Cloze deletions in Anki's syntax, `{{c1::text::hint}}`, which other formats' turn into."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from quizapp.bank.files.importers.item import Item
from quizapp.bank.files.importers.marks import BOLD, END, PICTURE, STYLES
from quizapp.bank.files.importers.markup import Markup, to_markdown

BLANK = "[…]"
MAX_DELETIONS = 100  # cards from one note

_OPENING = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::")
_TOKEN = re.compile(rf"{_OPENING.pattern}|\\[{{}}]|::|[{{}}]")


@dataclass
class _Deletion:
    numbers: set[int]
    text: str = ""
    hint: str | None = None
    braces: int = 0  # LaTeX's own, still open

    def add(self, text: str) -> None:
        if self.hint is None:
            self.text += text
        else:
            self.hint += text


def deletion(number: int, text: str) -> str:
    return f"{{{{c{number}::{text}}}}}"


def numbers_in(text: str) -> list[int]:
    numbers = {int(each) for listed in _OPENING.findall(text) for each in listed.split(",")}
    return sorted(numbers)[:MAX_DELETIONS]


def render(text: str, number: int, *, reveal: bool) -> str:
    """The text with the deletions of that number blank, or revealed in bold."""
    stack, position = [_Deletion(set())], 0
    while token := _TOKEN.search(text, position):
        top = stack[-1]
        top.add(text[position : token.start()])
        position = token.end()
        # Anki ends a deletion at the first `}}`. People mean the one that balances its braces.
        is_balanced = not top.braces or text.count("}", token.start()) < top.braces + 2
        if token[1]:
            stack.append(_Deletion(set(map(int, token[1].split(",")))))
        elif stack[1:] and is_balanced and text.startswith("}}", token.start()):
            position += 1
            stack.pop()
            stack[-1].add(_shown(top, number, reveal))
        elif stack[1:] and token[0] == "::" and top.hint is None:
            top.hint = ""
        else:
            top.add(token[0])
            top.braces = max(0, top.braces + (token[0] == "{") - (token[0] == "}"))
    return "".join(each.text for each in stack) + text[position:]


def _shown(deleted: _Deletion, number: int, reveal: bool) -> str:
    if number not in deleted.numbers:
        return deleted.text
    if reveal:
        return f"{BOLD}{STYLES.sub('', deleted.text)}{END}"
    return f"[{deleted.hint}…]" if deleted.hint else BLANK


def cards(item: Item, text: str, markup: Markup) -> Iterator[Item]:
    """A card for each number in `text`, with the rest of `item`. Its answer becomes a remark."""
    if "::image-occlusion:" in text:  # Anki's masks over a picture
        yield replace(item, question=PICTURE)
        return
    for number in numbers_in(text):
        revealed = to_markdown(render(text, number, reveal=True), markup)
        yield replace(
            item,
            question=to_markdown(render(text, number, reveal=False), markup),
            answer=f"{revealed}\n\n{item.answer}".strip(),
            key=item.key and f"{item.key} {number - 1}",
        )
