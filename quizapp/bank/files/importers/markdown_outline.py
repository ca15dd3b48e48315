"""Lists of interview questions, where a heading, a bold line or an item is the question."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from quizapp.bank.files.importers.item import Item
from quizapp.bank.files.importers.markdown_lines import (
    ANSWER_LABEL,
    HEADING,
    SOLUTION_LABEL,
    Card,
    Line,
    shown,
    source_of,
    with_answer,
)

# Ranks below those of the six levels of heading.
_BOLD, _SUMMARY, _ITEM, _SENTENCE = range(7, 11)

_FURTHEST_ANSWER = 60  # paragraphs or lines from its question, for a label to count

_NUMBER = r"(?:Q(?:uestion)? ?\d*[.:)]|Q\d+|\d+(?:\.\d+)*\\?[.):])(?:\*\*)?\s+"
_PREFIX = re.compile(rf"[*_\s]*(?:{_NUMBER})+")
# A puzzle's name in bold, before its story.
_TITLED = re.compile(r"\*\*((?:Problem |Exercise |Puzzle |Q)?\d+[.:)][^*]*)\*\*() ")
_SHAPES = {
    _BOLD: re.compile(
        rf"(?:[-*+] +|{_NUMBER})?(?:\*\*|__)((?:(?!\*\*|__).)+)(?:\*\*|__)(\W{{0,8}}$|(?<=\?..):? )"
    ),
    _SUMMARY: re.compile(r"\s*(?:<details[^<>]*>\s*)?<summary[^<>]*>(.+?)</summary>()"),
    _ITEM: re.compile(rf" ?(?:[-*+] +|{_NUMBER})(.+)()"),
    _SENTENCE: re.compile(r"([^\s|<>].*)()"),
}
_ASKS = re.compile(
    r"[?？](?:\W|$)|^\W*(?:explain|describe|define|derive|prove|compare|give|name|list|tell|state"
    r"|show that|find|compute|calculate|write|discuss|walk|implement|design|what|why|how)\s\S+\s",
    re.IGNORECASE,
)
_ENDS_ASKING = re.compile(r"[?？][*_\"”)\s]*$")
_ORNAMENT = re.compile("[\u200d\ufe0f\u2b50\u2605\u2606\U0001f300-\U0001faff].{0,6}$")
_OPTION = re.compile(r"\s*(?:[-*] +)?(?:\(?[A-Ia-i][.)]|\[[ xX]\]) ")
_NO_QUESTION = re.compile(
    r"(?i)\W*(?:table of )?(?:contents|references|licen[cs]e|contribut\w+)\W*"
)


class _Start(NamedTuple):
    position: int  # among the lines
    rank: int
    wording: Line
    rest: Line  # of its line
    asks: bool


def outlined_cards(lines: list[Line], *, every_heading: bool = False) -> Iterator[Card]:
    """With `every_heading`, those of the commonest level are questions, whatever they say."""
    starts = list(_starts(lines))
    levels = [start.rank for start in starts if start.rank < _BOLD]
    if every_heading and levels:
        level = mode(reversed(levels))
        questions = [start for start in starts if start.rank == level]
    else:
        questions = _questions(starts, lines)
    indexes = {start.position for start in questions}
    open_question: _Start | None = None
    for start in (*starts, _Start(len(lines), 0, lines[-1], lines[-1], False)):
        is_section = open_question and start.rank <= min(open_question.rank, 6)
        if open_question and (start.position in indexes or is_section):
            yield _card(open_question, lines[open_question.position + 1 : start.position])
            open_question = None
        if start.position in indexes:
            open_question = start


def _starts(lines: list[Line]) -> Iterator[_Start]:
    """Every line that has the shape of a question or of a section's heading."""
    for index, line in enumerate(lines):
        if (
            not line.bare.strip()
            or ANSWER_LABEL.match(line.bare)
            or SOLUTION_LABEL.match(line.bare)
        ):
            continue
        if heading := HEADING.fullmatch(line.bare):
            rank, (start, end), rest = len(heading[1]), heading.span(2), len(line.bare)
        else:
            shapes = ((rank, shape.match(line.bare)) for rank, shape in _SHAPES.items())
            rank, found = next(((rank, found) for rank, found in shapes if found), (0, None))
            if rank > _BOLD and (titled := _TITLED.match(line.bare)):
                rank, found = _BOLD, titled
            is_wrapped = rank == _SENTENCE and index and lines[index - 1].bare.strip()
            if not found or (is_wrapped and not _follows_break(lines[index - 1])):
                continue
            (start, end), rest = found.span(1), found.end()
        wording = line.before(end).after(start)
        if prefix := _PREFIX.match(wording.bare):
            wording = wording.after(prefix.end())
        asks = bool((_ASKS if rank < _ITEM else _ENDS_ASKING).search(wording.bare))
        yield _Start(index, rank, wording, line.after(rest), asks)


def _follows_break(previous: Line) -> bool:
    return bool(HEADING.fullmatch(previous.bare) or ANSWER_LABEL.match(previous.bare))


