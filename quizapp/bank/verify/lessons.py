"""Verify lessons: their topics fit together, their numbers work and their questions are right."""

from collections.abc import Callable, Iterable
from pathlib import Path

from quizapp.bank.faults import Collect, Fault, ProblemError
from quizapp.bank.files.lesson_file import LessonFile
from quizapp.bank.files.locations import is_built_in
from quizapp.bank.lessons import Lesson
from quizapp.bank.parameters import describe
from quizapp.bank.topics import Topic, in_teaching_order
from quizapp.bank.verify.allowance import LEAST_STEPS
from quizapp.bank.verify.problem import check
from quizapp.bank.verify.status import Outcome, weakest
from quizapp.text.english import counted, did_you_mean

DRAWS = 20


def topic_faults(files: list[LessonFile], installed: Iterable[Topic]) -> list[Fault]:
    """Names that are taken, and prerequisites that are unknown or circular."""
    names, paths = {file.topic.name for file in files}, {file.path.resolve() for file in files}
    # An installed lesson of the same name may be this one's earlier copy, unless it is built in.
    others = [
        topic
        for topic in installed
        if topic.name not in names or (is_built_in(topic.file) and Path(topic.file) not in paths)
    ]
    topics, faults = in_teaching_order([*others, *(file.topic for file in files)])
    for file in files:
        for name in (name for name in file.topic.needs if name not in topics):
            remedy = did_you_mean(name, topics) or "`quizapp lesson` lists the topics."
            error = ProblemError(("needs",), f"no topic is called `{name}`", remedy)
            faults.append(file.locate_in_lesson(error))
    return faults


def check_lesson(file: LessonFile, checkpoint: Callable[[], object]) -> tuple[Outcome, list[Fault]]:
    """Its status is that of its weakest quick question, if nothing else is wrong."""
    faults = list(file.faults)
    if file.lesson:
        faults += map(file.locate_in_lesson, _errors_in_numbers(file.lesson))
    outcomes = [Outcome("invalid")] * bool(faults)
    for question in file.problems:
        outcome = check(question, LEAST_STEPS, checkpoint=checkpoint)
        if outcome.errors or not question.spec["options"]:  # a choice is always unchecked
            outcomes.append(outcome)
        located = (file.locate(question.entry, error) for error in outcome.errors)
        faults += [fault._replace(problem=None) for fault in located]
    status = weakest(outcomes or [Outcome("unchecked")]).status
    questions = counted(len(file.problems), "quick question")
    return Outcome(status, f"a lesson with {questions}"), faults


def _errors_in_numbers(lesson: Lesson) -> list[ProblemError]:
    errors: list[ProblemError] = []
    with Collect(errors):
        for params in lesson.space.sample(DRAWS):
            try:
                lesson.filled(params)
            except ProblemError as error:
                raise error.at_draw(describe(params)) from None
    return errors
