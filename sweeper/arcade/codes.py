"""A run's code, such as SWPR-3KD7A-..., which lets a friend play the same run.

After the mark come the version of the rules, one number that holds all the rest, and a checksum.
Only that number's meaning may ever change, so that any version can tell a code of other rules from
a mistyped one. A code ends where its checksum fits, since the next word may follow without a gap.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from string import ascii_uppercase, digits

from sweeper.arcade.chance import SEEDS
from sweeper.arcade.origins import Rival, WantedRun, by_code
from sweeper.arcade.scores import as_initials
from sweeper.arcade.tuning import RULES
from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext

MARK = "SWPR"
ALPHABET = "234679ACDEFGHJKMNPQRTVWXY"  # no two of them look alike
MOST_LETTERS = 10_000  # of a text that is searched for a code
_CHECKED, _GROUP, _LONGEST = 6, 6, 48  # in letters
_PLAIN = f" {digits}{ascii_uppercase}"  # initials of these alone make a shorter code
_UNICODE = 0x110000


class NoCodeError(SweeperError):
    """The text has nothing that looks like a code."""


def write(seed: int, is_relaxed: bool, sender: Rival, rules: int = RULES) -> str:
    places = len(f"{sender.points:x}")
    number = (_packed(sender.initials) * 16**places + sender.points) * 16 + places
    body = ALPHABET[rules] + _spelt((number * 2 + is_relaxed) * SEEDS + seed)
    letters = body + _checksum(body)
    return "-".join([MARK, *(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))])


def read(text: str) -> WantedRun:
    """The run of the first whole code in a text."""
    if len(text) > MOST_LETTERS:
        raise NoCodeError(gettext("this text is too long to be a run's code"))
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).upper()))
    if MARK not in letters:
        raise NoCodeError(gettext("this is not a run's code, which begins with {mark}", mark=MARK))
    if not (body := next(_bodies(letters), "")):
        raise SweeperError(gettext("this code is mistyped or cut short; copy it again"))
    if (rules := ALPHABET.index(body[0])) > RULES:
        raise SweeperError(gettext("this code is for newer rules; update Sweeper to play it"))
    if rules < RULES:
        raise SweeperError(gettext("this code is for older rules; its sender needs to update"))
    number, seed = divmod(_number(body[1:]), SEEDS)
    number, is_relaxed = divmod(number, 2)
    number, places = divmod(number, 16)
    initials, points = divmod(number, 16**places)
    return by_code(seed, bool(is_relaxed), Rival(_unpacked(initials), points))


def _bodies(letters: str) -> Iterator[str]:
    for found in re.findall(f"{MARK}([{ALPHABET}]{{1,{_LONGEST}}})", letters):
        for end in range(2, len(found) - _CHECKED + 1):
            if found.startswith(_checksum(found[:end]), end):
                yield found[:end]


def _checksum(body: str) -> str:
    return _spelt(zlib.crc32(body.encode())).ljust(_CHECKED, ALPHABET[0])[:_CHECKED]


def _spelt(number: int) -> str:
    return "".join(ALPHABET[digit] for digit in _digits(number, len(ALPHABET)))


def _number(letters: str) -> int:
    return _joined(list(map(ALPHABET.index, letters)), len(ALPHABET))


def _packed(initials: str) -> int:
    if set(initials) <= set(_PLAIN):
        return 2 * _joined(list(map(_PLAIN.index, initials)), len(_PLAIN))
    return 2 * _joined(list(map(ord, initials)), _UNICODE) + 1


def _unpacked(packed: int) -> str:
    number, is_unicode = divmod(packed, 2)
    if is_unicode:
        return as_initials("".join(map(chr, _digits(number, _UNICODE))))
    return as_initials("".join(_PLAIN[digit] for digit in _digits(number, len(_PLAIN))))


def _digits(number: int, base: int) -> Iterator[int]:
    """The lowest first."""
    while number:
        number, digit = divmod(number, base)
        yield digit


def _joined(lowest_first: list[int], base: int) -> int:
    return sum(digit * base**place for place, digit in enumerate(lowest_first))
