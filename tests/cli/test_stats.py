import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from quizapp.progress.log import Log
from quizapp.study.clock import local_now
from tests.study.answers import record_a_fortnight

pytestmark = pytest.mark.usefixtures("small_bank")


@pytest.fixture
def practised(home):
    with Log(home) as log:
        record_a_fortnight(log, local_now())


def test_a_newcomer_is_not_judged(run, run_json):
    assert "No answers yet" in run("stats").stdout
    stats = run_json("stats")
    assert (stats["answers"], stats["due"], stats["weakest"]) == (0, 0, [])
    assert (len(stats["patterns"]), len(stats["archetypes"])) == (7, 4)
    assert not any(each["enough_evidence"] for each in stats["patterns"])


def test_json_ranks_the_weakest_first_and_counts_removed_problems(practised, run_json):
    stats = run_json("stats")
    assert (stats["answers"], stats["due"], stats["streak"]) == (29, 1, 14)
    for group in ("patterns", "archetypes", "topics"):
        skills = [each["skill"] for each in stats[group]]
        assert skills == sorted(skills)
        assert all(0 < each["low"] < each["skill"] < each["high"] < 1 for each in stats[group])
    worst, *_, best = stats["patterns"]
    assert (worst["name"], worst["answers"], worst["pace"]) == ("complement", 15, None)
    assert (best["name"], best["answers"], best["pace"]) == ("linearity", 14, 0.5)
    assert worst["trend"] < 0 < best["trend"]
    assert (stats["topics"][0]["name"], stats["topics"][-1]["name"]) == ("dice", "hats")
    assert stats["mistakes"] == [{"name": "added-chances", "times": 15}]
    assert sum(stats["activity"].values()) == 29
    assert list(stats["load"].values()) == [1, 0, 0, 0, 0, 0, 0]


def test_the_text_says_the_same_in_eighty_columns(practised, run):
    text = run("stats").stdout
    assert max(map(len, text.splitlines())) <= 80
    words = " ".join(text.split())
    assert "Probably weak: complement (pattern, 19%)." in words
    assert "martingale too few answers 0" in words
    assert "15× added-chances" in words
    assert "complement taken for bayes" in words


def test_the_sheet_holds_mistakes_and_headlines_as_text(practised, run, tmp_path):
    file = tmp_path / "night.md"
    for _ in range(2):
        assert run("stats", "--sheet", file).exit_code == 0
    html = MarkdownIt().render(file.read_text(encoding="utf-8"))
    assert "<strong>added-chances</strong> (15 times)" in html
    assert "That adds chances of events that overlap." in html
    title = "One &lt;b&gt;six&lt;/b&gt; [x](y) *"
    assert html.count(f"<strong>{title}</strong> (complement): 1 − (5/6)⁴") == 10
    assert html.count("<p>You roll a fair die 4 times. What is the chance") == 10


def test_the_sheet_never_replaces_another_file(run, run_json, write, tmp_path):
    notes = write("My notes", "notes.md")
    assert "something other than a sheet" in run_json("stats", "--sheet", notes)["error"]
    assert notes.read_text() == "My notes"
    result = run("stats", "--sheet", tmp_path / "no" / "folder.md")
    assert (result.exit_code, "could not be written" in result.stderr) == (1, True)


def test_the_figures_need_nothing_heavy():
    code = "import sys, quizapp.study.stats, quizapp.study.coach.coach, quizapp.views.charts as _;"
    code += "print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "quizapp.study.skill.mastery" in loaded
    assert {"numpy", "fsrs", "textual", "rich", "pydantic"}.isdisjoint(loaded)


def test_notes_added_to_a_sheet_are_never_lost(practised, run, home, tmp_path):
    file = tmp_path / "night.md"
    run("stats", "--sheet", file)
    first = file.read_text(encoding="utf-8")
    file.write_text(first + "My note\n", encoding="utf-8-sig", newline="\r\n")
    run("reset", "--yes")
    assert run("stats", "--sheet", file).exit_code == 0
    second = file.read_text(encoding="utf-8")
    assert ("added-chances" in second, second.endswith("-->\nMy note\n")) == (False, True)

    for edited in (first.replace("15 times", "15 times!"), first.partition("<!--")[0] + "A note"):
        file.write_text(edited, encoding="utf-8")
        assert "may hold edits" in run("stats", "--sheet", file).stderr
        assert file.read_text(encoding="utf-8") == edited
