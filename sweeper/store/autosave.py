"""The file of a game on the table, which grows by a line with each move.

Each line is a checksum and JSON. The first has a fixed length and holds the state to resume in, so
that it can be rewritten in place. Each further line holds what has become known since the last.
"""

import json
import os
import struct
import time
import zlib
from dataclasses import replace
from itertools import starmap, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from sweeper.base.files import drafted
from sweeper.game.figures import Figures, figures
from sweeper.game.record import Mode, Move, Point, Practice, Record
from sweeper.levels import Level
from sweeper.rules import Action, State
from sweeper.store.rows import Row
from sweeper.store.saved import Ending, ResumeState, Saved
from sweeper.store.schema import VERSION, NewerStoreError

_DELETING_SECONDS = 0.5
FOLDER_NAME = "autosave"
_STATE_BYTES = 256


class _Written(NamedTuple):
    """How much of a game its file has."""

    size: int = 0
    resume_state: ResumeState | None = None
    facts: dict[str, Any] = {}  # noqa: RUF012 (never changed in place)
    moves: int = 0
    points: int = 0


class Autosave:
    """A game, and how much of it is in its file."""

    def __init__(
        self, path: Path, record: Record, resume_state: ResumeState, ending: Ending | None
    ) -> None:
        self.path, self.record, self.resume_state, self.ending = path, record, resume_state, ending
        self._written = _Written()

    @property
    def is_written(self) -> bool:
        return self._written.size > 0

    @property
    def is_complete(self) -> bool:
        """Whether the file says how the game ended, so that nothing more is to come."""
        return bool(self._written.facts.get("result"))

    def row(self) -> Row | None:
        return Row.of(self.record, self.ending) if self.ending else None

    def write(self) -> bool:
        """Brings the file up to date, and says whether that changed it. It waits for no sync."""
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            size = 0
        if not self.is_written or size < self._written.size:
            return self._write_whole()
        news = self._news(self._written)
        if not news and self.resume_state == self._written.resume_state:
            return False
        with self.path.open("r+b") as file:
            if size > self._written.size:  # part of a line, from a crash or a full disk
                file.truncate(self._written.size)
            file.seek(self._written.size)
            file.write(news)
            file.seek(0)
            file.write(_state_line(self.resume_state))
        self._note_written(self._written.size + len(news))
        return True

    def _write_whole(self) -> bool:
        data = _state_line(self.resume_state) + self._news(_Written())
        with drafted(self.path) as draft:
            draft.write_bytes(data)
        self._note_written(len(data))
        return True

    def _facts(self) -> dict[str, Any]:
        """All but the moves and the pointer's path, which only grow."""
        record = self.record
        return {
            "level": record.level,
            "mines": record.mines,
            "mode": record.mode,
            "practice": record.practice,
            "start": record.start,
            "day": record.day,
            "started_at": record.started_at,
            "paused_ms": record.paused_ms,
            "result": self.ending and self.ending.result,
            "figures": self.ending and self.ending.figures._asdict(),
        }

    def _news(self, written: _Written) -> bytes:
        known, record = written.facts, self.record
        news = {
            name: value
            for name, value in self._facts().items()
            if name not in known or not (value is known[name] or value == known[name])
        }
        grown = {"moves": record.moves[written.moves :], "path": record.path[written.points :]}
        news |= {name: items for name, items in grown.items() if items}
        return _line(news) if news else b""

    def _note_written(self, size: int) -> None:
        counts = len(self.record.moves), len(self.record.path)
        self._written = _Written(size, self.resume_state, self._facts(), *counts)


class Found(NamedTuple):
    """What the folder of autosaves holds."""

    games: list[Autosave]  # oldest first
    saved: Saved | None  # the last of them, unless that was given up
    damaged: list[Path]  # files that could be read only in part, or not at all
    unusable: list[Path]  # files that hold no game

    def gives_way_to(self, other: Saved) -> bool:
        """Whether the game on the table of a format 1 store should be the one to resume."""
        if not self.saved:
            return not self.games
        known = any(game.record.started_at == other.record.started_at for game in self.games)
        idle = self.saved.board.state is not State.PLAYING
        return idle and other.board.state is State.PLAYING and not known


def next_path(folder: Path, earlier: list[Autosave], unix_ms: int) -> Path:
    """Files are numbered by the time, so that one out of a backup is never the newest."""
    number = max([unix_ms, *(int(game.path.stem) + 1 for game in earlier)])
    return folder / FOLDER_NAME / f"{number}.game"


