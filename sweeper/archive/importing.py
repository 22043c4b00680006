"""Imports in short steps. Each is stored whole and no game twice, so stopping is always safe."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from sweeper.archive.finding import files_in, is_replay
from sweeper.archive.readers import read_all
from sweeper.base.errors import FileError
from sweeper.base.job import Job, Work
from sweeper.base.translation import gettext
from sweeper.formats import EXTENSIONS
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.game.record import Kind
from sweeper.store import names, rows
from sweeper.store.history import History
from sweeper.store.rows import GameRow
from sweeper.store.saved import Damage
from sweeper.store.transfer import BACKUP_EXTENSION, Transaction, merge, read_source

STEP_SECONDS = 0.5
PATIENCE_SECONDS = 30  # a running game may be checking the whole history meanwhile


class Import:
    """An import of replays, folders and backups. Any other named file counts as a backup."""

    def __init__(
        self,
        paths: Sequence[Path],
        report: Callable[[FileError | Damage], object],
        clock: Clock = SYSTEM_CLOCK,
    ) -> None:
        """`report` is told of each file that is bad or damaged; the rest go on."""
        self.files: int | None = None  # how many replay files there are, once counted
        self.files_read = self.passed_over = 0
        self.added = self.known = self.failed = 0
        self.has_progress = False
        self.kinds = Counter[Kind]()  # how many replays are listed under each kind
        self.players = set[str]()  # the names of the imported games that were found
        self.claimed = set[str]()  # the names that a backup has made the player's own
        self.renamed = 0  # how many stored games got back a name that had been unreadable
        self._report, self._clock, self._has_several = report, clock, len(paths) > 1
        self._with_replays = [p for p in paths if os.path.isdir(p) or is_replay(p)]
        self._others = [p for p in paths if not (os.path.isdir(p) or is_replay(p))]
        self._unstored: list[GameRow] = []
        self._unnamed: str | None = None  # the group for this import's games without a name
        self._work = self._read_replays()
        self._job = Job(self._work)

    @property
    def done(self) -> bool:
        return not self._others and (self._job.done or not self._with_replays)

    def step(self, transaction: Transaction) -> None:
        """Does the next step. It begins a transaction only when there is something to store."""
        if self._others:
            self._merge(self._others.pop(0), transaction)
            return
        self._job.advance(STEP_SECONDS)
        games, self._unstored = self._unstored, []
        if games:
            with transaction(PATIENCE_SECONDS) as connection:
                if self._unnamed is None:
                    history = History(connection)
                    taken = history.own_names().union(history.players())
                    self._unnamed = names.for_unnamed_games(taken)
                games = [
                    game if (game.player or "").strip() else game._replace(player=self._unnamed)
                    for game in games
                ]
                # Games are added one by one, so that two copies of a game count once.
                is_new = [rows.add(connection, [game]) for game in games]
                known = (game for game, new in zip(games, is_new, strict=True) if not new)
                renamed = sum(rows.restore_name(connection, game) for game in known)
                stored = [
                    game if new else rows.twin_of(connection, game) or game
                    for game, new in zip(games, is_new, strict=True)
                ]
            self.added, self.known = self.added + sum(is_new), self.known + is_new.count(0)
            self.kinds.update(game.kind for game in stored)
            self.players.update(game.player for game in stored if game.player is not None)
            self.renamed += renamed

    def close(self) -> None:
        self._work.close()

    def _merge(self, path: Path, transaction: Transaction) -> None:
        try:
            if path.suffix.lower() in EXTENSIONS:
                raise FileError(path, gettext("it holds a board or a position, and no game"))
            source = read_source(path, self._clock.unix_ms())
        except FileError as error:
            is_a_backup = path.suffix.lower() == BACKUP_EXTENSION
            if self._has_several and os.path.isfile(path) and not is_a_backup:
                self.passed_over += 1  # skipped as in a folder: a shell may have expanded `*`
            else:
                self._fail(error)
            return
        with closing(source):
            added, known, damage, has_progress, claimed, players = merge(source, transaction)
        self.added, self.known = self.added + added, self.known + known
        self.has_progress |= has_progress
        self.claimed |= claimed
        self.players |= players
        if damage:
            self._report(damage)

    def _read_replays(self) -> Work[None]:
        files = 0
        for found in self._entries():
            files += isinstance(found, Path)
            self.passed_over += found is None
            if isinstance(found, FileError):
                self._fail(found)
            yield None
        self.files = files
        if not files:
            return
        # The files are found again, because a list of them would grow with the folder.
        with closing(read_all(each for each in self._entries() if isinstance(each, Path))) as reads:
            for read in reads:
                self.files_read += read is not None
                for game in read or ():
                    self._unstored.append(game) if isinstance(game, GameRow) else self._fail(game)
                yield None

    def _entries(self) -> Iterator[Path | FileError | None]:
        for path in self._with_replays:
            yield from files_in(path) if os.path.isdir(path) else [path]

    def _fail(self, error: FileError) -> None:
        self.failed += 1
        self._report(error)
