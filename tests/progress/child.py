"""Another running copy: `python -m tests.progress.child TASK FOLDER`.

It says "ready", waits for a line of input, then prints the id of each event once it is saved.
"""

import os
import sys
from importlib import import_module
from itertools import count
from pathlib import Path

from quizapp.progress import schema
from quizapp.progress.errors import ProgressError
from quizapp.progress.log import Log
from tests.progress.samples import START, answer

NOBODY = 65534


def write(folder, rounds=range(25), together=1):
    with Log(folder) as log:
        for _ in rounds:
            events = [answer() for _ in range(together)]
            log.append(*events)
            print(" ".join(event.id for event in events), flush=True)


def write_for_ever(folder):
    write(folder, count(), together=3)


def migrate_and_write(folder):
    schema.MIGRATIONS.append(lambda db: db.execute("CREATE TABLE later (name TEXT)"))
    write(folder)


def fill_the_disk(folder):
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Log(folder) as log:
        resource.setrlimit(resource.RLIMIT_FSIZE, (log.path.stat().st_size + 10_000, most))
        report(lambda: write(folder, range(1000)))
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, most))
        report(lambda: log.append(answer()))
        report(log.reset)
        report(lambda: log.back_up(START.date()))
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
        log.append(last := answer())
        print(last.id)


def write_unprivileged(folder):
    # Permissions do not bind root.
    if os.geteuid() == 0:
        os.setuid(NOBODY)
    report(lambda: Log(folder / "new"))
    with Log(folder) as log:
        print(*(event.id for _, event in log.events()))
        report(lambda: log.append(answer()))
        report(log.reset)


def report(attempt):
    try:
        attempt()
    except ProgressError as error:
        print(error, file=sys.stderr)


if __name__ == "__main__":
    import_module("sqlite_utils")  # while the process can still read it
    print("ready", flush=True)
    sys.stdin.readline()
    globals()[sys.argv[1]](Path(sys.argv[2]))
