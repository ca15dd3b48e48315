"""The scratchpad's text: a model that stands alone, kept in the data folder."""

import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from textwrap import indent

from quizapp.bank.answers.form import Claim
from quizapp.files import write_atomically
from quizapp.solver.numbers import Value

FIRST_STORY = """\
# question: How many rolls of a die does it take, on average, to see every face?
seen = set()
rolls = 0
while len(seen) < 6:
    seen.add(die())
    rolls += 1
return rolls
"""
_QUESTION = re.compile(r"^#\s*question:(.*)\n?", re.MULTILINE | re.IGNORECASE)


def load(data_folder: Path) -> str:
    try:
        return _file(data_folder).read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return FIRST_STORY


def save(data_folder: Path, story: str) -> None:
    write_atomically(_file(data_folder), story.encode())


def story_of(claim: Claim) -> str:
    """A problem's model, with its parameters written above it."""
    return "\n".join(_lines(claim))


def split_question(story: str) -> tuple[str, str]:
    """The text of its `# question:` lines, and the model without them."""
    return " ".join(map(str.strip, _QUESTION.findall(story))), _QUESTION.sub("", story)


def _lines(claim: Claim) -> Iterator[str]:
    model = claim.model
    if model.report != "mean" and "report:" not in model.source:
        yield f"# report: {model.report}"
    if model.goal != "max" and "goal:" not in model.source:
        yield f"# goal: {model.goal}"
    for name, value in claim.scope.items():
        if name in model.mentioned and not model.line_overwriting(name):
            yield f"{name} = {_literal(value)}"
    story = model.source.rstrip()
    if model.suffix:
        story = f"def trial():\n{indent(story, '    ')}\nreturn trial(){model.suffix}"
    yield story + "\n"


def _literal(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, float):
        return repr(float(value))
    return str(value) if isinstance(value, Fraction) else repr(value)


def _file(data_folder: Path) -> Path:
    return data_folder / "scratchpad.model"
