"""Rules that each built-in lesson keeps. docs/lessons.md lists them."""

from collections import defaultdict
from random import Random

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.bank.files.lesson_file import LessonFile
from quizapp.bank.files.locations import BUILT_IN, lesson_files
from quizapp.bank.lessons import TERMS
from quizapp.bank.search import Search
from quizapp.bank.tags import ROLE_NAMES
from quizapp.bank.topics import in_teaching_order
from quizapp.bank.variant import draw
from quizapp.bank.verify.allowance import LEAST_STEPS
from quizapp.bank.verify.problem import check
from quizapp.text.render import to_lines, to_plain
from quizapp.text.searching import searchable
from quizapp.views.lessons import quick_answer

HEADINGS = [
    "The idea",
    "Terms",
    "Formulas",
    "How to recognise it",
    "Worked example",
    "The usual trap",
]
FILES = [LessonFile(path) for path in lesson_files(BUILT_IN)]
TOPICS = {file.topic.name: file.topic for file in FILES}
LESSONS = [file.lesson for file in FILES if file.lesson and file.topic.has_lesson]

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic.name)


@pytest.mark.parametrize("file", FILES, ids=list(TOPICS))
def test_loads_whole(file):
    assert [str(fault) for fault in file.faults] == []
    assert set(file.topic.needs) <= TOPICS.keys()
    assert file.topic.also_called
    assert not set(file.topic.core_for) & set(file.topic.not_for)


def test_every_folder_of_problems_is_a_topic_and_they_can_be_put_in_order():
    assert {path.parent.name for path in BUILT_IN.glob("*/*/*.yaml")} <= TOPICS.keys()
    assert 55 <= len(TOPICS) <= 75
    assert in_teaching_order(file.topic for file in FILES)[1] == []


@pytest.mark.parametrize("role", ROLE_NAMES)
def test_a_core_includes_its_prerequisites(role):
    core = {name for name, topic in TOPICS.items() if role in topic.core_for}
    assert {needed for name in core for needed in TOPICS[name].needs} <= core


@each_lesson
def test_has_every_part(lesson):
    assert [section.heading for section in lesson.source.sections] == HEADINGS
    assert "{{" in lesson.source.text_under("Worked example")
    assert len(lesson.terms()) == f"\n{lesson.source.text_under(TERMS)}".count("\n- ") >= 2
    assert 1 <= len(lesson.questions) <= 2


@each_lesson
def test_reads_well(lesson):
    texts = [text for _, text in lesson.sections(Random(0))]
    assert 300 <= sum(len(to_plain(text).split()) for text in texts) <= 800
    for variant in (draw(question, 0) for question in lesson.questions):
        texts += [variant.as_asked, quick_answer(variant)]
    for text in texts:
        plain = to_plain(text)
        assert not any(markup in plain for markup in ("\\", "{{", "**")), plain
        rules = [line for line in to_lines(text, 76) if line.plain.startswith("─")]
        assert len(rules) <= sum(line.startswith("-") for line in plain.splitlines()), plain


@each_lesson
def test_quick_questions_are_confirmed_and_explained(lesson):
    for question in lesson.questions:
        if question.spec["options"]:
            assert all(option["why"] for option in question.spec["options"])
        else:
            outcome = check(question, LEAST_STEPS)
            assert outcome.status in ("exact", "agrees", "known"), outcome
            assert question.spec["solution"]


def test_no_term_is_defined_twice():
    homes = defaultdict(list)
    for lesson in LESSONS:
        for term in lesson.terms():
            homes[searchable(term.name.replace("-", " "))].append(lesson.topic.name)
    assert {term: topics for term, topics in homes.items() if len(topics) > 1} == {}


def test_every_topic_has_a_lesson():
    assert [name for name, topic in TOPICS.items() if not topic.has_lesson] == []


@pytest.mark.parametrize("name", ["power", "expectation", "overfitting", "t-tests", "covariance"])
def test_a_search_for_a_lessons_name_finds_it_first(name):
    assert Search(Catalog(lesson_files(BUILT_IN))).lessons(name)[0].name == name
