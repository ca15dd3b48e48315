"""A pickled cache file, ignored when it is damaged or the code has changed since it was written."""

import contextlib
import mmap
import os
import pickle
import sys
import zlib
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
            content = _mapped(self._path)
        except (OSError, ValueError):  # an empty file cannot be mapped
            return None
        if content[:4] != self._checksum(content[4:]):
            return None
        sizes = pickle.loads(content[4:])  # of the parts, which follow to the end
        bounds = pairwise(accumulate(sizes, initial=len(content) - sum(sizes)))
        body, *buffers = (pickle.PickleBuffer(content[a:b]) for a, b in bounds)
        return pickle.loads(body, buffers=buffers)

    def write(self, value: Any) -> None:
        """Any `PickleBuffer` in it is read back as a view of the file, at no cost until used."""
        buffers: list[pickle.PickleBuffer] = []
        body = pickle.dumps(value, _PROTOCOL, buffer_callback=buffers.append)
        parts = [memoryview(body), *(buffer.raw() for buffer in buffers)]
        content = b"".join([pickle.dumps(list(map(len, parts)), _PROTOCOL), *parts])
        with contextlib.suppress(OSError):  # without a cache the app is only slower
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, self._checksum(content) + content, durable=False)

    def _checksum(self, content: bytes | memoryview) -> bytes:
        return zlib.crc32(content, zlib.crc32(self._python, _code_checksum())).to_bytes(4)


def _mapped(path: Path) -> memoryview:
    """A cache is only ever replaced whole, so the view holds. Windows would refuse to do that."""
    with path.open("rb") as file:
        if os.name == "nt":
            return memoryview(file.read())
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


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
