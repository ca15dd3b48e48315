import csv
import errno
import os
import sys

import pytest

from quizapp.progress.events import Undo
from tests.progress.samples import START, answer, one_of_each, save, stored


def rows(file):
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def test_csv_has_the_answers_that_stand(tmp_path, home, run):
    kept, typo = answer(), answer()
    save(home, kept, typo, Undo(at=START, target=typo.id))
    assert "Wrote 1 answer to" in run("export", tmp_path / "out.CSV").output
    (row,) = rows(tmp_path / "out.CSV")
    expected = {
        "time": "2027-01-04 18:30:00",
        "utc_offset_hours": "5.5",
        "patterns": "complement, symmetry",
        "params": "faces=6, rolls=4",
        "family": "",
        "question": kept.question,
        "seconds": "41.5",
    }
    assert {name: row[name] for name in expected} == expected
    assert row["id"].endswith(kept.id)


@pytest.mark.parametrize(
    "text", ["1/6", "=1+1", "-1/2", "+1", "@x", "\t=1", " 1/6", "5%", "'x", "½", "TRUE", "Mar-1"]
)
def test_csv_guards_text_that_a_spreadsheet_would_convert(tmp_path, home, run, text):
    save(home, answer(typed=text, title=text, patterns=(text,), topic="Martingales, “é”"))
    run("export", tmp_path / "out.csv")
    (row,) = rows(tmp_path / "out.csv")
    assert row["typed"] == row["title"] == row["patterns"] == f"'{text}"
    assert row["topic"] == "Martingales, “é”"


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_only_an_earlier_export_of_this_log_is_replaced_unasked(tmp_path, home, run, name):
    file = tmp_path / name
    for count in (1, 2):
        save(home, answer())
        assert f"Wrote {count} " in run("export", file).output
    ours = file.read_bytes()

    save(tmp_path / "laptop", answer())
    run("export", file, "--force", on=tmp_path / "laptop")
    for other in (file.read_bytes(), b"my notes"):
        file.write_bytes(other)
        result = run("export", file)
        assert (result.exit_code, "--force" in result.stderr) == (1, True)
        assert file.read_bytes() == other
    run("export", file, typed="y\n")
    assert file.read_bytes() == ours


def test_an_export_never_lands_on_the_database(tmp_path, home, run):
    database = save(home, *one_of_each())
    assert run("export", database, "--force").exit_code == 2
    if sys.platform != "win32":
        (tmp_path / "link.jsonl").symlink_to(database)
        assert run("export", tmp_path / "link.jsonl", "--force").exit_code == 2
    assert stored(home) == one_of_each()


def test_a_failed_export_leaves_the_earlier_one(tmp_path, home, run, monkeypatch):
    file = tmp_path / "out" / "log.jsonl"
    save(home, answer())
    assert "Could not write" in run("export", file).stderr
    file.parent.mkdir()
    run("export", file)
    earlier = file.read_bytes()
    save(home, answer())

    def no_room(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_room)
    assert "the disk is full" in run("export", file).stderr
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == earlier
