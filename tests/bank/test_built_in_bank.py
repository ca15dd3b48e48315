"""What the built-in bank holds as a whole."""

from collections import Counter
from math import isclose
from pathlib import Path
from random import Random

import pytest

from quizapp.bank.files.locations import BUILT_IN
from quizapp.bank.playbook import EXAMPLE, TOPICS, playbook_page
from quizapp.bank.tags import ARCHETYPES, PAR_MINUTES, PATTERNS
from quizapp.bank.variant import variant_of
from quizapp.solver.formula.formula import Formula
from tests.bank.built_in import FILES, PROBLEMS

ENTRIES = [problem.entry for problem in PROBLEMS.values()]
NUMERIC = [problem for problem in PROBLEMS.values() if problem.entry.is_numeric]
# Each row: a name, its value, and the problem that knows it or a formula that gives it.
REFERENCE = [
    line.split("\t")
    for path in sorted((Path(__file__).parent / "reference").glob("*.tsv"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def test_most_keys_have_a_model():
    assert sum(bool(problem.task.form.model) for problem in NUMERIC) >= 0.85 * len(NUMERIC)
    assert len(PROBLEMS) == sum(len(file.problems) for file in FILES)


def test_size_and_stretch():
    assert len(ENTRIES) >= 1000
    assert len(NUMERIC) >= 400
    assert len(ENTRIES) - len(NUMERIC) >= 100
    assert sum(entry.difficulty >= 4 for entry in ENTRIES) >= len(ENTRIES) / 5
    assert sum(bool(entry.follow_up) for entry in ENTRIES) >= 40
    assert len({entry.title for entry in ENTRIES}) == len(ENTRIES)


def test_every_form_is_well_stocked():
    assert sum(bool(entry.symbols) for entry in ENTRIES) >= 80
    assert sum(bool(entry.part_kinds) for entry in ENTRIES) >= 40
    assert sum("case" in entry.own_tags for entry in ENTRIES) >= 15
    assert sum(entry.kind == "explain" for entry in ENTRIES) >= 100
    assert sum("decide(" in (problem.spec["model"] or "") for problem in NUMERIC) >= 30


def test_the_top_end_reaches_beyond_puzzles():
    hardest = [entry for entry in ENTRIES if entry.difficulty == 5]
    assert len(hardest) >= 90
    assert sum(entry.archetype != "puzzle" for entry in hardest) >= 30


@pytest.mark.parametrize(
    ("name", "params", "answer"),
    [
        ("monty-hall-many-doors", {"doors": "3", "opened": "1"}, "2/3"),
        ("birthday-clash", {"days": "365", "people": "23"}, "0.5073"),
        ("spider-on-a-solid", {"degree": "3", "pace": "1"}, "10"),
    ],
)
def test_the_famous_case_of_a_classic_can_be_drawn(name, params, answer):
    problem = PROBLEMS[f"core/{name}"]
    variants = (variant_of(problem, each, Random(0)) for each in problem.space.sample(100))
    famous = next(variant for variant in variants if params.items() <= variant.written.items())
    assert problem.entry.classic
    assert famous.key.mark(answer).verdict == "correct"


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_pattern_has_many_problems_at_every_difficulty(pattern):
    levels = Counter(entry.difficulty for entry in ENTRIES if pattern in entry.patterns)
    assert levels.total() >= 25
    assert levels.keys() == PAR_MINUTES.keys()


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_each_archetype_has_many_problems(archetype):
    assert sum(entry.archetype == archetype for entry in ENTRIES) >= 60


def test_numbers_change():
    assert sum(len(problem.space.sample(6)) == 6 for problem in NUMERIC) >= 0.9 * len(NUMERIC)


@pytest.mark.parametrize(("name", "value", "source"), REFERENCE, ids=[row[0] for row in REFERENCE])
def test_reference_value(name, value, source):
    if source.startswith("="):
        found = [Formula(source[1:]).evaluate({})]
    else:
        found = [known.value for known in PROBLEMS[source].task.form.known]
    assert any(isclose(each, float(value), rel_tol=1e-9, abs_tol=1e-15) for each in found)


@pytest.mark.parametrize("tag", [*PATTERNS, *ARCHETYPES])
def test_a_playbook_page_works_examples_of_its_own_kind_and_links_to_topics(tag):
    taught = playbook_page(tag)
    headings = ["Cues", "The move", "Worked example", "The usual trap", "When it does not apply"]
    assert list(taught.sections) == [*headings, TOPICS]
    assert 1 <= len(taught.listed(TOPICS)) <= 9
    assert all(any(BUILT_IN.glob(f"*/{topic}/lesson.md")) for topic in taught.listed(TOPICS))
    assert taught.listed(EXAMPLE)
    for example in taught.listed(EXAMPLE):
        assert tag in PROBLEMS[example].entry.tags
        assert len(PROBLEMS[example].space.sample(6)) == 6


def test_every_hard_numeric_problem_has_steps():
    hard = [problem for problem in NUMERIC if problem.entry.difficulty >= 3]
    assert [problem.entry.id for problem in hard if not 2 <= len(problem.steps) <= 5] == []
