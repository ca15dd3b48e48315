"""What `add` does with any format: its account, its ids, folders and limits."""

from random import Random

import pytest

from quizapp.bank.files.importers import formats

CARDS = "What is a mode?\tThe commonest\nWhat is a range?\tTop less bottom\nA six?\t1/6\nWhy?\t\n"


def test_the_account_is_a_few_lines_and_the_set_verifies(run, write, small_bank):
    rows = CARDS + "".join(f'Shape {n}? <img src="{n}.png">\tRound\n' for n in range(200))
    result = run("add", write(rows, "My Cards.tsv"))
    assert result.exit_code == 0
    assert "`my-cards`, with 3 problems and 1 draft" in result.stdout
    assert "200 because it needs a picture (lines 5, 6, 7, …)" in result.stdout
    assert len(result.stdout.splitlines()) < 7
    assert run("verify").exit_code == 0


def test_a_dry_run_says_the_same_and_installs_nothing(add, home):
    tried = add("a.tsv", CARDS, "--dry-run")
    assert not (home / "sets").exists()
    assert tried.report == add("a.tsv", CARDS).report
    assert (tried.report["set"], tried.report["added"], tried.report["drafts"]) == ("a", 3, 1)


def test_ids_outlast_reordering_and_editing(add):
    before = add("a.tsv", CARDS + "mean\tA centre\nmean\tUnkind\n")
    edited = "mean\tUnkind\nWhy?\tSo\nNew?\t1/6\nA six?\t1/6\nWhat is the mode?\tThe commonest\n"
    after = add("a.tsv", edited + "What is a range?\tThe spread\n")
    for question in ("mean", "Why?", "A six?", "What is a range?"):
        assert after.ids[question] == before.ids[question]
    assert after.ids["What is the mode?"] == before.ids["What is a mode?"]
    assert after.ids["New?"] not in before.ids.values()
    assert len(after.report["sets"][0]["dropped"]) == 1


def test_history_follows_an_edit(add, run, run_json):
    id = add("a.tsv", CARDS).ids["A six?"]
    run("practice", "--problem", id, "--plain", typed="1/2\n")
    assert add("a.tsv", CARDS.replace("A six?", "A six, then?")).ids["A six, then?"] == id
    assert run_json("stats")["answers"] == 1


def test_ids_do_not_depend_on_order_or_on_the_machine(add, run):
    rows = ["mean\tA centre\n", "mean\tUnkind\n", "Why?\tSo\n"]
    first = add("a.tsv", "".join(rows))
    run("remove", "a")
    second = add("a.tsv", "".join(reversed(rows)))
    assert [each.id for each in first.entries] == [each.id for each in reversed(second.entries)]


def test_an_edit_to_the_installed_set_is_not_overwritten(add, home):
    add("a.tsv", CARDS)
    [file] = (home / "sets/a").glob("*.yaml")
    file.write_text(file.read_text().replace("The commonest", "The peak"))
    again = add("a.tsv", CARDS)
    assert ("--replace" in again.error, again.pairs[0][1]) == (True, "The peak")


def test_a_name_can_be_chosen_and_is_remembered(add):
    assert "--set" in add("core.tsv", CARDS).error
    assert add("core.tsv", CARDS, "--set", "Basics").report["set"] == "basics"
    assert add("core.tsv", CARDS).report["set"] == "basics"
    assert "cannot be a name" in add("core.tsv", CARDS, "--set", "../up").error


def test_a_folder_of_mixed_files(add, write, tmp_path):
    write("Q: One?\nA: Yes\n", "Notes/a.md")
    write("Two?,No\n", "Notes/more/b.csv")
    write("Q: Hidden?\nA: Yes\n", "Notes/.obsidian/c.md")
    write("set: notes\nproblems:\n  - {id: six, question: Six?, answer: 1/6}\n", "Notes/own.yaml")
    write("## Why use this set?\nIt is good.\n", "Notes/README.md")
    write(b"PK\3\4\0", "Notes/sheet.xlsx")
    added = add(tmp_path / "Notes")
    assert sorted(added.pairs) == [("One?", "Yes"), ("Six?", "1/6"), ("Two?", "No")]
    assert {entry.source for entry in added.entries} == {"a.md", "more/b.csv", None}
    assert [each["file"] for each in added.report["skipped"]] == ["sheet.xlsx"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xlsx", b"PK\3\4\0", "Save it as CSV"),
        ("a.png", b"\x89PNG\0\0", "not in a format"),
        ("a.csv", b"", "no questions"),
        ("a.csv", "1,2\n3,4\n", "only numbers"),
        ("a.json", '[{"q": "x" "a"', "line 1"),
        ("a.json", "[" * 5000 + "]" * 5000, "nested"),
        ("a.yaml", "- &a [*a]", "nested"),
        ("a.jsonl", '{"event": "answer", "at": "2027"}', "quizapp import"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_cannot_be_used_is_told_why(add, home, name, content, cause):
    assert cause in add(name, content).error
    assert not (home / "sets").exists()


def test_too_many_questions_are_refused(add, monkeypatch):
    monkeypatch.setattr(formats, "MAX_ITEMS", 3)
    assert "limit of 3 questions" in add("a.tsv", CARDS).error


@pytest.mark.parametrize("key", ["answer: 1/", "anwser: 1/6", "answer: n\n  params: {m: 1}"])
def test_a_faulty_problem_set_is_not_taken_for_cards(add, key):
    added = add("a.yaml", f"- id: six\n  question: Six?\n  {key}\n")
    assert (added.entries, bool(added.report["faults"])) == ([], True)


@pytest.mark.parametrize("suffix", ["md", "csv", "txt", "gift", "json", "yaml"])
def test_no_text_crashes_or_writes_a_faulty_set(add, suffix):
    pieces = ["\n", "\n", "\n\n", "Q: ", "A: ", "C: ", "::", "?", "# ", "**", "{", "}", "{{c1::"]
    pieces += ["=", "~", "#", ",", "\t", '"', "'", "- ", "question: ", "[", "]", "$", "\\", "`"]
    pieces += ["```", "<b>", "</b>", "<li>", "|", "word", "1", "\x85", "\xa0", "==", "A. ", " "]
    random = Random(suffix)
    for number in range(25):
        text = "".join(random.choices(pieces, k=random.randint(1, 80)))
        added = add(f"{number}.{suffix}", text.encode())
        assert added.error or added.entries
