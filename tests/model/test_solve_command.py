from pathlib import Path
from textwrap import indent

import pytest

MODELS = Path(__file__).parent / "models"
QUICK = ("--trials", 20_000)


def test_the_fraction_is_printed_with_the_simulation_beside_it(run):
    exact, simulated = run("solve", MODELS / "craps.model", *QUICK).stdout.splitlines()
    assert exact == "Exact mean: 244/495 ≈ 0.4929292929"
    assert simulated.startswith("Simulated mean: 0.4")
    assert "95% interval" in simulated


def test_json_holds_both_answers(run_json):
    found = run_json("solve", MODELS / "craps.model", *QUICK)
    assert (found["exact"], found["trials"], found["warnings"]) == ("244/495", 20_000, [])
    assert abs(found["estimate"] - 244 / 495) < 4 * found["standard_error"]
    assert found == run_json("solve", MODELS / "craps.model", *QUICK)
    assert found != run_json("solve", MODELS / "craps.model", *QUICK, "--seed", 1)


def test_a_continuous_model_says_why_it_is_only_simulated(run, run_json):
    found = run_json("solve", MODELS / "half_life.model", *QUICK)
    assert (found["exact"], found["report"]) == (None, "median")
    assert "continuous" in found["warnings"][0]
    assert run("solve", MODELS / "half_life.model", "--only", "exact").exit_code == 1


def test_only_picks_one_engine(run_json):
    exact = run_json("solve", MODELS / "craps.model", "--only", "exact")
    assert (exact["exact"], exact["estimate"], exact["trials"]) == ("244/495", None, None)
    simulated = run_json("solve", MODELS / "craps.model", "--only", "simulation", *QUICK)
    assert (simulated["exact"], simulated["warnings"]) == (None, [])


def test_an_irrational_answer_is_exact_only_as_a_root(run_json, write):
    path = write("x = die()\nreturn x, die() - x", "pair.model")
    assert run_json("solve", path, "--report", "correlation", *QUICK)["exact"] == "-sqrt(1/2)"


def test_parameters_may_be_numbers_lists_and_words(run_json, write):
    path = write("return flip(p) * sum(xs) if side == 'up' else 0", "a.model")
    params = ("--param", "p=10%", "--param", "xs=[1, 1/2]", "--param", "side=up")
    assert run_json("solve", path, *params, *QUICK)["exact"] == "3/20"
    path = write("return floor(turn)", "b.model")
    assert run_json("solve", path, "--param", "turn=pi", *QUICK)["exact"] == "3"


def test_a_file_from_notepad_and_standard_input_both_work(run_json, write):
    path = write(b"\xef\xbb\xbf# report: variance\r\nreturn die()\r\n", "a.model")
    assert run_json("solve", path, *QUICK)["exact"] == "35/12"
    assert run_json("solve", "-", *QUICK, typed="return die()")["exact"] == "7/2"


VARIANCE = "# report: variance\nx = die()\nif x >= 1:\n    x = 2^1 * x - x\nreturn x\n"


@pytest.mark.parametrize(
    "text",
    [
        VARIANCE.replace("\n", "\r"),
        VARIANCE.replace("    ", "\t"),
        "# A comment at the margin\n" + indent(VARIANCE, "  "),
        indent(VARIANCE, " ").replace(" ", "\xa0"),
        VARIANCE.replace("*", "×").replace("-", "−").replace(">=", "≥"),
        '"""Roll a die.\n\nIt\'s #1 on the list."""\n' + VARIANCE,
        "'''One line.'''  # it's \"\"\" here\n" + VARIANCE + '"""The end."""',
    ],
    ids=["CR", "tabs", "indented", "hard spaces", "signs", "docstring", "quotes in a comment"],
)
def test_a_model_as_typed_or_pasted_gives_the_same_answer(run_json, write, text):
    path = write(text.encode(), "a.model")
    assert run_json("solve", path, "--only", "exact")["exact"] == "35/12"


def test_a_parameter_may_be_a_starting_value(run_json, write):
    path = write("n = n + die()\nreturn n", "a.model")
    assert run_json("solve", path, "--param", "n=1", "--only", "exact")["exact"] == "9/2"


