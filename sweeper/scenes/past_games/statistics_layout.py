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
    bar: FRect  # above the list
    games: FRect

    @property
    def all_records(self) -> FRect:
        first, *others = self.records.values()
        return first.unionall(others)


def _tabs(area: FRect) -> dict[charts.Charted, FRect]:
    rects = side_by_side(area, len(charts.CHARTED), area.w, 0)
    return dict(zip(charts.CHARTED, rects, strict=True))


def _tall_places(bounds: FRect) -> StatisticsPlaces:
    """The tall layout has one thing to a line, and only the first of the two charts."""
    heights, lines, y = (40, 40, 42, 84, 40, bounds.h * 0.36 - 126, 40), [], 2.0
    for height in heights:
        lines.append(FRect(layout.GAP, y, bounds.w - 2 * layout.GAP, round(height)))
        y += round(height) + 4
    header, chooser, figures, records, tabs, course, bar = lines
    return StatisticsPlaces(
        header,
        FRect(chooser.topleft, (chooser.w / 2 + 154, chooser.h)),
        FRect(header.right - 40, header.y, 40, 40),
        FRect(header.right - 184, header.y, 140, 40),
        figures,
        dict(zip(RecordKind, in_rows(records, len(RecordKind), 2, 4), strict=True)),
        course,
        _tabs(tabs),
        FRect(),
        bar,
        FRect(bar.x, bar.bottom, bar.w - 6, layout.key_tips_strip(bounds).y - bar.bottom),
    )


def places_in(bounds: FRect) -> StatisticsPlaces:
    if shape_of(bounds) is WindowShape.TALL:
        return _tall_places(bounds)
    width, roomy = min(bounds.w - 2 * layout.MARGIN, _WIDEST), bounds.h >= layout.ROOMY_HEIGHT
    header = FRect(round(bounds.centerx - width / 2), 8 if roomy else 4, width, 36)
    figures = FRect(header.x, header.bottom + 4, width, 56 if roomy else 38)
    records = figures.move(0, figures.h + _GAP)
    if width >= 880 or shape_of(bounds) is WindowShape.LOW:
        figures.w = round(width * 0.48)
        records = FRect(figures.right + _GAP, figures.y, width - figures.w - _GAP, figures.h)
    bottom = layout.key_tips_strip(bounds).y
    height = min(round((bottom - records.bottom) * 0.36), 320)
    course = FRect(header.x, records.bottom + _GAP, round(width * 0.6), height)
    bar = FRect(header.x, course.bottom + _GAP, width, 36 if roomy else 28)
    tabs = FRect(course.right - 172, course.y + 4, 168, 24)
    return StatisticsPlaces(
        header,
        FRect(header.x, header.y, header.w / 2 + 154, header.h),
        FRect(header.right - 40, header.y - 2, 40, 40),
        FRect(header.centerx + 156, header.y - 2, header.w / 2 - 194, 40),
        figures,
        dict(zip(RecordKind, side_by_side(records, len(RecordKind), records.w, _GAP), strict=True)),
        course,
        _tabs(tabs),
        FRect(course.right + _GAP, course.y, width - course.w - _GAP, course.h),
        bar,
        FRect(header.x, bar.bottom, width - 10, bottom - bar.bottom),
    )
