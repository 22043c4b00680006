"""A run's code, as it is written and as it comes back from a chat or a mail."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.arcade import codes
from sweeper.arcade.chance import SEEDS
from sweeper.arcade.origins import Rival, by_code, of_the_day
from sweeper.arcade.scores import as_initials
from sweeper.arcade.tuning import RULES
from sweeper.base.errors import SweeperError

INITIALS = st.sampled_from(["", "ADA", "007", "ЮЛЯ", "王小明", "Ö"]) | st.text().map(as_initials)
SENDERS = st.builds(Rival, INITIALS.filter(lambda s: s == as_initials(s)), st.integers(0, 10**15))
RUNS = st.tuples(st.integers(0, SEEDS - 1), st.booleans(), SENDERS)
NOISE = st.sampled_from(["", "", " ", "\r\n", "\n> ", "–", "‑", "\N{BOM}", "\N{SOFT HYPHEN}", "*"])
ADA = 7, False, Rival("ADA", 123_450)


@given(RUNS, st.text(), st.text(), st.data())
def test_a_code_survives_case_breaks_and_the_words_around_it(run, before, after, data):
    cases = st.sampled_from([str.lower, str.upper])
    worn = "".join(data.draw(cases)(each) + data.draw(NOISE) for each in codes.write(*run))
    assert codes.read(f"{before} {worn} {after}") == by_code(*run)


@given(RUNS, st.data())
def test_a_slip_of_the_hand_never_gives_another_run(run, data):
    code = codes.write(*run).replace("-", "")
    at = data.draw(st.integers(len(codes.MARK), len(code) - 2))
    wrong = data.draw(st.sampled_from([each for each in codes.ALPHABET + "O1" if each != code[at]]))
    left, right = code[:at], code[at + 1 :]
    swapped = left + right[0] + code[at] + right[1:]
    for slip in {left + wrong + right, left + right, left, swapped} - {code}:
        with pytest.raises(SweeperError, match="mistyped"):
            codes.read(slip)


@given(st.text(codes.ALPHABET, min_size=1, max_size=40))
def test_any_number_with_a_right_checksum_is_a_run_that_can_be_shown(letters):
    body = codes.ALPHABET[RULES] + letters
    wanted = codes.read(codes.MARK + body + codes._checksum(body))
    initials = wanted.origin.rival.initials
    assert wanted.seed < SEEDS and len(initials) <= 3 and initials.isprintable()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (codes.write(*ADA, RULES + 1), "newer rules"),
        (codes.write(*ADA, RULES - 1), "older rules"),
        ("hello", "not a run's code"),
        (codes.write(*ADA) + "x" * 10**6, "too long"),
    ],
    ids=range(4),
)
def test_each_refusal_has_its_own_reason(text, reason):
    with pytest.raises(SweeperError, match=reason):
        codes.read(text)


def test_codes_and_days_never_change():
    assert codes.write(*ADA, rules=2) == "SWPR-4KX9GY-NM6J4P-97MT73-G7NXY"
    assert of_the_day(date(2027, 1, 1)).seed == 3404701962
