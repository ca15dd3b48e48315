"""Rules that each built-in problem keeps."""

import re
from random import Random

import pytest

from quizapp.bank.answers.number import NumberKey
from quizapp.bank.variant import variant_of
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.units import PROPORTION
from quizapp.text.render import to_plain
from quizapp.views import wording
from tests.bank.built_in import FILES, PROBLEMS

each_problem = pytest.mark.parametrize(
    "problem",
    PROBLEMS.values(),
    ids=[f"{problem.entry.topic}:{problem.entry.name}" for problem in PROBLEMS.values()],
)

NOUNS = (
    "coins|dice|rolls|cards|balls|heads|tails|people|days|times|steps|flips|tosses|users|minutes"
    "|hours|chips|rounds|draws|aces|tickets|items|others|ways|pairs|seats|doors|years|weeks"
)
BAD_ENGLISH = re.compile(
    rf"(?<![\d.,/−+=×-] )(?<![\d.,/−^-])\b1 (?:{NOUNS})\b"
    r"|\b[aA] (?:8\d?|11|18)(?:-\w|% \w)"
    r"|(?<![\d.])\b(?:[2-9]?[123])th\b"
)
RAW_MARKUP = re.compile(r"\\[A-Za-z]|\{\{|\*\*\w")


def some_variants(problem):
    return [variant_of(problem, params, Random(0)) for params in problem.space.sample(8)]


@pytest.mark.parametrize("file", FILES, ids=[file.path.stem for file in FILES])
def test_a_file_loads_whole_and_holds_what_its_path_says(file):
    assert [str(fault) for fault in file.faults] == []
    homes = {(p.entry.set, p.entry.topic, p.entry.family) for p in file.problems}
    assert homes == {("core", file.path.parent.name, file.path.stem)}


@each_problem
def test_has_every_part(problem):
    spec = problem.spec
    needed = ["title", "kind", "family", "hints", "headline", "solution", "sanity"]
    needed += ["cue"] * bool(spec["patterns"])
    assert [key for key in needed if not spec[key]] == []
    assert all(trap["name"] for trap in spec["traps"])
    assert all(option["name"] for option in spec["options"] if option["right"] != "true")
    if problem.entry.is_numeric:
        assert spec["model"] or spec["known"]
        assert len(spec["hints"]) >= 2
    assert problem.entry.follow_up is None or problem.entry.follow_up in PROBLEMS


@each_problem
def test_reads_well(problem):
    for variant in some_variants(problem):
        text = "\n".join([wording.worked(variant), *map(to_plain, variant.hints)])
        assert RAW_MARKUP.findall(text) == []
        assert BAD_ENGLISH.findall(wording.question(variant)) == []
        assert len(to_plain(variant.question)) <= 900


@each_problem
def test_falling_into_a_trap_is_never_marked_correct(problem):
    for variant in some_variants(problem):
        for trap in variant.key.target.traps if problem.entry.is_numeric else ():
            judgement = variant.key.mark(f"{float(trap.value):.4g}")
            assert judgement.verdict != "correct", (trap.name, variant.written)


@each_problem
def test_the_key_typed_with_its_own_unit_is_correct(problem):
    for variant in some_variants(problem):
        for asked in variant.flattened:
            if isinstance(asked.key, NumberKey) and (unit := asked.key.target.unit):
                judgement = asked.key.mark(f"{asked.answer} {unit}")
                assert judgement.verdict == "correct", (unit, judgement.message)


@each_problem
def test_a_unit_that_the_question_asks_for_is_declared(problem):
    for asked in some_variants(problem)[0].flattened:
        if isinstance(asked.key, NumberKey) and not (target := asked.key.target).unit:
            wanted = Asked(target.kind, question=target.question).measure.unit
            assert wanted in (None, PROPORTION), f"add `unit: {wanted.name}`"
