"""Reads big-endian values from the front of some bytes."""

import re
import struct
from collections.abc import Iterable
from typing import Any

from sweeper.base.translation import gettext
from sweeper.formats.mouse_log import MAX_EVENTS, FormatError


class CutShortError(FormatError):
    def __init__(self) -> None:
        super().__init__(gettext("it ends too early, so it is cut short or of another kind"))


class Records:
    """A pattern for a run of fixed-size events, each of which begins with one of `codes`."""

    def __init__(self, codes: Iterable[int], layout: str) -> None:
        self.layout = struct.Struct(layout)
        # A run may be one event over the limit, so that excess shows without reading the rest.
        sizes = re.escape(bytes(codes)), self.layout.size - 1, MAX_EVENTS + 1
        self.run = re.compile(rb"(?:[%b].{%d}){1,%d}+" % sizes, re.DOTALL)


class Reader:
    def __init__(self, data: bytes, place: int = 0) -> None:
        self.data, self.place = data, place

    def take(self, length: int) -> bytes:
        start, self.place = self.place, self.place + length
        if self.place > len(self.data):
            raise CutShortError
        return self.data[start : self.place]

    def peek(self) -> int:
        if self.place >= len(self.data):
            raise CutShortError
        return self.data[self.place]

    def number(self, length: int = 1) -> int:
        return int.from_bytes(self.take(length))

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def bytes_of(self, records: Records) -> bytes:
        """The bytes of a whole run of records, which is several times faster than one by one."""
        run = records.run.match(self.data, self.place)
        return self.take(run.end() - self.place if run else 0)

    def run_of(self, records: Records) -> list[tuple[Any, ...]]:
        return list(records.layout.iter_unpack(self.bytes_of(records)))

    def sized(self, length_bytes: int = 1) -> bytes:
        """Reads a length, and then that many bytes."""
        return self.take(self.number(length_bytes))

    def until(self, end: bytes = b"\0") -> bytes:
        place = self.data.find(end, self.place)
        if place < 0:
            raise CutShortError
        return self.take(place - self.place + len(end))[: -len(end)]

    def pairs(self, count: int, first: int = 0) -> list[tuple[int, int]]:
        """Reads pairs of coordinates, which count from `first` in the file and from 0 here."""
        data = self.take(2 * count)
        return [(a - first, b - first) for a, b in zip(data[::2], data[1::2], strict=True)]
