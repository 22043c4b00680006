"""Replays by real players, kept outside the project. These tests skip without them."""

import json

import ms_toollib
import pytest

from sweeper.formats import WRITERS, decode, read_replay
from sweeper.game.measures import measures
from tests.support.desktop import ROOT, sweeper

FOLDER = ROOT.parent / "shared/replays"
INDEX = FOLDER / "expected.json"
EXPECTED = json.loads(INDEX.read_text("utf-8")) if INDEX.exists() else {}
KEYS = "width height mine_count mines won time_ms bbbv bbbv_solved openings left right double"

pytestmark = pytest.mark.skipif(not EXPECTED, reason=f"{FOLDER.name} is not beside the project")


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
        has_question_marks = name == "t02.rawvf"
        assert again.figures[:5] == replay.figures[:5]
        assert again.figures == replay.figures or has_question_marks


PEERS = {".avf": "AvfVideo", ".rmv": "RmvVideo", ".evf": "EvfVideo", ".mvf": "MvfVideo"}
READ_BY_THE_PEER = [n for n in EXPECTED if n[-4:] in PEERS and "secondary" not in EXPECTED[n]]


@pytest.mark.parametrize("name", READ_BY_THE_PEER)
def test_a_real_files_further_measures_equal_ms_toollibs(name):
    (video := getattr(ms_toollib, PEERS[name[-4:]])(str(FOLDER / name))).parse()
    video.analyse()
    video.current_time = 1e9
    theirs = video.etime * 1000, video.stnb, video.zini, video.path, video.corr, video.thrp
    ours = tuple(each or 0 for each in measures(read_replay(FOLDER / name)))
    assert ours == pytest.approx(theirs, rel=1e-4)
