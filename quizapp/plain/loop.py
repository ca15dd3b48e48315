"""Run any sitting as lines in and out, for screen readers, pipes and editors."""

from typing import assert_never

from quizapp.bank.answers.inputs import Reveal
from quizapp.plain import messages
from quizapp.plain.consoles import Console
from quizapp.plain.messages import Message, notice
from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.rules import Action
from quizapp.study.sittings.sitting import Example, Sitting
from quizapp.study.teaching import Teaching
from quizapp.views.turns import paused

QUIT = ("q", "quit", "exit")
_HELP = ("help", "?")
_ACTIONS = {action.value: action for action in Action} | {
    "giveup": Action.GIVE_UP,
    "walk me through it": Action.STEPS,
}
_NOT_NOW = {
    Action.HINT: "No hint is left.",
    Action.STEPS: "This question has no steps.",
    Action.LAST_STEPS: "The last question was not a miss that has steps.",
    Action.UNDO: "There is no answer to undo.",
}


class _Quit(Exception):
    """The learner said so, or the input ended."""


class LineDriver:
    def __init__(self, sitting: Sitting, console: Console) -> None:
        self._sitting = sitting
        self._console = console

    def run(self) -> None:
        sitting, console = self._sitting, self._console
        console.say(messages.commands(sitting.rules))
        if sitting.opening:
            console.say(notice(sitting.opening))
        try:
            sitting.next()
            while self._take_turn():
                pass
        except _Quit:
            sitting.leave()
            if sitting.rules.resumable:
                saved = f"It is saved. `{sitting.rules.resumed_by}` resumes it."
                console.say(Message("summary", saved))
                return
        for message in messages.ending(sitting):
            console.say(message)

    def _take_turn(self) -> bool:
        """Show the sitting's turn as it stands, and move it on. False once it has finished."""
        sitting = self._sitting
        for text in sitting.take_notices():
            self._console.warn(notice(text))
        match turn := sitting.turn:
            case None:
                return False
            case Question() | Naming() | DrillTurn():
                if turn.is_open:
                    self._converse(turn)
                else:
                    self._console.say(messages.result(turn, sitting.learner.today))
                    sitting.next()
            case Example():
                self._console.say(messages.example(sitting, turn))
                sitting.next()
            case Teaching():
                self._console.say(messages.lesson(sitting, turn))
                sitting.next()
            case _:
                assert_never(turn)
        return True

    def _converse(self, turn: messages.Asked) -> None:
        """Read lines until one of them changes what is being asked."""
        question = messages.question(self._sitting, turn)
        reply: Message | None = question
        is_repeat = False
        answered = turn.parts_answered
        while reply:
            line = self._read(reply, is_repeat=is_repeat)
            turn.stopwatch.touch()
            is_repeat = not line and not isinstance(turn.input, Reveal)
            reply = question if is_repeat else self._respond(turn, line)
        is_part_done = turn.parts_answered == answered + 1 and self._sitting.turn is turn
        if isinstance(turn, Question) and is_part_done and self._sitting.rules.feedback:
            self._console.say(messages.part_result(turn))

    def _respond(self, turn: messages.Asked, line: str) -> Message | None:
        """Act on a line. Returns the reply, if the same thing is still being asked."""
        word, _, note = line.partition(" ")
        word = word.lower()
        command = word if word in messages.ARGUMENTS else line.lower().replace("-", " ")
        if command in _HELP:
            return messages.commands(self._sitting.rules)
        if command in _ACTIONS:
            return self._act(turn, _ACTIONS[command], note)
        if isinstance(turn.input, Reveal):
            turn.reveal(line)
            return None
        judgement = self._sitting.submit(line)
        return messages.asked_again(turn, judgement, line) if judgement else None

    def _act(self, turn: messages.Asked, action: Action, note: str) -> Message | None:
        sitting, learner = self._sitting, self._sitting.learner
        if action is Action.GIVE_UP and sitting.rules.skip_is_miss:
            action = Action.SKIP  # two words for one thing
        if not sitting.can(action):
            return notice(_refusal(sitting, action))
        match action:
            case Action.HINT:
                assert isinstance(turn, Question)
                turn.take_hint()
                return messages.hint(turn)
            case Action.STEPS:
                sitting.steps()
            case Action.LAST_STEPS:
                sitting.last_steps()
            case Action.REFERENCE:
                return messages.reference(learner.catalog, note.strip())
            case Action.FLAG:
                assert isinstance(turn, Question)
                learner.flag(turn.entry.id, turn.variant.written, note)
                return notice("Flagged.")
            case Action.PAUSE:
                sitting.pause()
                self._read(Message("pause", f"Paused. {paused(sitting)} Press Enter to carry on."))
                sitting.resume()
            case Action.SUSPEND:
                assert isinstance(turn, Question)
                learner.suspend(turn.entry.id)
                way_back = f"`quizapp unsuspend {turn.entry.id}` brings it back."
                self._console.say(notice(f"Suspended. {way_back}"))
                sitting.skip()
            case Action.UNDO:
                sitting.undo()
                self._console.say(notice("That answer is withdrawn. Give it again."))
            case Action.SKIP:
                sitting.skip()
            case Action.GIVE_UP:
                sitting.give_up()
            case Action.FINISH:
                sitting.finish()
            case _:
                assert_never(action)
        return None

    def _read(self, message: Message, *, is_repeat: bool = False) -> str:
        line = self._console.ask(message, is_repeat=is_repeat)
        if line is None or line.lower() in QUIT:
            raise _Quit
        return line


def _refusal(sitting: Sitting, action: Action) -> str:
    if action not in sitting.rules.actions:
        return f"This sitting does not allow `{action}`."
    return _NOT_NOW[action]
