"""Verify lessons: their topics fit together, their numbers work and their questions are right."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from quizapp.bank.faults import Collect, Fault, ProblemError
from quizapp.bank.files.lesson_file import LessonFile
from quizapp.bank.lessons import Lesson
from quizapp.bank.parameters import describe
from quizapp.bank.topics import Topic, in_teaching_order
from quizapp.bank.verify.files import Report
from quizapp.bank.verify.problem import check
from quizapp.bank.verify.status import STATUSES
from quizapp.text.english import counted, did_you_mean

DRAWS = 20


def verify_lessons(files: list[LessonFile], others: Iterable[Topic]) -> Iterator[Report]:
    """A report on each lesson, named by its file. The `others` are topics that are installed."""
    paths = {file.path.resolve() for file in files}
    others = [topic for topic in others if Path(topic.file).resolve() not in paths]
    topics, clashes = in_teaching_order([*others, *(file.topic for file in files)])
    for file in files:
        faults = [*file.faults, *(fault for fault in clashes if fault.file == str(file.path))]
        for name in file.topic.needs:
            if name not in topics:
                remedy = did_you_mean(name, topics) or "`quizapp lesson` lists the topics."
                error = ProblemError(("needs",), f"no topic is called `{name}`", remedy)
                faults.append(file.locate_in_lesson(error))
        yield _report(file, faults)


def _report(file: LessonFile, faults: list[Fault]) -> Report:
    if file.lesson:
        faults += map(file.locate_in_lesson, _errors_in_numbers(file.lesson))
    statuses = ["invalid"] * bool(faults)
    for question in file.problems:
        outcome = check(question)
        statuses.append(outcome.status)
        faults += [file.locate(question.entry, e)._replace(problem=None) for e in outcome.errors]
    weakest = min(statuses, key=STATUSES.index, default="unchecked")
    if faults:
        return Report(str(file.path), weakest, "\n".join(map(str, faults)), tuple(faults))
    questions = counted(len(statuses), "quick question")
    details = f" ({', '.join(statuses)})" if statuses else ""
    return Report(str(file.path), weakest, f"the numbers work, with {questions}{details}")


def _errors_in_numbers(lesson: Lesson) -> list[ProblemError]:
    errors: list[ProblemError] = []
    with Collect(errors):
        for params in lesson.space.sample(DRAWS):
            try:
                lesson.filled(params)
            except ProblemError as error:
                raise error.at_draw(describe(params)) from None
    return errors
