"""The table of high scores, and the summary of a finished run."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from sweeper.arcade.scores import INITIALS, PLACES, Score
from sweeper.draw import art
from sweeper.draw.arcade.bosses import BossMood, boss_face
from sweeper.draw.arcade.gauges import draw_plate
from sweeper.draw.arcade.lettering import draw_figure
from sweeper.draw.arcade.perks import BADGE_STEP, draw_badge
from sweeper.draw.canvas import BODY, SMALL, STRONG, Canvas, Type, heavy
from sweeper.draw.cards.new_medals import FULL_HEIGHT, LEAST_HEIGHT
from sweeper.draw.layout import FINGER, cut
from sweeper.draw.widgets import draw_lines
from sweeper.settings.themes import GOLD
from sweeper.words.arcade import no_scores_text, stage_text
from sweeper.words.friends import practice_note
from sweeper.words.numbers import count_text

_HEADING, _INSET = 32, 8
_LEAST_FOR_ONE_ROW = 330  # of facts
_LEAST_FOR_A_TITLE = 44  # above the headline


def table_rows(rect: FRect, own: int | None = None, is_practice: bool = False) -> list[FRect]:
    """The rows of a table. The player's `own` row is tall enough for a finger."""
    room = rect.h - _HEADING - _INSET
    tall = max(room / PLACES, FINGER)
    usual = room / PLACES if own is None else (room - tall) / (PLACES - 1)
    usual = tall if is_practice else usual  # it has only the player and a friend
    rows, y = [], rect.y + _HEADING
    for place in range(PLACES):
        height = tall if place == own else usual
        rows.append(FRect(rect.x + _INSET, round(y), rect.w - 2 * _INSET, round(height)))
        y += height
    return rows


def draw_table(
    canvas: Canvas,
    rect: FRect,
    title: str,
    scores: Sequence[Score],
    own: int | None = None,
    is_practice: bool = False,
) -> None:
    """Leaves the player's `own` row to `draw_own_row`."""
    theme = canvas.theme
    draw_plate(canvas, rect, title)
    if not scores:
        _draw_note(canvas, rect, no_scores_text())
        return
    for place, row in enumerate(rows := table_rows(rect, own, is_practice)):
        score = scores[place] if place < len(scores) else None
        if place != own and (score or not is_practice):
            _draw_row(canvas, row, place, score, theme.text, theme.muted)
    if is_practice:
        below = FRect(rect.x, top := rows[len(scores)].y, rect.w, rect.bottom - top)
        _draw_note(canvas, below, practice_note())


def _draw_note(canvas: Canvas, rect: FRect, text: str) -> None:
    lines = canvas.wrapped(text, BODY, rect.w - 4 * _INSET)
    draw_lines(canvas, [(line, BODY, canvas.theme.muted) for line in lines], rect, "center", 20)


def draw_own_row(canvas: Canvas, row: FRect, place: int, score: Score) -> None:
    """The initials stand on lines, which show that they can be changed."""
    ink = canvas.theme.window
    canvas.box(row, canvas.theme.praise, 10, ink, 3)  # apart from the focus ring, also golden
    _draw_row(canvas, row, place, score, ink, ink)
    for slot in range(INITIALS):
        x, width = _slot(row, slot)
        canvas.box(FRect(x + 2, row.centery + 11, width - 4, 2), ink)


def _slot(row: FRect, slot: int) -> tuple[float, float]:
    width = 24 if row.w > 380 else 20
    return row.x + 14 + width * (slot + 1), width


def _draw_row(
    canvas: Canvas, row: FRect, place: int, score: Score | None, ink: str, muted: str
) -> None:
    style, y = Type("RobotoBold", 18 if row.w > 380 and row.h >= 28 else 15), row.centery
    canvas.text(str(place + 1), style, muted, (row.x + 18, y), "center")
    if not score:
        left = _slot(row, 0)[0]
        canvas.box(FRect(left, y, row.right - left - 10, 1), canvas.theme.chosen)
        return
    for slot, letter in enumerate(score.initials):
        x, width = _slot(row, slot)
        canvas.text(letter, style, ink, (x + width / 2, y), "center")
    points, left = count_text(score.points), row.x + row.w * 0.42
    room = row.right - 16 - canvas.width(points, style) - left
    if score.has_won:
        is_own = ink == muted  # the own row is golden itself, and all on it has one dark ink
        crown = art.sprite("medals/crown", canvas.px(18), ink if is_own else GOLD, ink)
        canvas.image(crown, (left + 9, y))
        left, room = left + 22, room - 22
    if score.stage:  # a friend's code does not say it
        canvas.text(stage_text(score.stage), SMALL, muted, (left, y), room=room)
    canvas.text(points, style, ink, (row.right - 10, y), "midright")


