"""The flourish of a choice: the card's outline bursts into sparks, over whatever comes next."""

from pygame import FRect, Vector2

from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.shapes import streak
from sweeper.fx.easing import ease_out
from sweeper.fx.effect import Effect

_SPARKS = 28


class Chosen(Effect):
    """The sparks are thin and brief, so the next board can be read through them."""

    seconds = 0.4

    def __init__(self, card: FRect, colour: str) -> None:
        self._card, self._colour = card, colour

    def draw(self, board: BoardSurface, age: float) -> None:
        if not 0 <= (progress := age / self.seconds) < 1:
            return
        scale, shapes = board.grid.scale, []
        centre, half = Vector2(self._card.center) * scale, Vector2(self._card.size) * scale / 2
        for spark in range(_SPARKS):
            way = Vector2(1, 0).rotate(360 * spark / _SPARKS)
            start, reach = centre + way.elementwise() * half, way * scale * (330, 210)[spark % 2]
            head, tail = (start + reach * ease_out(progress + lead) for lead in (0.07, 0))
            colour = "#ffffff" if spark % 2 else self._colour
            shapes.append(streak(colour, head, tail, 6 * scale * (1 - progress)))
        board.paint(shapes)
