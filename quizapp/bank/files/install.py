"""The installed sets: copy one in, replace it or take it out. No file is ever deleted."""

import json
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError
from quizapp.bank.files.authoring import FORM_SET
from quizapp.bank.files.locations import SUFFIXES, bank_files, is_lesson, sets_folder
from quizapp.bank.games.entry import TableEntry
from quizapp.bank.tags import BUILT_IN_SET, as_name_key
from quizapp.files import write_atomically
from quizapp.text.english import counted, did_you_mean, series

_RECEIPT = ".source.json"
_MOST_NAMED = 20  # problems, in one message


class Receipt(NamedTuple):
    """Where a set came from, and what it held when it was copied."""

    source: str
    originals: list[str]
    digests: dict[str, str]
    is_imported: bool = False


class Package(NamedTuple):
    """A verified set, ready to install."""

    name: str
    source: Path  # the file or folder that was added
    ids: Collection[str]
    copied: Sequence[Path]  # at or below `source`
    written: Mapping[str, bytes] = {}  # by an importer, under these names
    written_from: Sequence[Path] = ()


class Installed(NamedTuple):
    folder: Path
    changed: bool
    is_update: bool = False
    kept: Path | None = None  # where the version that it replaced now is
    dropped: tuple[str, ...] = ()  # the IDs that only that version had


class InstalledSets:
    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._folder = sets_folder(data_folder)

    def install(self, package: Package, *, replace: bool, dry_run: bool = False) -> Installed:
        name, source, ids, files, written, written_from = package
        if name == BUILT_IN_SET:
            raise BankError(
                f"`{name}` is the built-in set. Name yours with {_naming(bool(written))}."
            )
        if not written and source.resolve().is_relative_to(self._folder.resolve()):
            return Installed(source, changed=False)
        home = self._folder / name
        with _explained(f"install `{name}`"):
            contents = {_name_within(file, source): file.read_bytes() for file in files}
            contents |= written
            digests = {inner: sha256(content).hexdigest() for inner, content in contents.items()}
            originals = [str(file.resolve()) for file in (*files, *written_from)]
            receipt = Receipt(str(source.resolve()), originals, digests, bool(written))
            ids_by_file = self._files_of(name)
            staying = _files_from_form(ids_by_file, home, receipt, ids)
            replaced = [file for file in ids_by_file if file not in staying]
            dropped = tuple(id for file in replaced for id in ids_by_file[file] if id not in ids)
            if replaced and not replace:
                self._check_may_update(name, replaced, receipt, dropped)
            if _digests(replaced, home) == digests and _receipt_in(home) == receipt:
                return Installed(home, changed=False)
            if dry_run:
                return Installed(home, True, bool(replaced), dropped=dropped)

            contents |= {file.name: file.read_bytes() for file in staying}
            contents[_RECEIPT] = json.dumps(receipt._asdict()).encode()
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".", dir=self._folder) as scratch:
                draft = Path(scratch, name)
                for inner, content in contents.items():
                    (draft / inner).parent.mkdir(parents=True, exist_ok=True)
                    write_atomically(draft / inner, content)
                kept = self._move_out(name, replaced) if replaced or home.exists() else None
                draft.rename(home)
        return Installed(home, True, bool(replaced), kept if replaced else None, dropped)

    def imported_from(self, source: Path) -> str | None:
        """The set that this file or folder was last imported as."""
        for home in sorted(self._folder.glob("[!.]*")):
            receipt = _receipt_in(home)
            if receipt and receipt.is_imported and receipt.source == str(source.resolve()):
                return home.name
        return None

    def check_topics_are_free(self, name: str, topics: Iterable[str]) -> None:
        """Refuse a set's lesson on a topic whose lesson is another set's."""
        installed = Catalog.installed(self._data_folder).topics
        for topic in (installed[each] for each in topics if each in installed):
            if not Path(topic.file).is_relative_to(self._folder / name):
                raise BankError(
                    f"the topic `{topic.name}` already has a lesson, in {topic.file}. "
                    "Give this one another name with `topic:`."
                )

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
            return name, self._move_out(name, list(self._files_of(name)))

    def names(self) -> set[str]:
        """Folder names are included, since a set whose files are broken has no problems."""
        folders = {path.name for path in self._folder.glob("[!.]*") if path.is_dir()}
        return (folders | {entry.set for entry in self._entries()}) - {BUILT_IN_SET}

    def _entries(self) -> list[Entry | TableEntry]:
        catalog = Catalog.installed(self._data_folder)
        return [*catalog.entries.values(), *catalog.tables.values()]

    def _files_of(self, name: str) -> dict[Path, list[str]]:
        """The set's files, including any outside its folder, each with its problems' IDs."""
        files: dict[Path, list[str]] = {file: [] for file in bank_files(self._folder / name)}
        for entry in self._entries():
            if entry.set == name:
                files.setdefault(Path(entry.file), []).append(entry.id)
        return files

    def _check_may_update(
        self, name: str, present: list[Path], new: Receipt, dropped: tuple[str, ...]
    ) -> None:
        home = self._folder / name
        old = _receipt_in(home)
        remedy = "--replace replaces it and keeps the old files."
        if dropped:
            remedy += f" That would uninstall {listed_ids(dropped)}."
        if not old or (old.source != new.source and not set(old.originals) <= set(new.originals)):
            origin = f"from {old.source}" if old else f"in {present[0].parent}"
            raise BankError(
                f"a set called `{name}` is already installed, {origin}. "
                f"Give this one another name with {_naming(new.is_imported)}, or {remedy}"
            )
        if _digests(present, home) not in (old.digests, new.digests):
            raise BankError(f"the copy of `{name}` in {home} has been edited since. {remedy}")

    def _move_out(self, name: str, files: list[Path]) -> Path:
        """Move the set's folder, and those of `files` outside it, to a new one in `removed`."""
        removed = self._data_folder / "removed"
        removed.mkdir(exist_ok=True)
        stamp = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
        kept = Path(tempfile.mkdtemp(prefix=f"{stamp}-", dir=removed))
        home = self._folder / name
        if home.exists():
            shutil.move(home, kept / name)
        for stray in (file for file in files if file.exists()):
            (kept / stray.relative_to(self._folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(stray, kept / stray.relative_to(self._folder))
        return kept


def _naming(is_imported: bool) -> str:
    return "--set NAME" if is_imported else "`set: NAME`"


def listed_ids(ids: tuple[str, ...]) -> str:
    named = [f"`{id}`" for id in ids[:_MOST_NAMED]]
    others = [counted(len(ids) - _MOST_NAMED, "other")] if len(ids) > _MOST_NAMED else []
    return series(named + others)


def _files_from_form(
    ids_by_file: dict[Path, list[str]], home: Path, new: Receipt, new_ids: Collection[str]
) -> list[Path]:
    """The app's form writes into the set `mine`, and its files stay when `add` installs there.

    They are the files that no `add` copied, apart from any that clash with the new ones.
    """
    if home.name != FORM_SET:
        return []
    old = _receipt_in(home)
    # Folded, because names that differ only in case are one file on macOS and Windows.
    copied = {name.casefold() for name in (*new.digests, *(old.digests if old else ()))}
    return [
        file
        for file, ids in ids_by_file.items()
        if file.parent == home
        and file.name.casefold() not in copied
        and not any(id in new_ids for id in ids)
    ]


def _name_within(file: Path, source: Path) -> str:
    """The copy keeps the file's stem, which may be what names its set."""
    if is_lesson(file) and file.parent == source:  # its folder names its topic
        return f"{source.resolve().name.lstrip('.')}/{file.name}"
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
