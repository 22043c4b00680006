import json
import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.base.errors import SweeperError
from sweeper.formats import READERS, WRITERS, decode, read_replay, write_replay
from sweeper.formats.mouse_log import FormatError
from sweeper.game.record import Move, Point, Practice, local_time
from sweeper.game.replay import Origin, Replay
from sweeper.levels import EXPERT
from sweeper.rules import Action, State
from sweeper.settings.commands import Command
from tests.support import builders
from tests.support.builders import FILES
from tests.support.desktop import sweeper
from tests.support.player import begin, lose, pass_time, win
from tests.support.strategies import games


def read(name, data=None):
    return decode(FILES[name] if data is None else data, Path(name).suffix)


@pytest.mark.parametrize("name", FILES)
def test_the_same_game_reads_alike_from_every_format(name):
    replay = read(name)
    assert (replay.record.level, replay.record.mines) == ((5, 4, 3), builders.MINES_WIDE)
    assert (replay.won, replay.origin.player) == (True, builders.NAME)
    assert replay.figures == (1900, 3, 3, 2, 2, 3, 2)


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_short_is_refused_or_still_right(name):
    whole, refused = read(name), 0
    for length in range(len(FILES[name])):
        try:
            cut = read(name, FILES[name][:length])
        except FormatError:
            refused += 1
        else:
            assert (cut.figures, cut.won) == (whole.figures, True), length
    assert refused > len(FILES[name]) * 0.7


@pytest.mark.sweep(5)
@pytest.mark.parametrize("name", FILES)
def test_mutations_give_a_playable_replay_or_a_clear_error(name):
    rng = Random(name)
    for _ in range(400):
        data = bytearray(FILES[name])
        for _ in range(rng.randrange(1, 4)):
            place = rng.randrange(len(data))
            data[place : place + rng.choice([1, 1, 1, 0, 5])] = rng.randbytes(rng.choice([1, 1, 0]))
        with suppress(FormatError):
            replay = read(name, bytes(data))
            assert replay.record.last_board().state is replay.state
            assert all(write(replay) for write in WRITERS.values())


@pytest.mark.parametrize("extension", READERS)
def test_a_foreign_file_is_refused(extension):
    others = [data for name, data in FILES.items() if not name.endswith(extension)]
    for data in [b"", b"hello\n", b"\x89PNG\r\n" + Random(1).randbytes(5000), bytes(999), *others]:
        with pytest.raises(FormatError):
            decode(data, extension)


TEXT = builders.rawvf()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("4.evf", builders.evf(4, mode=11), "recursive"),
        ("2.rmv", builders.rmv(2, mode=2), "cheat"),
        ("text.rawvf", b"Level: Marathon\n" + TEXT, "marathon"),
        ("text.rawvf", b"Mode: Cheat\n" + TEXT, "cheat"),
        ("text.rawvf", TEXT.replace(b"Width: 5", b"Width: 999"), "outside 1 to 255"),
        ("text.rawvf", TEXT.replace(b"0000*", b"000*"), "line 11 has 4 cells"),
        ("text.rawvf", TEXT + b"\n" * 1_100_000, "limit of 1,000,000 lines"),
        ("4.evf", builders.evf(4)[:-8] + b"\x52\0" * 500_001, "limit of 500,000 events"),
    ],
    ids=range(8),
)
def test_what_cannot_be_replayed_is_named(name, data, cause):
    with pytest.raises(FormatError, match=cause):
        read(name, data)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n\r\n"),
        TEXT.upper().replace(b": ", b" :\t"),
        TEXT.replace(b"Events:\n", b"").replace(b".", b","),
        TEXT.replace(builders.NAME.encode(), b"\xff\xfe\x85"),
    ],
)
def test_rawvf_reads_however_it_was_saved(data):
    assert read("text.rawvf", data).figures == read("text.rawvf").figures


def test_shift_chords_and_question_marks_can_be_switched():
    head = TEXT[: TEXT.index(b"Events")].replace(b"Status: won\n", b"").replace(b"1.9", b"0")
    lines = [
        "lc (0 48)",
        "lr (0 48)",
        "mt",
        *["rc (32 0)", "rr (32 0)"] * 2,
        "rc (0 0)",
        "rr (0 0)",
    ]
    text = "".join(f"0 {line}\n" for line in [*lines, "sc (0 16)", "lr (0 16)"])
    assert read("text.rawvf", head + text.encode()).record.last_board().rows[0] == "F2?##"


