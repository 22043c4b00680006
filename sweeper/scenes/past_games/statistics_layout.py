"""Where the parts of the statistics screen lie."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw import charts, layout
from sweeper.draw.buttons import in_rows, side_by_side
from sweeper.draw.layout import WindowShape, shape_of
from sweeper.store.past_games import RecordKind

_WIDEST, _GAP = 1200, 6


class StatisticsPlaces(NamedTuple):
    header: FRect
    chooser: FRect
    close: FRect
    pace: FRect  # the room for that button
    figures: FRect
    records: dict[RecordKind, FRect]
    course: FRect
    tabs: dict[charts.Charted, FRect]
    histogram: FRect
    panel: FRect  # under the list and its bar
    bar: FRect  # above the list
    games: FRect

    @property
    def all_tabs(self) -> FRect:
        first, *others = self.tabs.values()
        return first.unionall(others)

    @property
    def all_records(self) -> FRect:
        first, *others = self.records.values()
        return first.unionall(others)


def _tabs(area: FRect) -> dict[charts.Charted, FRect]:
    rects = side_by_side(area, len(charts.CHARTED), area.w, 0)
    return dict(zip(charts.CHARTED, rects, strict=True))


def _list_places(panel: FRect, bar_height: float) -> tuple[FRect, FRect, FRect]:
    """The panel, its bar, and the list, which leaves room for a scroll bar."""
    bar = FRect(panel.x + 4, panel.y + 4, panel.w - 8, bar_height)
    return panel, bar, FRect(bar.x, bar.bottom, bar.w - 8, panel.bottom - bar.bottom - 4)


def _tall_places(bounds: FRect, kinds: list[RecordKind]) -> StatisticsPlaces:
    """The tall layout has one thing to a line, and only the first of the two charts."""
    rows = len(kinds) // 2
    heights, lines, y = (40, 40, 44, 42 * rows, 40, bounds.h * 0.36 - 44 - 42 * rows, 40), [], 2.0
    for height in heights:
        lines.append(FRect(layout.GAP, y, bounds.w - 2 * layout.GAP, round(height)))
        y += round(height) + 4
    header, chooser, figures, records, tabs, course, panel = lines
    panel.h = layout.key_tips_strip(bounds).y - panel.y
    return StatisticsPlaces(
        header,
        FRect(chooser.topleft, (chooser.w / 2 + 154, chooser.h)),
        FRect(header.right - 40, header.y, 40, 40),
        FRect(header.right - 184, header.y, 140, 40),
        figures,
        dict(zip(kinds, in_rows(records, len(kinds), rows, 4), strict=True)),
        course,
        _tabs(tabs),
        FRect(),
        *_list_places(panel, 40),
    )


def places_in(bounds: FRect, shows_speed: bool) -> StatisticsPlaces:
    kinds = [kind for kind in RecordKind if shows_speed or not kind.is_speed]
    if shape_of(bounds) is WindowShape.TALL:
        return _tall_places(bounds, kinds)
    width, roomy = min(bounds.w - 2 * layout.MARGIN, _WIDEST), bounds.h >= layout.ROOMY_HEIGHT
    header = FRect(round(bounds.centerx - width / 2), 8 if roomy else 4, width, 36)
    figures = FRect(header.x, header.bottom + 4, width, 56 if roomy else 38)
    records = figures.move(0, figures.h + _GAP)
    if width >= 880 or shape_of(bounds) is WindowShape.LOW:
        figures.w = round(width * (0.48 if shows_speed else 0.66))
        records = FRect(figures.right + _GAP, figures.y, width - figures.w - _GAP, figures.h)
    bottom = layout.key_tips_strip(bounds).y
    height = min(round((bottom - records.bottom) * 0.36) - 6, 320)
    course = FRect(header.x, records.bottom + _GAP, round(width * 0.6), height)
    panel = FRect(header.x, course.bottom + _GAP, width, bottom - course.bottom - _GAP)
    tabs = FRect(course.right - 172, course.y + 4, 168, 24 if shows_speed else 28)
    return StatisticsPlaces(
        header,
        FRect(header.x, header.y, header.w / 2 + 154, header.h),
        FRect(header.right - 40, header.y - 2, 40, 40),
        FRect(header.centerx + 156, header.y - 2, header.w / 2 - 194, 40),
        figures,
        dict(zip(kinds, side_by_side(records, len(kinds), records.w, _GAP), strict=True)),
        course,
        _tabs(tabs),
        FRect(course.right + _GAP, course.y, width - course.w - _GAP, course.h),
        *_list_places(panel, 36 if roomy else 28),
    )
