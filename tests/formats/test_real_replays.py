"""Replays by real players, kept outside the project. These tests skip without them."""

import json
from pathlib import Path

import ms_toollib
import pytest

from sweeper.formats import WRITERS, decode, read_replay
from sweeper.game.game import PATH_INTERVAL_MS
from sweeper.game.measures import Timeline
from sweeper.game.playhead import Playhead
from sweeper.store.rows import GameRow
from tests.formats.test_round_trip import meaning
from tests.support.desktop import ROOT, sweeper

FOLDER = ROOT.parent / "shared/replays"
INDEX = FOLDER / "expected.json"
EXPECTED = json.loads(INDEX.read_text("utf-8")) if INDEX.exists() else {}
KEYS = "width height mine_count mines won time_ms bbbv bbbv_solved openings left right double"

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(not EXPECTED, reason=f"{FOLDER.name} is not beside the project"),
]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_gives_its_expected_values(home, name):
    expected = EXPECTED[name].get("secondary", EXPECTED[name])
    report = json.loads(sweeper(home, "info", FOLDER / name, "--json").stdout)
    keys = [key for key in KEYS.split() if key in expected]
    assert {key: report[key] for key in keys} == {key: expected[key] for key in keys}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_survives_conversion(name):
    replay = read_replay(FOLDER / name)
    for extension in (".evf", ".rawvf"):
        again = decode(WRITERS[extension](replay), extension)
        assert (again.state, again.origin.player) == (replay.state, replay.origin.player)
        assert meaning(again) == meaning(replay)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_counts_as_it_should_and_means_the_same_when_stored_and_exported(name):
    original = read_replay(FOLDER / name)
    row = GameRow.imported(
        decode((FOLDER / name).read_bytes(), Path(name).suffix, PATH_INTERVAL_MS)
    )
    forgiving, known_board = ("e03.evf", "e06.evf", "e09.evf"), ("t03.rawvf",)
    assert bool(row.practice) == (name in forgiving + known_board)
    for extension in (".evf", ".rawvf"):
        assert meaning(decode(WRITERS[extension](row.replay()), extension)) == meaning(original)


PEERS = {".avf": "AvfVideo", ".rmv": "RmvVideo", ".evf": "EvfVideo", ".mvf": "MvfVideo"}
READ_BY_THE_PEER = [n for n in EXPECTED if n[-4:] in PEERS and "secondary" not in EXPECTED[n]]


@pytest.mark.parametrize("name", READ_BY_THE_PEER)
def test_a_real_files_further_measures_equal_ms_toollibs(name):
    (video := getattr(ms_toollib, PEERS[name[-4:]])(str(FOLDER / name))).parse()
    video.analyse()
    video.current_time = 1e9
    theirs = video.etime * 1000, video.stnb, video.zini, video.path, video.corr, video.thrp
    ours = tuple(each or 0 for each in Timeline(read_replay(FOLDER / name)).at_the_end()[1])
    assert ours == pytest.approx(theirs, rel=1e-4)


@pytest.mark.parametrize("name", READ_BY_THE_PEER)
def test_so_do_its_figures_in_the_middle_of_the_game(name):
    (video := getattr(ms_toollib, PEERS[name[-4:]])(str(FOLDER / name))).parse()
    video.analyse()
    playhead = Playhead(read_replay(FOLDER / name))
    times = sorted({point.ms for point in playhead.replay.record.path})
    for share in (0.3, 0.6, 0.9):
        # Just after an event, because at the very moment of one the peer stops at its first twin.
        playhead.seek(ms := times[int(len(times) * share)] + 0.4)
        video.current_time = ms / 1000
        figures, measures = playhead.figures()
        ours = figures.bbbv_solved, figures.left, figures.double, measures.throughput
        assert ours == pytest.approx((video.bbbv_solved, video.left, video.double, video.thrp))
        # The peer counts a right press on a number until the chord that it begins takes it back.
        assert video.right - figures.right in (0, 1)
        assert measures.path == pytest.approx(video.path, rel=0.03)
