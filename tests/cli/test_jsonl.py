"""Sittings driven by a program, through `--jsonl`."""

import json
import os
import subprocess

import pytest

from tests.terminal import QUIZAPP


@pytest.fixture
def sit(run, small_bank):
    def sit(command, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        output = run(*command.split(), "--jsonl", typed=typed).stdout
        return [json.loads(line) for line in output.splitlines()]

    return sit


def outline(objects):
    return " ".join(each["event"] + "?" * each["waits"] for each in objects)


def test_a_question_is_as_show_gives_it_and_gives_nothing_away(sit, run_json):
    _, question, *_ = sit("practice --problem p-value --seed 3")
    shown = run_json("show", "p-value", "--seed", 3, "--question-only")
    assert question.items() >= (shown | {"event": "question", "reason": "new"}).items()
    assert "By definition" not in json.dumps(question)


def test_exactly_one_object_waits_before_each_line(sit):
    lines = ["", "hint", "1/2 or", "flag x", "undo", "?", "pause", "", "0.5", "671/1296"]
    objects = sit("practice --problem any-six --seed 0", *lines)
    assert outline(objects) == (
        "notice question? question? hint? result? notice? notice? notice? pause? question? "
        "result? result summary"
    )
    results = [(o["verdict"], o["final"]) for o in objects if o["event"] == "result"]
    assert results == [("unreadable", False), ("close", False), ("correct", True)]
    assert objects[-1]["text"].startswith("1 of 1 correct")


def test_a_spoken_question_reveals_its_points_after_a_line(sit):
    objects = sit("practice --problem overfitting", "", "1 2")
    assert outline(objects) == "notice question? reveal? result summary"
    assert objects[2]["options"][0] == {"letter": "1", "text": "Noise is fitted."}


def test_a_mock_gives_its_results_only_at_the_end(sit):
    assert outline(sit("mock --seed 1", "skip")) == "notice question? question? summary"
    objects = sit("mock", "give up", "finish")
    assert outline(objects) == "notice question? question? result result summary"
    assert {each["verdict"] for each in objects[3:5]} == {"gave-up"}


def test_spotting_offers_the_patterns_as_options(sit):
    _, question, result, summary = sit("spot --pattern linearity", "linearity")
    assert "linearity" in [option["text"] for option in question["options"]]
    assert (result["id"], result["verdict"]) == ("core/own-hats", "correct")
    assert "1 of 1 patterns named" in summary["text"]


def test_a_failure_is_a_line_too(sit):
    [error] = sit("practice --problem no-such-problem")
    assert error["event"] == "error"
    assert "no-such-problem" in error["text"]


def test_another_process_can_answer_each_question_as_it_arrives(home, write):
    path = write("- {id: a, params: {n: 2..99}, question: 'Double {{n}}.', answer: 2 * n}")
    with subprocess.Popen(
        [*QUIZAPP, "practice", path, "--jsonl"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"QUIZAPP_HOME": str(home)},
        text=True,
    ) as process:
        for said in map(json.loads, process.stdout):
            if said["waits"]:
                print(2 * said["params"]["n"], file=process.stdin, flush=True)
    assert said["text"].startswith("1 of 1 correct")
    assert process.returncode == 0
