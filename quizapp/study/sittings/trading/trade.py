"""What the two trading games share: a table, and a log of each move and of the result."""

from abc import abstractmethod
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, ClassVar

from quizapp.progress.events import TradeEnd, TradeMove, new_id
from quizapp.study.clock import Stopwatch
from quizapp.study.learner import Learner
from quizapp.study.sittings.drill_turn import DrillTurn, Prompt, Reply
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Sitting

if TYPE_CHECKING:  # a table brings in the exact solver, which a first question need not wait for
    from quizapp.bank.games.table import Table


class Trade(Sitting):
    rules = Rules(actions=(Action.PAUSE, Action.FINISH))
    topic: ClassVar[str]  # whose lesson teaches the game

    def __init__(self, learner: Learner, table: "Table", seed: int | None = None) -> None:
        super().__init__(learner)
        self.table = table
        self._random = Random(seed)
        self._id = new_id()

    @abstractmethod
    def deal(self) -> object:
        """Solve the whole game, if that is not done yet. A thread may call this."""

    @property
    @abstractmethod
    def briefing(self) -> str:
        """The table's story and terms, as plain text."""

    @property
    @abstractmethod
    def profit(self) -> Fraction:
        """If the game were settled now."""

    def finish(self) -> None:
        if self.turn and self.position:
            end = TradeEnd(at=self.learner.now(), game=self._id, profit=float(self.profit))
            self.learner.record(end)
        super().finish()

    def _ask(self, prompt: Prompt, settle: Callable[[str], Reply]) -> DrillTurn:
        return DrillTurn(prompt, settle, Stopwatch(self.learner.now))

    def _log(self, kind: str, typed: str, is_sound: bool, expected: Fraction = Fraction(0)) -> None:
        self.learner.record(
            TradeMove(
                at=self.learner.now(),
                game=self._id,
                table=self.table.entry.id,
                kind=kind,
                typed=typed,
                is_sound=is_sound,
                expected=round(float(expected), 4),
            )
        )

    @property
    def _moral(self) -> dict[str, list[str]]:
        return {"The point of this table": list(filter(None, [self.table.entry.teaches]))}
