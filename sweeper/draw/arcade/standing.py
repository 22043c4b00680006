"""What stands around a run's choices: the question, and how the run is doing."""

from collections.abc import Sequence

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw import art
from sweeper.draw.arcade.colours import HEART
from sweeper.draw.arcade.lettering import draw_figure
from sweeper.draw.arcade.perks import Held, draw_slots
from sweeper.draw.canvas import CAPTION, LABEL, Canvas, heavy
from sweeper.draw.layout import cut
from sweeper.words.numbers import count_text


def draw_heading(canvas: Canvas, rect: FRect, title: str, note: str, is_a_win: bool) -> None:
    theme, area, title = canvas.theme, rect.copy(), title.upper()
    lines = canvas.wrapped(note, LABEL, area.w, 2)
    notes = cut(area, "bottom", 18 * len(lines) + 6 * (rect.h > 80), 0)
    size = min(area.h * 0.8, 54 if is_a_win else 40)
    size = min(size, size * (area.w - 8) / canvas.width(title, heavy(size)))
    colour = theme.praise if is_a_win else theme.text
    canvas.text(title, heavy(size), colour, area.center, "center", area.w)
    for index, line in enumerate(lines):
        at = notes.centerx, notes.y + 8 + 18 * index
        canvas.text(line, LABEL, theme.text, at, "center", notes.w)


def draw_score(canvas: Canvas, rect: FRect, score: int) -> None:
    size = min(rect.h * 0.76, 36)
    draw_figure(canvas, count_text(score), size, canvas.theme.text, rect.midleft, rect.w)


def draw_hearts(canvas: Canvas, rect: FRect, lives: int, most: int) -> None:
    for life in range(most):
        colour = HEART if life < lives else canvas.theme.chosen
        at = rect.right - 30 * (most - life - 0.5), rect.centery
        canvas.image(art.sprite("heart", canvas.px(32), colour), at)


def draw_perks(canvas: Canvas, rect: FRect, held: Sequence[Held]) -> None:
    area = rect.copy()
    if rect.h > 50:
        row = cut(area, "top", 17, 1)
        canvas.text(gettext("Your perks"), CAPTION, canvas.theme.muted, row.midleft, room=row.w)
    draw_slots(canvas, area, held)


def draw_waiting_clock(canvas: Canvas, rect: FRect, time: str) -> None:
    theme, area = canvas.theme, rect.copy()
    row = cut(area, "top", 16, 0)
    canvas.text(gettext("The clock waits"), CAPTION, theme.muted, row.midright, "midright", row.w)
    canvas.text(time, heavy(area.h * 0.9), theme.text, area.midright, "midright")
