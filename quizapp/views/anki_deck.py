"""Missed problems as a deck in Anki's text format: the question, and its 30-second answer."""

import csv
import io
import re
from html import escape

from quizapp.bank.catalog import Catalog
from quizapp.progress.events import Answer
from quizapp.study.learner import Learner
from quizapp.text.render import to_plain

# With a guid, importing a later export updates each note and keeps its schedule in Anki.
_HEADER = (
    "#separator:tab\n#html:true\n#notetype:Basic\n#deck:quizapp\n#tags column:3\n#guid column:4\n"
)


def latest_misses(learner: Learner) -> list[Answer]:
    """For each problem that was ever missed, the last time that it was."""
    misses = (
        [each for each in attempts if each.missed]
        for attempts in learner.history.by_problem.values()
    )
    answers = learner.answers([each[-1] for each in misses if each])
    return sorted(answers, key=lambda answer: answer.problem)


def as_deck(answers: list[Answer], catalog: Catalog) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for answer in answers:
        names = ("quizapp", answer.problem.partition("/")[0], answer.topic, *answer.patterns)
        tags = " ".join("-".join(name.split()) for name in dict.fromkeys(names) if name)
        sides = (_as_html(answer.question), _as_html(_back(answer, catalog)))
        writer.writerow([*sides, tags, f"quizapp:{answer.problem}"])
    return (_HEADER + text.getvalue()).encode()


def _back(answer: Answer, catalog: Catalog) -> str:
    if answer.parts:
        keys = [f"Part {number}: {part.key}" for number, part in enumerate(answer.parts, 1)]
    elif answer.kind in ("choice", "select"):
        letters = re.findall(r"\b[A-I]\b", answer.key)
        options = dict(re.findall(r"(?m)^([A-I])\. (.*)", answer.question))
        keys = [f"{letter}. {options.get(letter, '')}" for letter in letters] or [answer.key]
    else:
        keys = [answer.key]
    if text := "\n\n".join(filter(None, [*keys, answer.headline])):
        return text
    points = catalog.spec(answer.problem)["points"] if answer.problem in catalog.entries else []
    return "\n".join(f"- {point}" for point in points) or answer.explanation or ""


def _as_html(markdown: str) -> str:
    html = escape(to_plain(markdown), quote=False)
    html = re.sub("  +", lambda spaces: "&nbsp;" * len(spaces[0]), html).replace("\n", "<br>")
    # A spreadsheet would run a cell that starts with one of these, and Anki would skip a `#` line.
    return re.sub(r"^[=+\-@#]", lambda sign: f"&#{ord(sign[0])};", html)