@given(games(), st.data())
def test_a_game_comes_back_whole_from_each_format(record, data):
    moves = [Move(min(action, Action.FLAG), cell, 0) for action, cell, _ in record.moves]
    record.moves, ms = [], 0
    for move in moves:  # the clock starts at the first open
        if not record.last_board().finished:
            started = record.last_board().state is State.PLAYING
            ms += started * data.draw(st.sampled_from([0, 1, 255, 256, 70_000]))
            if started and data.draw(st.booleans()):
                place = st.integers(-40, 170)
                record.path.append(Point(ms, data.draw(place), data.draw(place)))
            record.moves.append(move._replace(ms=ms))
    ours = Replay.of(record, ms)
    assert decode(WRITERS[".mbf"](ours), ".mbf").record.mines == record.mines
    for extension in (".evf", ".rawvf") if ours.state is not State.READY else ():
        again = decode(WRITERS[extension](ours), extension)
        assert (again.figures, again.record.last_board()) == (ours.figures, record.last_board())


PEER = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse(), video.analyse()
    video.current_time = 1e8
    mines = [cell for cell, n in enumerate(sum(map(list, video.board), [])) if n == -1]
    clicks = video.left, video.right, video.double
    print(json.dumps([mines, video.is_completed, video.rtime_ms, video.bbbv, *clicks]))
