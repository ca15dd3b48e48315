"""Where problem files live."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from quizapp.bank.faults import BankError

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel holds the problems inside the package; a checkout keeps them beside it.
BUILT_IN = (_PACKAGE if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent) / "problems"
PLAYBOOK = BUILT_IN / "playbook"
REFERENCE = BUILT_IN / "reference"

SUFFIXES = (".yaml", ".yml")
LESSON = "lesson.md"
MAX_BYTES = 32_000_000


def sets_folder(data_folder: Path) -> Path:
    return data_folder / "sets"


def is_lesson(file: Path | str) -> bool:
    return os.path.basename(file).lower() == LESSON  # noqa: PTH119


def bank_files(path: Path) -> list[Path]:
    """A file itself, or the YAML files and lessons in and below a folder, except hidden ones."""
    if not path.is_dir():
        return [path] if path.exists() else []
    return list(map(Path, _files_below(path)))


def _files_below(folder: Path | str) -> list[str]:
    """As strings, since making a Path of each would be most of the cost at every launch."""
    files, inner = [], []
    with suppress(OSError), os.scandir(folder) as listing:
        for each in listing:
            name = each.name.lower()
            if name.startswith("."):
                continue
            if each.is_dir(follow_symlinks=False):
                inner.append(each.path)
            elif (name.endswith(SUFFIXES) or name == LESSON) and _is_file(each):
                files.append(each.path)
    return sorted(files) + [file for each in sorted(inner) for file in _files_below(each)]


def _is_file(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_file()
    except OSError:  # a link that leads round in a circle
        return False


def problem_files(path: Path) -> list[Path]:
    return [file for file in bank_files(path) if not is_lesson(file)]


def lesson_files(path: Path) -> list[Path]:
    return list(filter(is_lesson, bank_files(path)))


def required_files(path: Path) -> list[Path]:
    if files := bank_files(path):
        return files
    cause = "holds no .yaml or .yml file" if path.is_dir() else "does not exist"
    raise BankError(f"{path} {cause}.")


def installed_files(data_folder: Path) -> Iterator[str]:
    yield from built_in_files()
    yield from _files_below(sets_folder(data_folder))


def built_in_files() -> list[str]:
    return _files_below(BUILT_IN)


def built_in_lessons() -> list[Path]:
    return lesson_files(BUILT_IN)


def is_built_in(file: str) -> bool:
    # Resolving each of the bank's own paths would double the time that the catalog takes to load.
    is_plainly_inside = file.startswith(f"{BUILT_IN}{os.sep}") and ".." not in file
    return is_plainly_inside or Path(file).resolve().is_relative_to(BUILT_IN)
