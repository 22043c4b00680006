"""A game means the same after a round trip: its figures, its date and whether it counts."""

import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import product
from random import Random

import pytest

from sweeper.formats import WRITERS, decode
from sweeper.formats.mouse_log import FormatError
from sweeper.game.deal import deal
from sweeper.game.game import PATH_INTERVAL_MS
from sweeper.game.measures import Timeline
from sweeper.game.modes import Mode
from sweeper.game.record import PATH_UNITS, Move, Point, Practice, Record
from sweeper.game.replay import Origin, Replay
from sweeper.levels import Level
from sweeper.rules import OFF_BOARD, Action
from sweeper.store.rows import GameRow
from tests.support import builders

FORMATS = (".evf", ".rawvf")
ZONES = ("JST-9", "PST8PDT,M3.2.0,M11.1.0")  # spelled out, so that no zone database is needed
OUR_MODES = [mode for mode in Mode if mode is not Mode.IMPORTED]
TEN_UTC = int(datetime(2026, 3, 1, 10, tzinfo=UTC).timestamp()) * 1000
needs_zones = pytest.mark.skipif(sys.platform == "win32", reason="a process keeps its zone there")


@contextmanager
def in_zone(zone):
    """On Windows, the zone stays the machine's."""
    apply = getattr(time, "tzset", lambda: None)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            apply()
            yield
    finally:
        apply()


def meaning(replay):
    figures, measures = Timeline(replay).at_the_end()
    counts = not (GameRow.imported(replay) if replay.imported else replay.record).practice
    measures = measures._replace(path=round(measures.path, 3))
    return replay.state, figures, measures, replay.record.started_at, counts


def played(rng, mode, practice, paused_ms, ending):
    """A game by mouse and keys, with wasted clicks, question marks and a wandering pointer."""
    level = Level(rng.randint(6, 9), rng.randint(6, 9), 10)
    first = rng.randrange(level.area)
    record = Record(level, deal(level, first, rng, opening=False), mode=mode)
    record.practice, record.paused_ms = practice, paused_ms
    record.started_at = rng.randrange(10**12, 2 * 10**12)
    safe = [cell for cell in range(level.area) if cell not in record.mines]
    moves = [(Action.OPEN, first)]
    for cell in rng.sample(safe, len(safe) if ending == "won" else 5):
        marks = [(Action.MARK, rng.choice(sorted(record.mines)[1:]))] * rng.randint(1, 3)
        extras = [marks, [(Action.CHORD, rng.choice(safe))], [(Action.OPEN, OFF_BOARD)], []]
        moves += [*rng.choice(extras), (Action.OPEN, cell)]
    moves += [(Action.OPEN, min(record.mines))] * (ending == "lost")
    board, ms = record.first_board(), 0
    for action, cell in moves:
        record.moves.append(Move(action, cell, ms))
        if (board := board.apply(action, cell)[0]).finished:
            break
        for _ in range(rng.randrange(3)):
            ms += rng.randrange(30)
            record.path.append(Point(ms, *(rng.randint(-9, n * PATH_UNITS) for n in level[:2])))
        ms += rng.randrange(400)
    return Replay.of(record, ms)


def histories_of(mode):
    """Each reason for practice that the mode knows, with how long the clock stood still."""
    for reasons, paused_ms in product(range(4), (0, 60_000, None)):
        interrupted = Practice.INTERRUPTED * bool(paused_ms and mode.traits.is_raced)
        yield Practice(reasons | interrupted), paused_ms


def elsewhere(replay, extension, zones):
    """Exported in one time zone, and opened in the other."""
    with in_zone(zones[0]):
        data = WRITERS[extension](replay)
    with in_zone(zones[1]):
        return decode(data, extension, PATH_INTERVAL_MS)


@pytest.mark.sweep(5)
@pytest.mark.parametrize("mode", OUR_MODES)
@pytest.mark.parametrize("ending", ["won", "lost", "given up"])
def test_our_game_means_the_same_in_each_history_that_it_is_passed_on_to(mode, ending):
    rng = Random(f"{mode} {ending}")
    for (practice, paused_ms), first in product(histories_of(mode), FORMATS):
        replay = played(rng, mode, practice, paused_ms, ending)
        *alike, counts = meaning(replay)
        expected = *alike, counts and not mode.traits.forgives  # no other history may count luck
        for extension in (first, *rng.sample(FORMATS, 2)):
            replay = elsewhere(replay, extension, rng.sample(ZONES, 2))
            assert meaning(replay) == expected
            replay = GameRow.imported(replay).replay()


@pytest.mark.parametrize("mode", [0, 1, *range(3, 11)])
def test_another_programs_game_counts_unless_its_board_was_known_or_its_guesses_forgiven(mode):
    replay = decode(builders.evf(4, mode), ".evf")
    for extension in FORMATS:
        assert meaning(replay)[-1] == (mode in (0, 4, 5, 6))
        replay = elsewhere(replay, extension, ZONES)


@pytest.mark.parametrize(("mode", "fair"), list(product((0, 4), (False, True))))
def test_of_earlier_exports_only_a_competition_win_needs_the_fair_mark(mode, fair):
    won = played(Random(1), Mode.CLASSIC, Practice.NO, 0, "won")
    earlier = won._replace(origin=Origin("Sweeper 2.0.0", "", mode, fair))
    assert meaning(elsewhere(earlier, ".evf", ZONES))[-1] == (fair or mode == 4)


def with_header(*lines, without=b"Mines: 3\n"):
    data = builders.rawvf().replace(without, b"")
    return decode("\n".join([*lines, ""]).encode() + data, ".rawvf")


@needs_zones
@pytest.mark.parametrize(
    ("written", "later_ms"),
    [
        ("2026-03-01T10:00:00.000Z", 0),
        ("2026-03-01T10:00:00.25Z", 250),
        ("2026-03-01T05:00:00-05:00", 0),
        ("2026/03/01 15:30:00 +0530", 0),
        ("1.3.2026 10:00:00 UTC", 0),
        ("2026-03-01 11:00:00 GMT+01", 0),
        ("2026-03-01T19:00:00", 0),
        ("1.3.2026.19:00:00-1.3.2026.19:00:02", 0),
        ("2026-03-01T10:00:00+99:00", -TEN_UTC),
    ],
)
def test_a_date_is_read_in_its_own_zone_or_else_in_the_players(written, later_ms):
    with in_zone("JST-9"):
        assert with_header(f"Timestamp: {written}").record.started_at == TEN_UTC + later_ms


@pytest.mark.parametrize(
    ("mode", "counts"),
    [
        *(("Classic", True), ("Classic NG", True), ("No Guess", True)),
        *(("Cheat (hinted)", False), ("Upk", False), ("Eff Boards", False)),
    ],
)
def test_llamasweepers_exports_need_no_count_of_mines_and_count_by_their_mode(mode, counts):
    replay = with_header("Program: LlamaSweeper", f"Mode: {mode}")
    assert (replay.record.level.mines, replay.won, meaning(replay)[-1]) == (3, True, counts)


def test_a_count_of_mines_that_is_given_must_be_true():
    with pytest.raises(FormatError, match="lists 3 mines, but says that there are 4"):
        with_header("Mines: 4")


@pytest.mark.parametrize("stated", ["nan", "inf", "-1.000", "9" * 30 + ".000", ""])
def test_a_stated_path_that_makes_no_sense_is_measured_instead(stated):
    assert meaning(with_header(f"Sweeper_Path: {stated}")) == meaning(with_header())
