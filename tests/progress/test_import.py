import json
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta, timezone

import pytest
from msgspec.structs import replace

from quizapp.progress import exchange
from quizapp.progress.events import Undo
from quizapp.progress.records import RecordError, checked, to_event, to_record
from tests.progress.samples import FIXTURES, START, answer, one_of_each, save, stored


def jsonl(events):
    return exchange.to_jsonl(map(to_record, events))


def line(**changes):
    return json.dumps(to_record(answer()) | changes).encode()


def test_merging_in_any_order_and_repeatedly_gives_one_history(tmp_path, run):
    rng = random.Random(3)

    def at():
        zone = timezone(timedelta(hours=rng.randint(-8, 9)))
        return (START + timedelta(hours=rng.randrange(5))).astimezone(zone)

    shared = [answer(at=at()) for _ in range(5)]
    own = {
        name: [*(answer(at=at()) for _ in range(15)), Undo(at=at(), target=shared[0].id)]
        for name in "ab"
    }
    for name, events in own.items():
        save(tmp_path / name, *shared, *events)
        run("export", tmp_path / f"{name}.jsonl", on=tmp_path / name)
    exports = set()
    for machine, sources in {"a": "b", "b": "aa", "c": "ab", "d": "bab"}.items():
        for source in sources:
            run("import", tmp_path / f"{source}.jsonl", on=tmp_path / machine)
        run("export", tmp_path / f"{machine}-merged.jsonl", on=tmp_path / machine)
        exports.add((tmp_path / f"{machine}-merged.jsonl").read_bytes())
    everything = sorted(shared + own["a"] + own["b"], key=lambda event: (event.at, event.id))
    assert exports == {jsonl(everything)}


def test_import_says_what_was_new(home, run):
    save(home, *one_of_each()[1:])
    result = run("import", FIXTURES / "format-1.db")
    assert result.output == f"Imported 1 new event; {len(one_of_each()) - 1} already here.\n"


def test_an_empty_file_is_pointed_out(tmp_path, run):
    (tmp_path / "in.jsonl").touch()
    assert "holds no events" in run("import", tmp_path / "in.jsonl").output


def test_a_database_left_in_the_middle_of_a_save_gives_what_was_saved(tmp_path, home, run):
    path = save(tmp_path / "laptop", *one_of_each())
    with closing(sqlite3.connect(path)) as connection:
        # A small cache makes SQLite write to the file before the commit.
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("INSERT INTO events VALUES (99, '', 'x', '', '', ?, 0)", ["x" * 10**6])
        crashed = shutil.copytree(path.parent, tmp_path / "crashed")
    assert (crashed / "progress.db").stat().st_size > path.stat().st_size
    assert run("import", crashed / "progress.db").exit_code == 0
    assert stored(home) == one_of_each()


RESAVED = {
    "as written": lambda data: data,
    "BOM": lambda data: b"\xef\xbb\xbf" + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \t\n"),
    "no last newline": bytes.rstrip,
    "two files joined": lambda data: (b"\xef\xbb\xbf" + data) * 2,
    "whole floats": lambda data: data.replace(b"90.0", b"90").replace(b'y": 2,', b'y": 2.0,'),
    "sorted and unescaped": lambda data: "\n".join(
        json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False)
        for text in data.splitlines()
    ).encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_saved_again_imports_the_same(tmp_path, home, run, how):
    events = [*one_of_each(), answer(typed="not\u2028a\x85line break")]
    file = tmp_path / "in.jsonl"
    file.write_bytes(RESAVED[how](jsonl(events)))
    assert run("import", file).output == f"Imported {len(events)} new events.\n"
    assert jsonl(stored(home)) == jsonl(events)


