"""Choose each imported question's answer form, and give it the keys of a problem."""

import re
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import Any

from quizapp.bank.answers.options import LETTERS
from quizapp.bank.files.importers import option_keys
from quizapp.bank.files.importers.item import Choice, Item, Skipped
from quizapp.bank.files.importers.marks import NONCHARACTERS, PICTURE, SOUND
from quizapp.bank.files.importers.numbers import numeric_keys
from quizapp.bank.files.yaml_source import MAX_TEXT
from quizapp.bank.template import as_literal
from quizapp.text.controls import printable
from quizapp.text.latex.spans import hide_maths, reveal

Keys = dict[str, Any]

_TITLE_LENGTH = 60
_QUICK_TO_READ = 400  # characters
_MOST_TAGS = 20
_PLACEHOLDER = re.compile(
    r"\W*(?:(?:your )?answer (?:goes )?here|to ?do|tb[adc]|wip|coming soon"
    r"|no answer yet|\?+|\.\.\.|…"
    r"|(?:for specifics, )?(?:see|refer to) (?:the )?(?:above|previous)"
    r"(?: answer| question)?)[.!*_\])]*",
    re.IGNORECASE,
)
_OPTION_LINE = re.compile(r"\s*(?:[-*+] +)?(?:\[([ xX])\] +|\(?([A-Ia-i])[.):] +)(.+)")
_SIGNS = re.compile(r"\\(\W)|`+|(?<!\w)\*+(?=\S)|(?<=\S)\*+(?!\w)")


def problem_keys(item: Item) -> Keys | Skipped:
    """All but the id."""
    item = _with_options_from_question(item)
    if reason := _why_left_out(item):
        return Skipped(item.line, reason, item.file)
    answer = "" if _PLACEHOLDER.fullmatch(item.answer) else item.answer
    solution = item.solution
    if not answer and not item.choices:
        answer, solution = solution, ""
    keys = {
        "title": _one_line(item.title)[: 2 * _TITLE_LENGTH] or _title(item.question),
        "question": _text(item.question),
        **(_options(item) if item.choices else _answer(item, answer)),
        "hints": [text for text in map(_text, item.hints) if text],
        "solution": _text(solution),
        "difficulty": str(item.difficulty or ""),
        "tags": _tags(item.tags),
        "source": _one_line(item.source)[:200] or _one_line(item.file),
    }
    if keys.get("kind") in ("card", "choice", "select"):
        keys["minutes"] = _par_minutes(item)
    return {key: value for key, value in keys.items() if value}


def _par_minutes(item: Item) -> str:
    """Recalling takes less time than solving, and a day's practice is planned by par times."""
    texts = (item.question, item.answer, *(choice.text for choice in item.choices))
    return "1" if sum(map(len, texts)) < _QUICK_TO_READ else "2"


def _why_left_out(item: Item) -> str:
    asked = [item.question, *(choice.text for choice in item.choices)]
    told = item.answer or item.solution
    if any(PICTURE in text for text in asked) or (PICTURE in told and not _has_words(told)):
        return "it needs a picture"
    if any(SOUND in text and not _has_words(text) for text in (*asked, told)):
        return "it needs a sound"
    if not _text(item.question):
        return "it has no question"
    if max(map(len, (*asked, item.answer, item.solution))) > MAX_TEXT:
        return f"it has a text of over {MAX_TEXT:,} characters"
    right, wrong = ({c.text for c in item.choices if c.right == each} for each in (True, False))
    return "the same option is both right and wrong" if right & wrong else ""


def _has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)


def _with_options_from_question(item: Item) -> Item:
    """Lettered lines that end a question, where the answer is a letter; or ticked boxes."""
    lines = item.question.split("\n")
    found: list[re.Match[str]] = []
    while lines[1:] and ((option := _OPTION_LINE.fullmatch(lines[-1])) or not lines[-1].strip()):
        found[:0] = [option] if option else []
        lines.pop()
    if item.choices or len(found) < 2:
        return item
    texts = option_keys.without_labels([each[3].strip() for each in found])
    if all(each[1] for each in found) and any(each[1] != " " for each in found):
        right, remark = (
            frozenset(at for at, each in enumerate(found) if each[1] != " "),
            item.answer,
        )
    elif ascii_lowercase.startswith("".join((each[2] or "?").lower() for each in found)):
        key, _, remark = item.answer.partition("\n\n")
        right = option_keys.SCHEMES["letter"](texts, key.strip("* \n"))
        # Parts (a), (b) are answered at length. A bare letter that is also an option is unclear.
        if not right or option_keys.SCHEMES["text"](texts, key) - right:
            return replace(
                item, question="\n".join([*lines, "", *(f"{o[0].strip()}  " for o in found)])
            )
    else:
        return item
    return replace(
        item,
        question="\n".join(lines).rstrip(),
        answer="",
        choices=tuple(Choice(text, at in right) for at, text in enumerate(texts)),
        solution=f"{remark}\n\n{item.solution}".strip(),
    )


def _options(item: Item) -> Keys:
    choices = list({_text(each.text): each for each in item.choices if _text(each.text)}.values())
    right = [choice.text for choice in choices if choice.right]
    if len(choices) not in range(2, len(LETTERS) + 1):
        listed = "".join(f"\n- {text}" for text in sorted(choice.text for choice in choices))
        question = f"{item.question}\n{listed * (len(choices) > 1)}"
        return {"question": _text(question)} | _answer(item, "; ".join(right))
    options = [
        {"text": _text(text), "right": "true" * is_right, "why": _text(why)}
        for text, is_right, why in choices
    ]
    written = [{key: value for key, value in option.items() if value} for option in options]
    if not right:
        return {"draft": "true", "options": written}
    return {"kind": "select" if right[1:] or item.is_multiple else "choice", "options": written}


def _answer(item: Item, answer: str) -> Keys:
    if not _text(answer):
        return {"draft": "true"}
    keys: Keys | None = numeric_keys(answer.replace(SOUND, ""), item.question, item.tolerance)
    if keys is None:
        return {"kind": "card", "answer": _text(answer)}
    for name, is_right in (("accept", True), ("traps", False)):
        others = (each for each in item.other_numbers if each.right == is_right)
        keys[name] = [{"answer": o.text, "why": _text(o.why) or "It is right too."} for o in others]
    if keys["accept"] and keys["kind"] == "count":
        keys["kind"] = "number"
    return keys


def _text(markdown: str) -> str:
    shown = NONCHARACTERS.sub("", markdown.replace(PICTURE, "[picture not shown]"))
    return as_literal(printable(shown).replace("\xa0", " ").strip())


def _one_line(text: str) -> str:
    return " ".join(printable(NONCHARACTERS.sub("", text)).split())


@lru_cache(256)
def _tags(tags: tuple[str, ...]) -> list[str]:
    by_lower = {
        tag.lower(): tag for tag in reversed(list(map(_one_line, tags))) if 0 < len(tag) <= 60
    }
    return list(reversed(by_lower.values()))[:_MOST_TAGS]


def _title(question: str) -> str:
    """The question's first words, as plain text."""
    text, formulas = hide_maths(printable(question[:1000]))
    title = ""
    for piece in reveal(_SIGNS.sub(r"\1", text), formulas):
        title += piece if isinstance(piece, str) else piece.shown()
        if len(title) > _TITLE_LENGTH:
            break
    title = _one_line(title)
    if len(title) <= _TITLE_LENGTH:
        return title
    return title[:_TITLE_LENGTH].rsplit(" ", 1)[0].rstrip(",;:") + "…"
