"""A turn of a sprint or a trading game. It is one typed line, and never enters the schedule."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from quizapp.bank.answers.inputs import TypedLine
from quizapp.marking.judge import Judgement
from quizapp.marking.reading.unreadable import Unreadable
from quizapp.study.clock import Stopwatch
from quizapp.study.sittings.asking import Asking
from quizapp.verdict import Verdict


class Prompt(NamedTuple):
    """`id`, `kind` and `params` describe it in JSON."""

    id: str
    kind: str
    text: str  # Markdown
    input: TypedLine
    news: str = ""  # plain text that comes first, such as a die that has just been shown
    params: Mapping[str, object] = {}


class Reply(NamedTuple):
    """What came of an answer."""

    verdict: Verdict | None  # None for a quote or a stake, which only the debrief judges
    text: str = ""
    fields: Mapping[str, object] = {}


class DrillTurn(Asking):
    """`settle` takes the typed line and logs it, or raises Unreadable."""

    def __init__(self, prompt: Prompt, settle: Callable[[str], Reply], watch: Stopwatch) -> None:
        super().__init__(prompt.text, prompt.input, watch)
        self.prompt = prompt
        self.reply: Reply | None = None
        self._settle = settle

    @property
    def is_open(self) -> bool:
        return self.reply is None

    def submit(self, typed: str) -> Judgement:
        try:
            reply = self._settle(typed)
        except Unreadable as error:
            return Judgement.unreadable(error)
        self.close(reply)
        return Judgement(reply.verdict or Verdict.CORRECT, None, None, reply.text)

    def close(self, reply: Reply) -> None:
        self.stopwatch.pause()
        self.reply = reply
