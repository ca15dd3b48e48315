"""Parse files into digests, on several cores when there is much to parse, as after an upgrade."""

import gc
import os
import pickle
import sys
from collections.abc import Generator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from pickle import PickleBuffer
from typing import IO

from quizapp.bank.digest import Digest

BYTES_PER_PROCESS = 2_000_000  # take twice as long to parse as a process does to start
_LONG_FILE = 300_000  # bytes. It is parsed here, where its progress shows and it can be cancelled


def parsed(contents: Mapping[str, bytes | None]) -> Generator[tuple[str, Digest], None, None]:
    """If another process fails, this one does its share."""
    short = [(file, text) for file, text in contents.items() if text and len(text) < _LONG_FILE]
    count = min(os.cpu_count() or 1, 8, sum(len(text) for _, text in short) // BYTES_PER_PROCESS)
    with ExitStack() as started:
        pipes: dict[str, IO[bytes]] = {}
        with suppress(OSError):
            for share in (dict(short[first::count]) for first in range(count) if count > 1):
                pipes |= dict.fromkeys(share, _start(share, started))
        for file, content in contents.items():
            yield file, _received(file, pipes) or Digest.parsed(Path(file), content)


def _start(share: Mapping[str, bytes], started: ExitStack) -> IO[bytes]:
    """Unlike a pool's, this process can start inside the app, and ends if the app is killed."""
    from subprocess import DEVNULL, PIPE, Popen

    command = [sys.executable, "-P", "-m", __name__]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=env)
    started.enter_context(process)
    started.callback(process.kill)
    assert process.stdin and process.stdout
    with process.stdin:
        pickle.dump(share, process.stdin)
    return process.stdout


def _received(file: str, pipes: Mapping[str, IO[bytes]]) -> Digest | None:
    with suppress(Exception):  # there is no such process, or it has ended or printed something
        sent: Digest = pickle.load(pipes[file])[file]  # whose buffers have become bytes
        return sent._replace(source=PickleBuffer(sent.source), words=PickleBuffer(sent.words))
    return None


if __name__ == "__main__":
    gc.set_threshold(50_000)
    for name, written in pickle.load(sys.stdin.buffer).items():
        pickle.dump({name: Digest.parsed(Path(name), written)}, sys.stdout.buffer, 5)
        sys.stdout.flush()
