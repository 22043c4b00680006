"""The heading of a stage: its twist or boss, with a gauge and what is about to happen."""

from pygame import FRect

from sweeper.draw import art
from sweeper.draw.arcade.bosses import BOSS_LOOKS, BossMood, boss_face
from sweeper.draw.canvas import Canvas, Type, blend, heavy

_WIDEST = 520


def _middle(banner: FRect) -> FRect:
    return banner.inflate(min(_WIDEST - banner.w, 0), 0)


def portrait_of(banner: FRect) -> FRect:
    return FRect(_middle(banner).topleft, (banner.h, banner.h))


def beside_the_portrait(banner: FRect) -> FRect:
    left = portrait_of(banner).right + 6
    return FRect(left, banner.y, _middle(banner).right - left, banner.h)


def draw_boss(canvas: Canvas, rect: FRect, key: str, mood: BossMood) -> None:
    if not canvas.theme.is_flat:
        canvas.image(art.sprite("glow", canvas.px(rect.h), BOSS_LOOKS[key].colour), rect.center)
    share = 0.86 if mood is BossMood.HURT else 0.98
    canvas.image(boss_face(key, canvas.px(rect.h * share), mood), rect.center)


def draw_twist(canvas: Canvas, rect: FRect, key: str) -> None:
    theme = canvas.theme
    sprite = art.sprite(f"twists/{key}", canvas.px(rect.h * 0.8), theme.accent, theme.window)
    canvas.image(sprite, rect.center)


def draw_title(canvas: Canvas, rect: FRect, title: str, twist: str) -> None:
    """The whole heading of a stage that has no gauge."""
    style, side = heavy(min(rect.h * 0.5, 24)), min(rect.h, 40) * bool(twist)
    width = min(canvas.width(title.upper(), style) + 2, rect.w - side - 6)
    left = rect.centerx - (width + side) / 2
    if twist:
        draw_twist(canvas, FRect(left - 3, rect.centery - side / 2, side, side), twist)
    at = left + side, rect.centery
    canvas.text(title.upper(), style, canvas.theme.text, at, room=width)


def draw_gauge(
    canvas: Canvas, rect: FRect, title: str, share: float, trailing: float, line: str
) -> None:
    """The bar is white from `share` to `trailing`, which is what it has just lost."""
    theme, height = canvas.theme, round(rect.h * 0.2)
    at = rect.x + 2, rect.y + rect.h * 0.21
    canvas.text(title.upper(), heavy(max(rect.h * 0.3, 16)), theme.text, at, room=rect.w - 4)
    track = FRect(rect.x, round(rect.y + rect.h * 0.44), rect.w - 2, height)
    canvas.box(track, theme.window, height / 2, theme.edge)
    inner = track.inflate(-4, -4)
    for length, colour in ((trailing, "#ffffff"), (share, theme.accent)):
        if length:
            bar = FRect(inner.topleft, (max(inner.w * length, inner.h), inner.h))
            canvas.box(bar, colour, inner.h / 2)
    if (width := inner.w * share - inner.h) > 0:
        shine = FRect(inner.x + inner.h / 2, inner.y + inner.h / 5, width, inner.h / 6)
        canvas.box(shine, blend(theme.accent, "#ffffff", 0.5))
    style = Type("RobotoBold", 16 if rect.h >= 80 else 13)
    canvas.text(line, style, theme.praise, (at[0], rect.y + rect.h * 0.82), room=rect.w - 4)
