"""Keeps small pictures, such as texts and sprites, within one allowance of memory.

A limit on their number would not do, since each is nine times as large at 4K as in a window.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
# All that one screen shows has to fit, or every frame would make its pictures anew.
_SHARE_OF_THE_WINDOW, _LEAST_PIXELS = 0.6, 1_500_000


class PictureCache:
    """The picture that has gone unused for longest is the first to go."""

    def __init__(self) -> None:
        self._pictures = OrderedDict[Hashable, Surface]()
        self._lock = Lock()  # an export draws on a thread of its own
        self.pixels, self._most_pixels = 0, _LEAST_PIXELS

    def suit(self, window: Surface) -> None:
        share = round(window.width * window.height * _SHARE_OF_THE_WINDOW)
        self._most_pixels = max(share, _LEAST_PIXELS)

    def clear(self) -> None:
        with self._lock:
            self._pictures.clear()
            self.pixels = 0

    def keep(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorates a function whose picture depends on its arguments alone."""

        @wraps(make)
        def lookup(*arguments: P.args, **named: P.kwargs) -> Surface:
            key = make, arguments, *named.items()
            with self._lock:
                if (picture := self._pictures.get(key)) is not None:
                    self._pictures.move_to_end(key)
                    return picture
            return self._add(key, make(*arguments, **named))

        return lookup

    def _add(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            if self._pictures.setdefault(key, picture) is picture:
                self.pixels += picture.width * picture.height
            while self.pixels > self._most_pixels:
                _, oldest = self._pictures.popitem(last=False)
                self.pixels -= oldest.width * oldest.height
        return picture


PICTURES = PictureCache()
