"""One page of Markdown for the last night: the learner's own mistakes and missed headlines."""

import re
from collections.abc import Sequence
from heapq import nlargest

from quizapp.progress.events import Answer
from quizapp.study.attempt import Attempt
from quizapp.study.learner import Learner
from quizapp.study.skill.weak_spots import diagnose
from quizapp.study.stats import recurring_mistakes
from quizapp.text.english import long_date
from quizapp.text.render import to_plain

HEADING = "# For the last night"
MOST_HEADLINES = 10

# What a Markdown viewer would take for emphasis, code, maths, HTML or a link.
_SPECIAL = re.compile(r"[\\`*_$~]|<(?=\S)|(?<=\])\(|&(?=\S)")


def sheet(learner: Learner) -> str:
    history, today = learner.history, learner.today
    parts = [HEADING, f"From your answers up to {long_date(today)}."]
    if weak := [spot.area.name for spot in diagnose(learner.schedule(), learner.on_track()).weak]:
        parts.append(f"Take most care with: {_escaped(', '.join(weak))}.")

    mistakes = recurring_mistakes(history.attempts)
    examples = learner.answers([mistake.latest for mistake in mistakes])
    rows = [
        f"- **{_escaped(to_plain(mistake.name))}** ({mistake.times} times). "
        f"In “{_escaped(example.title)}”: {_escaped(to_plain(example.explanation or ''))}"
        for mistake, example in zip(mistakes, examples, strict=True)
    ]
    parts += ["## Mistakes you have made more than once", "\n".join(rows) or "None so far."]

    missed = (each for each in history.by_problem.values() if any(a.missed for a in each))
    worst = nlargest(MOST_HEADLINES, missed, key=_priority)
    latest_misses = [next(a for a in reversed(each) if a.missed) for each in worst]
    rows = [_headline(answer) for answer in learner.answers(latest_misses)]
    parts += ["## Problems you missed, in 30 seconds each", "\n".join(rows) or "None so far."]
    return "\n\n".join(parts) + "\n"


def _priority(attempts: Sequence[Attempt]) -> tuple[bool, int, float]:
    """Highest for a problem not solved since, then for one that was missed most often."""
    return attempts[-1].missed, sum(attempt.missed for attempt in attempts), attempts[-1].time


def _headline(answer: Answer) -> str:
    patterns = f" ({_escaped(', '.join(answer.patterns))})" if answer.patterns else ""
    headline = _escaped(to_plain(answer.headline or answer.key))
    # A headline quotes the question's numbers, and means little without them.
    question = _escaped(to_plain(answer.question))
    return f"- **{_escaped(answer.title)}**{patterns}: {headline}\n  > {question}"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
