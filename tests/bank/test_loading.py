"""Files as people really write them, through `quizapp verify`."""

import random
from pathlib import Path

import pytest

from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw
from quizapp.text.render import to_plain

AWKWARD = Path(__file__).parent / "awkward"
SAMPLE = (Path(__file__).parent / "my-set.yaml").read_text(encoding="utf-8")
SIMPLE = "problems:\n  - id: a\n    question: What is the chance of a six?\n    answer: 1/6\n"

pytestmark = pytest.mark.usefixtures("small_bank")


def only_variant(path):
    loaded = ProblemFile(path)
    assert loaded.faults == []
    [problem] = loaded.problems
    return draw(problem, 0)


@pytest.mark.parametrize(
    ("name", "answer"),
    [("notepad.yaml", "1/6"), ("bare-list.yml", "1/6"), ("pasted.yaml", "11/36")],
)
def test_awkward_files_load(name, answer):
    assert only_variant(AWKWARD / name).answer == answer


def test_tags_take_any_case():
    entry = only_variant(AWKWARD / "loose-tags.yaml").problem.entry
    assert (entry.archetype, entry.patterns) == ("puzzle", ("first-step",))


def test_money_and_maths_both_show():
    assert to_plain(only_variant(AWKWARD / "money-and-maths.yaml").question) == (
        "You win $2 or $3, each with probability 1/2. With X the prize, find E[X] + 2*3*4."
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("windows-1252.yaml", ["windows-1252.yaml:3", "UTF-8"]),
        ("hash-in-text.yaml", [":3: ` #` starts a comment", "question: |", "# of heads"]),
        ("colon-in-text.yaml", [":3:", "colon", "question: |"]),
        ("quoted-latex.yaml", [":3:", "backslash", "question: |"]),
        ("starts-with-braces.yaml", [":4:", "braces", "question: |"]),
        ("three-faults.yaml", [":4:", "`answer`?", ":8:", "twice", ":10:", "`symmetry`?"]),
        ("wrong-key.yaml", ["disagrees", "wrong-key.yaml:5", "0.66", "0.51"]),
    ],
)
def test_awkward_files_are_explained(run, name, said):
    result = run("verify", AWKWARD / name)
    assert result.exit_code == 1
    assert [part for part in said if part not in result.stdout] == []


def test_the_sound_problem_of_a_faulty_file_still_loads():
    loaded = ProblemFile(AWKWARD / "three-faults.yaml")
    assert [problem.entry.name for problem in loaded.problems] == ["d"]
    assert [fault.line for fault in loaded.faults] == [4, 8, 10]


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        f"\n```yaml\n{SAMPLE}\n```\n".encode(),
        f"---\n{SAMPLE}\n...\n".encode(),
        SAMPLE.replace("\n    ", "\n\xa0\xa0\xa0\xa0").encode(),
        SAMPLE.replace("question:", "QUESTION:").replace("why:", "Why:").encode(),
        SAMPLE.replace("puzzle", "ｐｕｚｚｌｅ.").encode(),
        SAMPLE.replace("1 - apart", "1 − apart").replace("keys + 1 <", "keys + 2 ≤").encode(),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "fence", "markers", "nbsp", "case", "tags", "signs"],
)
def test_however_it_is_saved_a_file_gives_the_same_problems(write, saved):
    def variants(path):
        loaded = ProblemFile(path)
        assert loaded.faults == []
        drawn = [draw(problem, 3) for problem in loaded.problems]
        return [(v.problem.entry.id, v.question, v.key.target, v.solution) for v in drawn]

    assert variants(write(saved, "saved.yaml")) == variants(write(SAMPLE))


