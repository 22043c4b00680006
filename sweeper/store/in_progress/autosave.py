"""The file of a game in play, which grows by a line with each move.

Each line is a checksum and JSON. The first has a fixed length and holds the state to resume in, so
that it can be rewritten in place. Each further line holds what has become known since the last.
Sweeper writes only to files that it has made since it started, and resumes a game in a new one. So
two machines that sync the folder never change the same file.
"""

from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from sweeper.base.files import drafted
from sweeper.game.figures import Figures
from sweeper.game.modes import Mode
from sweeper.game.record import Move, Point, Practice, Record
from sweeper.levels import MAX_SIDE, MIN_SIDE, Level
from sweeper.rules import OFF_BOARD, Action
from sweeper.store.in_progress import lines
from sweeper.store.rows import GameRow
from sweeper.store.saved import Ending, ResumeState, Saved
from sweeper.store.schema import VERSION, check_format

FOLDER_NAME = "autosave"
_STATE_BYTES, _STATE_BYTES_IN_FORMAT_4 = 512, 256
_SUFFIX = ".game"
_LEAST_OUTGROWN_BYTES = 64 * 1024
_NOT_ENDED = Ending("abandoned", Figures._make([0] * len(Figures._fields)))


class _Written(NamedTuple):
    """How much of a game has been written to its file."""

    size: int = 0
    resume_state: ResumeState | None = None
    facts: dict[str, Any] = {}  # noqa: RUF012 (never changed in place)
    moves: int = 0
    points: int = 0
    relaid: int = 0  # the bytes of the lines in which Lucky mode has moved the mines


class Autosave:
    """A game, and how much of it is in its file."""

    def __init__(
        self, path: Path, record: Record, resume_state: ResumeState, ending: Ending | None
    ) -> None:
        self.path, self.record, self.resume_state, self.ending = path, record, resume_state, ending
        # Whether the player left it for another board. The next start then shows that board, and
        # this game goes on waiting.
        self.is_put_aside = False
        self._written = _Written()

    @property
    def is_written(self) -> bool:
        return self._written.size > 0

    @property
    def is_complete(self) -> bool:
        """Whether the file says how the game ended, so that nothing more is to come."""
        return bool(self._written.facts.get("result"))

    @property
    def is_outgrown(self) -> bool:
        """Whether most of a large file is layouts that Lucky mode has replaced."""
        written = self._written
        return written.relaid > max(written.size * 2 // 3, _LEAST_OUTGROWN_BYTES)

    @property
    def in_progress(self) -> bool:
        return bool(self.record.started_at) and not self.ending

    def row(self) -> GameRow:
        """The game as a row. For a game that has not ended, it serves only to compare versions."""
        return GameRow.of(self.record, self.ending or _NOT_ENDED)

    def saved(self) -> Saved:
        return Saved(self.record, self.record.last_board(), self.resume_state, self.ending)

    def move_to(self, path: Path) -> None:
        """Switches to a new file, which the next write fills. The old file is left as it is."""
        self.path, self._written = path, _Written()

    def write(self) -> bool:
        """Brings the file up to date, and says whether that changed it. It waits for no sync."""
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            size = 0
        if not self.is_written or size < self._written.size:
            return self._write_whole()
        news = self._line_of_changes(self._written)
        if not news and self.resume_state == self._written.resume_state:
            return False
        with self.path.open("r+b") as file:
            if size > self._written.size:  # part of a line, from a crash or a full disk
                file.truncate(self._written.size)
            file.seek(self._written.size)
            file.write(news)
            file.seek(0)
            file.write(_state_line(self.resume_state))
        written = self._written
        is_relaid = written.facts["mines"] is not self.record.mines
        self._note_written(written.size + len(news), written.relaid + len(news) * is_relaid)
        return True

    def _write_whole(self) -> bool:
        data = _state_line(self.resume_state) + self._line_of_changes(_Written())
        with drafted(self.path) as draft:
            draft.write_bytes(data)
        self._note_written(len(data))
        return True

    def _facts(self) -> dict[str, Any]:
        """The game's fields, except the moves and the pointer's path, which only grow."""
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
            "is_put_aside": self.is_put_aside,
            "result": self.ending and self.ending.result,
            "figures": self.ending and self.ending.figures._asdict(),
        }

    def _line_of_changes(self, written: _Written) -> bytes:
        known, record = written.facts, self.record
        news = {
            name: value
            for name, value in self._facts().items()
            if name not in known or not (value is known[name] or value == known[name])
        }
        grown = {"moves": record.moves[written.moves :], "path": record.path[written.points :]}
        news |= {name: items for name, items in grown.items() if items}
        return lines.encoded(news) if news else b""

    def _note_written(self, size: int, relaid: int = 0) -> None:
        counts = len(self.record.moves), len(self.record.path)
        self._written = _Written(size, self.resume_state, self._facts(), *counts, relaid)


