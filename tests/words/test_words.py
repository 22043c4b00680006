import pytest

from sweeper.solver.judge import Grade, Verdict
from sweeper.words.hints import explanation
from sweeper.words.numbers import clock_text, percent
from sweeper.words.verdicts import loss_text
from tests.support.solving import hint_for


def test_twins_above_each_other_are_the_upper_and_the_lower():
    assert explanation(hint_for(1, "1#", "1#", "##")) == (
        "The upper 1 needs one mine, and each cell it has left also touches the lower 1. "
        "That fills the lower 1, so this cell is safe."
    )


@pytest.mark.parametrize(
    ("verdict", "briefly", "text"),
    [
        (Verdict(Grade.NEEDLESS, 0.5, 0, 7), False, "avoidable: the marked cell was safe"),
        (Verdict(Grade.NEEDLESS, 1, 0.5), False, "avoidable: it had to be a mine"),
        (Verdict(Grade.NEEDLESS, 0.5, 0, 7), True, "avoidable"),
        (Verdict(Grade.FORCED, 0.5, 0.501), False, "a forced guess, 50% risk"),
        (Verdict(Grade.FORCED, 0.5, 0.1), True, "a forced guess, 50% risk (the safest had 10%)"),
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
        (2, "F2F 121 0##", "This 1 already touches one mine, so its other neighbours are safe."),
        (1, "1# 11", "This 1 needs one mine and has just one closed cell left, so that is a mine."),
        (
            1,
            "11# ###",
            "The left 1 needs one mine, and each cell it has left also touches the right",
        ),
        (1, "11F ###", "This flag is wrong. The left 1 needs one mine"),
        (1, "1# ## ##", "Only one mine is still to be found, and the marked number needs it."),
        (
            1,
            "## 11",
            "Nothing is certain. This cell is the best guess; its chance of a mine is 50%.",
        ),
    ],
)
def test_reasons_are_plain_sentences(mines, rows, text):
    assert explanation(hint_for(mines, *rows.split())).startswith(text)


def test_times_read_as_on_a_clock():
    assert [clock_text(ms) for ms in (999, 71_999, 3_723_000)] == ["0:00", "1:11", "1:02:03"]
