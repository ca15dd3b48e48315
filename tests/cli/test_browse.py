import json
import os
import subprocess
import sys

import pytest

from quizapp.cli.commands import COMMANDS

pytestmark = pytest.mark.usefixtures("small_bank")


def test_list_gives_tags_variants_and_known_values(run_json):
    [first, _] = run_json("list", "--pattern", "Complement")
    assert first.items() >= {
        "id": "core/any-six",
        "set": "core",
        "archetype": "puzzle",
        "patterns": ["complement"],
        "kind": "probability",
        "variants": 4,
        "has_model": True,
        "known": [{"params": {"rolls": 4}, "answer": 671 / 1296}],
    }.items()  # fmt: skip


def test_filters_combine(run_json):
    found = run_json("list", "--archetype", "puzzle", "--difficulty", 1, "--difficulty", 4)
    assert [each["id"] for each in found] == ["core/first-head", "core/losing-bet"]
    assert run_json("list", "--set", "none") == []


def test_a_mistyped_topic_gets_a_suggestion(run):
    assert "Did you mean `testing`?" in run("list", "--topic", "tesing").stdout


def test_show_works_the_variant_in_its_own_numbers(run_json):
    shown = run_json("show", "any-six", "--param", "rolls=4")
    assert (shown["params"], shown["answer"], shown["value"]) == (
        {"rolls": 4},
        "671/1296",
        671 / 1296,
    )
    assert shown["solution"] == "No six has probability (5/6)^4, which leaves 671/1296."


def test_a_seed_is_the_same_variant_in_every_command(run, run_json):
    for seed in range(4):
        shown = run_json("show", "own-hats", "--seed", seed)
        checked = run_json("check", "core/own-hats", shown["answer"], "--seed", seed)
        assert (checked["verdict"], checked["params"]) == ("correct", shown["params"])
        asked = run("practice", "--plain", "--problem", "own-hats", "--seed", seed, typed="")
        assert shown["question"] in asked.stdout


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("-1/2", "correct"),
        ("-.5", "correct"),
        ("-half", "correct"),
        ("2", "wrong"),
        ("", "unreadable"),
    ],
)
def test_check_exits_0_on_any_verdict_and_records_nothing(run, home, typed, verdict):
    result = run("check", "losing-bet", typed, "--json")
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (0, verdict)
    assert not (home / "progress.db").exists()


def test_check_names_the_mistake(run_json):
    checked = run_json("check", "any-six", "4/6", "--param", "rolls=4")
    assert checked["mistake"] == "overlap counted twice"
    assert checked["message"] == "That is the expected number of sixes."


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["show", "any-sx"], "`any-six`?"),
        (["show", "any-six", "--param", "roll=3"], "`rolls`?"),
        (["show", "any-six", "--param", "rolls=many"], "takes a number"),
        (["show", "first-head", "--param", "p=0"], "zero"),
        (["verify", "missing.yaml"], "does not exist"),
        (["verify", "x" * 5000], "x" * 50),
    ],
)
def test_a_fault_exits_1_with_one_json_value(run, arguments, said):
    result = run(*arguments, "--json")
    assert result.exit_code == 1
    assert said in json.loads(result.stdout)["error"]


@pytest.mark.parametrize("arguments", [["list", "--pattern", "luck"], ["show"], ["nonsense"], []])
def test_wrong_usage_exits_2(run, arguments):
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert len(run(command, "--help").stdout.split("Options:")[0].split("\n\n")[1].split()) > 3


def test_help_loads_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "quizapp", "--help"],
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"textual", "numpy", "scipy", "pydantic", "yaml", "lark", "rich"})


def test_an_ascii_locale_still_reads_and_prints_everything(home, write):
    path = write("- {id: zoë, question: Is σ ≥ 0 for Zoë?, answer: 1/2}", "набор задач.yaml")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "quizapp", "practice", path, "--plain"],
        input="½\n".encode(),
        capture_output=True,
        env=os.environ | locale | {"QUIZAPP_HOME": str(home)},
    )
    assert done.stderr == b""
    assert "Is σ ≥ 0 for Zoë?" in done.stdout.decode()
    assert "Correct." in done.stdout.decode()


def test_an_unreadable_answer_is_pointed_at(run):
    assert run("check", "losing-bet", "1/2 or 1/3").stdout.endswith("  1/2 or 1/3\n      ^\n")


def test_the_shell_can_complete_a_tag(home):
    words = {"COMP_WORDS": "quizapp list --pattern fi", "COMP_CWORD": "3"}
    env = os.environ | words | {"_QUIZAPP_COMPLETE": "bash_complete"}
    done = subprocess.run(
        [sys.executable, "-m", "quizapp"], capture_output=True, text=True, env=env
    )
    assert done.stdout == "plain,first-step\n"