class Found(NamedTuple):
    """What the folder of autosaves holds."""

    games: list[Autosave]  # oldest first
    damaged: list[Path]  # files that could be read only in part, or not at all
    unusable: list[Path]  # files that hold no game


def next_path(folder: Path, earlier: list[Autosave], unix_ms: int) -> Path:
    return folder / FOLDER_NAME / lines.new_name((game.path for game in earlier), unix_ms, _SUFFIX)


def ended_rows(games: list[Autosave]) -> list[GameRow]:
    return [game.row() for game in games if game.ending]


def load(folder: Path) -> Found:
    """Reads every autosave in the folder, and changes no file."""
    games, damaged, unusable = [], [], []
    for path, data in lines.contents(folder / FOLDER_NAME, _SUFFIX):
        try:
            game, read = _parse(path, data)
        except (ValueError, TypeError, LookupError):  # the checksums hold, but the data is bad
            game, read = None, 0
        if b"\n" in data[read:]:  # a crash cuts only the last line short; more is damage
            damaged.append(path)
        if game:
            games.append(game)
        else:
            unusable.append(path)
    return Found(games, damaged, unusable)


def _parse(path: Path, data: bytes) -> tuple[Autosave | None, int]:
    """The game as far as its lines are whole, and how many bytes that is."""
    is_short = data[:_STATE_BYTES_IN_FORMAT_4].endswith(b"\n")
    head_bytes = _STATE_BYTES_IN_FORMAT_4 if is_short else _STATE_BYTES
    head = lines.decoded(data[:head_bytes]) or {}
    check_format(path, head.get("format", VERSION))
    entries, size = lines.whole_lines(data[head_bytes:])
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
        facts["paused_ms"],
    )
    ending = Ending(facts["result"], Figures(**facts["figures"])) if facts["result"] else None
    if not _can_be_played(record):
        raise ValueError(path)
    state = dict(head.get("resume_state", {}))
    if zoom := state.pop("zoom", 0):  # format 4 had one zoom for all levels
        state["zooms"] = {record.level.name: zoom}
    game = Autosave(path, record, ResumeState(**state).fitted_to(record), ending)
    game.is_put_aside = facts.get("is_put_aside", False)
    read = head_bytes + size
    game._note_written(read)
    return game, read


def _can_be_played(record: Record) -> bool:
    level = record.level
    cells = [*(record.mines or ()), record.start or 0]
    return (
        all(side in range(MIN_SIDE, MAX_SIDE + 1) for side in (level.width, level.height))
        and level.mines in range(level.area)
        and all(cell in range(level.area) for cell in cells)
        and all(move.cell in range(OFF_BOARD, level.area) for move in record.moves)
    )


def _state_line(resume_state: ResumeState) -> bytes:
    state = resume_state._asdict()
    del state["in_arcade" if resume_state.in_duel else "in_duel"]  # the line has room for one
    return lines.encoded({"format": VERSION, "resume_state": state}, _STATE_BYTES)
