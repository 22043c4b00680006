"""What a page may tell the game, read from its JSON. The other end is assets/page/page.js."""

import json
from enum import StrEnum
from typing import Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext

_MOST = 10**15  # the limit of any number in a message; a page's clock in ms is the largest


class Size(NamedTuple):
    width: float  # in device pixels
    height: float
    ratio: float  # device pixels for each of the page's pixels
    is_touched: bool = False  # whether the page's main pointer is a finger


class Paste(NamedTuple):
    text: str


class Copied(NamedTuple):
    """The browser has put the text that the game copied last on its own clipboard."""


class TouchKind(StrEnum):
    START = "touchstart"
    MOVE = "touchmove"
    END = "touchend"
    CANCEL = "touchcancel"  # the browser has taken the gesture for itself


class Touch(NamedTuple):
    kind: TouchKind
    finger: float
    x: float  # from 0 to 1 across the picture; outside that range, the finger is beside it
    y: float


class Touches(NamedTuple):
    seconds: float  # on the page's clock
    touches: list[Touch]


Message = Size | Paste | Copied | Touches


def read_message(data: str | bytes) -> Message:
    try:
        match json.loads(data):
            case {"kind": "size", "width": width, "height": height, "ratio": ratio, **more}:
                is_touched = more.get("is_touched") is True
                return Size(_number(width), _number(height), _number(ratio), is_touched)
            case {"kind": "paste", "text": str(text)}:
                return Paste(text.replace("\0", "").encode(errors="replace").decode())
            case {"kind": "copied"}:
                return Copied()
            case {"kind": "touches", "ms": ms, "touches": list(touches)}:
                return Touches(_number(ms) / 1000, list(map(_touch, touches)))
        raise ValueError
    except (ValueError, TypeError, KeyError, RecursionError):
        reason = gettext("a page sent something that is no size, pasted text or touch")
        raise SweeperError(reason) from None


def _touch(fields: Any) -> Touch:
    x, y = (min(max(_number(fields[name]), -1), 2) for name in "xy")
    return Touch(TouchKind(fields["kind"]), _number(fields["finger"]), x, y)


def _number(value: Any) -> float:
    if not -_MOST <= value <= _MOST:  # NaN fails every comparison
        raise ValueError
    return float(value)
