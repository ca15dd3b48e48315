"""Find the events in the bytes of a damaged database, without SQLite.

SQLite gives up at a bad header, page or pointer, however many rows lie intact behind it. This
searches for each row by the start of its record header instead, as a file carver does. The
"Record Format" and "B-tree Pages" sections of SQLite's file format document give the layout.
"""

import re
import zlib
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from quizapp.progress.records import Record, checked
from quizapp.progress.schema import BATCH_LENGTH, parse_record

_TEXT_COLUMNS = 5  # batch, id, kind, at and body
_FIRST_TEXT_TYPE = 13  # a column of type 13 + 2n holds n bytes of text
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 8: 0, 9: 0}
# The header's length, NULL for the row's number (which is stored outside it), and the batch.
_ROW_START = re.compile(
    b"[\x07-\x0f]\x00" + re.escape(bytes([_FIRST_TEXT_TYPE + 2 * BATCH_LENGTH]))
)
_USUAL_PAGE_SIZE = 4096
_WAL_HEADER, _FRAME_HEADER = 32, 24
_CRC_POLYNOMIAL = 0xEDB88320


class Found(NamedTuple):
    record: Record
    has_checksum: bool  # format 1 has none, so its rows are only known to be valid events
    was_corrected: bool


def carve(content: bytes) -> Iterator[Found]:
    """Every readable row, perhaps more than once, including any left behind in free space."""
    page_size = _page_size(content)
    for match in _ROW_START.finditer(content):
        try:
            yield _row_at(content, match.start(), page_size)
        except ValueError:
            continue


def carve_wal(content: bytes, wal: bytes) -> Iterator[Found]:
    """The rows of a write-ahead log, which SQLite reads only up to its first damaged frame."""
    yield from carve(wal)
    # Rows that overflow a page can be followed only once the pages are in their places.
    page_size, replayed = _page_size(content), bytearray(content)
    for frame in range(_WAL_HEADER, len(wal), _FRAME_HEADER + page_size):
        start = (int.from_bytes(wal[frame : frame + 4]) - 1) * page_size
        if 0 <= start < len(content) + len(wal):
            replayed += bytes(max(start - len(replayed), 0))
            page = frame + _FRAME_HEADER
            replayed[start : start + page_size] = wal[page : page + page_size]
    yield from carve(bytes(replayed))


def _page_size(content: bytes) -> int:
    stated = int.from_bytes(content[16:18])
    if stated == 1:
        return 65536
    return stated if stated >= 512 and stated.bit_count() == 1 else _USUAL_PAGE_SIZE


def _row_at(content: bytes, start: int, page_size: int) -> Found:
    """Raises ValueError if no intact row starts here."""
    header_size = content[start]
    types = list(_varints(content[start + 2 : start + header_size]))
    text_types, checksum_types = types[:_TEXT_COLUMNS], types[_TEXT_COLUMNS:]
    if (
        len(text_types) < _TEXT_COLUMNS
        or min(text_types) < _FIRST_TEXT_TYPE
        or len(checksum_types) > 1
        or not set(checksum_types) <= _INTEGER_SIZES.keys()
    ):
        raise ValueError("not the header of a row")
    sizes = [(each - _FIRST_TEXT_TYPE) // 2 for each in text_types]
    edges = list(accumulate(sizes, initial=header_size))
    size = edges[-1] + sum(_INTEGER_SIZES[each] for each in checksum_types)
    payload = _payload(content, start, size, page_size)

    stored = b"\n".join(payload[left:right] for left, right in pairwise(edges))
    texts = stored
    if checksum_types:
        # Types 8 and 9 stand for 0 and 1, and take no space.
        checksum = int.from_bytes(payload[edges[-1] :]) + (checksum_types == [9])
        texts = _corrected(stored, checksum)
    starts = accumulate((size + 1 for size in sizes), initial=0)
    _, *columns = (texts[left : right - 1] for left, right in pairwise(starts))
    record = parse_record(*(column.decode() for column in columns))
    if not checksum_types:
        return Found(checked(record), has_checksum=False, was_corrected=False)
    return Found(record, has_checksum=True, was_corrected=texts != stored)


def _varints(data: bytes) -> Iterator[int]:
    value = 0
    for byte in data:
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            yield value
            value = 0


def _payload(content: bytes, start: int, size: int, page_size: int) -> bytes:
    """A row's bytes, which go on in a chain of overflow pages if it is too long for one."""
    if size > len(content):
        raise ValueError("longer than the file")
    most_local, least_local = page_size - 35, (page_size - 12) * 32 // 255 - 23
    local = size
    if size > most_local:
        local = least_local + (size - least_local) % (page_size - 4)
        local = local if local <= most_local else least_local
    parts, pointer = [content[start : start + local]], start + local
    for _ in range(local, size, page_size - 4):
        pointer = (int.from_bytes(content[pointer : pointer + 4]) - 1) * page_size
        parts.append(content[pointer + 4 : pointer + page_size])
    payload = b"".join(parts)[:size]
    if len(payload) < size:
        raise ValueError("cut short")
    return payload


def _corrected(data: bytes, checksum: int) -> bytes:
    """The data, with its one flipped bit restored if it has one.

    A CRC is linear, so the difference between the two checksums tells where that bit is.
    """
    syndrome = zlib.crc32(data) ^ checksum
    if syndrome.bit_count() <= 1:  # nothing flipped, or a bit of the checksum itself
        return data
    effect = 1
    for position in reversed(range(8 * len(data))):
        effect = effect >> 1 ^ (_CRC_POLYNOMIAL if effect & 1 else 0)
        if effect == syndrome:
            corrected = bytearray(data)
            corrected[position // 8] ^= 1 << position % 8
            return bytes(corrected)
    raise ValueError("more than one bit has changed")
