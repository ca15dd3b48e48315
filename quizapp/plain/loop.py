"""Practice as plain lines in and out, for screen readers and pipes."""

import sys
from contextlib import suppress

import click

from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.tags import PATTERNS, as_tag
from quizapp.plain.output import echo
from quizapp.study.clock import day_in_words, minutes_and_seconds
from quizapp.study.learner import Learner
from quizapp.study.sittings.mock import Mock
from quizapp.study.sittings.practice import Practice
from quizapp.study.sittings.question import Question, Result
from quizapp.study.sittings.spot import Spotting, lesson_of
from quizapp.text.render import to_plain
from quizapp.views import wording

COMMANDS = "Type an answer, or: hint, skip, give up, pause, undo, flag NOTE, suspend, quit."


class _Quit(Exception):
    """The learner said so, or the input ended."""


def practise(practice: Practice) -> None:
    echo(COMMANDS)
    previous: Question | None = None
    with suppress(_Quit):
        while turn := practice.next():
            while practice.faults:
                echo(practice.faults.pop(), err=True)
            if turn.question is None:
                echo(f"\nA worked example to study.\n\n{wording.worked(turn.variant)}")
                continue
            _Dialogue(practice.learner, turn.question, practice.heading(turn), previous).run()
            previous = turn.question if turn.question.result else previous
    for fault in practice.faults:
        echo(fault, err=True)
    if practice.results:
        echo("\n" + "\n".join(practice.summary()))


def interview(mock: Mock) -> None:
    echo("Type an answer, or: skip, pause, quit. Verdicts come at the end.")
    try:
        while question := mock.next():
            heading = f"{mock.heading(question)} · {minutes_and_seconds(mock.seconds_left)} left"
            _Dialogue(mock.learner, question, heading).run()
            if not question.result:
                question.give_up()
    except _Quit:
        echo("\nThe mock is saved. `quizapp mock` resumes it.")
        return
    mock.finish()
    for result in mock.results():
        echo("\n" + _told(result, mock.learner))
    echo("\n" + "\n".join(mock.debrief()))


def spot(spotting: Spotting) -> None:
    numbered = {str(number): pattern for number, pattern in enumerate(PATTERNS, 1)}
    choices = ", ".join(f"{number} {pattern}" for number, pattern in numbered.items())
    with suppress(_Quit):
        while variant := spotting.next():
            echo(f"\n{to_plain(variant.question)}")
            named = ""
            while named not in PATTERNS:
                echo(f"Give its pattern's number or name: {choices}")
                said = _read_line()
                named = numbered.get(said, as_tag(said))
            verdict = "Correct." if spotting.name(variant, named) else "Wrong."
            echo(f"{verdict} {to_plain(lesson_of(variant))}")
    echo("\n" + "\n".join(spotting.summary()))


class _Dialogue:
    """One question, until it has a result or is skipped."""

    def __init__(
        self, learner: Learner, question: Question, heading: str, previous: Question | None = None
    ) -> None:
        self._learner = learner
        self._question = question
        self._heading = heading
        self._previous = previous
        self._is_ticking = False

    def run(self) -> None:
        self._ask()
        while not self._question.result:
            line = _read_line()
            self._question.stopwatch.touch()
            word, _, note = line.partition(" ")
            command = line.lower().replace("-", " ")
            if command == "skip":
                return
            if command == "suspend":
                self._learner.suspend(self._question.entry.id)
                echo(f"Suspended. `quizapp unsuspend {self._question.entry.id}` brings it back.")
                return
            if word.lower() == "flag":
                self._learner.flag(self._question.entry.id, self._question.variant.written, note)
                echo("Flagged.")
            elif command in ("give up", "giveup"):
                self._question.give_up()
            else:
                commands = {"hint": self._hint, "pause": self._pause, "undo": self._undo}
                commands |= dict.fromkeys(("help", "?"), lambda: echo(COMMANDS))
                commands[command]() if command in commands else self._answer(line)
        if not self._question.is_mock:
            echo(_told(self._question.result, self._learner))

    def _ask(self) -> None:
        echo(f"\n{self._heading}\n\n{wording.question(self._question.variant)}")
        if isinstance(self._question.variant.key.input, Reveal):
            par = minutes_and_seconds(self._question.entry.par_seconds)
            echo(f"Answer aloud, aiming for {par}. Then press Enter.")
            self._is_ticking = False

    def _answer(self, line: str) -> None:
        if isinstance(self._question.variant.key.input, Reveal) and not self._is_ticking:
            self._is_ticking = True
            self._question.stopwatch.pause()
            echo(f"That took {minutes_and_seconds(self._question.stopwatch.seconds)}.")
            echo(wording.points(self._question.variant))
            echo("Which did you cover? Give their numbers, `all` or `none`.")
        elif line:
            judgement = self._question.submit(line)
            if not self._question.result:
                echo(wording.verdict(judgement, line))

    def _hint(self) -> None:
        hint = self._question.take_hint()
        echo(f"Hint {len(self._question.hints)}: {to_plain(hint)}" if hint else "No hint is left.")

    def _pause(self) -> None:
        self._question.stopwatch.pause()
        echo("Paused. Press Enter to carry on.")
        _read_line()
        self._question.stopwatch.resume()

    def _undo(self) -> None:
        previous = self._previous
        if not (previous and previous.result and previous.result.judgement):
            echo("There is no answer to undo.")
            return
        self._question.stopwatch.pause()
        previous.undo()
        _Dialogue(self._learner, previous, "That answer is withdrawn. Give it again.").run()
        self._question.stopwatch.resume()
        self._ask()


def _told(result: Result, learner: Learner) -> str:
    typed = result.answer.typed
    verdict = wording.verdict(result.judgement, typed) if result.judgement else "Gave up."
    took, par = map(minutes_and_seconds, (result.answer.seconds, result.answer.par_seconds))
    when = result.next_review and day_in_words(result.next_review, learner.today)
    closing = f"Took {took} (par {par})." + (f" Next review {when}." if when else "")
    parts = (verdict, wording.heading(result.variant), wording.teaching(result.variant), closing)
    return "\n\n".join(filter(None, parts))


def _read_line() -> str:
    click.echo("> ", nl=False)
    try:
        line = sys.stdin.readline()
    except KeyboardInterrupt:
        line = ""
    if not sys.stdin.isatty():
        echo(line.rstrip("\r\n"))  # as the terminal would have
    line = line and (line.strip("\ufeff \t\r\n") or " ")
    if line.lower() in ("", "q", "quit", "exit"):
        raise _Quit
    return line.strip()