def ended_rows(games: list[Autosave]) -> list[Row]:
    return [row for game in games if (row := game.row())]


def load(folder: Path) -> Found:
    """Changes nothing. All but the newest game are over: if need be, they count as given up."""
    games, damaged, unusable = [], [], []
    for path, data in _contents(folder / FOLDER_NAME):
        try:
            game, read = _parse(path, data)
        except (ValueError, TypeError, LookupError, struct.error):  # whole lines, but senseless
            game, read = None, 0
        if b"\n" in data[read:]:  # more than a last line that was cut short
            damaged.append(path)
        if game:
            games.append(game)
        else:
            unusable.append(path)
    for game in games[:-1]:
        if not game.ending and (board := game.record.last_board()).state is State.PLAYING:
            game.ending = Ending(
                "abandoned", figures(game.record, board, game.resume_state.elapsed_ms)
            )
    saved = None
    for last in games[-1:]:
        if not (last.ending and last.ending.result == "abandoned"):
            saved = Saved(last.record, last.record.last_board(), last.resume_state, last.ending)
    return Found(games, saved, damaged, unusable)


def _contents(folder: Path) -> list[tuple[Path, bytes]]:
    deadline = time.monotonic() + _DELETING_SECONDS
    while os.path.isdir(folder):
        try:
            paths = [path for path in folder.iterdir() if path.suffix == ".game" and _is_ours(path)]
            return [(path, path.read_bytes()) for path in sorted(paths, key=lambda p: int(p.stem))]
        except FileNotFoundError:  # a running game has moved on meanwhile: look again
            pass
        except PermissionError:  # which is how Windows answers for a file that is being deleted
            if time.monotonic() > deadline:
                raise
    return []


def _is_ours(path: Path) -> bool:
    return path.stem.isdecimal() and not path.is_symlink()


def _parse(path: Path, data: bytes) -> tuple[Autosave | None, int]:
    """The game as far as its lines are whole, and how many bytes that is."""
    head = _entry(data[:_STATE_BYTES]) or {}
    if head.get("format", VERSION) > VERSION:
        raise NewerStoreError(path, head["format"])
    lines = data[_STATE_BYTES:].splitlines(keepends=True)
    entries = [entry for entry in takewhile(bool, map(_entry, lines)) if entry]
    if not entries:
        return None, 0
    facts = {name: value for entry in entries for name, value in entry.items()}
    moves = (move for entry in entries for move in entry.get("moves", ()))
    record = Record(
        Level(*facts["level"]),
        None if facts["mines"] is None else frozenset(facts["mines"]),
        [Move(Action(action), cell, ms) for action, cell, ms in moves],
        [point for entry in entries for point in starmap(Point, entry.get("path", ()))],
        Practice(facts["practice"]),
        facts["started_at"],
        Mode(facts["mode"]),
        facts["start"],
        facts["day"],
        facts.get("paused_ms"),  # which format 2 did not keep
    )
    ending = Ending(facts["result"], Figures(**facts["figures"])) if facts["result"] else None
    if not _can_be_played(record):
        raise ValueError(path)
    game = Autosave(
        path, record, ResumeState(**head.get("resume_state", {})).fitted_to(record), ending
    )
    read = _STATE_BYTES + sum(map(len, lines[: len(entries)]))
    game._note_written(read)
    return game, read


def _can_be_played(record: Record) -> bool:
    """By the history's test for a game. Any mines stand in for those that are not laid yet."""
    level = record.level
    mines = frozenset(range(min(level.mines, 2**16))) if record.mines is None else record.mines
    blank = Ending("abandoned", Figures._make([0] * len(Figures._fields)))
    return Row.of(replace(record, mines=mines), blank).makes_sense()


def _line(entry: dict[str, Any], length: int = 0) -> bytes:
    text = json.dumps(entry, separators=(",", ":"), default=sorted).ljust(length - 10).encode()
    return b"%08x %b\n" % (zlib.crc32(text), text)


def _state_line(resume_state: ResumeState) -> bytes:
    return _line({"format": VERSION, "resume_state": resume_state._asdict()}, _STATE_BYTES)


def _entry(line: bytes) -> dict[str, Any] | None:
    text = line[9:-1]
    return dict(json.loads(text)) if line == b"%08x %b\n" % (zlib.crc32(text), text) else None
