"""Ask a lesson's quick questions in plain lines."""

from collections.abc import Sequence

from quizapp.plain.consoles import Console
from quizapp.plain.loop import QUIT
from quizapp.plain.messages import Message
from quizapp.study.teaching import QuickQuestion
from quizapp.text.render import to_plain
from quizapp.views.lessons import quick_feedback
from quizapp.views.solutions import plain_judgement


def ask_all(questions: Sequence[QuickQuestion], console: Console) -> None:
    for number, question in enumerate(questions, 1):
        heading = f"Quick question {number} of {len(questions)}. An empty line shows the answer."
        message = Message("question", f"{heading}\n\n{to_plain(question.variant.as_asked)}")
        while question.judgement is None:
            line = console.ask(message)
            if line is None or line.lower() in QUIT:
                return
            if line:
                text = plain_judgement(question.submit(line), line)
                message = Message("result", text, {"final": False})
            else:
                question.give_up()
        text = f"{question.judgement.verdict.word}. {to_plain(quick_feedback(question))}"
        console.say(Message("result", text, {"final": True}))
