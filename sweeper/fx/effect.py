"""The ways in which an effect can change a frame, in the order in which they are applied."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Surface, Vector2

from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.face import Pose


class Rumble(NamedTuple):
    strength: float  # up to 1
    seconds: float


class Cue(NamedTuple):
    """What is heard and felt at one moment of an effect."""

    at: float  # the effect's age then
    sound: str = ""
    cell: int | None = None  # where the sound comes from
    rumble: Rumble | None = None


class HeaderLook(NamedTuple):
    """How effects move the face and the counter."""

    pose: Pose = Pose()
    counted_before: int | None = None  # the figure that the counter is rolling away from
    roll: float = 0  # the share of a digit's height that is yet to roll


class Effect:
    """An animation. Each method is one way to change the frame, and by default changes nothing."""

    seconds: float
    cues: Sequence[Cue] = ()
    is_a_flash = False  # it is nothing but a bright light, so "Shake and flash" turns it off

    def shake(self, age: float) -> Vector2:
        """How far the board and its body are moved, in logical pixels."""
        return Vector2()

    def hold_back(self, view: bytearray, age: float) -> None:
        """Puts the cells that the effect has yet to reach back as they were."""

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        """Pictures for cells, to be shown instead of their tiles."""
        return {}

    def header(self, header: HeaderLook, age: float) -> HeaderLook:
        return header

    def draw(self, board: BoardSurface, age: float) -> None:
        """Draws what flies over the board."""

    def numerals(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        """Pictures for the numbers of cells, to be shown above all that flies."""
        return {}
