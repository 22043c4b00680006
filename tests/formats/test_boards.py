"""Other people's boards and positions, as files and as links."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.base.errors import SweeperError
from sweeper.formats import links, positions
from sweeper.levels import Level
from tests.support.desktop import ROOT, sweeper

INPUTS = ROOT.parent / "shared/inputs"

needs_inputs = pytest.mark.skipif(not INPUTS.exists(), reason="inputs is not beside the project")


@pytest.mark.system
@needs_inputs
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("arbiter-137.abf", {"width": 30, "height": 16, "mine_count": 99, "bbbv": 137}),
        ("arbiter-192.abf", {"bbbv": 192}),
        ("superclick.rawvf", {"won": True, "time_ms": 1500, "left": 1, "right": 1, "double": 1}),
    ],
)
def test_arbiters_boards_and_superclick_are_read(home, name, expected):
    assert (
        json.loads(sweeper(home, "info", INPUTS / name, "--json").stdout).items()
        >= expected.items()
    )


@given(st.integers(1, 120), st.integers(1, 120), st.data())
def test_a_link_reads_as_the_board_that_it_was_written_from(width, height, data):
    mines = data.draw(
        st.frozensets(st.integers(0, width * height - 1), max_size=width * height - 1)
    )
    level = Level(width, height, len(mines))
    record = links.read(links.write(level, mines)).record
    assert (record.level, record.mines) == (level, mines)


@given(st.text("0123x\n HF?b=&m"))
def test_no_text_crashes_the_readers(text):
    for read in (links.read, positions.read):
        with suppress(SweeperError):
            found = read(text)
            assert (
                not isinstance(found, positions.PositionView) or len(found.view) == found.level.area
            )
