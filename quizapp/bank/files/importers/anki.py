"""Anki packages: a zip that holds a SQLite collection, in the old schema or the new.

Only the collection is unpacked, and only into memory.
"""

import json
import sqlite3
import sys
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.files.importers.anki_template import CardTemplate
from quizapp.bank.files.importers.item import MAX_ITEMS, Found, Item, Skipped, UnreadableFile
from quizapp.bank.files.importers.marks import NONCHARACTERS
from quizapp.bank.files.importers.markup import Markup, to_markdown

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_UNPACKED = 200_000_000

# Newest first. Beside a newer one, the oldest only holds a notice to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_DAMAGE = (zipfile.BadZipFile, zlib.error, zstd.ZstdError, sqlite3.Error, EOFError, RuntimeError)
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)
_MOST_QUERY_STEPS = 100  # millions; a table could be a view that never ends
_CARDS = """
    SELECT guid, mid, flds, tags, ord, CASE odid WHEN 0 THEN did ELSE odid END
    FROM cards JOIN notes ON notes.id = nid ORDER BY nid, ord
"""


class _NoteType(NamedTuple):
    fields: list[str]
    templates: list[CardTemplate]
    is_cloze: bool


def read_package(path: Path) -> Found:
    try:
        with closing(_open(_unpack(path))) as database:
            yield from _cards(database)
    except (*_DAMAGE, *_MALFORMED):
        raise UnreadableFile("is damaged, or is not an Anki package. Export it again.") from None


def _unpack(path: Path) -> bytearray:
    with zipfile.ZipFile(path) as package:
        name = next((name for name in _COLLECTIONS if name in package.namelist()), "")
        with package.open(name) as packed:
            stream = zstd.ZstdFile(packed) if name.endswith("b") else packed
            content = bytearray()
            while chunk := stream.read(1 << 20):
                content += chunk
                if len(content) > MAX_UNPACKED:
                    raise UnreadableFile(
                        f"unpacks to over the limit of {MAX_UNPACKED // 10**6} MB. "
                        "Export one deck at a time."
                    )
    return content


def _open(content: bytearray) -> sqlite3.Connection:
    content[18:20] = b"\1\1"  # a database in memory cannot be in WAL mode
    database = sqlite3.connect(":memory:")
    database.deserialize(content)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    database.execute("PRAGMA trusted_schema = OFF")
    database.execute("PRAGMA temp_store = MEMORY")
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_UNPACKED // 10)
    steps = count()
    database.set_progress_handler(lambda: next(steps) > _MOST_QUERY_STEPS, 10**6)
    return database


def _cards(database: sqlite3.Connection) -> Found:
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    note_types, decks = _modern(database) if "notetypes" in tables else _legacy(database)
    if (total := database.execute("SELECT count(*) FROM cards").fetchone()[0]) > MAX_ITEMS:
        raise UnreadableFile(
            f"has {total:,} cards, and the limit is {MAX_ITEMS:,}. Export one deck at a time."
        )
    for position, (guid, type_id, values, tags, ordinal, deck) in enumerate(
        database.execute(_CARDS), 1
    ):
        note_type = note_types.get(type_id)
        index = 0 if note_type and note_type.is_cloze else ordinal
        if not note_type or index not in range(len(note_type.templates)):
            yield Skipped(position, "its note type is missing from the package")
            continue
        cells = NONCHARACTERS.sub("", values).split("\x1f")
        fields = dict(zip(note_type.fields, cells, strict=False))
        question, answer, hints = note_type.templates[index].fill(fields, ordinal + 1)
        yield Item(
            position,
            to_markdown(question, Markup.HTML),
            to_markdown(answer, Markup.HTML),
            hints=tuple(to_markdown(hint, Markup.HTML) for hint in hints),
            tags=(*deck_tags(decks.get(deck, "")), *tags.split()),
            key=f"{guid} {ordinal}",
        )


def deck_tags(deck: str) -> list[str]:
    return [name for name in deck.replace("\x1f", "::").split("::") if name != "Default"]


def _legacy(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    models, decks = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    note_types = {
        int(type_id): _NoteType(
            [field["name"] for field in model["flds"]],
            [CardTemplate(template["qfmt"], template["afmt"]) for template in model["tmpls"]],
            model.get("type") == 1,
        )
        for type_id, model in models.items()
    }
    return note_types, {int(deck_id): deck["name"] for deck_id, deck in decks.items()}


def _modern(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    fields, templates = defaultdict(list), defaultdict(list)
    for type_id, name in database.execute("SELECT ntid, name FROM fields ORDER BY ord"):
        fields[type_id].append(name)
    for type_id, config in database.execute("SELECT ntid, config FROM templates ORDER BY ord"):
        message = dict(_protobuf(config))
        front, back = (bytes(message.get(side, b"")).decode() for side in (1, 2))
        templates[type_id].append(CardTemplate(front, back))
    note_types = {
        type_id: _NoteType(fields[type_id], templates[type_id], (1, b"\1") in _protobuf(config))
        for type_id, config in database.execute("SELECT id, config FROM notetypes")
    }
    return note_types, dict(database.execute("SELECT id, name FROM decks"))


def _protobuf(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Each field's number and bytes. Three fields are needed, too few for a library and schema."""
    position = 0
    while position < len(message):
        tag, start = _varint(message, position)
        if tag & 7 == 2:
            length, start = _varint(message, start)
            position = start + length
        else:
            position = start + {1: 8, 5: 4}[tag & 7] if tag & 7 else _varint(message, start)[1]
        yield tag >> 3, message[start:position]


def _varint(message: bytes, start: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for index, byte in enumerate(message[start : start + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, start + index + 1
    raise ValueError("a number never ends")
