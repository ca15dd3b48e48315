"""One question screen and one result screen serve every sitting, so that nothing is rebuilt."""

from textual.screen import Screen

from quizapp.tui.screens.question import QuestionScreen
from quizapp.tui.screens.result import ResultScreen
from quizapp.tui.shell import Shell


class Stage:
    """A sitting's one place on the stack of screens."""

    def __init__(self, app: Shell) -> None:
        if not app.is_screen_installed("question"):
            app.install_screen(QuestionScreen(), "question")
            app.install_screen(ResultScreen(), "result")
        self.question = app.get_screen("question", QuestionScreen)
        self.result = app.get_screen("result", ResultScreen)
        if self.question in app.screen_stack or self.result in app.screen_stack:
            app.action_home()  # one sitting at a time
        self._app = app
        self._is_up = False

    def present(self, screen: Screen[None]) -> None:
        if not self._is_up:
            self._app.push_screen(screen)
        elif self._app.screen is not screen:
            self._app.switch_screen(screen)
        self._is_up = True

    def leave(self) -> None:
        if self._is_up:
            self._app.pop_screen()
