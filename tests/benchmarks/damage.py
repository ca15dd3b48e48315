"""Damage a real log in each of its parts, with no backup, and count the events recovered."""

import random
import shutil
import sys
import tempfile
from pathlib import Path

from quizapp.progress.records import to_event, to_record
from quizapp.progress.recovery import recover
from quizapp.progress.schema import Row
from tests.progress import damaged_logs
from tests.progress.damaged_logs import PAGE, REGIONS

ANSWERS = 189  # with the sample events, 200
BEFORE_ID, AFTER_BODY = 21, 6  # bytes: the record header and batch; the checksum, at most


def flips(scratch, events, content, trials, rng):
    for region in REGIONS:
        outcomes = []
        for _ in range(trials):
            flipped = damaged_logs.flip(content, region, rng)
            outcomes.append(damaged_logs.open_and_repair(scratch / "trial", flipped, events))
            shutil.rmtree(scratch / "trial")
        noticed, lost, altered, unreported = map(sum, zip(*outcomes, strict=True))
        print(
            f"a bit in the {region}: {noticed} of {trials} noticed, the rest harmless; "
            f"events lost {lost} ({unreported} unreported), altered {altered}"
        )


def wider_damage(scratch, events, content, trials, rng):
    """An event that fits in a page counts as intact if all of its row is still in the file."""
    rows = {}
    for event in events:
        text = "".join(Row.of(to_record(event), batch="")[:-1]).encode()
        if (start := content.find(text)) >= 0:
            rows[event.id] = content[start - BEFORE_ID : start + len(text) + AFTER_BODY]

    def zeroed():
        start = rng.randrange(len(content) // 512) * 512
        return content[:start] + bytes(PAGE) + content[start + PAGE :]

    for name, damage in {
        "cut short": lambda: content[: rng.randrange(len(content))],
        "4 kB of zeros": zeroed,
    }.items():
        intact = missed = altered = 0
        for _ in range(trials):
            (scratch / "damaged.db").write_bytes(damaged := damage())
            found = recover(scratch / "damaged.db").records
            whole = {id for id, row in rows.items() if row in damaged}
            intact, missed = intact + len(whole), missed + len(whole - found.keys())
            altered += len([each for each in map(to_event, found.values()) if each not in events])
        print(f"{name}: {intact - missed} of {intact} intact events recovered, altered {altered}")


def write_ahead_log(scratch, events, trials, rng):
    path = damaged_logs.left_in_wal_mode(scratch, events)
    wal = path.with_name("progress.db-wal")
    sound, lost = wal.read_bytes(), 0
    for _ in range(trials):
        flipped = bytearray(sound)
        flipped[rng.randrange(len(sound))] ^= 1 << rng.randrange(8)
        wal.write_bytes(flipped)
        found = [to_event(record) for record in recover(path).records.values()]
        lost += len([event for event in events if event not in found])
    print(f"a bit in a write-ahead log: events lost {lost} of {trials * len(events)}")


def main(trials=200):
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        events, content = damaged_logs.sample(scratch, ANSWERS)
        flips(scratch, events, content, trials, rng)
        wider_damage(scratch, events, content, trials, rng)
        write_ahead_log(scratch, events[:40], trials, rng)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
