"""The caches and the index of the built-in bank save parsing, and never give a stale key."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import quizapp
from quizapp.bank import digesting, parsing
from quizapp.bank.catalog import Catalog
from quizapp.bank.digest import Digest
from quizapp.bank.files import locations

SET = "- {id: six, question: 'A six?', answer: 1/6}\n"


@pytest.fixture
def bank(tmp_path, monkeypatch, small_bank):
    """A built-in bank that was indexed in one place and installed in another."""
    index = tmp_path / "index"
    monkeypatch.setattr(digesting, "INDEX", index)
    digesting.write_index(index)
    installed = shutil.copytree(locations.BUILT_IN, tmp_path / "installed")
    monkeypatch.setattr(locations, "BUILT_IN", installed)
    return installed


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that are parsed from now on."""
    names, parse = [], Digest.parsed
    monkeypatch.setattr(Digest, "parsed", lambda p, c: names.append(p.name) or parse(p, c))
    return names


def contents(catalog):
    problems = [
        (e, catalog.spec(id), catalog.problem_words(id)) for id, e in catalog.entries.items()
    ]
    lessons = [catalog.lesson(name).source.sections for name in catalog.topics]
    return problems, lessons, catalog.topics, catalog.tables, catalog.faults


def test_the_index_gives_what_parsing_does_without_parsing(bank, home, parsed):
    indexed = contents(Catalog.installed(home))
    assert (bool(indexed[0]), parsed) == (True, [])
    digesting.INDEX.unlink()
    assert contents(Catalog(locations.built_in_files())) == indexed
    assert len(parsed) == len(locations.built_in_files())


def test_only_a_built_in_file_edited_since_the_build_is_parsed(bank, home, parsed):
    file = locations.problem_files(bank)[0]
    file.write_text(f"set: core\nproblems:\n{SET}")
    assert Catalog.installed(home).spec("core/six")["answer"] == "1/6"
    assert parsed == [file.name]


def test_an_edit_is_seen_though_it_keeps_the_size_and_time(bank, home, write, parsed, monkeypatch):
    monkeypatch.setattr(digesting, "SETTLING_SECONDS", 0)
    file = write(SET, "home/sets/mine.yaml")
    for _ in range(2):
        assert Catalog.installed(home).spec("mine/six")["answer"] == "1/6"
    assert parsed == ["mine.yaml"]
    before = file.stat()
    time.sleep(0.02)  # a tick of the disk's clock
    file.write_text(SET.replace("1/6", "1/7"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Catalog.installed(home).spec("mine/six")["answer"] == "1/7"


@pytest.mark.parametrize(
    ("changed_ns", "now"), [(10**12 + 1, 1001), (10**12, 9000)], ids=["within one tick", "on FAT"]
)
def test_an_edit_that_leaves_no_trace_is_seen(bank, home, write, monkeypatch, changed_ns, now):
    file, stat = write(SET, "home/sets/mine.yaml"), os.stat
    status = os.stat_result(file.stat(), {"st_ctime": 1000.0, "st_ctime_ns": changed_ns})
    monkeypatch.setattr(os, "stat", lambda p, **how: status if p == str(file) else stat(p, **how))
    monkeypatch.setattr(time, "time", lambda: now)
    Catalog.installed(home)
    file.write_text(SET.replace("1/6", "1/7"))
    assert Catalog.installed(home).spec("mine/six")["answer"] == "1/7"


def test_a_damaged_cache_or_index_is_passed_over(bank, home):
    sound = contents(Catalog.installed(home))
    for file in (home / "cache" / "bank", digesting.INDEX):
        assert b"core/any-six" in file.read_bytes()
        file.write_bytes(file.read_bytes().replace(b"core/any-six", b"core/any-sax"))
    assert contents(Catalog.installed(home)) == sound


def test_an_empty_cache_is_passed_over(bank, home):
    sound = contents(Catalog.installed(home))
    (home / "cache" / "bank").write_bytes(b"")
    assert contents(Catalog.installed(home)) == sound


def test_a_catalog_outlasts_its_cache_and_its_files(bank, home, write):
    write(SET, "home/sets/mine.yaml")
    Catalog.installed(home)
    running = Catalog.installed(home)
    cache = home / "cache" / "bank"
    with cache.open("rb+") as in_place:  # as when a folder is copied over this one
        in_place.write(bytes(cache.stat().st_size))
    write(SET.replace("1/6", "1/7"), "home/sets/mine.yaml")
    assert Catalog.installed(home).spec("mine/six")["answer"] == "1/7"
    shutil.rmtree(home)
    assert running.spec("mine/six")["answer"] == "1/6"


@pytest.mark.parametrize("python", [sys.executable, "no-such-program", "false"])
def test_other_processes_parse_what_this_one_would(bank, write, parsed, monkeypatch, python):
    digesting.INDEX.unlink()
    files = [*locations.built_in_files(), write("- {id: faulty, question: Q}")]
    alone = contents(Catalog(files))
    parsed.clear()
    monkeypatch.setattr(parsing, "BYTES_PER_PROCESS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    expected = 0 if python == sys.executable else len(files)
    monkeypatch.setattr(sys, "executable", python)
    assert contents(Catalog(files)) == alone
    assert len(parsed) == expected


def test_an_added_set_is_parsed_once(bank, run, write, home, parsed):
    run("add", write(SET))
    entry = Catalog.installed(home).entries["my-set/six"]
    assert (Path(entry.file), parsed) == (home / "sets/my-set/my-set.yaml", [])


def test_a_listing_counts_the_variants_again_after_an_edit(bank, run_json, write):
    for top in (6, 6, 7):
        write(
            f"- {{id: a, question: Q, answer: n, params: {{n: 1..{top}}}}}", "home/sets/mine.yaml"
        )
        assert [each["variants"] for each in run_json("list", "--set", "mine")] == [top]


def test_a_cache_outlasts_moving_the_code_but_not_changing_it(tmp_path):
    script = """
import pathlib
from quizapp.bank.cache import Cache
cache = Cache(pathlib.Path("../cache"))
print(cache.read())
cache.write("kept")
"""

    def read_by(folder):
        return subprocess.check_output(
            [sys.executable, "-c", script], cwd=folder, text=True
        ).strip()

    first, second = tmp_path / "first", tmp_path / "second"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(quizapp.__file__).parent, first / "quizapp", ignore=skipped)
    assert read_by(first) == "None"
    shutil.copytree(first, second, copy_function=shutil.copy)
    assert read_by(second) == "kept"
    with (second / "quizapp/bank/files/schema.py").open("a") as source:
        source.write("\n")
    assert read_by(second) == "None"
