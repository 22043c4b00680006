"""The face on its button."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from sweeper.control.face import Mood
from sweeper.draw import art
from sweeper.draw.board.tiles import bevel_width, bevelled
from sweeper.settings.themes import Theme

_FEATURES = {
    Mood.SMILE: ("open", "smile"),
    Mood.BLINK: ("shut", "smile"),
    Mood.WINK: ("wink", "smile"),
    Mood.BEAM: ("happy", "grin"),
    Mood.OH: ("wide", "oh"),
    Mood.READ: ("half", "calm"),
    Mood.ASLEEP: ("shut", "calm"),
    Mood.COOL: ("shades", "smile"),
    Mood.DEAD: ("crossed", "frown"),
}
_STILL_EYES = (Mood.ASLEEP, Mood.COOL, Mood.DEAD)


class Pose(NamedTuple):
    """How an effect moves the face for a moment."""

    mood: Mood | None = None  # in place of the game's
    swell: float = 0  # how much larger the head is
    eyes_raised: float = 0  # in heights of the head, as for sunglasses that are coming down


@lru_cache(maxsize=64)
def face_button(
    theme: Theme,
    size: int,
    scale: float,
    mood: Mood,
    gaze: tuple[float, float],
    down: bool,
    pose: Pose,
) -> Surface:
    """`gaze` runs from -1 to 1 each way."""
    mood = pose.mood or mood
    if theme.skin:
        from sweeper.draw.board import skin

        return skin.face(theme.skin, size, mood, down)
    edges = (theme.shade, theme.light) if down else (theme.light, theme.shade)
    button = bevelled(size, bevel_width(size, scale), theme.face, *edges)
    head = round(size * (0.77 + pose.swell))
    corner = (size - head) // 2 + down * round(scale)
    reach = 0 if mood in _STILL_EYES else head * 0.075
    eyes, mouth = _FEATURES[mood]
    for name, follows in (("face", 0.0), (f"mouth-{mouth}", 0.3), (f"eyes-{eyes}", 1.0)):
        x, y = (corner + round(each * reach * follows) for each in gaze)
        button.blit(
            art.sprite(name, head), (x, y - round(head * pose.eyes_raised) * (follows == 1))
        )
    return button


def head_layers(mood: Mood, size: int) -> list[Surface]:
    """The face without its button, from the back to the front."""
    eyes, mouth = _FEATURES[mood]
    return [art.sprite(name, size) for name in ("face", f"mouth-{mouth}", f"eyes-{eyes}")]
