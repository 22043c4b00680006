"""The win's picture: the beaten bosses, and the score."""

import pygame
from pygame import FRect

from sweeper.draw import art
from sweeper.draw.arcade.bosses import BOSS_LOOKS, BossMood, boss_face
from sweeper.draw.arcade.lettering import draw_figure
from sweeper.draw.canvas import Canvas, heavy
from sweeper.draw.layout import cut
from sweeper.words.numbers import count_text


def draw_beaten_boss(canvas: Canvas, rect: FRect, key: str, name: str) -> None:
    theme, area = canvas.theme, rect.inflate(0, min(rect.w + 28 - rect.h, 0))
    row, colour = cut(area, "bottom", 24, 0), BOSS_LOOKS[key].colour
    side = canvas.px(min(area.size))
    if not theme.is_flat:
        glow = pygame.transform.smoothscale(art.sprite("haze", 64, colour), (side, side))
        canvas.image(glow, area.center)
    canvas.image(boss_face(key, round(side * 0.92), BossMood.BEATEN), area.center)
    style, ink = heavy(min(rect.w / 8.5, 19)), theme.text if theme.is_flat else colour
    canvas.text(name.upper(), style, ink, row.center, "center", row.w)


def draw_winning_score(canvas: Canvas, rect: FRect, score: int) -> None:
    text = count_text(score)
    draw_figure(canvas, text, rect.h * 0.8, canvas.theme.text, rect.center, rect.w, 0.5)
