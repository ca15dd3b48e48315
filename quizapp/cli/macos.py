"""Find the data folder on macOS, wherever an earlier installation put it.

platformdirs began to honour XDG_DATA_HOME on macOS in one of its releases. For someone who sets
that variable, its answer changes with an upgrade, and their history may be in either folder.
"""

import os
from pathlib import Path

from quizapp.files import write_atomically
from quizapp.plain.output import echo


def data_folder() -> Path:
    standard = Path.home() / "Library" / "Application Support" / "quizapp"
    xdg = Path(os.environ.get("XDG_DATA_HOME", "").strip()).expanduser() / "quizapp"
    if not xdg.is_absolute() or not _is_in_use(xdg):
        return standard
    if not _is_in_use(standard) or xdg.samefile(standard):
        return xdg
    _move_data(xdg, standard)
    return standard


def _is_in_use(folder: Path) -> bool:
    return (folder / "progress.db").exists() or (folder / "sets").exists()


def _move_data(source: Path, target: Path) -> None:
    """Merge two folders that both hold data. The source is kept under another name."""
    from quizapp.progress import exchange
    from quizapp.progress.backups import unused_path
    from quizapp.progress.log import Log, log_path

    if log_path(source).exists():
        incoming = exchange.read(log_path(source))
        with Log(target) as log:
            incoming.merge_into(log)
    for file in (path for path in (source / "sets").rglob("*") if path.is_file()):
        if not (copy := target / file.relative_to(source)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, file.read_bytes())
    kept = source.rename(unused_path(source.parent, "quizapp-merged", suffix=""))
    echo(f"Your data was in two folders, and is now all in {target}.", err=True)
    echo(f"The other folder is kept as {kept}.", err=True)
