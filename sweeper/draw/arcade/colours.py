"""Arcade's colours, which change as the stages climb."""

from functools import cache

from pygame import Color

from sweeper.draw.canvas import blend, hex_of
from sweeper.settings.themes import DARK, HIGH_CONTRAST, THEMES, Landscape, Theme

# The hues of the tiles and of the neon, in degrees. Each pair serves two stages.
_WORLDS = ((218, 180), (258, 315), (192, 145), (288, 190), (232, 28), (168, 75))
_BOSS = (335, 12)
HEART = "#ff5c85"


def arcade_theme(chosen: str, stage: int, is_a_boss: bool = False) -> Theme:
    """Arcade is dark in either theme. High contrast keeps its own colours throughout."""
    if THEMES[chosen] is HIGH_CONTRAST:
        return HIGH_CONTRAST
    return _theme(*(_BOSS if is_a_boss else _WORLDS[(stage - 1) // 2 % len(_WORLDS)]))


@cache
def _theme(hue: int, neon: int) -> Theme:
    def tone(saturation: int, lightness: int, hue: int = hue) -> str:
        return hex_of(Color.from_hsla(hue, saturation, lightness, 100))

    # Greens and cyans look far lighter than blues, and would outshine the flags and the text.
    tiles = 33 if 60 < hue < 200 else 38 if hue == _BOSS[0] else 50
    sky = 12 if 60 < hue < 200 else 16
    neon_colour = tone(100, 66, neon)
    return DARK._replace(
        landscape=Landscape(
            sky=(tone(62, 6), tone(63, 11), tone(64, sky), blend(tone(64, sky), neon_colour, 0.1)),
            glow=blend(tone(64, sky - 2), neon_colour, 0.15),
            sun=("#ffd447", neon_colour),
            hills=(tone(60, 14), tone(62, 9)),
            floor=(tone(60, 10), tone(62, 6)),
            lines=blend(tone(60, 12), neon_colour, 0.2),
            is_night=True,
        ),
        window=tone(62, 6),
        window_low=tone(64, 22),
        body=tone(45, 20),
        accent=neon_colour,
        on_accent=tone(62, 6),
        praise="#ffd447",
        text="#ffffff",
        muted=tone(55, 80),
        cursor="#ffd447",
        face=tone(52, tiles),
        light=tone(70, tiles + 19),
        shade=tone(58, tiles - 19),
        open=tone(50, 10),
        grid=tone(42, 20),
        ink="#ffffff",
        frame=tone(62, 6),
        track=tone(62, 6),
        tab=tone(62, 6),
        tab_text=tone(55, 80),
        panel=tone(52, 10),
        edge=tone(42, 28),
        chosen=tone(45, 20),
        warning="#ff9099",
        flag_edge="#ffffff",
        bevel_share=0.09,
    )
