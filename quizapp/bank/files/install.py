"""The installed sets: copy one in, replace it or take it out. No file is ever deleted."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.locations import SUFFIXES, problem_files, sets_folder
from quizapp.bank.tags import BUILT_IN_SET, as_name_key
from quizapp.text.english import did_you_mean

_RECEIPT = ".source.json"


class Receipt(NamedTuple):
    """Where a set came from, and what it held when it was copied."""

    source: str
    originals: list[str]
    digests: dict[str, str]


class Installed(NamedTuple):
    folder: Path
    changed: bool
    kept: Path | None  # where the version that it replaced now is


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._folder = sets_folder(data_folder)

    def install(self, name: str, source: Path, files: list[Path], *, replace: bool) -> Installed:
        """`files` are the set's verified files, found at or below `source`."""
        if name == BUILT_IN_SET:
            raise BankError(f"`{name}` is the built-in set. Name yours with `set: my-set`.")
        home = self._folder / name
        with _explained(f"install `{name}`"):
            contents = {_name_within(file, source): file.read_bytes() for file in files}
            digests = {inner: sha256(content).hexdigest() for inner, content in contents.items()}
            originals = [str(file.resolve()) for file in files]
            receipt = Receipt(str(source.resolve()), originals, digests)
            present = self._files_of(name)
            if source.resolve().is_relative_to(self._folder.resolve()):
                return Installed(source, False, None)
            if present and not replace:
                self._check_may_update(name, present, receipt)
            if _digests(present, home) == digests and _receipt_in(home) == receipt:
                return Installed(home, False, None)

            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".", dir=self._folder) as scratch:
                draft = Path(scratch, name)
                for inner, content in contents.items():
                    (draft / inner).parent.mkdir(parents=True, exist_ok=True)
                    (draft / inner).write_bytes(content)
                (draft / _RECEIPT).write_text(json.dumps(receipt._asdict()), encoding="utf-8")
                kept = self._retire(name, present) if present or home.exists() else None
                draft.rename(home)
        return Installed(home, True, kept)

    def remove(self, wanted: str) -> tuple[str, Path]:
        """The set's name, and where its files are now kept."""
        name = as_name_key(wanted)
        if name == BUILT_IN_SET:
            raise BankError(f"`{name}` is built in. The app's Library can switch it off.")
        names = self.names()
        if name not in names:
            hint = did_you_mean(name, names) or f"Installed: {', '.join(sorted(names)) or 'none'}."
            raise BankError(f"no set is called `{wanted}`. {hint}")
        with _explained(f"remove `{name}`"):
            return name, self._retire(name, self._files_of(name))

    def names(self) -> set[str]:
        """Folders count too, since a set whose files are broken has no problems to name it."""
        folders = {path.name for path in self._folder.glob("[!.]*") if path.is_dir()}
        entries = Catalog.installed(self._data_folder).entries.values()
        return (folders | {entry.set for entry in entries}) - {BUILT_IN_SET}

    def _files_of(self, name: str) -> list[Path]:
        """Those in its folder, and any that were put beside it by hand."""
        entries = Catalog.installed(self._data_folder).entries.values()
        declared = {Path(entry.file) for entry in entries if entry.set == name}
        return sorted(declared.union(problem_files(self._folder / name)))

    def _check_may_update(self, name: str, present: list[Path], new: Receipt) -> None:
        home = self._folder / name
        old = _receipt_in(home)
        remedy = "--replace replaces it and keeps the old files."
        if not old or (old.source != new.source and not set(old.originals) <= set(new.originals)):
            origin = f"from {old.source}" if old else f"in {present[0].parent}"
            raise BankError(
                f"a set called `{name}` is already installed, {origin}. "
                f"Give this one another name with `set:`, or {remedy}"
            )
        if _digests(present, home) not in (old.digests, new.digests):
            raise BankError(f"the copy of `{name}` in {home} has been edited since. {remedy}")

    def _retire(self, name: str, files: list[Path]) -> Path:
        attic = self._data_folder / "removed"
        attic.mkdir(exist_ok=True)
        stamp = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
        kept = Path(tempfile.mkdtemp(prefix=f"{stamp}-", dir=attic))
        home = self._folder / name
        if home.exists():
            shutil.move(home, kept / name)
        for stray in (file for file in files if file.exists()):
            (kept / stray.relative_to(self._folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(stray, kept / stray.relative_to(self._folder))
        return kept


def _name_within(file: Path, source: Path) -> str:
    """The copy keeps the file's stem, which may be what names its set."""
    if file != source:
        return file.relative_to(source).as_posix()
    suffix = file.suffix if file.suffix.lower() in SUFFIXES else SUFFIXES[0]
    return (file.stem.lstrip(".") or "my-set") + suffix


def _digests(files: list[Path], home: Path) -> dict[str, str]:
    return {
        (file.relative_to(home) if file.is_relative_to(home) else file).as_posix(): sha256(
            file.read_bytes()
        ).hexdigest()
        for file in files
    }


def _receipt_in(home: Path) -> Receipt | None:
    try:
        return Receipt(**json.loads((home / _RECEIPT).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


@contextmanager
def _explained(action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BankError(f"could not {action}: {error.strerror}: {error.filename}") from None
