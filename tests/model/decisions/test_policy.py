from pathlib import Path

import pytest

GAMES = Path(__file__).parent / "games"
TIES = "  In places, another option is just as good."


@pytest.fixture
def policy(run, write):
    def policy(game):
        path = write(game, "game.model") if "decide" in game else GAMES / f"{game}.model"
        return run("solve", path, "--only", "exact").stdout.splitlines()[1:]

    return policy


def test_the_value_the_simulation_and_the_policy_are_printed(run):
    printed = run("solve", GAMES / "three_rolls.model", "--trials", 2_000).stdout.splitlines()
    assert printed[0] == "Exact mean: 14/3 ≈ 4.666666667"
    assert printed[1].startswith("Simulated mean: 4.")
    assert printed[2:] == [
        "Best play:",
        "  1st time: keep if face is 5 or more, otherwise roll",
        "  2nd time: keep if face is 4 or more, otherwise roll",
    ]


def test_one_rule_takes_one_line(policy):
    assert policy("pooled_samples") == ["Best play: choose 4"]
    assert policy("paid_rerolls") == ["Best play: keep if face is 3 or more, otherwise roll", TIES]


def test_each_decision_is_named_by_its_line(policy):
    assert policy("three_doors")[1:3] == [
        "  At line 4: choose 0",
        "  At line 6: choose 1 if opened is 2, otherwise choose 2",
    ]


def test_a_rule_also_holds_where_best_play_does_not_go(policy):
    assert "  41 to 43    roll" in policy("bust_on_tens")
    assert "  red is 2: stop if black is 4 or more, otherwise draw" in policy("red_and_black")


def test_many_options_give_a_table(policy):
    source = "face = die(4)\nreturn -abs(decide([1, 2, 3.5], seen=[face]) - face)"
    assert policy(source) == [
        "Best play:",
        "  face       choose",
        "  1          1",
        "  2          2",
        "  3 or more  3.5",
    ]


def test_a_variable_that_the_player_can_work_out_is_used_and_a_hidden_one_is_not(policy):
    source = """
hidden = die(2)
bonus = die(2)
decide([0], seen=[bonus])
return hidden + (bonus if decide(["take", "leave"]) == "take" else 1.5)
"""
    assert policy(source)[2] == "  At line 4: take if bonus is 2, otherwise leave"


def test_a_policy_that_needs_the_whole_history_is_cut_short_except_in_json(policy, run_json):
    printed = policy("call_the_colour")
    assert printed[1:4] == ["  seen so far  choose", "  -1           0", "  -1, 0        1"]
    assert printed[-2] == "  … and 29 more lines"
    [table] = run_json("solve", GAMES / "call_the_colour.model", "--only", "exact")["policy"]
    assert len(table["rows"]) == 39


def test_json_has_the_table_of_each_decision(run_json, write):
    source = "coin = flip()\nreturn decide(['a', 1 / 3], seen=[coin]) == ('a' if coin else 1 / 3)"
    assert run_json("solve", write(source, "a.model"), "--trials", 100)["policy"] == [
        {
            "line": 2,
            "text": ["a if coin, otherwise choose 1/3"],
            "columns": ["coin"],
            "rows": [{"when": [False], "choice": "1/3"}, {"when": [True], "choice": "a"}],
            "has_ties": False,
        }
    ]
    assert run_json("solve", write("return die()", "b.model"), "--trials", 100)["policy"] is None


@pytest.mark.parametrize(
    ("goal", "answer", "status"),
    [("max", "3.5", "exact"), ("min", "1.5", "exact"), ("min", "3.5", "disagrees")],
)
def test_a_problem_is_verified_against_best_play_for_its_goal(run, write, goal, answer, status):
    problem = f"- {{id: a, question: Best die, answer: {answer}, goal: {goal}, model: '{{}}'}}"
    path = write(problem.replace("{}", "return die(decide([2, 6]))"))
    assert run("verify", path).stdout.startswith(status)
