"""A topic's lesson."""

from random import Random
from typing import Self

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from quizapp.bank.lessons import QUESTIONS, Lesson
from quizapp.study.quick_question import quick_questions
from quizapp.study.sittings.practice import Request
from quizapp.text.english import counted
from quizapp.tui.screens.quick_questions import QuickQuestionsScreen
from quizapp.tui.screens.reading import ReadingScreen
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

    _lesson: Lesson

    def __init__(self) -> None:
        super().__init__()
        self._random = Random()

    def body(self) -> ComposeResult:
        yield Horizontal(self._scroll, classes="panels")

    def show(self, lesson: Lesson, status: str = "") -> Self:
        self._lesson, self._links = lesson, []
        sections = lesson.sections(self._random)
        if count := len(lesson.source.questions):
            sections.append((QUESTIONS, f"Press **c** for {counted(count, 'question')} on this."))
        related = related_topics(lesson.topic, self.learner.catalog.topics)
        links = [(how, self._link(topics)) for how, topics in related.items()]
        self._text.show([*sections, *((how, text) for how, text in links if text)])
        self.top_bar.show(f"Lesson · {lesson.topic.title}", status)
        self._scroll.scroll_home(immediate=True)
        self.refresh_bindings()
        return self

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "drill":
            return self._sitting is None
        if action == "check":
            return bool(self._lesson.source.questions)
        return super().check_action(action, parameters)

    def action_check(self) -> None:
        questions = quick_questions(self._lesson, self._random)
        self.app.push_screen(QuickQuestionsScreen(self._lesson.topic, questions))

    def action_drill(self) -> None:
        name = self._lesson.topic.name
        if entries := [entry for entry in self.learner.available() if entry.topic == name]:
            self.app.practise(Request(entries))
        else:
            self.app.tell("No problem on this topic is on offer.")

    def action_back(self) -> None:
        if self._sitting:
            self.action_finish()
        else:
            super().action_back()
