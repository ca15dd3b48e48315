"""A pickled cache file, ignored when it is damaged or the code has changed since it was written."""

import contextlib
import os
import pickle
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from quizapp.files import write_atomically


class Cache:
    def __init__(self, data_folder: Path, name: str) -> None:
        self._path = data_folder / "cache" / name

    def read(self) -> Any:
        try:
            content = memoryview(self._path.read_bytes())
        except OSError:
            return None
        return pickle.loads(content[4:]) if content[:4] == _checksum(content[4:]) else None

    def write(self, value: Any) -> None:
        content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        with contextlib.suppress(OSError):  # without a cache the app is only slower
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, _checksum(content) + content, durable=False)


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content, _code_checksum()).to_bytes(4)


@cache
def _code_checksum() -> int:
    stamps: list[object] = [sys.version]
    for folder, inner, names in os.walk(Path(__file__).parents[1]):
        inner[:] = sorted(set(inner) - {"__pycache__", "problems", "tui", "cli"})
        for name in sorted(names):
            status = Path(folder, name).stat()
            stamps.append((name, status.st_size, status.st_mtime_ns))
    return zlib.crc32(repr(stamps).encode())
