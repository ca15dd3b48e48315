"""A topic's lesson."""

from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding

from quizapp.bank.lessons import QUESTIONS
from quizapp.study.sittings.practice import Request
from quizapp.study.teaching import Teaching
from quizapp.text.english import counted
from quizapp.tui.screens.quick_questions import QuickQuestionsScreen
from quizapp.tui.screens.reading import ReadingScreen
from quizapp.tui.widgets.containers import Horizontal
from quizapp.views.lessons import related_topics


class LessonScreen(ReadingScreen):
    """In a sitting it is a turn, and Enter moves on. Otherwise Enter practises its topic."""

    HELP = """
    A lesson takes about five minutes. Its quick questions are marked, but not recorded.

    A number opens the lesson that is listed beside it, and Esc comes back here.
    """
    DEFAULT_CSS = "LessonScreen #lesson { padding-bottom: 1; }"
    BINDINGS = [
        Binding("enter", "advance", "Next"),
        Binding("enter", "drill", "Practise it", tooltip="Practise this topic"),
        Binding("c", "check", "Quick questions", tooltip="Check that you have followed it"),
    ]

    _teaching: Teaching

    def body(self) -> ComposeResult:
        yield Horizontal(self._text, classes="panels")

    def show(self, teaching: Teaching) -> Self:
        self._teaching, self._links = teaching, []
        sections = list(teaching.sections)
        if count := len(teaching.questions):
            sections.append((QUESTIONS, f"Press **c** for {counted(count, 'question')} on this."))
        related = related_topics(teaching.topic, self.learner.catalog.topics)
        links = [(how, self._link(topics)) for how, topics in related.items()]
        self._text.show([*sections, *((how, text) for how, text in links if text)])
        status = self.sitting.heading() if self.is_in_sitting else ""
        self.top_bar.show(f"Lesson · {teaching.topic.title}", status)
        self.refresh_bindings()
        return self

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "drill":
            return not self.is_in_sitting
        if action == "check":
            return bool(self._teaching.questions)
        return super().check_action(action, parameters)

    def action_check(self) -> None:
        teaching = self._teaching
        self.app.push_screen(QuickQuestionsScreen(teaching.topic, teaching.questions))
        teaching.draw_questions()  # for another go

    def action_drill(self) -> None:
        name = self._teaching.topic.name
        if entries := [entry for entry in self.learner.available() if entry.topic == name]:
            self.app.practise(Request(entries))
        else:
            self.app.tell("No problem on this topic is on offer.")

    def action_back(self) -> None:
        if self.is_in_sitting:
            self.action_finish()
        else:
            super().action_back()
