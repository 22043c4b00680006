"""Reads and writes MBF, which holds a board and no moves."""

import struct

from sweeper.base.translation import ngettext
from sweeper.formats.binary import Reader
from sweeper.formats.mouse_log import FormatError, MouseLog, checked_level, checked_mines
from sweeper.game.replay import Origin, Replay


def read(data: bytes) -> MouseLog:
    file = Reader(data)
    level = checked_level(*file.unpack(">BBH"))
    mines = checked_mines(level, file.pairs(level.mines))
    if file.place != len(data):
        raise FormatError(
            ngettext(
                "it is longer than a board with {mines} mine",
                "it is longer than a board with {mines} mines",
                level.mines,
                mines=level.mines,
            )
        )
    return MouseLog(level, mines, Origin(""))


def write(replay: Replay) -> bytes:
    level = replay.record.level
    places = (bytes(level.xy(mine)) for mine in sorted(replay.record.mines or ()))
    return struct.pack(">BBH", *level) + b"".join(places)
