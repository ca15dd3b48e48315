"""Read and check a topic's `lesson.md`: front matter, Markdown, and quick questions in YAML."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from quizapp.bank.faults import Fault, Place, ProblemError
from quizapp.bank.files import schema
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.files.yaml_source import YamlSource
from quizapp.bank.lessons import BODY, QUESTIONS, Lesson, LessonSource, is_heading
from quizapp.bank.problem import Problem
from quizapp.bank.tags import ROLE_NAMES, as_tag
from quizapp.bank.topics import Topic
from quizapp.text.sections import FENCE, SourceSection, split_sections

MAX_LENGTH = 50_000  # characters

_QUESTIONS_KEY = "questions"
_QUESTIONS_EXAMPLE = "Write them as:\n  ```yaml\n  - question: …\n    answer: 1/6\n  ```"

_Labels = Annotated[list[schema.Label], BeforeValidator(schema.comma_list)]
_Role = Annotated[str, *schema.tag_of("role", ROLE_NAMES)]
_Roles = Annotated[list[_Role], BeforeValidator(schema.comma_list)]


class FrontMatter(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    topic: schema.Label | None = None
    title: schema.Line | None = None
    needs: _Labels = []
    core_for: _Roles = []
    not_for: _Roles = []
    also_called: schema.Lines = []
    formerly: _Labels = []
    params: dict[str, schema.Written] = {}
    cases: list[dict[str, schema.Written]] = []
    where: schema.Text | None = None
    let: dict[str, schema.Written] = {}


class LessonFile(ProblemFile):
    """Its `problems` are the quick questions. It has a `lesson` only if nothing is faulty."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self._lines: list[str] = []
        self._title = ""
        self._sections: list[SourceSection] = []
        self._layout_errors: list[ProblemError] = []
        self._front_matter: dict[str, Any] = {}
        super().__init__(path, content)

        questions = [(problem.entry, problem.spec) for problem in self.problems]
        self.topic = self._topic()
        lesson = Lesson(self.topic, LessonSource(self._front_matter, self._sections, questions))
        if not (lesson.errors or self._names_are_lost):
            lesson.check_templates()
        self.faults += map(self.locate_in_lesson, [*self._layout_errors, *lesson.errors])
        self.faults += [
            self.locate(problem.entry, error)
            for problem in self.problems
            if (error := _why_not_quick(problem))
        ]
        self.faults = sorted(
            (fault._replace(problem=None) for fault in self.faults), key=lambda fault: fault.line
        )
        self.lesson = None if self.faults else lesson

    def locate_in_lesson(self, error: ProblemError) -> Fault:
        if error.place != (BODY,):
            return self._source.locate(error)
        excerpt = self._lines[error.offset].strip()[:200]
        return Fault(str(self.path), error.offset + 1, error.message, error.remedy, excerpt)

    def _open(self, content: bytes | None) -> YamlSource:
        return YamlSource(self.path, self._extract_yaml, content)

    def _extract_yaml(self, lines: list[str]) -> list[str]:
        """The front matter and the questions as one YAML document, each line where it was."""
        self._lines = lines
        yaml = [""] * len(lines)
        if sum(map(len, lines)) > MAX_LENGTH:
            self._refuse_at(0, f"a lesson has at most {MAX_LENGTH:,} characters", "Split it.")
            return yaml
        body = self._start_of_body()
        yaml[:body] = ["" if line.rstrip() == "---" else line for line in lines[:body]]
        self._title, sections = split_sections([""] * body + lines[body:])
        self._sections = [each for each in sections if not is_heading(each.heading, QUESTIONS)]
        questions = [each for each in sections if is_heading(each.heading, QUESTIONS)]
        for section in questions:
            for index, line in enumerate(section.text.split("\n"), section.line):
                if line[:1].isalnum():
                    cause = "the quick questions should be a YAML list, with no other text"
                    self._refuse_at(index, cause, _QUESTIONS_EXAMPLE)
                    return [""] * len(lines)
                yaml[index] = "" if FENCE.match(line) else line
        if questions:
            yaml[questions[0].line - 1] = f"{_QUESTIONS_KEY}:"
        return yaml

    def _start_of_body(self) -> int:
        """The index of the line after the front matter, if there is any."""
        rules = [index for index, line in enumerate(self._lines) if line.rstrip() == "---"]
        if not rules or "".join(self._lines[: rules[0]]).strip():
            return 0
        if len(rules) == 1:
            self._refuse_at(rules[0], "the front matter is never closed", "End it with `---`.")
            return 0
        return rules[1] + 1

    def _refuse_at(self, index: int, cause: str, remedy: str) -> None:
        self._layout_errors.append(ProblemError((BODY,), cause, remedy, index))

    def _read_header(self) -> tuple[Place, list[Any]]:
        data, within = self._source.data or {}, (_QUESTIONS_KEY,)
        if not isinstance(data, dict):
            self._refuse((), "the front matter should be keys and values", "Start with `title: …`.")
            data = {}
        written = {key: value for key, value in data.items() if key != _QUESTIONS_KEY}
        checked, errors = schema.check(FrontMatter, written, self._source.source_line)
        self.faults += map(self._source.locate, errors)
        self._front_matter = checked or FrontMatter().model_dump()
        self._names_are_lost = bool(self.faults)

        items = data.get(_QUESTIONS_KEY) or []
        if not isinstance(items, list):
            self._refuse(within, "the quick questions should be a YAML list", _QUESTIONS_EXAMPLE)
            items = []
        return within, [
            {"id": f"question-{number}"} | item if isinstance(item, dict) else item
            for number, item in enumerate(items, 1)
        ]

    def _topic(self) -> Topic:
        facts = self._front_matter
        name = facts["topic"] or as_tag(self.path.absolute().parent.name)
        title = facts["title"] or self._title or name.replace("-", " ").capitalize()
        lists = ("needs", "core_for", "not_for", "also_called", "formerly")
        needs, core_for, not_for, also_called, formerly = (
            tuple(dict.fromkeys(facts[key])) for key in lists
        )
        has_lesson = bool(self._sections)
        return Topic(
            name, title, str(self.path), needs, core_for, not_for, also_called, formerly, has_lesson
        )


def _why_not_quick(problem: Problem) -> ProblemError | None:
    entry = problem.entry
    if entry.facts.is_self_marked or entry.part_kinds or entry.is_draft:
        cause = "a quick question needs one answer that can be marked"
        return ProblemError(("question",), cause, "Give it an `answer` or `options`.")
    return None
