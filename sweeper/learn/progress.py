"""What the player has done in Learn, as entries of the store.

| Key | Its value, in JSON |
| --- | --- |
| `lesson NAME` | true, once it is finished |
| `game KEY` | the pattern that the game was lost to, or null; it has been searched for mistakes |
| `drill ID` | a puzzle's rows, pattern and mines left |
| `turn ID` | how often in a row that drill was solved, and the day on which it is due |
| `rush TIME` | a score |
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from sweeper.game.clock import Clock
from sweeper.learn.lessons import LESSONS, Lesson
from sweeper.learn.puzzle import TURNS, Puzzle
from sweeper.solver.proofs import Pattern
from sweeper.store.learning import Entry
from sweeper.store.rows import GameKey

LESSON_PREFIX = "lesson "
DAYS_BETWEEN = (1, 3, 7, 21)  # the wait after each success in a row; one more retires the drill
_UNREADABLE = (ValueError, TypeError, RecursionError, OverflowError)  # imports may be junk


class Drill(NamedTuple):
    name: str
    puzzle: Puzzle
    successes: int
    due: int  # the day on which it is due, as an ordinal

    @property
    def is_learned(self) -> bool:
        return self.successes > len(DAYS_BETWEEN)


class Progress:
    def __init__(
        self, entries: Iterable[Entry], keep: Callable[[list[Entry]], object], clock: Clock
    ) -> None:
        self._entries = {entry.key: entry for entry in entries}
        self._keep, self.clock = keep, clock
        self._parsed: dict[str, dict[str, Any]] = {}  # cached by kind, until the next change
        self._drills: list[Drill] | None = None

    def is_finished(self, lesson: Lesson) -> bool:
        return LESSON_PREFIX + lesson.name in self._entries

    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if not self.is_finished(lesson)), None)

    def finish(self, lesson: Lesson) -> None:
        self._write({LESSON_PREFIX + lesson.name: True})

    def has_searched(self, game: GameKey) -> bool:
        return _game_key(game) in self._entries

    def note_game(self, game: GameKey, lost_to: Pattern | None, puzzles: list[Puzzle]) -> None:
        """Stores a searched game and its drills. A position makes one drill, however turned."""
        upright = (min(map(puzzle.turned, range(TURNS))) for puzzle in puzzles)
        drills = {f"drill {zlib.crc32(json.dumps(each).encode()):08x}": each for each in upright}
        self._write({**drills, _game_key(game): lost_to})

    def losses(self) -> list[tuple[Pattern, int]]:
        """The patterns that cost games, each with its count, the most frequent first."""
        lost = (value for _, value in self._read("game") if value in tuple(Pattern))
        return Counter(map(Pattern, lost)).most_common()

    def drills(self) -> list[Drill]:
        """All drills, the newest first."""
        if self._drills is None:
            self._drills = self._read_drills()
        return self._drills

    def _read_drills(self) -> list[Drill]:
        turns, found = dict(self._read("turn")), []
        for name, value in self._read("drill"):
            with suppress(*_UNREADABLE):
                rows, pattern, mines_left = value
                puzzle = Puzzle(tuple(rows), Pattern(pattern), mines_left)
                if puzzle.is_well_formed:
                    found.append(Drill(name, puzzle, *map(int, turns.get(name, (0, 0)))))
        return sorted(found, key=lambda drill: -self._entries[f"drill {drill.name}"].written_at)

    def due(self) -> list[Drill]:
        """The drills to do now. A date beyond any wait came from a wrong clock, so it is due."""
        today = self.clock.today().toordinal()
        waiting = range(today + 1, today + max(DAYS_BETWEEN) + 2)
        return [each for each in self.drills() if not (each.due in waiting or each.is_learned)]

    def note_answer(self, drill: Drill, was_right: bool) -> None:
        days = DAYS_BETWEEN[drill.successes % len(DAYS_BETWEEN)] if was_right else 0
        successes = drill.successes + 1 if was_right else 0
        self._write({f"turn {drill.name}": (successes, self.clock.today().toordinal() + days)})

    def retire(self, drill: Drill) -> None:
        self._write({f"turn {drill.name}": (len(DAYS_BETWEEN) + 1, 0)})

    def best_rush(self) -> int:
        return max((score for _, score in self._read("rush") if isinstance(score, int)), default=0)

    def note_rush(self, began_at: int, score: int) -> None:
        self._write({f"rush {began_at}": score})

    def _read(self, kind: str) -> Iterable[tuple[str, Any]]:
        if kind not in self._parsed:
            values = self._parsed[kind] = {}
            for key, entry in self._entries.items():
                first, _, name = key.partition(" ")
                if first == kind:
                    with suppress(*_UNREADABLE):
                        values[name] = json.loads(entry.value)
        return self._parsed[kind].items()

    def _write(self, values: dict[str, object]) -> None:
        entries = []
        for key, value in values.items():
            # A new entry must be later than the one that it replaces, even if the clock went back.
            earliest = self._entries[key].written_at + 1 if key in self._entries else 0
            entries.append(Entry(key, max(self.clock.unix_ms(), earliest), json.dumps(value)))
        self._entries |= {entry.key: entry for entry in entries}
        self._parsed, self._drills = {}, None
        self._keep(entries)


def _game_key(game: GameKey) -> str:
    return f"game {game.started_at} {game.checksum}"
