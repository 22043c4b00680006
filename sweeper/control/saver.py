"""Follows a session's events, and keeps the store up to date with them."""

from collections.abc import Callable
from typing import Any

from sweeper.control.events import (
    CursorMoved,
    Event,
    FlagModeChanged,
    GameBegan,
    HelpAsked,
    MoveMade,
    PauseChanged,
    SettingsChanged,
)
from sweeper.control.pauses import PauseCause
from sweeper.control.session import Session
from sweeper.game.game import Game
from sweeper.game.record import Kind, Practice, Record
from sweeper.levels import STANDARD
from sweeper.medals.earning import Achievements, Medal, newly_earned
from sweeper.rules import State
from sweeper.store.saved import Best, Ending, ResumeState, Saved, Scores
from sweeper.store.store import Store

CURSOR_SAVE_SECONDS = 0.4
# The first save starts the store's check of the history, so it waits for the first frame.
FIRST_SAVE_SECONDS = 0.05
STORE_POLL_SECONDS = 0.02  # how often to poll while the store's worker is busy


def resumable(saved: Saved | None, wanted: Kind) -> Saved | None:
    """The saved game, unless the level or mode has changed since and may replace it."""
    if not saved or saved.board.state is State.PLAYING:
        return saved
    unchanged = wanted.name == saved.resume_state.kind
    return saved if unchanged or wanted == saved.record.kind else None


class Saver:
    """Saves the current game. With no store, as when another copy is running, it saves nothing."""

    def __init__(self, store: Store | None, session: Session, now: Callable[[], float]) -> None:
        self.store = store
        self.state = store.saved.resume_state if store and store.saved else ResumeState()
        self.is_new_best = False  # whether the current game has set a best time
        self.earlier_best_ms: int | None = None  # the best time before the current game
        self.new_medals: list[Medal] = []  # those that the current game has earned
        self._session, self._now = session, now
        self._save_due: float | None = now() + FIRST_SAVE_SECONDS

    @property
    def scores(self) -> Scores:
        return self.store.scores if self.store else Scores.none()

    def best(self, kind: Kind) -> Best:
        return self.scores.bests.get(kind, Best())

    def follow(self, event: Event) -> None:
        match event:
            case GameBegan(game, replaced, puts_aside):
                self.is_new_best, self.new_medals = False, []
                if self.store and replaced.in_progress and puts_aside:
                    self.store.put_aside()
                elif self.store and replaced.in_progress:
                    self.store.end(Ending("abandoned", replaced.figures()))
                self.mark_if_seen(game.record)
                self.save(elapsed_ms=game.elapsed_ms)
            case MoveMade(change):
                record = self._session.game.record
                if self.store and change.before.state is State.READY and record.started_at:
                    # A sync since the deal may show that this daily board was played elsewhere.
                    self.mark_if_seen(record)
                    self.store.place_earlier_games(record.started_at)
                self._save_move(self._session.game)
            case CursorMoved():
                self._save_due = self._now() + CURSOR_SAVE_SECONDS
            case PauseChanged(cause, applies) if applies or cause is PauseCause.ASKED:
                if (game := self._session.game).in_progress:
                    self.save(elapsed_ms=game.elapsed_ms)
            case FlagModeChanged() | HelpAsked() | SettingsChanged():
                self.save()

    def mark_if_seen(self, record: Record) -> None:
        """A daily board that the player has met before is practice."""
        if record.day and self.store and self.store.has_seen(record):
            record.practice |= Practice.KNOWN_BOARD

    def save(self, ending: Ending | None = None, **state: Any) -> None:
        """Saves the game, with changes to its `state`.

        The saved time changes only if `elapsed_ms` is given, as by a move or a pause. After a
        crash, the game goes on from that time.
        """
        session, self._save_due = self._session, None
        level = session.settings.difficulty
        self.state = self.state._replace(
            cursor=session.cursor,
            flag_mode=session.flag_mode,
            paused=PauseCause.ASKED in session.pause_causes,
            kind=session.settings.kind.name,
            custom=self.state.custom if level in STANDARD.values() else level.name,
            **state,
        )
        if self.store:
            self.store.save(session.game.record, self.state, ending)

    def try_again(self) -> str | None:
        """Retries a failed save, and returns the reason if it still fails."""
        if self.store and self.store.error:
            self.store.flush()
        return self.store.error if self.store else None

    def tick(self) -> None:
        if self._save_due is not None and self._now() >= self._save_due:
            self.save()
        if self.store:
            self.store.tick()
        self._follow_an_earlier_attempt()

    def seconds_to_next_tick(self) -> float:
        seconds = STORE_POLL_SECONDS if self.store and self.store.busy else 1
        if self._save_due is None:
            return seconds
        return min(seconds, max(self._save_due - self._now(), 0))

    def close(self) -> None:
        self.save(elapsed_ms=self._session.game.elapsed_ms)
        if self.store:
            self.store.close()

    def _follow_an_earlier_attempt(self) -> None:
        """Makes a won daily board practice if an import has brought an earlier attempt at it."""
        game, day = self._session.game, self._session.game.record.day
        is_counted_win = game.board.state is State.WON and not game.is_practice
        if day and is_counted_win and self.scores.dailies.get(day) is False:
            game.make_practice(Practice.KNOWN_BOARD)
            self.is_new_best, self.new_medals = False, []

    def _save_move(self, game: Game) -> None:
        ms, state = game.record.moves[-1].ms, game.board.state
        if state is State.WON and not game.is_practice:
            best_ms = self.earlier_best_ms = self.best(game.record.kind).best_ms
            self.is_new_best = best_ms is None or ms < best_ms
        before = self.scores if state is State.WON else None
        ending = Ending(state.value, game.figures()) if game.board.finished else None
        # An earlier window may have left either set, if this front end has no Arcade or Duel.
        self.save(ending, elapsed_ms=ms, in_arcade=False, in_duel=False)
        if before:
            self.new_medals = newly_earned(Achievements(before), Achievements(self.scores))
