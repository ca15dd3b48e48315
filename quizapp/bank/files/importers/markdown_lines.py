"""A Markdown note as lines, each with a copy in which code and maths can be taken for no marker."""

import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent
from typing import NamedTuple

from quizapp.bank.files.importers.item import Item
from quizapp.bank.files.importers.markup import CODE, Markup, to_markdown
from quizapp.text.latex.spans import hide_maths, reveal

HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*?)(?:\s+#+)?\s*")
RULE = re.compile(r"\s*(?:---+|___+|\*\*\*+)\s*")
MASK = "\ufffd"

_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n(?![QC]:)(?=[\w\"-]+ ?[:=])(.*?)\n\1 *\n", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?-->|%%.*?%%", re.DOTALL)
_UNDERLINED = re.compile(r"(?m)^(?![QAC]:)(\w.*\?) *\n(?:={3,}|-{4,}) *$")
_NAVIGATION = re.compile(r"(?im)^[*_ ]*\[[^\w\n]*(?:back to |go to )?top\W?\]\(#[\w-]*\)[*_ ]*$")
_DECK_TAG = re.compile(r"(?<!\S)#(?:flashcards?|card)((?:/[\w-]+)*)(?!\S)")
_ANSWER_WORD = r"(?:(?:correct|final|short|show|the) )?(?:answer|ans)s?"
_SOLUTION_WORD = "solution|explanation|why|reasoning"
_DISCLOSURE = re.compile(r"</?details[^<>]*>|<summary[^<>]*>.*?</summary>", re.I | re.DOTALL)


def _label(words: str, *, short: str = "(?!)") -> re.Pattern[str]:
    """`Answer:`, `**Answer**`, `### Answer` and so on."""
    opening = r"[ \t>]*+(?:[-*] +|#{1,6} +)?(?:[✅💡👉] *)?"
    return re.compile(
        rf"{opening}(?:(\*\*|__?|\*)(?:(?i:{words})|{short}) ?\d*(?:[:.]\1|\1:?)"
        rf"|(?:(?i:{words})|{short}) ?\d* ?[:：](?!:)|(?i:{words})\.?$) *"
    )


QUESTION_LABEL = _label("question|front", short="[Qq]")
ANSWER_LABEL = _label(f"{_ANSWER_WORD}|back", short="[Aa]")
SOLUTION_LABEL = _label(_SOLUTION_WORD)


class Line(NamedTuple):
    number: int
    text: str
    bare: str  # as long as `text`, with its code and maths masked
    tags: tuple[str, ...]  # the note's, and the sections that it stands in

    def after(self, column: int) -> "Line":
        return Line(self.number, self.text[column:], self.bare[column:], self.tags)

    def before(self, column: int) -> "Line":
        return Line(self.number, self.text[:column], self.bare[:column], self.tags)


class Card(NamedTuple):
    """A question, and the numbers of the lines that it came from."""

    item: Item
    lines: range


def lines_of(text: str) -> list[Line]:
    """Front matter, comments and deck tags become blanks, so the numbers stay true."""
    tags: list[str] = []
    if front := _FRONT_MATTER.match(text):
        tags, text = list(_front_matter_tags(front[2])), _blank(front[0]) + text[front.end() :]
    text = _UNDERLINED.sub(r"## \1\n", _NAVIGATION.sub("", text))
    bare = _masked(text)
    texts, bares, copied = [], [], 0
    for comment in _COMMENT.finditer(bare) if "-->" in bare or "%%" in bare else ():
        texts += [text[copied : comment.start()], _blank(comment[0])]
        bares += [bare[copied : comment.start()], _blank(comment[0])]
        copied = comment.end()
    text, bare = "".join(texts) + text[copied:], "".join(bares) + bare[copied:]

    lines, deck = [], list[str]()
    sections: dict[int, str] = {}
    for number, (own, masked) in enumerate(zip(text.split("\n"), bare.split("\n"), strict=True), 1):
        for tag in reversed(list(_DECK_TAG.finditer(masked))):
            deck = tag[1].split("/")[1:] or deck
            own, masked = (each[: tag.start()] + each[tag.end() :] for each in (own, masked))
        if heading := HEADING.fullmatch(masked):
            sections = {level: name for level, name in sections.items() if level < len(heading[1])}
        lines.append(Line(number, own, masked, (*tags, *deck, *sections.values())))
        if heading and "?" not in masked and len(heading[1]) > 1:
            sections[len(heading[1])] = own[heading.start(2) : heading.end(2)].strip("*_ ")
    return lines


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _masked(text: str) -> str:
    def mask(source: str) -> str:
        return "\n".join(MASK * len(line) for line in source.split("\n"))

    text, formulas = hide_maths(
        CODE.sub(lambda code: mask(code[0]), re.sub("[\x02\x03]", " ", text))
    )
    return "".join(p if isinstance(p, str) else mask(p.source) for p in reveal(text, formulas))


def _front_matter_tags(front: str) -> Iterator[str]:
    """From YAML or TOML alike, whether on the key's line or in a list below it."""
    for listed in re.findall(r"(?m)^(?:tags?|deck|name) *[:=](.*(?:\n *- .*)*)", front):
        for name in re.split(r"[,/]|\n *- ", listed):
            if (name := name.strip(" []\"'#")) not in ("", "flashcards"):
                yield name


def source_of(lines: list[Line]) -> str:
    """Without the rules, breaks and disclosure tags that only set a card apart."""
    while lines and (RULE.fullmatch(lines[-1].bare) or not lines[-1].text.strip()):
        lines = lines[:-1]
    if not lines:
        return ""
    text, bare = "\n".join([x.text for x in lines]), "\n".join([x.bare for x in lines])
    for tag in reversed(list(_DISCLOSURE.finditer(bare))) if "<" in bare else ():
        text = text[: tag.start()] + text[tag.end() :]
    first, _, rest = text.partition("\n")
    text = f"{first.lstrip()}\n{rest and dedent(rest)}".strip("\n")
    if ">" in text and all(line.startswith(">") or not line.strip() for line in text.split("\n")):
        text = re.sub(r"(?m)^> ?(\[!\w+\].*)?", "", text)
    return text.strip()


def shown(lines: list[Line], *, keeps_breaks: bool = False) -> str:
    if keeps_breaks:
        lines = [
            x if x.bare.endswith(MASK) and not x.bare.strip(MASK) else _broken(x) for x in lines
        ]
    return to_markdown(source_of(lines), Markup.MARKDOWN)


def _broken(line: Line) -> Line:
    return (
        line._replace(text=f"{line.text}  ", bare=f"{line.bare}  ") if line.text.strip() else line
    )


def split_at(label: re.Pattern[str], lines: list[Line]) -> tuple[list[Line], list[Line]] | None:
    """The lines before the first such label, and those from just after it."""
    for index, line in enumerate(lines):
        if found := label.match(line.bare):
            return lines[:index], [line.after(found.end()), *lines[index + 1 :]]
    return None


def with_answer(item: Item, lines: list[Line]) -> Item:
    """A labelled solution is kept apart from the answer, on whichever side of it it stands."""
    before, after = split_at(ANSWER_LABEL, lines) or ([], lines)
    if not source_of(before) or split_at(SOLUTION_LABEL, before):
        answer, solution = split_at(SOLUTION_LABEL, after) or (after, [])
        solution = solution or (split_at(SOLUTION_LABEL, before) or ([], []))[1]
    else:
        answer, solution = lines, []
    answer, solution = (answer, solution) if source_of(answer) else (solution, [])
    return replace(item, answer=shown(answer), solution=shown(solution))