def _questions(starts: list[_Start], lines: list[Line]) -> list[_Start]:
    """Those of each rank that ask something, or are answered, or stand among others that are."""
    by_rank = defaultdict(list)
    for at, start in enumerate(starts):
        # A heading's answer may come after any text; an item's must come before the next item.
        later = starts[at + 1 : at + _FURTHEST_ANSWER]
        limit = max(start.rank, _BOLD) if start.rank <= _BOLD else start.rank
        ends = (
            s.position
            for s in later
            if s.rank <= limit and not _OPTION.match(lines[s.position].bare)
        )
        body = lines[start.position + 1 : next(ends, start.position + _FURTHEST_ANSWER)]
        is_answered = start.rank != _SUMMARY and _answer_start(body) is not None
        is_option = start.rank >= _ITEM and _OPTION.match(lines[start.position].bare)
        if not is_option and not _NO_QUESTION.fullmatch(start.wording.bare):
            by_rank[start.rank].append((start, start.asks or is_answered))
    chosen: list[_Start] = []
    for rank, peers in sorted(by_rank.items()):
        sure = [start for start, is_sure in peers if is_sure]
        if rank <= _BOLD and 2 * len(sure) > len(peers):
            sure = [s for s, is_sure in peers if is_sure or rank < _BOLD or _is_sentence(s.wording)]
        if rank >= _ITEM and (chosen or 4 * len(sure) < len(peers)):
            continue  # a question in passing, within an answer or an essay
        if rank == _SUMMARY and chosen:
            sure = [start for start in sure if "answer" not in start.wording.bare.lower()]
        chosen = _merged(chosen, sure, starts)
    return chosen


def _merged(outer: list[_Start], inner: list[_Start], starts: list[_Start]) -> list[_Start]:
    """Questions within a question are part of its answer, unless it is a section after all."""
    if not outer:
        return inner
    outer_at, inner_at = ({start.position for start in each} for each in (outer, inner))
    within: dict[int, list[_Start]] = defaultdict(list)
    holder = None
    for start in starts:
        if start.position in outer_at or (holder and start.rank <= min(holder.rank, 6)):
            holder = start if start.position in outer_at else None
        elif start.position in inner_at:
            within[holder.position if holder else -1].append(start)
    merged = within[-1]
    are_sections = len(inner) > 2 * len(outer)
    for start in outer:
        is_section = are_sections or start.rank == 1 or not start.asks
        merged += within[start.position] if is_section and within[start.position] else [start]
    return merged


def _is_sentence(wording: Line) -> bool:
    """Whether a bold line is more than a label in an answer, such as "Example"."""
    is_long = len(wording.bare.split()) > 3 and not wording.bare.rstrip().endswith(":")
    return is_long or bool(_ORNAMENT.search(wording.bare))


def _answer_start(body: list[Line]) -> int | None:
    for index, line in enumerate(body):
        is_labelled = ANSWER_LABEL.match(line.bare) and not any(
            each.bare.lstrip("-* ").startswith("B:") for each in body[index + 1 : index + 3]
        )
        is_hidden = "<details" in line.bare and not any(
            "?</" in each.bare for each in body[index : index + 2]
        )
        is_solution = SOLUTION_LABEL.match(line.bare) and "solution" in line.bare[:20].lower()
        if is_labelled or is_hidden or is_solution:
            return index
    return None


def _card(start: _Start, body: list[Line]) -> Card:
    wording = _without_ornaments(start.wording)
    span = range(wording.number, wording.number + len(body) + 1)
    body = [start.rest, *body]
    split = None if start.rank == _SUMMARY else _answer_start(body)
    if split is None and any(line.bare.lstrip("-* ").startswith(("[x] ", "[X] ")) for line in body):
        split = max(at for at, line in enumerate(body, 1) if _OPTION.match(line.bare))
    setting, answer = body[: split or 0], body[split or 0 :]
    if start.asks and len(source_of(setting)) > 400 and not _ENDS_ASKING.search(source_of(setting)):
        setting, answer = [], body  # an answer with a "Solution:" far down in it
    is_title = start.rank <= _BOLD and not start.asks and "?" in source_of(setting)
    question = shown(setting) if is_title else f"{shown([wording])}\n\n{shown(setting)}".strip()
    item = Item(wording.number, question, title=wording.text * is_title, tags=wording.tags)
    return Card(with_answer(item, answer), span)


def _without_ornaments(wording: Line) -> Line:
    """Drops emoji that rate it, and emphasis round the whole of it."""
    text = _ORNAMENT.sub("", wording.text.strip()).strip()
    text = re.sub(r"^(?:<(?:b|strong|h\d)>)+|(?:</(?:b|strong|h\d)>)+$", "", text)
    if text.count("**") == 1 or (text.count("**") == 2 and text[:2] == text[-2:] == "**"):
        text = text.replace("**", "")
    return wording._replace(text=text, bare="")
