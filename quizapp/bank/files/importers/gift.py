"""GIFT, Moodle's text format: a question, and its answers between braces."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from quizapp.bank.files.importers import weighted
from quizapp.bank.files.importers.cloze import BLANK
from quizapp.bank.files.importers.item import Found, Item, Skipped
from quizapp.bank.files.importers.markup import Markup, to_markdown
from quizapp.bank.files.importers.weighted import Weighted

# While a question is split, each escaped sign is a noncharacter that marks.py does not use.
_STAND_INS = {sign: chr(0xFDE0 + index) for index, sign in enumerate("~=#{}:\\n")}
_RESTORED = {ord(mark): "\n" if sign == "n" else sign for sign, mark in _STAND_INS.items()}
_ESCAPE = re.compile(r"\\([~=#{}:\\]|n(?!(?:eq?|u|ot|otin|abla)\b))")
_MATHS = re.compile(r"\$\$.{1,2000}?\$\$|\\\(.{1,2000}?\\\)|\\\[.{1,2000}?\\\]")
_MARKERS = re.compile(
    r"^\$CATEGORY:|^::.+::|[.?] ?\{\}$"
    r"|(?<![\\^_{])\{\s*(?:[=~]|#\s*[-=.\d]|(?:T|F|TRUE|FALSE)\s*[#}](?<!\w\{.\}))",
    re.MULTILINE,
)
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_FORMAT = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
_MARKUPS = {"html": Markup.HTML, "markdown": Markup.MARKDOWN}
_BRACES = re.compile(r"\{([^{}]*)\}")
_ANSWER = re.compile(r"([=~])\s*(?:%(-?[\d.,]+)%)?([^=~]*)")
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def is_gift(text: str) -> bool:
    blocks = [block for _, block, _ in _blocks(text)]
    return 2 * sum(bool(_MARKERS.search(block)) for block in blocks) >= len(blocks) > 0


def read_gift(text: str) -> Found:
    category: tuple[str, ...] = ()
    for line, block, comments in _blocks(text):
        if block.startswith("$CATEGORY:"):
            path, _, block = block.removeprefix("$CATEGORY:").partition("\n")
            category = weighted.category_tags(path)
        if block:
            tags = (*category, *re.findall(r"\[tag:([^\]]+)\]", comments))
            key = "".join(re.findall(r"\[id:([^\]]+)\]", comments)[:1])
            yield _question(Item(line, "", tags=tags, key=key, written=block), block)


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each question's first line, its text and its comments."""
    start, lines, comments = 0, list[str](), ""
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.lstrip().startswith("//"):
            comments += line
        elif line.strip():
            start = start if lines else number
            lines.append(line.strip())
        else:
            if lines:
                yield start, "\n".join(lines), comments
            lines, comments = [], ""


def _protected(block: str) -> str:
    """Signs inside maths are kept too, since few authors remember to escape them."""
    block = _ESCAPE.sub(lambda escape: _STAND_INS[escape[1]], block)
    signs = {ord(sign): _STAND_INS[sign] for sign in "~=#{}:"}
    return _MATHS.sub(lambda maths: maths[0].translate(signs), block)


def _question(item: Item, block: str) -> Item | Skipped:
    block = _protected(block)
    if title := _TITLE.match(block):
        item, block = replace(item, title=title[1].translate(_RESTORED)), block[title.end() :]
    named = _FORMAT.match(block)
    markup = _MARKUPS.get(named[1] if named else "", Markup.PLAIN)

    def shown(text: str) -> str:
        own = _FORMAT.match(text)
        text = text[own.end() if own else 0 :].strip()
        used = _MARKUPS.get(own[1], Markup.PLAIN) if own else markup
        text = text if used is Markup.MARKDOWN else text.replace("\n", " ")
        return to_markdown(text.translate(_RESTORED), used)

    pieces = _BRACES.split(block)
    if len(pieces) != 3 or "{" in pieces[0]:
        if "{" not in block:
            return Skipped(item.line, "it is a description, not a question")
        return Skipped(item.line, "it does not have exactly one pair of braces round its answers")
    before, inside, after = pieces
    question = (
        f"{before}{BLANK}{after}" if after.strip(". \n") or _is_gap(before, after) else before
    )
    inside, _, general = inside.partition("####")
    item = replace(item, question=shown(question) or shown(item.title), solution=shown(general))
    return _with_answers(item, inside.strip(), shown)


def _is_gap(before: str, after: str) -> bool:
    """Whether a full stop after the braces ends a sentence that they are part of."""
    return bool(after.strip()) and not before.rstrip().endswith(("?", ".", ":", "!", ">"))


def _with_answers(item: Item, inside: str, shown: Callable[[str], str]) -> Item | Skipped:
    if not inside:
        return item
    verdict, if_wrong, if_right, *_ = f"{inside}##".split("#")
    if (is_true := _TRUTHS.get(verdict.strip().upper())) is not None:
        return weighted.true_or_false(item, is_true, shown(if_right), shown(if_wrong))
    is_numerical = inside.startswith("#")
    inside = inside.removeprefix("#").strip()
    answers = []
    for sign, percent, rest in _ANSWER.findall(inside if inside[:1] in "=~" else f"={inside}"):
        text, _, why = rest.partition("#")
        weight = weighted.percent_in(percent) if percent else 100 * (sign == "=")
        answers.append(Weighted(text, weight, shown(why)))
    if is_numerical:
        spans = ((each, *weighted.span(each.text)) for each in answers)
        return weighted.numerical(item, [a._replace(text=m, tolerance=t) for a, m, t in spans])
    if "~" not in inside and all("->" in each.text for each in answers):
        pairs = (each.text.split("->", 1) for each in answers)
        return weighted.matching(item, [(shown(left), shown(right)) for left, right in pairs])
    answers = [each._replace(text=shown(each.text)) for each in answers]
    if "~" not in inside:
        return weighted.short_answer(item, answers)
    is_multiple = "=" not in inside and all(each.percent < 100 for each in answers)
    return weighted.multiple_choice(item, answers, is_multiple=is_multiple)
