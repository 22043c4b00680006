"""Keeps all that surrounds a board up to date, by drawing only where something has changed."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from pygame import FRect, Rect, Surface

from sweeper.base.translation import language
from sweeper.draw.board.surface import LastFrame
from sweeper.draw.canvas import Canvas, around
from sweeper.draw.layout import FRAME, Grid, WindowShape, shape_of
from sweeper.draw.world.backdrop import draw_backdrop, draw_body, draw_shadow, prepare_backdrop
from sweeper.draw.world.landscape import draw_sun

# It is given a body's place at rest, and its place just now. A shake leaves the body's shadow where
# it is, since painting that anew would take a fifth of a frame at 4K.
Ground = Callable[[Canvas, FRect, FRect], object]
_BODY_REACH = 17  # a shaken body stays this close to its place


class CachedPart(NamedTuple):
    """Something beside the board, such as the toolbar. Its picture is kept while `look` stays."""

    rect: FRect
    look: object
    draw: Callable[[Canvas], object]  # in the window's own coordinates
    slide_offset: float = 0  # how far below its place it is shown
    waits: bool = False  # the outdated picture may stay on show a moment longer
    ground: str = ""  # the colour behind a part that hides all below it, which is far quicker


def part(rect: FRect, draw: Callable[..., object], *values: Any) -> CachedPart:
    """A part that is drawn anew whenever one of its values changes."""
    return CachedPart(rect, values, lambda canvas: draw(canvas, rect, *values))


class _Shown(NamedTuple):
    part: CachedPart
    picture: Surface
    place: Rect
    is_current: bool = True  # whether it has the present colours


def _draw_classic_ground(canvas: Canvas, at_rest: FRect, body: FRect) -> None:
    draw_backdrop(canvas)
    # On a phone, the status may stand in the sun's place.
    if shape_of(canvas.bounds) not in (WindowShape.LOW, WindowShape.TALL):
        draw_sun(canvas)
    draw_shadow(canvas, at_rest)
    draw_body(canvas, body)


class ChromeCache:
    """The backdrop, the body and the cached parts, as the last frame left them on the window."""

    def __init__(self, draw_ground: Ground = _draw_classic_ground, in_turn: bool = False) -> None:
        """`draw_ground` draws the backdrop and a board's body, within the surface's clip.

        With `in_turn`, a first frame that runs late leaves some parts to the next.
        """
        self.draw_ground = draw_ground
        self._style: object = None
        self._look: object = None
        self._shown: dict[Hashable, _Shown] = {}
        self._board: LastFrame | None = None
        self._shake = (0, 0)
        self._is_filling = in_turn

    def forget(self) -> None:
        """Call this when something else has drawn on the window, or it has a new surface."""
        self._board = None

    def release(self) -> None:
        """Frees the pictures. They come back as fast as the next frames have time for them."""
        self._shown, self._board, self._is_filling = {}, None, True

    def draw(
        self,
        canvas: Canvas,
        body: FRect,
        grid: Grid,
        parts: Mapping[Hashable, CachedPart],
        shake: tuple[int, int] = (0, 0),
    ) -> LastFrame:
        """Redraws the changed parts, uncovers the last frame's board, and returns that board.

        `shake` moves the body, with the parts that lie on it, by that many device pixels.
        """
        surface, window = canvas.surface, canvas.surface.get_rect()
        self._follow_the_look(canvas, body, grid)
        has_moved, self._shake = shake != self._shake, shake
        changed = self._update(canvas, body, parts, has_moved)
        hole = grid.window.move(shake)
        framed = hole.inflate(2 * canvas.px(FRAME), 2 * canvas.px(FRAME))
        if not self._board:
            self._board, changed = LastFrame(), [window]
        elif has_moved:
            changed.append(canvas.device(body.inflate(2 * _BODY_REACH, 2 * _BODY_REACH)))
        elif self._board.look != grid.moved(*shake):  # it has scrolled, and draws its frame anew
            changed.append(framed)
        else:
            hole = framed
        self._board.uncover(surface)
        for area in _merged(changed):
            self._paint(canvas, body, around(area.clip(window), hole))
        return self._board

    def _follow_the_look(self, canvas: Canvas, body: FRect, grid: Grid) -> None:
        """After a change of colours, the old pictures serve until there is time for new ones."""
        style = canvas.surface.size, canvas.scale, canvas.pad, language()
        look = style, canvas.theme, tuple(body), grid.window
        if look == self._look:
            return
        if style != self._style:
            self._shown = {}
        self._shown = {name: each._replace(is_current=False) for name, each in self._shown.items()}
        self._style, self._look, self._board = style, look, None
        prepare_backdrop(canvas)  # it cannot wait, so it has the first claim on the frame's time

    def _paint(self, canvas: Canvas, body: FRect, areas: list[Rect]) -> None:
        shaken = body.move(self._shake[0] / canvas.scale, self._shake[1] / canvas.scale)
        every = list(self._shown.values())
        places = [each.place for each in every]
        for area in areas:
            canvas.surface.set_clip(area)
            shown = [every[index] for index in area.collidelistall(places)]
            hiding = [n for n, s in enumerate(shown) if s.part.ground and s.place.contains(area)]
            if not hiding:
                self.draw_ground(canvas, body, shaken)
            visible = shown[max(hiding, default=0) :]
            canvas.surface.fblits((each.picture, each.place) for each in visible)
        canvas.surface.set_clip(None)

    def _update(
        self, canvas: Canvas, body: FRect, parts: Mapping[Hashable, CachedPart], has_moved: bool
    ) -> list[Rect]:
        """Returns the places where a part has come, gone or changed."""
        before, self._shown = self._shown, {}
        changed = [shown.place for name, shown in before.items() if name not in parts]
        for name, part in parts.items():
            old = before.get(name)
            if old and (_stays(old, part, canvas) or (not has_moved and _is_as_shown(old, part))):
                self._shown[name] = old
                continue
            if not old and self._is_filling and canvas.budget.postpones():
                continue
            at_rest = canvas.device(part.rect)
            if old and old.is_current and (old.part.rect, old.part.look) == (part.rect, part.look):
                picture = old.picture
            else:
                part.draw(layer := canvas.layer(at_rest, part.ground))
                picture = layer.surface
            place = at_rest.move(0, canvas.px(part.slide_offset))
            if body.contains(part.rect):
                place.move_ip(self._shake)
            if not (old and old.picture is picture and old.place == place):
                changed.append(place.union(old.place) if old else place)
            self._shown[name] = _Shown(part, picture, place)
        self._is_filling &= len(self._shown) < len(parts)
        return changed


def _is_as_shown(old: _Shown, part: CachedPart) -> bool:
    was = old.part
    is_in_place = was.rect == part.rect and was.slide_offset == part.slide_offset
    return old.is_current and is_in_place and was.look == part.look


def _stays(old: _Shown, part: CachedPart, canvas: Canvas) -> bool:
    """Whether the last frame's picture is shown again, even if it is outdated."""
    if old.is_current:
        return part.waits
    return old.part.rect == part.rect and canvas.budget.postpones()


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joins overlapping rectangles, so that no pixel is drawn twice."""
    apart: list[Rect] = []
    for rect in rects:
        touching = rect.collideobjectsall(apart)
        apart = [*(each for each in apart if each not in touching), rect.unionall(touching)]
    return apart
