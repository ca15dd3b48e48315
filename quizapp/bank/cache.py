"""A pickled cache file, ignored when it is damaged or the code has changed since it was written."""

import contextlib
import os
import pickle
import sys
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from quizapp.files import write_atomically

_PROTOCOL = 5  # which every supported Python reads
_FOLDERS_WITHOUT_EFFECT = {"__pycache__", "problems", "cli", "plain", "tui"}


class Cache:
    def __init__(self, path: Path, *, for_any_python: bool = False) -> None:
        self._path = path
        self._python = b"" if for_any_python else sys.version.encode()

    @classmethod
    def named(cls, name: str, data_folder: Path) -> "Cache":
        return cls(data_folder / "cache" / name)

    def read(self) -> Any:
        try:
            # Not mapped, which would kill the app if the file were overwritten or its disk removed.
            content = memoryview(self._path.read_bytes())
        except OSError:
            return None
        if content[:4] != self._checksum(content[4:]):
            return None
        sizes = pickle.loads(content[4:])  # of the parts, which follow to the end
        bounds = pairwise(accumulate(sizes, initial=len(content) - sum(sizes)))
        body, *buffers = (pickle.PickleBuffer(content[a:b]) for a, b in bounds)
        return pickle.loads(body, buffers=buffers)

    def write(self, value: Any) -> None:
        """Any `PickleBuffer` in it is read back as a view, which saves copying it."""
        buffers: list[pickle.PickleBuffer] = []
        body = pickle.dumps(value, _PROTOCOL, buffer_callback=buffers.append)
        parts = [memoryview(body), *(buffer.raw() for buffer in buffers)]
        content = b"".join([pickle.dumps(list(map(len, parts)), _PROTOCOL), *parts])
        with contextlib.suppress(OSError):  # without a cache the app is only slower
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, self._checksum(content) + content, durable=False)

    def _checksum(self, content: bytes | memoryview) -> bytes:
        return zlib.crc32(content, zlib.crc32(self._python, _code_checksum())).to_bytes(4)


@cache
def _code_checksum() -> int:
    """Of the source itself, since installing it changes its files' times."""
    checksum = 0
    for source in _sources(Path(__file__).parents[1]):
        file = os.open(source, os.O_RDONLY)  # `open` would double the time that this takes
        while piece := os.read(file, 65_536):
            checksum = zlib.crc32(piece, checksum)
        os.close(file)
    return checksum


def _sources(folder: Path | str) -> Iterator[str]:
    for each in sorted(os.scandir(folder), key=lambda each: each.name):
        if each.name.endswith(".py") and not each.name.startswith("."):
            yield each.path
        elif each.is_dir() and each.name not in _FOLDERS_WITHOUT_EFFECT:
            yield from _sources(each.path)
