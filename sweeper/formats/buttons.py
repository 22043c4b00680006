"""Converts mouse events to moves and back, by the conventions that competitive programs share."""

import math
from collections.abc import Iterable
from itertools import accumulate, chain, groupby

from sweeper.base.translation import gettext
from sweeper.formats.mouse_log import (
    MAX_EVENTS,
    Code,
    Event,
    FormatError,
    MouseLog,
    PlainEvent,
    check_count,
    check_length,
)
from sweeper.game.figures import figures
from sweeper.game.record import PATH_UNITS, Move, Point, Practice, Record
from sweeper.game.replay import Replay
from sweeper.rules import FLAG, OFF_BOARD, Action, Board, State, is_number

_CLICKS = {Action.OPEN: Code.LC, Action.CHORD: Code.MC, Action.FLAG: Code.RC, Action.MARK: Code.RC}


def to_replay(log: MouseLog, path_interval_ms: int = 0) -> Replay:
    """Plays a log into a replay. Between clicks, the pointer is noted once an interval at most."""
    if not log.cell_pixels:
        raise FormatError(gettext("its cells have a size of 0"))
    reader = _MoveReader(log)
    pointer = reader.play(log.events)
    record, board, time_ms = reader.record, reader.board, pointer[-1][1] if pointer else 0
    check_length(time_ms)
    if log.claims_win and board.state is not State.WON:
        raise FormatError(
            gettext("it claims a win that its events do not reach, so it may be cut short")
        )
    if log.must_end and not board.finished:
        raise FormatError(gettext("its events stop before the game's end, so it is cut short"))
    record.path = _path(pointer, log.cell_pixels, path_interval_ms)
    measured, origin = figures(record, board, time_ms), log.origin
    travelled = _travelled(pointer, log) if log.travelled is None else log.travelled
    if origin.is_our_race and board.state is not State.WON:
        # Only a win is marked fair in a file. A race that was paused has another mode.
        origin = origin._replace(unaided=True)
    return Replay(record, board.state, measured, origin, imported=True, travelled=travelled)