@pytest.mark.parametrize(
    "source",
    [
        "return [1, 2][die(2)]",
        "i = die(4)\nreturn sum(range(5)[i : i + 2])",
        "if flip():\n    y = 1\nreturn y",
        "if flip():\n    return 1",
    ],
)
def test_both_engines_report_a_fault_alike(run_json, write, source):
    path = write(source, "a.model")
    exact, simulated = (run_json("solve", path, "--only", one) for one in ("exact", "simulation"))
    assert exact["error"] == simulated["error"]


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("x = 1\nreturn die(n)", (), "a.model:2: `n` has no value"),
        ("return die(n)", (), "--param n=VALUE"),
        ("return die(n)", ("--param", "m=3"), "no parameter `m`; it has n"),
        ("n = 6\nreturn die(n)", ("--param", "n=3"), "a.model:1: this line overwrites --param n"),
        ("return die(n)", ("--param", "n=six"), "the word `six`"),
        ("return die(n)", ("--param", "n=1/0"), "division by zero"),
        ("return 1 / floor(uniform(0, 2))", (), "a.model:1: division by zero"),
        ("while True:\n    x = die()\nreturn x", (), "never ends"),
        ("return die()".encode("utf-16"), (), "UTF-8"),
    ],
)
def test_a_fault_gives_a_message_and_status_1(run, run_json, write, content, options, words):
    path = write(content, "a.model")
    result = run("solve", path, *options)
    assert result.exit_code == 1
    assert words in result.stderr
    assert run_json("solve", path, *options)["error"] in result.stderr


def test_a_missing_file_and_a_given_that_keeps_nothing_fail(run, write, tmp_path):
    assert "No such file" in run("solve", tmp_path / "none.model").stderr
    result = run("solve", write("given(abs(normal()) < 0)\nreturn 1", "a.model"), *QUICK)
    assert result.exit_code == 1
    assert "kept none" in result.stdout


def test_a_range_of_a_parameter_gives_a_table(run, run_json, write):
    path = write("return distinct(die(sides, size=n)) < n", "a.model")
    lines = run("solve", path, "--param", "n=1..3", "--param", "sides=6").stdout.splitlines()
    assert lines == [
        "n  Mean          How",
        "1  0             exact",
        "2  0.1666666667  exact, 1/6",
        "3  0.4444444444  exact, 4/9",
    ]
    rows = run_json("solve", path, "--param", "n=2..3", "--param", "sides=3..4")
    assert [(*row["params"].values(), row["exact"]) for row in rows] == [
        (2, 3, "1/3"),
        (2, 4, "1/4"),
        (3, 3, "7/9"),
        (3, 4, "5/8"),
    ]


def test_a_table_simulates_what_it_must_and_keeps_a_fault_to_its_row(run, write):
    result = run("solve", write("return max(uniform(size=n))", "a.model"), "--param", "n=0..2")
    _, fault, one, two, note = result.stdout.splitlines()
    assert "at least one item" in fault and result.exit_code == 1
    assert float(one.split()[1]) == pytest.approx(1 / 2, abs=0.002)
    assert float(two.split()[1]) == pytest.approx(2 / 3, abs=0.002)
    assert two.endswith("1,000,000 trials") and "continuous" in note


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("5..1", "1..5"),
        ("1..5000", "1,000 rows"),
        ("0.1..0.5", "whole numbers"),
        ("1..2", "m=VALUE"),
    ],
)
def test_a_bad_range_is_explained(run, write, text, words):
    result = run("solve", write("return die(n) + m", "a.model"), "--param", f"n={text}")
    assert result.exit_code == 1 and words in result.stderr


def test_a_slow_story_gets_fewer_trials_and_says_so(run_json, write, monkeypatch):
    monkeypatch.setattr("quizapp.model.solving.DEFAULT_STEPS", 50_000_000)
    path = write("return min({normal(): i for i in range(40)})", "a.model")
    found = run_json("solve", path)
    assert 90 < found["trials"] < 5_000
    assert run_json("solve", path, "--trials", 1_500)["trials"] == 1_500
