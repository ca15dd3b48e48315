"""A set's own lessons: reading, verifying and installing them."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("small_bank")

DOCS = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
[EXAMPLE] = re.findall(r"````markdown\n(.*?)````", DOCS, re.DOTALL)
LESSON = EXAMPLE.replace("needs: [poisson-process]", "needs: []")
PROBLEM = "set: mine\nproblems:\n  - {id: shop, topic: queues, question: How long?, answer: 2}\n"


@pytest.fixture
def folder(write):
    write(LESSON, "set/queues/lesson.md")
    return write(PROBLEM, "set/problems.yaml").parent


def test_the_manuals_example_is_installed_searched_and_removed_with_its_set(run, run_json, folder):
    assert "1 problem and 1 lesson" in run("add", folder).stdout
    assert "there are 2 people" in run("lesson", "waiting lines").stdout
    assert [each["id"] for each in run_json("list", "--search", "littles law")] == ["mine/shop"]
    assert run_json("reference", "glossary")[0]["heading"] == "Little's law (L = λW)"
    assert "Unchanged" in run("add", folder).stdout
    assert [report["id"] for report in run_json("verify", folder)] == ["mine/shop"]
    run("remove", "mine")
    assert run_json("lesson") == []


def test_an_edited_lesson_updates_the_set(run, write, folder):
    run("add", folder)
    write(LESSON.replace("rate: 30", "rate: 45"), "set/queues/lesson.md")
    assert "Updated" in run("add", folder).stdout
    assert "there are 3 people" in run("lesson", "queues").stdout


def test_a_lesson_at_the_top_of_a_set_keeps_its_name(run, write):
    write(LESSON, "queues/lesson.md")
    run("add", write(PROBLEM, "queues/problems.yaml").parent)
    assert run("lesson", "queues").exit_code == 0


def test_a_second_set_cannot_take_a_topics_lesson(run, write, folder):
    run("add", folder)
    write(LESSON, "other/queues/lesson.md")
    result = run("add", write(PROBLEM.replace("mine", "other"), "other/problems.yaml").parent)
    assert result.exit_code == 1
    assert "`queues` already has a lesson" in result.stderr


def test_a_lesson_alone_can_be_verified_but_not_added(run, folder):
    lesson = folder / "queues/lesson.md"
    assert "1 quick question" in run("verify", lesson).stdout
    result = run("add", lesson)
    assert (result.exit_code, "folder" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + LESSON.replace("\n", "\r\n").encode(),
        LESSON.encode("utf-16"),
        LESSON.replace("## Quick questions", "## QUICK QUESTIONS:").encode(),
        LESSON.replace("```yaml\n", "").replace("```\n", "").encode(),
        LESSON.replace("also_called: [waiting lines]", "Also called: waiting lines").encode(),
    ],
    ids=["notepad", "utf-16", "loud heading", "no fence", "loose key"],
)
def test_however_it_is_saved_it_reads_the_same(run, write, folder, saved):
    run("add", folder)
    clean = run("lesson", "waiting lines").stdout
    write(saved, "set/queues/lesson.md")
    assert run("add", folder).exit_code == 0
    assert run("lesson", "waiting lines").stdout == clean != ""


def test_plain_markdown_is_a_lesson(run, write, folder):
    write("# On queues\n\nThey grow.\n\n```\n## code\n```\n", "set/queues/lesson.md")
    run("add", folder)
    assert run("lesson", "queues").stdout == "On queues (queues)\n\nThey grow.\n\n  ## code\n"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("needs: []", "neds: []", "Did you mean `needs`?"),
        ("needs: []", "needs: [nothing]", "no topic is called `nothing`"),
        ("needs: []", "core_for: [quants]", "Did you mean `quant`?"),
        ("{{rate * minutes / 60}}", "{{rat * minutes}}", "unknown name"),
        ("{{rate * minutes / 60}}", "{{rate / (minutes - 4)}}", "zero"),
        ("answer: inside / 3", "answer: insid / 3", "insid"),
        ("unit: minutes", "known: [{params: {inside: 6}, answer: 5}]", "not 5"),
        ("unit: minutes", "unit: a: b", "colon"),
    ],
)
def test_a_fault_is_traced_to_its_line_and_stops_the_set(
    run, run_json, write, folder, old, new, cause
):
    text = LESSON.replace(old, new)
    lesson = write(text, "set/queues/lesson.md")
    [report] = [each for each in run_json("verify", folder) if each["id"] == str(lesson)]
    [fault] = report["faults"]
    assert cause in fault["message"] + fault["remedy"]
    assert new in text.splitlines()[fault["line"] - 1]
    assert run("add", folder).exit_code == 1
    assert run_json("lesson") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---\ntitle: Queues\n\nText.\n", "never closed"),
        ("---\n- a\n---\nText.\n", "keys and values"),
        ("Text.\n## Quick questions\nWhat is it?\n", "YAML list"),
        ("Text.\n## Quick questions\n- question: Why?\n  points: [So.]\n", "can be marked"),
        ("word " * 20_000, "at most 50,000"),
        ("é".encode("cp1252"), "not UTF-8"),
    ],
    ids=range(6),
)
def test_a_broken_lesson_is_left_out_and_the_rest_still_works(run, write, home, text, cause):
    write(PROBLEM, home / "sets/mine/problems.yaml")
    write(text, home / "sets/mine/queues/lesson.md")
    result = run("list")
    assert "mine/shop" in result.stdout
    assert cause in result.stderr


def test_circular_prerequisites_are_named_and_do_no_harm(run, write, home):
    write("---\nneeds: [b]\n---\nText.", home / "sets/mine/a/lesson.md")
    write("---\nneeds: [a]\n---\nText.", home / "sets/mine/b/lesson.md")
    result = run("lesson", "--json")
    assert re.search("(a needs b needs a|b needs a needs b)", result.stderr)
    assert result.stdout.count('"name"') == 2
    assert run("verify").exit_code == 1
