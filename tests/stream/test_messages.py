"""Whatever a page sends is either acted on or refused, and the game goes on."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sweeper.base.errors import SweeperError
from sweeper.stream.messages import TouchKind, read_message
from sweeper.stream.page_input import PageInput
from tests.support.desktop import saved
from tests.support.player import begin
from tests.support.quick import extent

TEXTS = st.text(st.characters(exclude_categories=()))
NUMBERS = st.floats() | st.floats(0, 1) | st.integers() | st.integers(0, 5000)
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=5,
)


def shaped(kinds, **fields):
    """Mostly as the page sends it, so that it gets past the first check."""
    either = {name: st.one_of(*[usual] * 5, JSON) for name, usual in fields.items()}
    return st.fixed_dictionaries({"kind": st.sampled_from(kinds), **either})


TOUCH = shaped(list(TouchKind), finger=st.integers(0, 2), x=NUMBERS, y=NUMBERS)
MESSAGES = st.one_of(
    JSON,
    shaped(["size"], width=NUMBERS, height=NUMBERS, ratio=NUMBERS, is_touched=st.booleans()),
    shaped(["paste"], text=TEXTS),
    shaped(["touches"], ms=NUMBERS, touches=st.lists(TOUCH, max_size=4)),
)


def test_no_json_ends_the_game_or_loses_it(rig, home):
    @settings(max_examples=extent(300, short=50), suppress_health_check=[HealthCheck.too_slow])
    @given(MESSAGES)
    def send(message):
        with suppress(SweeperError):
            page_input.hear("page", taken := read_message(json.dumps(message)))
            kinds.add(type(taken).__name__)
        rig.wait(0)
        rig.app.close_overlays()

    begin(rig.player)
    page_input, kinds = PageInput(rig.app), set()
    send()
    assert kinds == {"Size", "Paste", "Touches"}
    assert (rig.app.running, saved(home).board) == (True, rig.player.board)


@pytest.mark.parametrize(
    "text",
    [
        '{"kind": "size", "width": 800, "height": 600, "ratio": NaN}',
        '{"kind": "size", "width": 1e999, "height": 600, "ratio": 1}',
        '{"kind": "touches", "ms": 1, "touches": [{"kind": "poke", "finger": 0, "x": 0, "y": 0}]}',
        "[" * 100_000,
        "9" * 5000,
        b"\xff",
        "",
    ],
    ids=lambda text: repr(text[:40]),
)
def test_what_makes_no_sense_is_refused_in_words(text):
    with pytest.raises(SweeperError, match="a page sent"):
        read_message(text)