@pytest.mark.parametrize(
    ("added", "line", "cause"),
    [
        ("\thints: Think.", 5, "tab"),
        ("    title: Box #1", 5, "comment"),
        ("    solution: Count the\n      # of sixes.", 5, "comment"),
        ("    hints:\n      - First: count", 6, "colon"),
        ("    headline: {{answer}}", 5, "braces"),
        ('    solution: "$\\sum x$"', 5, "backslash"),
        ('    solution: "$x \\neq y$"', 5, "backslash"),
        ("    solution: !important to see", 5, "`!`"),
        ("    solution: *Very* easy", 5, "`*`"),
        ("    params: {n: 3-8}", 5, "looks like a range"),
        ("    params: {n: 8..3}", 5, "empty"),
        ("    params: {n: 1..9999999999999}", 5, "at most"),
        ("    params: {n: [1,000, 2,000]}", 5, "two items"),
        ("    params: {n: [red, blue]}", 5, "not a number"),
        ("    params: {lambda: 2}", 5, "cannot be a name"),
        ("    params: {answer: 2}", 5, "cannot be a name"),
        ("    params: {n: 2}\n    let: {n: 3}", 6, "defined twice"),
        ("    let:\n      a: b\n      b: 1", 6, "unknown name"),
        ("    cases:\n      - {a: 1, b: 2}\n      - {a: 1}", 7, "some rows"),
        ("    params: {n: 1..9}\n    where: n > 9", 6, "no draw satisfies"),
        ("    params: {n: 1..999999999}\n    where: n < 0", 6, "satisfies"),
        ("    params: {n: 1..9}\n    where: n", 6, "true or false"),
        ("    solution: |\n      One.\n      Two {{nn}}.", 7, "unknown name"),
        ("    solution: |\n      One.\n      Two {{answer}.", 7, "never closed"),
        ("    params: {n: 0..3}\n    solution: |\n      One.\n      So {{1/n}}.", 8, "n=0"),
        ("    model: |\n      x = die()\n      import os\n      return x", 7, "import"),
        ("    model: |\n      x = die()\n      return y == 6", 7, "`y`"),
        ("    params: {" + ", ".join(f"p{n}: 1" for n in range(51)) + "}", 5, "at most 50"),
        ("    solution: So {{[1] * 2000}}", 5, "cannot be shown"),
        ("    params: {n: 1..999}\n    solution: So {{n + len(['x' * 99999] * 9)}}", 4, "steps"),
        ("    params: {n: 2}\n    solution: Roll {n} dice.", 6, "`{{n}}`"),
        ("    traps: [1, 2, 3]", 5, "- answer:"),
        ("  - {id: b, question: Q, answer: a, points: [One.]}", 5, "has no `answer`"),
        ("    where: 1 +* 2", 5, "cannot read"),
        ("  - {id: b, question: Q, answer: 1/}", 5, "stops early"),
        ("  - {id: b, params: {n: 2}, question: Q, answer: n > 1}", 5, "not a number"),
        ("    difficulty: 6", 5, "5"),
        ("    tolerance: lots", 5, "tolerance"),
        ("    approximate: true", 5, "needs a tolerance"),
        ("    kind: count", 4, "not a count"),
        ("    traps:\n      - {answer: 2/12, why: No.}", 6, "always equals"),
        ("    follow_up: b", 5, "no problem is called"),
        ("  - id: A\n    question: Again?\n    answer: 1", 5, "already used on line 2"),
        ("  - id: ../up\n    question: Where?\n    answer: 1", 5, "cannot be a name"),
        ("  - id: b\n    question: How many?\n    answer: 1,234", 7, "two readings"),
        ("  - id: b\n    question: Root {{sqrt(2)}}?\n    answer: 1", 6, "no exact form"),
        ("  - id: b\n    question: Chance?\n    kind: probability\n    answer: 25", 8, "25%"),
    ],
)
def test_a_fault_is_traced_to_its_line(run_json, write, added, line, cause):
    reports = run_json("verify", write(f"{SIMPLE}{added}\n"))
    [report] = [report for report in reports if report["status"] == "invalid"]
    assert [fault["line"] for fault in report["faults"]] == [line]
    assert cause in report["message"]
    assert report["faults"][0]["excerpt"]
    assert report["faults"][0]["remedy"]


def test_one_run_reports_syntax_shape_and_formula_faults(run_json, write):
    path = write("""
        - id: a
          question: Two dice: a double?
          answer: 1/6
        - id: b
          question: Really {{m}}?
          difficulty: hard
          answer: 1/
        - id: c
          question: {{n}} coins?
          answer: 1
        - id: d
          question: Fine?
          answer: 1
        """)
    reports = run_json("verify", path)
    assert sorted(f["line"] for report in reports for f in report["faults"]) == [2, 5, 6, 7, 9]
    assert [report["id"] for report in reports if report["status"] != "invalid"] == ["my-set/d"]


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no problems"),
        (b"# nothing yet\n", "no problems"),
        (b"problems:\n", "no problems"),
        (b"just some words", "no problems"),
        (b"id: a\nquestion: One?\nanswer: 1\n", "list"),
        (b"\x00\x01", "control character"),
        (b"[" * 50_000, "nested"),
        (b"problems: &loop [*loop]", "nested"),
        (LAUGHS.encode(), "aliases"),
        (b"#" * 32_000_001, "limit"),
        (SIMPLE.replace("What", "x" * 20_000).encode(), "longer than"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_an_empty_or_oversized_file_is_refused(run_json, write, content, cause):
    [report] = run_json("verify", write(content))
    assert report["status"] == "invalid"
    assert cause in report["message"]


def test_thousands_inside_a_quoted_text_are_not_two_items(write):
    loaded = ProblemFile(write('[{"id": "a", "question": "How many per 1,000?", "answer": "18"}]'))
    assert (loaded.faults, len(loaded.problems)) == ([], 1)


def test_problems_may_share_parameters_through_an_alias(write):
    path = write("""
        - {id: a, params: &shared {n: 2..5}, question: "{{n}}?", answer: n}
        - {id: b, params: *shared, question: "{{n}}?", answer: 2*n}
        """)
    assert [problem.space.count() for problem in ProblemFile(path).problems] == [4, 4]


def test_no_damage_to_a_file_crashes_the_loader(write):
    rng = random.Random(5)
    pieces = [*":-#{}[]|&*!'\"\t\n ,", "{{", "}}", "- ", ": ", "..", "? ", "<<: ", "~"]
    for _ in range(300):
        text = list(SAMPLE)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.choice((0, 1, 5, 60))] = rng.choice(pieces)
        loaded = ProblemFile(write("".join(text).encode()))
        assert loaded.problems or loaded.faults
        assert all(1 <= fault.line <= text.count("\n") + 1 for fault in loaded.faults)
