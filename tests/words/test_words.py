from functools import partial

import pytest

from sweeper.control.hint_steps import HintSteps, Note, Passage
from sweeper.solver.judge import Grade, Verdict
from sweeper.words.hints import hint_title, step_text
from sweeper.words.numbers import clock_text, percent
from sweeper.words.verdicts import loss_text
from tests.support.solving import given, hint_for


def explanation(hint):
    return " | ".join([hint_title(hint), *(step_text(hint, i) for i in range(hint.length))])


@pytest.mark.parametrize(
    ("verdict", "briefly", "text"),
    [
        (Verdict(Grade.NEEDLESS, 0.5, 0, 7), False, "avoidable: the marked cell was safe"),
        (Verdict(Grade.NEEDLESS, 1, 0.5), False, "avoidable: it had to be a mine"),
        (Verdict(Grade.NEEDLESS, 0.5, 0, 7), True, "avoidable"),
        (Verdict(Grade.FORCED, 0.5, 0.501), False, "a forced guess, 50% risk"),
        (
            Verdict(Grade.FORCED, 0.5, 0.1),
            True,
            "a forced guess, 50% risk (the best guess had 10%)",
        ),
        (Verdict(Grade.UNKNOWN), False, ""),
    ],
)
def test_the_verdict_on_a_loss(verdict, briefly, text):
    assert loss_text(verdict, briefly) == text


def test_only_certainty_reads_0_or_100_percent():
    chances = (0, 1e-300, 0.004, 0.006, 0.5, 0.994, 0.996, 1)
    assert " ".join(map(percent, chances)) == "0% <1% <1% 1% 50% 99% >99% 100%"


@pytest.mark.parametrize(
    ("mines", "rows", "text"),
    [
        (
            2,
            "F2F 121 0##",
            "A finished number | The 1 already touches its mine. So its other cell is safe.",
        ),
        (
            1,
            "1# 11",
            "No room to spare | The 1 needs one mine. It has just one closed cell left, so that is "
            "a mine.",
        ),
        (
            1,
            "11F ###",
            "The 1-1 pattern | The 1 needs one mine. It is somewhere in A. | A flag beside the 1 "
            "is not proved. The 1 needs one mine. It is in A. So its other cells are safe. A flag "
            "there is wrong.",
        ),
        (
            2,
            "#121# #####",
            "The 1-2-1 pattern | The 1 needs one mine. So at most one is in A. | The 2 needs two "
            "mines. At most one is in A. So its other cell is a mine. | The 1 needs one mine.",
        ),
        (
            1,
            "1# ## ##",
            "Counting mines | The 1 needs one mine. It is somewhere in A. | The board has one mine "
            "left. It is in A. So all other closed cells are safe.",
        ),
        (
            1,
            "## 11",
            "The best guess | Nothing is certain. This cell is the best guess, with a risk of 50%. "
            "With best play, the chance of winning is 50%.",
        ),
    ],
)
def test_reasons_are_plain_sentences(mines, rows, text):
    assert explanation(hint_for(mines, *rows.split()))[: len(text)] == text


def walked(hint):
    """What the status line says at each press."""
    walk = HintSteps(partial(given, hint), looks_first=True)
    walk.advance()
    lines = [walk.note.line]
    while walk.go_on():
        lines.append(walk.note.line)
    return lines


def test_the_advice_counts_all_the_mines_that_were_proved():
    assert walked(hint_for(2, "#121#", "#####"))[-1].endswith("Flag the two marked mines.")
    assert walked(hint_for(1, "1#", "11"))[-1].endswith("Flag it.")


def test_a_title_that_asks_is_followed_by_no_punctuation():
    assert Note("What if?", "5 of 5", (Passage("So."),)).line == "What if? · 5 of 5 · So."


def test_nothing_comes_between_the_count_of_mines_and_where_they_are():
    assert "Counting only proved flags, one mine is left. It is in A." in explanation(
        hint_for(1, "1F", "##", "##")
    )


def test_times_read_as_on_a_clock():
    assert [clock_text(ms) for ms in (999, 71_999, 3_723_000)] == ["0:00", "1:11", "1:02:03"]