BAD_LINES = [
    (line()[:200], "not one whole event in JSON"),
    (b"[1, 2]", "not a JSON object"),
    (b"[" * 100_000, "too deep"),
    (b"9" * 5000, "too long"),
    ('{"note": "é"}'.encode("cp1252"), "not UTF-8"),
    (line()[:-1] + b', "rating": 4}', "'rating' is given twice"),
    (line(event=["answer"]), '"event" must be'),
    (line(event="wager", at="soon"), '"at" must be'),
    (line(event="wager", stake=float("inf")), '"stake" must be finite'),
    (line(colour=json.loads("[" * 30 + "]" * 30)), '"colour" must be nested at most'),
    (line().replace(b'"hints": 1, ', b""), '"hints" is missing'),
    (line(id="x").replace(b'"id": "x", ', b""), '"id" is missing'),
    (line(id=""), '"id" must be'),
    (line(rating=0), '"rating" must be a whole number from 1 to 4, not 0'),
    (line(rating=5), '"rating" must be'),
    (line(rating=True), '"rating" must be'),
    (line(rating=2.5), '"rating" must be'),
    (line(difficulty=6), '"difficulty" must be a whole number from 1 to 5'),
    (line(difficulty=None), '"difficulty" must be'),
    (line(hints=-1), '"hints" must be'),
    (line(par_seconds=0), '"par_seconds" must be'),
    *((line(seconds=bad), '"seconds" must be') for bad in (-1, 1e999, float("nan"), 10**400, "5")),
    (line(verdict="right"), "one of correct, close, wrong, gave-up"),
    (line(at="2027-01-04T18:30:00"), "UTC offset"),
    (line(at="0001-01-01T00:00:00+14:00"), "in the years"),
    (line(at="9999-12-31T23:59:59-12:00"), "in the years"),
    (line(at="04/01/2027"), '"at" must be a time such as'),
    (line(typed="\ud800"), "lone surrogates"),
    (line(params={"\udfff": "1"}), "lone surrogates"),
    (line(params={"n": 1}), '"params" must be an object in which each entry is text'),
    (line(patterns="bayes"), '"patterns" must be a list'),
    (line(id="sample-0", typed="5/6"), "your log has a different event with the id sample-0"),
    (line(id="first", typed="5/6"), "line 1 has a different event with the id first"),
]


@pytest.mark.parametrize(("bad", "cause"), BAD_LINES, ids=[cause for _, cause in BAD_LINES])
def test_a_bad_line_is_named_and_nothing_changes(tmp_path, home, run, bad, cause):
    database = save(home, *one_of_each())
    before = database.read_bytes()
    file = tmp_path / "in.jsonl"
    file.write_bytes(b"\n".join([line(id="first"), b"", bad, line()]))
    result = run("import", file)
    assert result.exit_code == 1
    assert "in.jsonl, line 3: " in result.stderr
    assert cause in result.stderr
    assert database.read_bytes() == before


def test_files_that_are_not_logs(tmp_path, home, run, monkeypatch):
    monkeypatch.setattr(exchange, "MAX_MEGABYTES", 1)
    (tmp_path / "big.jsonl").write_bytes(b"\n" * 1_000_001)
    (tmp_path / "answers.csv").write_text("time,problem")
    (tmp_path / "empty.db").touch()
    causes = {
        "big.jsonl": "limit of 1 MB",
        "answers.csv": "Only a .jsonl export",
        "empty.db": "it is empty",
        "absent.jsonl": "no file",
        ".": "no file",
    }
    for name, cause in causes.items():
        result = run("import", tmp_path / name)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert not home.exists()


def test_any_value_in_any_field_is_refused_or_survives_the_log(home):
    values = [None, True, 0, 3, -1, 2.5, 1e308, 2**70, "", "x", "\ud800", "\0", "2027-01-31"]
    values += ["2027-01-31T00:00Z", [], ["x"], [[]], {}, {"x": "y"}, {"x": None}]
    accepted = []
    for record in map(to_record, one_of_each()):
        for name in list(record)[1:]:
            for value in values:
                try:
                    event = to_event(checked(record | {name: value}))
                except RecordError:
                    continue
                accepted.append(replace(event, id=str(len(accepted))))
    assert len(accepted) > 100
    save(home, *accepted)
    assert stored(home) == accepted
