"""The perks beside a run's board: with names and meanings where there is room, or as badges."""

from collections.abc import Sequence

from pygame import FRect

from sweeper.arcade.perks import PERKS
from sweeper.arcade.tuning import PERKS_HELD
from sweeper.base.translation import gettext
from sweeper.draw.arcade.gauges import draw_plate
from sweeper.draw.arcade.perks import Held, draw_badge, draw_slots, slots_in
from sweeper.draw.canvas import STRONG, Canvas, Type

_MEANING, _LINE, _INSET, _BADGE = Type("Roboto", 12), 14, 10, 34
_LEAST_ROW, _MOST_ROW = 44, 104


def _row_height(rect: FRect) -> float:
    """0 where there is only room for badges."""
    height = min((rect.h - _INSET) // PERKS_HELD, _MOST_ROW)
    return height if height >= _LEAST_ROW else 0


def badge_place(rect: FRect, index: int) -> FRect:
    if not (row := _row_height(rect)):
        return slots_in(rect)[index]
    return FRect(rect.x + _INSET, rect.y + _INSET + index * row, _BADGE, _BADGE)


def draw_perks(canvas: Canvas, rect: FRect, held: Sequence[Held]) -> None:
    theme, row = canvas.theme, _row_height(rect)
    if not row:
        draw_slots(canvas, rect, held)
        return
    if not held:
        return
    room, most = rect.w - 2 * _INSET, int(row - _BADGE - 8) // _LINE
    meanings = [canvas.wrapped(gettext(each.meaning), _MEANING, room) for each in held]
    if any(len(lines) > most for lines in meanings):  # the menu has them whole
        meanings = [[] for _ in held]
    bottom = badge_place(rect, len(held) - 1).bottom + len(meanings[-1]) * _LINE + _INSET + 2
    draw_plate(canvas, FRect(rect.topleft, (rect.w, bottom - rect.y)))
    for index, ((key, readiness, _), lines) in enumerate(zip(held, meanings, strict=True)):
        draw_badge(canvas, badge := badge_place(rect, index), key, readiness)
        names = canvas.wrapped(gettext(PERKS[key].name), STRONG, room)
        if canvas.width(names[0], STRONG) > (beside := room - _BADGE - 4) and " " in names[0]:
            names = names[0].split(" ", 1)
        for number, name in enumerate(names):
            y = badge.centery + 16 * number - 8 * (len(names) - 1)
            canvas.text(name, STRONG, theme.text, (badge.right + 7, y), room=beside)
        for number, line in enumerate(lines):
            canvas.text(line, _MEANING, theme.muted, (badge.x, badge.bottom + 11 + number * _LINE))
