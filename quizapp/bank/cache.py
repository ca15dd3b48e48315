"""A pickled cache file, ignored when it is damaged or the code has changed since it was written."""

import contextlib
import math
import os
import pickle
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from quizapp.files import write_atomically
from quizapp.meter import stage

_PROTOCOL = 5  # which every supported Python reads
_FOLDERS_WITHOUT_EFFECT = {"__pycache__", "problems", "cli", "plain", "tui"}


class Cache:
    def __init__(self, path: Path, *, for_any_python: bool = False) -> None:
        self._path = path
        self._python = b"" if for_any_python else sys.version.encode()

    @classmethod
    def named(cls, name: str, data_folder: Path) -> "Cache":
        return cls(data_folder / "cache" / name)

    def read(self, quick_bytes: float = math.inf) -> Any:
        """One of over `quick_bytes` takes long enough to count as a stage of the work."""
        try:
            is_quick = self._path.stat().st_size <= quick_bytes
            with contextlib.nullcontext() if is_quick else stage("Opening"):
                content = memoryview(self._path.read_bytes())
                is_sound = content[:4] == self._checksum(content[4:])
                return pickle.loads(content[4:]) if is_sound else None
        except OSError:
            return None

    def write(self, value: Any) -> None:
        content = pickle.dumps(value, _PROTOCOL)
        with contextlib.suppress(OSError):  # without a cache the app is only slower
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, self._checksum(content) + content, durable=False)

    def _checksum(self, content: bytes | memoryview) -> bytes:
        return zlib.crc32(content, zlib.crc32(self._python, _code_checksum())).to_bytes(4)


@cache
def _code_checksum() -> int:
    """Of the source itself, since installing it changes its files' times."""
    checksum = 0
    for folder, inner, names in os.walk(Path(__file__).parents[1]):
        inner[:] = sorted(set(inner) - _FOLDERS_WITHOUT_EFFECT)
        for name in sorted(names):
            if name.endswith(".py") and not name.startswith("."):
                with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    checksum = zlib.crc32(file.read(), checksum)
    return checksum
