"""What `verify` is pointed at, and faults that only show among the installed sets."""

import pytest

pytestmark = pytest.mark.usefixtures("small_bank")

SIX = "{id: six, question: A six?, answer: 1/6}"


def test_an_id_verifies_that_problem_alone(run, run_json):
    [report] = run_json("verify", "any-six")
    assert (report["id"], report["status"]) == ("core/any-six", "exact")
    misspelt = run("verify", "any-sixx")
    assert misspelt.exit_code == 1
    assert "any-six`" in misspelt.output


def test_a_set_named_core_is_left_out(run, run_json, write):
    write(f"set: core\nproblems: [{SIX}]", "home/sets/mine.yaml")
    assert "core/six" not in [problem["id"] for problem in run_json("list")]
    assert "`core` is the name of the built-in set" in run("list").stderr


def test_an_id_repeated_in_another_file_is_left_out_and_the_first_is_kept(run, run_json, write):
    first = write(f"set: mine\nproblems: [{SIX}]", "home/sets/a.yaml")
    write(f"set: mine\nproblems: [{SIX.replace('1/6', '1/7')}]", "home/sets/b.yaml")
    assert run_json("show", "mine/six")["answer"] == "1/6"
    assert f"already used at {first}:2" in run("list").stderr


def test_a_model_that_fails_as_it_runs_is_a_fault_at_its_line(run, run_json, write):
    path = write(
        """
        - id: a
          params: {n: [3]}
          question: Q {{n}}?
          answer: 1
          model: |
            x = die()
            return 1 / (x - n)
        """
    )
    assert run("verify", path).exit_code == 1
    [report] = run_json("verify", path)
    [fault] = report["faults"]
    assert fault["line"] == 7
    assert "zero" in fault["message"]
    assert "n = 3" in fault["message"].replace("n=3", "n = 3")