def _path(events: list[PlainEvent], pixels: int, interval_ms: int) -> list[Point]:
    places, due, move = [], 0, Code.MV
    for code, ms, x, y in events:
        if ms >= due or code != move:
            places.append((ms, x * PATH_UNITS // pixels, y * PATH_UNITS // pixels))
            due = ms + interval_ms
    return [Point.near(*place) for place, _ in groupby(places)]


def _travelled(events: list[PlainEvent], log: MouseLog) -> float:
    """How far the pointer moved on the board, in `PATH_UNITS` to a cell."""
    right, bottom = log.level.width * log.cell_pixels, log.level.height * log.cell_pixels
    places = [(x, y) for _, _, x, y in events if 0 <= x < right and 0 <= y < bottom]
    return sum(map(math.dist, places, places[1:])) * PATH_UNITS / log.cell_pixels


class _MoveReader:
    """Plays events on the board, and writes down the moves that they make."""

    def __init__(self, log: MouseLog) -> None:
        self.record = Record(
            log.level, log.mines, practice=Practice.KNOWN_BOARD, started_at=log.started_at
        )
        self.board = self.record.first_board()
        self._ms = 0  # the time on the game's clock
        self._pixels, self._marks = log.cell_pixels, log.question_marks
        self._click_chords = log.click_chords
        self._left = self._right = self._middle = self._shifted = False
        self._spent = False  # the left button has chorded, so its release opens nothing
        self._idle: int | None = None  # the index of a right click on a number; a chord undoes it

    def play(self, events: Iterable[PlainEvent]) -> list[PlainEvent]:
        """Gives the pointer's events from the first open to the end, on the game's clock."""
        events, move, switch = iter(events), Code.MV, Code.MT
        for code, start, x, y in events:  # noqa: B007
            self._take(code, x, y)
            if self.board.state is not State.READY:
                break
        else:
            return []
        timed, ms = [(code, 0, x, y)], 0
        for code, at, x, y in () if self.board.finished else events:
            if code != switch:
                if at - start > ms:
                    ms = at - start
                timed.append((code, ms, x, y))
            if code != move:
                self._ms = ms
                self._take(code, x, y)
                if self.board.finished:
                    break
        return timed

    def _take(self, code: int, x: int, y: int) -> None:
        if code == Code.MT:
            self._marks = not self._marks
        elif code != Code.MV:
            level, x, y = self.record.level, x // self._pixels, y // self._pixels
            self._button(self._plain(code), level.cell(x, y) if level.contains(x, y) else None)

    def _plain(self, code: int) -> int:
        match code:
            case Code.CC:
                return Code.RC if self._left else Code.LC
            case Code.LEFT:
                return Code.LR if self._left else Code.LC
            case Code.RIGHT:
                return Code.RR if self._right else Code.RC
            case Code.MIDDLE:
                return Code.MR if self._middle else Code.MC
        return code

    def _button(self, code: int, cell: int | None) -> None:
        if code in (Code.LC, Code.SC) and not self._left:
            self._left, self._spent, self._shifted = True, False, code == Code.SC
        elif code == Code.RC and not self._right:
            self._right = True
            if not self._left and cell is not None:
                self._idle = len(self.record.moves) if is_number(self.board.view[cell]) else None
                self._play(Action.MARK if self._marks else Action.FLAG, cell)
        elif code == Code.LR and self._left:
            self._left = False
            if self._right or (self._shifted and not self._spent):
                self._chord_with_both(cell)
            elif not self._spent:
                on_a_number = cell is not None and is_number(self.board.view[cell])
                action = Action.CHORD if self._click_chords and on_a_number else Action.OPEN
                self._play(action, OFF_BOARD if cell is None else cell)
        elif code == Code.RR and self._right:
            self._right = False
            if self._left:
                self._chord_with_both(cell)
                self._spent = True
            self._idle = None
        elif code in (Code.MC, Code.MR):
            self._middle = code == Code.MC
            if code == Code.MR:
                self._play(Action.CHORD, cell)
        elif code == Code.PF and cell is not None and self.board.view[cell] != FLAG:
            self._play(Action.FLAG, cell)

    def _chord_with_both(self, cell: int | None) -> None:
        if self._idle is not None:
            del self.record.moves[self._idle]
            self._idle = None
        self._play(Action.CHORD, cell)

    def _play(self, action: Action, cell: int | None) -> None:
        if cell is not None:
            self.board = self.board.apply(action, cell)[0]
            self.record.moves.append(Move(action, cell, self._ms))


def to_events(replay: Replay) -> list[Event]:
    """A replay as mouse events, at `PATH_UNITS` pixels a cell. Key moves click a cell's centre."""
    record, level, events = replay.record, replay.record.level, []
    room = max(MAX_EVENTS // 2 - 2 * len(record.moves), 1)
    path = record.path[:: len(record.path) // room + 1][::-1]
    before, pointer = record.first_board(), Point(0, -1, -1)
    for move, (after, outcome) in zip(record.moves, record.play(), strict=True):
        if after.state is State.READY and not (before.flags or after.flags):
            before = after  # such clicks do not count, and some readers reject them
            continue
        while path and path[-1].ms <= move.ms:
            pointer = path.pop()
            events.append(Event(Code.MV, *pointer))
        # Readers disagree about question marks. A click that only takes one away is written as a
        # right click on an open cell, which counts the same and changes nothing.
        only_unmarks = outcome.marked and before.flags == after.flags
        cell = _open_cell_near(before, move.cell) if only_unmarks else move.cell % level.area
        before = after
        if cell is None:
            continue
        x, y = level.xy(cell)
        if (pointer.x // PATH_UNITS, pointer.y // PATH_UNITS) != (x, y):
            pointer = Point(move.ms, *(each * PATH_UNITS + PATH_UNITS // 2 for each in (x, y)))
        press = _CLICKS[move.action]
        place = pointer.x, pointer.y
        release = (-1, -1) if move.cell == OFF_BOARD else place
        events += [Event(press, move.ms, *place), Event(press + 1, move.ms, *release)]
    if events and not before.finished:  # a game that was given up lasted beyond its last move
        events += [Event(Code.MV, *point) for point in path[::-1]]
        events.append(events[-1]._replace(code=Code.MV, ms=replay.figures.time_ms))
    check_count(len(events))
    # The formats store steps in time, which cannot go back, whatever a stored game says.
    times = list(accumulate((event.ms for event in events), max, initial=0))
    check_length(max(times[-1], replay.figures.time_ms))
    return [event._replace(ms=ms) for event, ms in zip(events, times[1:], strict=True)]


def _open_cell_near(board: Board, cell: int) -> int | None:
    """An open cell beside `cell`, or else the first open cell of the board."""
    cells = chain(board.level.neighbours[cell], range(board.level.area))
    return next((each for each in cells if is_number(board.view[each])), None)
