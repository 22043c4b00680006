"""Folders of replays that look like a real player's: Expert wins of about 30 KB, all different."""

import struct
from random import Random

from sweeper.game.deal import deal
from sweeper.levels import EXPERT
from sweeper.rules import CLOSED, Action, Board

_PRESS_AND_RELEASE = {Action.OPEN: (3, 5), Action.FLAG: (9, 17), Action.CHORD: (33, 65)}
_MOVES_BETWEEN_CLICKS = 16


def expert_game(rng):
    """Its mines and its mouse events. It flags and chords where that opens several cells."""
    mines = deal(EXPERT, EXPERT.centre, rng)
    board, events, (x, y) = Board.new(EXPERT).laid(mines), [], (0, 0)

    def click(action, cell):
        nonlocal board, x, y
        to_x, to_y = (16 * each + 8 for each in EXPERT.xy(cell))
        for left in range(_MOVES_BETWEEN_CLICKS * bool(events), 0, -1):
            x, y = x + (to_x - x) // left + rng.randint(-1, 1), y + (to_y - y) // left
            events.append((1, max(x, 0), y))
        x, y, board = to_x, to_y, board.apply(action, cell)[0]
        events.extend((code, x, y) for code in _PRESS_AND_RELEASE[action])

    for cell in (EXPERT.centre, *range(EXPERT.area)):
        if cell not in mines and board.view[cell] == CLOSED and not board.finished:
            click(Action.OPEN, cell)
            closed = board.closed_around(cell)
            if len(set(closed) - mines) > 2 and not board.finished:
                for mine in mines.intersection(closed):
                    click(Action.FLAG, mine)
                click(Action.CHORD, cell)
    return mines, events


def _event(hundredths, code, x, y):
    seconds, part = divmod(hundredths, 100)
    return struct.pack("8B", code, x >> 8, seconds + 1, x & 255, part, y >> 8, 0, y & 255)


def write_archive(folder, count, boards=40):
    """As AVF, in a subfolder for each thousand. Games on one board differ in their last moment."""
    rng, games = Random(1), []
    for mines, events in (expert_game(rng) for _ in range(min(boards, count))):
        head = b"\x34abcd\5" + bytes(n + 1 for mine in mines for n in EXPERT.xy(mine)[::-1])
        head += b"filler " * 3 + b"\x7fz[2|1.2.2020.10:00:00:1000|1.10:01:00:1000|B100T60.00]fill!"
        body = b"".join(_event(max(index - 1, 0), *each) for index, each in enumerate(events[:-1]))
        games.append((head + body, len(events), events[-1]))
    tail = bytes(8) + b"\rcs=" + bytes(16) + b"\rRealTime: 60.00\rSkin: 1\rAda\r"
    tail += b"Minesweeper Arbiter 0.52.3. Made for tests."
    for number in range(count):
        start, length, last = games[number % len(games)]
        path = folder / str(number // 1000) / f"{number}.avf"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(start + _event(length + number // len(games), *last) + tail)
    return folder