"""


def test_ms_toollib_reads_our_exports(player, tmp_path):
    replays, rng = [read("4.evf")], Random(2)
    player.choose(difficulty=EXPERT)
    for game in range(12):
        player.new_game()
        player.session.play(Action.CHORD, 0)
        player.flag(game % 2 * 7)
        player.open(200)
        for _ in range(game % 3 * 15):
            pass_time(player, rng.random())
            player.game.trace(rng.uniform(-3, 33), rng.uniform(-3, 19), clicking=False)
            player.flag(rng.choice(sorted(player.record.mines)))
            player.session.play(Action.CHORD, rng.randrange(8, 480) if game % 2 else 200)
        player.flag(game % 2 * 7)
        (win if game % 4 else lose)(player)
        replays.append(Replay.of(player.record, player.game.figures().time_ms))
    paths = [tmp_path / f"{index}.evf" for index in range(len(replays))]
    for path, replay in zip(paths, replays, strict=True):
        path.write_bytes(WRITERS[".evf"](replay))
    # In a child, since the library aborts the process on a file that it dislikes.
    lines = subprocess.check_output([sys.executable, "-c", PEER, *paths], text=True).splitlines()
    assert list(map(json.loads, lines)) == [
        [sorted(each.record.mines), each.won, *each.figures[:2], *each.figures[-3:]]
        for each in replays
    ]


@pytest.mark.parametrize("practice", [Practice.NO, Practice.HELPED, Practice.KNOWN_BOARD])
def test_exports_never_claim_more_than_is_true(player, practice):
    begin(player)
    player.record.practice = practice
    win(player)
    replay = Replay.of(player.record, 1)
    summary = WRITERS[".evf"](replay)[1]
    assert (bool(summary & 0x40), bool(summary & 0x20)) == (False, not practice)
    assert (b"Mode: UPK" in WRITERS[".rawvf"](replay)) == bool(practice)
    for via in (".evf", ".rawvf") if practice else ():
        again = decode(WRITERS[via](replay), via)
        assert not WRITERS[".evf"](again)[1] & 0x60
        assert b"Mode: UPK" in WRITERS[".rawvf"](again)


def test_convert_takes_last_any_letter_case_and_never_overwrites_unasked(home, player, tmp_path):
    target = tmp_path / "Game.EVF"
    begin(player)
    assert "no game has been finished" in sweeper(home, "convert", "last", target).stderr
    player.controller.run(Command.HINT)
    win(player)
    assert sweeper(home, "convert", "last", target).returncode == 0
    report = json.loads(sweeper(home, "info", target, "--json").stdout)
    assert (report["won"], report["time_ms"]) == (True, player.game.figures().time_ms)
    target.write_text("mine")
    assert "exists already" in sweeper(home, "convert", "last", target).stderr
    assert target.read_text() == "mine"
    assert sweeper(home, "convert", "last", target, "--force").returncode == 0
    assert "Result:  won" in sweeper(home, "info", target).stdout


def test_a_name_cannot_steer_the_terminal(home, tmp_path):
    path = tmp_path / "a.rawvf"
    path.write_bytes(TEXT.replace(b"Ada", b"\x1b[2J\x07"))
    assert "Player:  ? ?[2J?" in sweeper(home, "info", path, PYTHONIOENCODING="ascii").stdout


@pytest.mark.parametrize("command", ["info", "replay", "--board"])
@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("a.avf", 0, "empty"),
        ("a.rmv", 40, "signature"),
        ("a.txt", 5, "reads only"),
        ("a.evf", 17_000_000, "limit of 16,000,000 bytes"),
        ("a.mvf", None, "No such file"),
    ],
)
def test_a_bad_file_gets_one_line(home, tmp_path, command, name, size, cause):
    if size is not None:
        (tmp_path / name).write_bytes(bytes(size))
    result = sweeper(home, command, tmp_path / name)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


def test_a_text_file_cut_inside_a_line_is_refused():
    bare = TEXT.replace(b"Time: 1.9\nStatus: won\n", b"")
    with pytest.raises(FormatError, match="cut short"):
        read("text.rawvf", bare[: bare.index(b"1.50 mc") + 6])


@pytest.mark.parametrize("extension", [".evf", ".rawvf"])
def test_mode_odd_names_and_the_time_of_an_unfinished_game_survive(player, extension):
    begin(player)
    for mode in range(3, 11):
        replay = Replay.of(player.record, 9000, Origin("x", "A\0da\n", mode))
        again = decode(WRITERS[extension](replay), extension)
        assert (again.figures, again.origin.mode) == (replay.figures, mode)


def test_a_board_alone_is_written_only_as_a_board(tmp_path):
    with pytest.raises(SweeperError, match="only a board"):
        write_replay(decode(bytes([5, 5, 0, 0]), ".mbf"), tmp_path / "a.evf")
    assert local_time(read("arbiter.avf").record.started_at).timetuple()[:4] == (2020, 2, 1, 10)


def test_an_export_of_a_win_says_so_in_rawvf_as_other_programs_do():
    assert b"\nStatus: won\n" in WRITERS[".rawvf"](read("4.evf"))


EXTREMES = st.sampled_from([0, 1, 2**31, 2**32, 2**62]) | st.integers(0, 10_000)


@given(games(), st.data())
def test_any_times_give_an_export_that_reads_back_or_one_line(record, data):
    record.started_at = data.draw(EXTREMES | st.just(-1))
    times = st.integers(0, 10_000) if data.draw(st.booleans()) else EXTREMES
    record.moves = [move._replace(ms=data.draw(times)) for move in record.moves]
    places = st.integers(-(2**15), 2**15 - 1)
    record.path = data.draw(st.lists(st.builds(Point, times, places, places), max_size=5))
    replay = Replay.of(record, data.draw(times))
    for extension in WRITERS:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / f"game{extension}"
            try:
                write_replay(replay, path)
            except SweeperError as error:
                assert "30 days" in str(error) or "no cell was opened" in str(error)
                assert not list(Path(folder).iterdir())
            else:
                assert read_replay(path).record.mines == record.mines


def test_a_start_at_the_end_of_time_is_exported_as_unknown(home, tmp_path):
    data = bytearray(FILES["4.evf"])
    data[18:26] = b"\xff" * 8
    (tmp_path / "far.evf").write_bytes(data)
    assert sweeper(home, "convert", tmp_path / "far.evf", tmp_path / "out.evf").returncode == 0
    converted = read_replay(tmp_path / "out.evf")
    assert (converted.record.started_at, converted.figures) == (0, read("4.evf").figures)


@pytest.mark.parametrize(
    "notation", ["2021-10-16T16:06:24", "16.10.2021.16:06:24:1234", "2021/10/16 16:06:24", "{unix}"]
)
def test_the_date_of_a_text_file_is_read_in_each_notation_and_survives_conversion(notation):
    unix = int(datetime(2021, 10, 16, 16, 6, 24).timestamp())
    replay = read("text.rawvf", f"Timestamp: {notation.format(unix=unix)}\n".encode() + TEXT)
    again = decode(WRITERS[".rawvf"](replay), ".rawvf")
    assert replay.record.started_at == again.record.started_at == unix * 1000
