"""A trading game: the table's terms, all that has happened so far, and the next move."""

from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from quizapp.study.sittings.drill_turn import DrillTurn
from quizapp.study.sittings.trading.trade import Trade
from quizapp.tui.screens.pause import MenuItem
from quizapp.tui.screens.turn import AskingScreen
from quizapp.tui.text import muted, plain, strong, tone
from quizapp.tui.widgets.answer_box import AnswerBox
from quizapp.tui.widgets.containers import Vertical, VerticalScroll
from quizapp.tui.widgets.hanging_rows import HangingRows

_LESSON = "Read the lesson on this game"


class TradeScreen(AskingScreen):
    HELP = """
    **Making a market.** Give your bid, at which you buy, and your ask, at which you sell. A trader
    who *buys* pays your ask and leaves you one lot shorter. Each trader buys below their own value
    and sells above it. An ordinary one guesses the fair value, to within the widest quote either
    way. An insider knows more, so even a pass tells you something. Keep count: at the end you
    state your position and your profit.

    **Taking bets.** At odds of b to 1 and a chance p, the share of the bankroll that makes it grow
    fastest is p − (1 − p)/b. Pass where that is not above 0.

    Fair values come in the debrief. Your reviews and skill estimates are left alone.
    """
    DEFAULT_CSS = """
    TradeScreen {
        #briefing { padding: 0 1; margin-bottom: 1; }
        /* The box follows a short game, and is docked so that a long one scrolls above it. */
        #room { height: 1fr; }
        #turn { height: auto; max-height: 100%; }
        #tape { height: auto; max-height: 100%; padding: 0 1; }
        #box { dock: bottom; height: auto; padding-top: 1; }
        #ask { padding: 0 1; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit", "Answer", priority=True),
        Binding("ctrl+l", "lesson", "Lesson", tooltip=_LESSON),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
    ]
    MENU = (MenuItem("l", "lesson", _LESSON),)
    AUTO_FOCUS = "#answer"

    def __init__(self) -> None:
        super().__init__()
        self._briefing, self._ask = Static(id="briefing"), Static(id="ask")
        self._events = HangingRows()
        self._tape = VerticalScroll(self._events, id="tape", can_focus=False)
        self._box = AnswerBox()

    def body(self) -> ComposeResult:
        turn = Vertical(self._tape, Vertical(self._ask, *self._box.widgets, id="box"), id="turn")
        yield Vertical(self._briefing, Vertical(turn, id="room"), classes="column")

    @property
    def _game(self) -> Trade:
        assert isinstance(self.sitting, Trade)
        return self.sitting

    def ask(self, turn: DrillTurn) -> Self:
        self._briefing.update(plain(self._game.briefing))
        # Settling up needs every trade in view, and the story no longer.
        self._briefing.display = self._game.position < self._game.length
        turns = [each for each in self.sitting.turns if isinstance(each, DrillTurn)]
        self._events.show(row for each in turns for row in _rows(each))
        self._tape.scroll_end(animate=False)
        self._ask.update(strong(turn.text))
        self._box.offer(turn.input)
        self.show_clock()
        return self

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.set_focus(self._box.focusable)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "lesson":
            return self.learner.catalog.has_lesson(self._game.topic)
        return super().check_action(action, parameters)

    def on_input_changed(self) -> None:
        self._box.show_preview()

    def action_submit(self) -> None:
        if self.sitting.asking and not self._box.value:
            return
        if self.sitting.asking and (judgement := self.sitting.submit(self._box.value)):
            self._box.ask_again(judgement)
        else:
            self.action_advance()  # what came of the move stays on the tape

    def action_lesson(self) -> None:
        self.sitting.pause()
        self.app.open_lesson(self._game.topic)

    def action_scroll(self, lines: int) -> None:
        self._tape.scroll_by(lines)


def _rows(turn: DrillTurn) -> list[Content]:
    if not (reply := turn.reply):
        return [plain(f"▸ {turn.prompt.news}", "bold $primary")]
    style = f"${tone(reply.verdict)}" if reply.verdict else ""
    return [muted(f"  {turn.prompt.news}"), plain(f"    {reply.text}", style)]
