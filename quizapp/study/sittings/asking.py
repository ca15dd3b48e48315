"""What every turn that waits for an answer has in common."""

from abc import ABC, abstractmethod

from quizapp.bank.answers.inputs import AnswerInput, Reveal
from quizapp.marking.judge import Judgement
from quizapp.study.clock import Stopwatch


class Asking(ABC):
    """A question of any sort. A subclass marks the answer, and logs its own kind of event."""

    def __init__(
        self, text: str, input: AnswerInput, stopwatch: Stopwatch, par_seconds: float | None = None
    ) -> None:
        self.text = text  # Markdown, without the input's options
        self.input = input
        self.stopwatch = stopwatch
        self.par_seconds = par_seconds
        self.revealed: Reveal | None = None
        self.notes = ""  # typed before the reveal

    @property
    @abstractmethod
    def is_open(self) -> bool:
        """Whether it still waits for an answer."""

    @property
    def parts_answered(self) -> int:
        """It grows when an answer is taken and the turn stays open for the next."""
        return 0

    @abstractmethod
    def submit(self, typed: str) -> Judgement:
        """Mark an answer and log it. The turn stays open if it must be given again."""

    def reveal(self, notes: str = "") -> None:
        """End a spoken answer: the time stops, and the input becomes the self-marking."""
        assert isinstance(self.input, Reveal)
        self.stopwatch.pause()
        self.notes = notes.strip()
        self.revealed, self.input = self.input, self.input.then

    def pause(self) -> None:
        self.stopwatch.pause()

    def resume(self) -> None:
        if self.is_open and not self.revealed:
            self.stopwatch.resume()
