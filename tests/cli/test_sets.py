"""Starting, installing, updating and removing a set."""

import errno
import json
import os

import pytest

from quizapp.bank.faults import BankError
from quizapp.bank.files.authoring import SCHEMA, add_problem

pytestmark = pytest.mark.usefixtures("small_bank")


def a_set(answer="1/6", name="onsite"):
    return f"set: {name}\nproblems:\n  - id: six\n    question: A six?\n    answer: {answer}\n"


def texts_in(folder):
    return sorted(path.read_text() for path in folder.rglob("*.yaml"))


def test_the_starter_verifies_installs_and_is_never_overwritten(run, run_json, tmp_path):
    path = tmp_path / "My Questions.yaml"
    assert run("new", path).exit_code == 0
    assert {report["status"] for report in run_json("verify", path)} <= {"exact", "agrees"}
    assert run("add", path).exit_code == 0
    assert len(run_json("list", "--set", "my-questions")) == 2
    path.write_text("mine")
    assert (run("new", path).exit_code, path.read_text()) == (1, "mine")


def test_the_shipped_schema_is_the_loaders_own(run):
    assert json.loads(SCHEMA.read_text(encoding="utf-8")) == json.loads(run("schema").stdout)


def test_adding_again_updates_and_keeps_the_old_file(run, run_json, write, home):
    assert str(home / "sets" / "onsite") in run("add", write(a_set())).stdout
    assert "Unchanged" in run("add", write(a_set())).stdout
    assert "Updated" in run("add", write(a_set("1/5"))).stdout
    assert run_json("show", "onsite/six")["answer"] == "1/5"
    assert texts_in(home / "removed") == [a_set()]


@pytest.mark.parametrize("broken", ["1/", "1/5\n    model: return die() == 6", "[", "1\nsett: x"])
def test_a_faulty_update_leaves_the_installed_version(run, run_json, write, broken):
    run("add", write(a_set()))
    assert run("add", write(a_set(broken))).exit_code == 1
    assert run_json("show", "onsite/six")["answer"] == "1/6"


@pytest.mark.parametrize("clash", ["another source", "an edit", "a file put there by hand"])
def test_a_clash_needs_replace_and_loses_nothing(run, run_json, write, home, clash):
    if clash == "another source":
        run("add", write(a_set("1/2"), "theirs.yaml"))
    elif clash == "an edit":
        run("add", write(a_set("1/3")))
        (home / "sets/onsite/my-set.yaml").write_text(a_set("1/2"))
    else:
        write(a_set("1/2"), "home/sets/loose.yaml")
    refused = run("add", write(a_set()))
    assert (refused.exit_code, "--replace" in refused.stderr) == (1, True)
    assert run_json("show", "onsite/six")["answer"] == "1/2"
    assert run("add", write(a_set()), "--replace").exit_code == 0
    assert run_json("show", "onsite/six")["answer"] == "1/6"
    assert texts_in(home / "removed") == [a_set("1/2")]


def test_the_forms_problems_stay_when_mine_yaml_is_added_or_replaced(run, run_json, write, home):
    def installed():
        return {each["id"].removeprefix("mine/") for each in run_json("list", "--set", "mine")}

    add_problem(home, {"question": "First?", "answer": "1"}, ())
    assert "Installed" in run("add", write(a_set(name="mine"), "mine.yaml")).stdout
    add_problem(home, {"question": "Second?", "answer": "2"}, ())
    assert "Unchanged" in run("add", write(a_set(name="mine"), "mine.yaml")).stdout
    assert "Updated" in run("add", write(a_set("1/5", "mine"), "mine.yaml")).stdout
    assert installed() == {"first", "second", "six"}

    clashing = write(a_set(name="mine").replace("id: six", "id: first"), "other.yaml")
    assert "That would uninstall `mine/six`." in run("add", clashing).stderr
    assert "No longer installed: `mine/six`." in run("add", clashing, "--replace").stdout
    assert installed() == {"first", "second"}


