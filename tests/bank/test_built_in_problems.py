"""Rules that each built-in problem keeps."""

import re
from random import Random

import pytest

from quizapp.bank.answers.interval import Ends, IntervalOfEnds
from quizapp.bank.answers.number import NumberKey
from quizapp.bank.variant import variant_of
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.units import PROPORTION
from quizapp.text.render import to_plain
from quizapp.views.solutions import plain_steps, plain_worked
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
    needed = ["title", "family", "headline", "sanity"] + ["cue"] * bool(spec["patterns"])
    assert [key for key in needed if not spec[key]] == []
    assert problem.parts or spec["kind"]
    for task in problem.parts or [problem.task]:
        asked = task.spec
        assert asked["solution"] or asked.get("why") or spec["solution"]
        hints = asked["hints"] or spec["hints"]
        assert len(hints) >= (2 if problem.entry.is_numeric else 1)
        assert all(trap["name"] for trap in asked["traps"])
        assert all(option["name"] for option in asked["options"] if option["right"] != "true")
        if task.form.DEFINES_ANSWER:
            assert asked["model"] or asked["known"]
    assert all(step["why"] for step in spec["steps"])
    assert problem.entry.follow_up is None or problem.entry.follow_up in PROBLEMS


@each_problem
def test_reads_well(problem):
    for variant in some_variants(problem):
        hints = (to_plain(hint) for each in variant.flattened for hint in each.hints)
        text = "\n".join([plain_worked(variant), plain_steps(variant), *hints])
        assert RAW_MARKUP.findall(text) == []
        asked = "\n".join(to_plain(each.as_asked) for each in (variant, *variant.steps))
        assert BAD_ENGLISH.findall(asked) == []
        assert len(to_plain(variant.question)) <= 900
        if "martingale" in problem.entry.patterns:
            assert "martingale" in " ".join(text for _, text in variant.teaching).lower()


@each_problem
def test_falling_into_a_trap_is_never_marked_correct(problem):
    for variant in (each for drawn in some_variants(problem) for each in drawn.flattened):
        key = variant.key
        for trap in key.target.traps if isinstance(key, NumberKey | IntervalOfEnds) else ():
            is_number = isinstance(key, NumberKey)
            typed = f"{float(trap.value):.4g}" if is_number else str(Ends(trap.low, trap.high))
            assert key.mark(typed).verdict != "correct", (trap.name, variant.written)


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
