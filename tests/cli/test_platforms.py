"""Closed streams, and what differs on Windows and macOS."""

import ntpath
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from quizapp.cli import launch
from quizapp.cli.main import main
from quizapp.progress.events import Answer
from tests.progress.samples import answer, save, stored
from tests.terminal import QUIZAPP


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("command", "status"),
    [("<&-", 2), ("reset <&-", 1), ("practice --plain <&-", 0), ("flags >&- 2>&-", 0)],
)
def test_a_closed_stream_is_like_an_empty_one(home, command, status):
    save(home, event := answer())
    result = subprocess.run(
        ["sh", "-c", f'"$@" {command}', "sh", *QUIZAPP],
        env=os.environ | {"QUIZAPP_HOME": str(home)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)
    assert [each for each in stored(home) if isinstance(each, Answer)] == [event]


def test_on_windows_a_tilde_is_expanded_in_a_path_but_not_in_an_answer(
    tmp_path, home, small_bank, monkeypatch, capsys
):
    def quizapp(*arguments):
        monkeypatch.setattr(sys, "argv", ["quizapp", *arguments])
        with pytest.raises(SystemExit):
            main()
        return capsys.readouterr().out

    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("USERNAME", tmp_path.name)
    monkeypatch.setenv("QUIZAPP_HOME", str(home))
    assert "Correct" in quizapp("check", "losing-bet", "~-0.5")
    quizapp("export", "~/log.jsonl")
    assert (tmp_path / "log.jsonl").exists()


@pytest.mark.parametrize("used", [(), ("library",), ("xdg",), ("library", "xdg")])
def test_on_macos_history_is_found_in_either_folder(tmp_path, write, monkeypatch, used):
    folders = {
        "library": tmp_path / "Library/Application Support/quizapp",
        "xdg": tmp_path / "xdg/quizapp",
    }
    for name in used:
        save(folders[name], answer(id=name))
        write("[]", folders[name] / f"sets/{name}/a.yaml")
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.delenv("QUIZAPP_HOME", raising=False)
    for _ in range(2):
        folder = launch.data_folder()
        assert folder == folders["xdg" if used == ("xdg",) else "library"]
        assert {event.id for event in stored(folder)} == set(used)
        assert {path.name for path in folder.glob("sets/*")} == set(used)
    assert len(list(tmp_path.glob("xdg/quizapp-merged-*/progress.db"))) == (len(used) == 2)