class RunSummary(NamedTuple):
    headline: str
    badge: str  # the run's place; empty if it has none
    facts: tuple[tuple[str, str], ...]  # each a value and its label
    has_medals: bool = False
    perks: tuple[str, ...] = ()  # their keys
    bosses: tuple[str, ...] = ()  # the keys of those beaten
    title: str = ""  # of a run that has a name


class SummaryPlaces(NamedTuple):
    headline: FRect
    score: FRect
    badge: FRect
    facts: FRect
    medals: FRect
    trophies: FRect  # empty if there is no room


def summary_places(rect: FRect, summary: RunSummary) -> SummaryPlaces:
    has_medals = summary.has_medals
    inner = rect.inflate(-20, -16 if has_medals else -rect.h * 0.06 - 20)
    height = min(max(rect.h - 300, LEAST_HEIGHT + 6), FULL_HEIGHT)
    medals = cut(inner, "bottom", height) if has_medals else FRect()
    least = 275 if inner.w < _LEAST_FOR_ONE_ROW else 180
    has_trophies = (summary.perks or summary.bosses) and inner.h >= least
    trophies = cut(inner, "bottom", min(inner.h * 0.15, 52), 6) if has_trophies else FRect()
    parts, y = [], inner.y
    for share in (0.22, 0.3, 0.2, 0.28):
        parts.append(FRect(inner.x, round(y), inner.w, round(inner.h * share)))
        y += inner.h * share
    return SummaryPlaces._make([*parts, medals, trophies])


def draw_summary(canvas: Canvas, rect: FRect, summary: RunSummary) -> None:
    """Draws all but the score and the medals, which move."""
    theme, places = canvas.theme, summary_places(rect, summary)
    canvas.box(rect, theme.panel, 14, theme.accent, 2.5)
    if summary.title and places.headline.h >= _LEAST_FOR_A_TITLE:
        title = cut(places.headline, "top", 14)
        canvas.text(summary.title.upper(), heavy(14), theme.praise, title.center, "center", title.w)
    size, words = min(places.headline.h * 0.7, 50), summary.headline.upper()
    size *= min((places.headline.w - 12) / canvas.width(words, heavy(size)), 1)
    canvas.text(words, heavy(size), theme.accent, places.headline.center, "center")
    if summary.badge:
        length = round(canvas.width(summary.badge, STRONG)) + 32
        badge = FRect(0, 0, length, min(places.badge.h - 6, 34))
        badge.center = places.badge.center
        canvas.box(badge, theme.praise, badge.h / 2)
        canvas.text(summary.badge, STRONG, theme.window, badge.center, "center")
    columns = 2 if places.facts.w < _LEAST_FOR_ONE_ROW else len(summary.facts)
    width, height = places.facts.w / columns, places.facts.h * columns / len(summary.facts)
    for index, (value, label) in enumerate(summary.facts):
        x = places.facts.x + (index % columns + 0.5) * width
        y, size = places.facts.y + (index // columns + 0.5) * height, min(height * 0.42, 30)
        canvas.text(value, heavy(size), theme.text, (x, y - 9), "center", width)
        canvas.text(label, SMALL, theme.muted, (x, y + size / 2 + 2), "center", width - 4)
    if places.trophies:
        _draw_trophies(canvas, places.trophies, summary)


def _draw_trophies(canvas: Canvas, rect: FRect, summary: RunSummary) -> None:
    count = len(summary.perks) + len(summary.bosses)
    step = min(rect.h * BADGE_STEP, rect.w / count)
    for place, key in enumerate((*summary.perks, *summary.bosses)):
        slot = FRect(0, 0, step / BADGE_STEP, step / BADGE_STEP)
        slot.center = rect.centerx + (place - (count - 1) / 2) * step, rect.centery
        if place < len(summary.perks):
            draw_badge(canvas, slot, key)
        else:
            canvas.image(boss_face(key, canvas.px(slot.w), BossMood.BEATEN), slot.center)


def draw_final_score(canvas: Canvas, rect: FRect, points: int) -> None:
    size = min(rect.h * 0.8, 96)
    draw_figure(canvas, count_text(points), size, canvas.theme.text, rect.center, rect.w, 0.51)
