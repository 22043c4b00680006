"""What the player has done in Learn, as entries of the store.

| Key | Its value, in JSON |
| --- | --- |
| `lesson NAME` | true, once it is finished |
| `game KEY` | the pattern that the game was lost to, or null; it has been searched for mistakes |
| `source KEY` | the name in that game, or null for one of ours, and the IDs of its drills |
| `drill ID` | a puzzle's rows, pattern and mines left |
| `turn ID` | how often in a row that drill was solved, and the day on which it is due |
| `rush TIME` | a score |
"""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from sweeper.game.clock import Clock
from sweeper.learn.lessons import LESSONS, Lesson
from sweeper.learn.puzzle import TURNS, Puzzle
from sweeper.solver.proofs import Pattern
from sweeper.store import names
from sweeper.store.entry_table import Entry
from sweeper.store.rows import GameKey

LESSON_PREFIX = "lesson "
DAYS_BETWEEN = (1, 3, 7, 21)  # the wait after each success in a row; one more retires the drill
DRILLS_A_DAY = 5
_UNREADABLE = (ValueError, TypeError, RecursionError, OverflowError)  # imports may be junk


class Drill(NamedTuple):
    name: str
    puzzle: Puzzle
    successes: int
    due: int  # the day on which it is due, as an ordinal

    @property
    def is_learned(self) -> bool:
        return self.successes > len(DAYS_BETWEEN)

    def was_solved_on(self, day: int) -> bool:
        wait = DAYS_BETWEEN[(self.successes - 1) % len(DAYS_BETWEEN)]
        return self.successes > 0 and self.due - wait == day


class _Source(NamedTuple):
    is_own: bool
    drills: set[str]


class Progress:
    def __init__(
        self, entries: Iterable[Entry], keep: Callable[[list[Entry]], object], clock: Clock
    ) -> None:
        self._entries = {entry.key: entry for entry in entries}
        answers = (each for each in self._entries.values() if each.key.startswith(names.PREFIX))
        self._own_names = names.own_names(answers)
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
        return f"game {_game_name(game)}" in self._entries

    def untraced(self) -> list[GameKey]:
        """The games that an earlier version searched, without noting whose they were."""
        keys, traced = [], dict(self._read("source"))
        for name, _ in self._read("game"):
            if name not in traced and (found := re.fullmatch(r"(\d{1,18}) (\d{1,19})", name)):
                keys.append(GameKey(*map(int, found.groups())))
        return [key for key in keys if key.checksum < 2**63]

    def note_game(
        self,
        game: GameKey,
        lost_to: Pattern | None,
        puzzles: list[Puzzle],
        player: str | None = None,
    ) -> None:
        """Stores a searched game and its drills. A position makes one drill, however turned."""
        upright = (min(map(puzzle.turned, range(TURNS))) for puzzle in puzzles)
        drills = {f"{zlib.crc32(json.dumps(each).encode()):08x}": each for each in upright}
        values: dict[str, object] = {f"drill {name}": each for name, each in drills.items()}
        name = _game_name(game)
        self._write({**values, f"game {name}": lost_to, f"source {name}": (player, [*drills])})

    def losses(self) -> list[tuple[Pattern, int]]:
        """The patterns that cost the player games, each with its count, the most frequent first."""
        of_others = {name for name, source in self._sources().items() if not source.is_own}
        own = (value for name, value in self._read("game") if name not in of_others)
        return Counter(Pattern(value) for value in own if value in tuple(Pattern)).most_common()

    def drills(self) -> list[Drill]:
        """The drills from the player's own games, the newest first."""
        if self._drills is None:
            self._drills = self._read_drills()
        return self._drills

    def _read_drills(self) -> list[Drill]:
        turns, found = dict(self._read("turn")), []
        sources = self._sources().values()
        of_others = {name for each in sources if not each.is_own for name in each.drills}
        of_others -= {name for each in sources if each.is_own for name in each.drills}
        for name, value in self._read("drill"):
            with suppress(*_UNREADABLE):
                rows, pattern, mines_left = value
                puzzle = Puzzle(tuple(rows), Pattern(pattern), mines_left)
                if puzzle.is_well_formed and name not in of_others:
                    found.append(Drill(name, puzzle, *map(int, turns.get(name, (0, 0)))))
        return sorted(found, key=lambda drill: -self._entries[f"drill {drill.name}"].written_at)

    def _sources(self) -> dict[str, _Source]:
        sources = {}
        for name, value in self._read("source"):
            with suppress(*_UNREADABLE):
                player, drills = value
                sources[name] = _Source(player is None or player in self._own_names, set(drills))
        return sources

    def due(self) -> list[Drill]:
        """What is left of today's handful. Drills that were begun come before new ones."""
        today = self.clock.today().toordinal()
        # A date beyond any wait came from a wrong clock, so it is due.
        waiting = range(today + 1, today + max(DAYS_BETWEEN) + 2)
        backlog = [each for each in self.drills() if not (each.due in waiting or each.is_learned)]
        left = DRILLS_A_DAY - sum(each.was_solved_on(today) for each in self.drills())
        return sorted(backlog, key=lambda drill: not drill.due)[: max(left, 0)]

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


def _game_name(game: GameKey) -> str:
    return f"{game.started_at} {game.checksum}"