def test_a_full_disk_leaves_no_partial_problem_file(run, write, home, tmp_path, monkeypatch):
    def no_room(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    source = write(a_set())
    monkeypatch.setattr("pathlib.Path.write_bytes", no_room)
    for result in (run("new", tmp_path / "new.yaml"), run("add", source)):
        assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    with pytest.raises(BankError, match="No space left"):
        add_problem(home, {"question": "Q?", "answer": "1"}, ())
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [source]


@pytest.mark.parametrize("name", ["core", "CORE", "../../out", "/tmp/out", "..", "a\\b"])
def test_a_set_cannot_take_the_place_of_anything_else(run, write, tmp_path, name):
    path = write(a_set(name=name))
    assert run("add", path, "--replace").exit_code == 1
    assert list(tmp_path.rglob("*.yaml")) == [path]
    assert run("remove", name).exit_code == 1


def test_a_folder_installs_each_of_its_sets(run, run_json, write, tmp_path):
    write(a_set(), "für dich/one.yaml")
    write(a_set().replace("id: six", "id: other"), "für dich/more/one.YML")
    write("- {id: six, question: Q?, answer: 1}", "für dich/задачи.yaml")
    assert run("add", tmp_path / "für dich").exit_code == 0
    ids = {each["id"] for each in run_json("list") if each["set"] != "core"}
    assert ids == {"onsite/six", "onsite/other", "задачи/six"}
    assert "more than one set" in run("show", "six").stderr


def test_an_id_repeated_across_files_is_refused(run, write, tmp_path):
    write(a_set(), "sets/a.yaml")
    write(a_set(), "sets/b.yaml")
    result = run("add", tmp_path / "sets")
    assert (result.exit_code, "already used at" in result.stdout) == (1, True)


def test_history_survives_trying_editing_removing_and_adding_back(run, run_json, write, home):
    path = write(a_set())
    assert "Correct." in run("practice", path, "--plain", typed="1/6\n").stdout
    assert run_json("list", "--set", "onsite") == []
    run("add", path)
    run("remove", "onsite")
    assert (run_json("list", "--set", "onsite"), texts_in(home / "removed")) == ([], [a_set()])
    run("add", write(a_set("1/5")))
    again = run("practice", "--set", "onsite", "--plain", typed="")
    assert "another go" in again.stdout


def test_a_file_broken_after_installing_only_loses_its_own_problems(run, write, home):
    run("add", write(a_set()))
    (home / "sets/onsite/my-set.yaml").write_bytes(b"\xff\xfe\xfd")
    listed = run("list")
    assert (listed.exit_code, "core/any-six" in listed.stdout) == (0, True)
    assert "my-set.yaml" in listed.stderr
    assert run("verify").exit_code == 1
    assert run("remove", "onsite").exit_code == 0


def test_text_from_a_set_cannot_drive_the_terminal(run, write):
    evil = r"\x1b]0;owned\x07\x1b[2J\u009b"
    path = write(f'- {{id: a, title: "{evil}", question: "{evil}", answer: 1, hints: "{evil}"}}')
    outputs = [run("add", path), run("list"), run("show", "a")]
    outputs.append(run("practice", "--problem", "a", "--plain", typed="hint\n1\n"))
    assert all(result.exit_code == 0 for result in outputs)
    assert not set("\x1b\x07\x9b") & set("".join(result.output for result in outputs))


def test_watch_checks_again_on_save_and_shows_a_variant(run, write, monkeypatch):
    edits = iter([lambda: write(a_set("1/")), lambda: write(a_set("1/123"))])

    def next_edit(_):
        edit = next(edits, None)
        if edit is None:
            raise KeyboardInterrupt
        edit()

    monkeypatch.setattr("quizapp.cli.verify.time.sleep", next_edit)
    first, second, third, _ = run("verify", "--watch", write(a_set())).stdout.split("Watching")
    assert ("Answer: 1/6" in first, "1 invalid" in second, "Answer: 1/123" in third) == (True,) * 3
