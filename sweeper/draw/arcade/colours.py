"""Arcade's colours, which change with each act and each boss."""

from functools import cache
from typing import TYPE_CHECKING

from pygame import Color

from sweeper.arcade.tuning import STAGES_AN_ACT
from sweeper.draw.arcade.bosses import BOSS_LOOKS
from sweeper.draw.canvas import blend, hex_of
from sweeper.settings.themes import DARK, HIGH_CONTRAST, THEMES, Landscape, Theme

if TYPE_CHECKING:
    from sweeper.arcade.run import Boss

# The hues of the tiles and of the neon, in degrees. The acts after the win have their own too.
_ACTS = ((218, 180), (258, 315), (232, 28), (192, 145), (288, 190), (168, 75))
HEART = "#ff5c85"


def arcade_theme(chosen: str, stage: int, boss: "Boss | None" = None) -> Theme:
    """Arcade is dark in either theme. High contrast keeps its own colours throughout."""
    if THEMES[chosen] is HIGH_CONTRAST:
        return HIGH_CONTRAST
    act = (stage - 1) // STAGES_AN_ACT
    return _theme(*(BOSS_LOOKS[boss.key].hues if boss else _ACTS[act % len(_ACTS)]))


@cache
def _theme(hue: int, neon: int) -> Theme:
    def tone(saturation: int, lightness: int, hue: int = hue) -> str:
        return hex_of(Color.from_hsla(hue, saturation, lightness, 100))

    # Greens and cyans look far lighter than blues, and would outshine the flags and the text.
    tiles = 33 if 60 < hue < 210 else 38 if hue > 280 else 50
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
