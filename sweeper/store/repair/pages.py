"""Reads the records of an SQLite file page by page, where damage keeps SQLite from reaching them.

SQLite finds a record by walking down from the first page, so one bad page near the top hides all
that lies below it. The layout is that of https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from sweeper.store.schema import PAGE_BYTES

_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_WITH_RECORDS = (_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF)
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


class SqliteRecord(NamedTuple):
    rowid: int | None  # None in an index, and in a table that has no row ids
    values: list[Any]


def cells(path: Path) -> Iterator[SqliteRecord]:
    """Every record that can be read, in no order, from a database or a write-ahead log."""
    with path.open("rb") as file:
        pages = _Pages(file)
        free = pages.free()
        for number in pages.offsets:
            if number != 1 and number not in free:  # page 1 holds only the table definitions
                yield from pages.cells_on(number)


def unreadable_pages(path: Path) -> int:
    """How many of the pages in use are missing, blank, or of no kind that SQLite writes."""
    with path.open("rb") as file:
        pages = _Pages(file)
        in_use = set(range(1, pages.count() + 1)) - pages.free()
        return sum(not pages.looks_written(number) for number in in_use)


class _Pages:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        size = file.seek(0, 2)
        starts = dict(enumerate(range(0, size, PAGE_BYTES), 1))
        self.offsets = self._offsets_in_log() if file.name.endswith("-wal") else starts

    def _offsets_in_log(self) -> dict[int, int]:
        """Where the newest copy of each page is. Frames of an earlier log have other salts."""
        salts, offsets = self._read(16, 8), {}
        frames = count(_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES + PAGE_BYTES)
        for frame in takewhile(lambda frame: salts and self._read(frame + 8, 8) == salts, frames):
            offsets[int.from_bytes(self._read(frame, 4))] = frame + _FRAME_HEADER_BYTES
        return offsets

    def _read(self, offset: int, length: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(length)

    def _page(self, number: int) -> bytes:
        return self._read(self.offsets[number], PAGE_BYTES)

    def count(self) -> int:
        """The page count in the header, capped so that a damaged count cannot take long."""
        stated = int.from_bytes(self._page(1)[28:32]) if self.looks_written(1) else 0
        return min(max(stated, len(self.offsets)), len(self.offsets) + 100)

    def looks_written(self, number: int) -> bool:
        page = self._page(number) if number in self.offsets else b""
        if number == 1 or not any(page):
            return page.startswith(b"SQLite format 3")
        is_overflow = int.from_bytes(page[:4]) <= len(self.offsets)  # begins with the next's number
        return is_overflow or page[0] in (_TABLE_BRANCH, *_WITH_RECORDS)

    def free(self) -> set[int]:
        """Pages that are out of use, which may still hold deleted games."""
        free: set[int] = set()
        with suppress(LookupError, struct.error):
            trunk = int.from_bytes(self._page(1)[32:36])
            while trunk and trunk not in free:
                page = self._page(trunk)
                following, leaves = struct.unpack_from(">II", page)
                free.update(struct.unpack_from(f">{leaves}I", page, 8), [trunk])
                trunk = following
        return free

    def cells_on(self, number: int) -> Iterator[SqliteRecord]:
        page = self._page(number)
        if not page or page[0] not in _WITH_RECORDS:
            return
        first_pointer = 12 if page[0] == _INDEX_BRANCH else 8
        pointers = page[first_pointer : first_pointer + 2 * int.from_bytes(page[3:5])]
        for place in range(0, len(pointers), 2):
            with suppress(LookupError, ValueError):  # skip a damaged record, and try the next
                yield self._cell(page, int.from_bytes(pointers[place : place + 2]))

    def _cell(self, page: bytes, place: int) -> SqliteRecord:
        rowid = None
        length, place = _varint(page, place + (4 if page[0] == _INDEX_BRANCH else 0))
        if page[0] == _TABLE_LEAF:
            rowid, place = _varint(page, place)
        here = _bytes_on_the_page(length, page[0])
        payload = bytearray(page[place : place + here])
        following, seen = int.from_bytes(page[place + here : place + here + 4]), set()
        while len(payload) < length:  # the rest is on a chain of overflow pages
            if following in seen:
                raise ValueError("the chain runs in a circle")
            seen.add(following)
            overflow = self._page(following)
            following = int.from_bytes(overflow[:4])
            payload += overflow[4:]
        return SqliteRecord(rowid, _values(bytes(payload[:length])))


def _bytes_on_the_page(length: int, page_type: int) -> int:
    least = (PAGE_BYTES - 12) * 32 // 255 - 23
    most = PAGE_BYTES - 35 if page_type == _TABLE_LEAF else (PAGE_BYTES - 12) * 64 // 255 - 23
    if length <= most:
        return length
    fitting = least + (length - least) % (PAGE_BYTES - 4)
    return fitting if fitting <= most else least


def _varint(data: bytes, place: int) -> tuple[int, int]:
    """Reads an SQLite varint: its value and the place after it. Ours never need a ninth byte."""
    number = 0
    for after, byte in enumerate(data[place : place + 8], place + 1):
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number, after
    raise ValueError("not a number")


def _values(record: bytes) -> list[Any]:
    start, place = _varint(record, 0)
    types_end, values = start, list[Any]()
    while place < types_end:
        serial_type, place = _varint(record, place)
        if serial_type in _CONSTANTS:
            values.append(_CONSTANTS[serial_type])
            continue
        length = (serial_type - 12) // 2 if serial_type >= 12 else _INTEGER_BYTES[serial_type]
        data, start = record[start : start + length], start + length
        if serial_type < 12:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append(data.decode() if serial_type % 2 else data)
    if start != len(record) or not values:
        raise ValueError("the values do not fill the record")
    return values
