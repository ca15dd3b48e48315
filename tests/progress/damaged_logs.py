"""Damage a real database in chosen places, and count what survives."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache
from typing import NamedTuple
from unittest import mock

from quizapp.progress import schema
from quizapp.progress.errors import DamagedLog
from quizapp.progress.log import Log
from quizapp.progress.records import to_record
from quizapp.progress.recovery import repair_if_damaged
from tests.progress.samples import answer, one_of_each, save, stored

PAGE = 4096
REGIONS = ("file header", "schema", "page headers", "index", "payloads")
_TABLE_PAGES, _INDEX_PAGES = (5, 13), (2, 10)


class Outcome(NamedTuple):
    was_noticed: bool
    lost: int
    altered: int
    unreported: int  # lost, though the repair did not allow for it


def sample(folder, answers):
    """Events, some of them longer than a page, and the bytes of their database."""
    events = one_of_each() + [
        answer(id=f"{n:032x}", typed=str(n), question="Long. " * (1500 if n % 20 == 3 else 40))
        for n in range(answers)
    ]
    with mock.patch("quizapp.progress.database.new_batch", lambda: "0123456789ab"):
        return events, save(folder / "sound", *events).read_bytes()


def flip(content, region, rng):
    """The content with one bit flipped, in a byte of the region that is in use."""
    flipped = bytearray(content)
    flipped[rng.choice(_offsets(content)[region])] ^= 1 << rng.randrange(8)
    return bytes(flipped)


@cache
def _offsets(content):
    offsets = {region: [] for region in REGIONS}
    # The last byte of the format number is left out, since 3 is what a later release would write.
    offsets["file header"] = [at for at in range(100) if at != 63]
    offsets["schema"] = [at for at in range(100, PAGE) if content[at]]
    for start in range(PAGE, len(content), PAGE):
        kind, body = content[start], start
        if kind in _TABLE_PAGES + _INDEX_PAGES:
            cells = int.from_bytes(content[start + 3 : start + 5])
            body += (12 if kind < 10 else 8) + 2 * cells
            offsets["page headers"] += range(start, body)
        used = (at for at in range(body, start + PAGE) if content[at])
        offsets["index" if kind in _INDEX_PAGES else "payloads"] += used
    return offsets


def open_and_repair(folder, content, events):
    """Use the file as the app does, with no backup, and repair it if that is advised."""
    folder.mkdir()
    (folder / "progress.db").write_bytes(content)
    repair, later = None, answer()
    try:
        save(folder, later)
        stored(folder)
    except DamagedLog:
        repair = repair_if_damaged(folder)
        save(folder, later)
    found, wanted = ({event.id: event for event in each} for each in (stored(folder), events))
    assert found.pop(later.id) == later
    lost = len(wanted.keys() - found.keys())
    reported = repair.recovered.lost if repair else 0
    return Outcome(
        was_noticed=repair is not None,
        lost=lost,
        altered=sum(event != wanted.get(id) for id, event in found.items()),
        unreported=0 if reported is None else max(lost - reported, 0),
    )


def left_in_wal_mode(folder, events):
    """A database that another program switched to WAL, with its events not yet checkpointed."""
    with Log(folder / "wal") as log, closing(sqlite3.connect(log.path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        for event in events:
            schema.insert(connection, [schema.Row.of(to_record(event), "0" * schema.BATCH_LENGTH)])
            connection.commit()
        return shutil.copytree(folder / "wal", folder / "crashed") / "progress.db"
