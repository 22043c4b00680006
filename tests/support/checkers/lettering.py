"""Notes every text that the window draws, and finds those that a player could not read."""

from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from scripts.gallery import forget_pictures
from sweeper.draw import canvas as canvas_module
from sweeper.draw import keycaps
from sweeper.draw.canvas import Canvas
from sweeper.draw.fonts import typeset


class Text(NamedTuple):
    words: str
    ink: FRect
    sheet: object  # texts can collide only on the same one
    room: FRect  # the box that it was put on, or else its surface
    is_cut: bool


class Lettering:
    def __init__(self, monkeypatch):
        self._texts, self._boxes = [], []
        text, box, layer, wrapped = Canvas.text, Canvas.box, Canvas.layer, Canvas.wrapped
        self._layers, self._broken = [], set()

        def note_layer(canvas, place, *ground):
            made = layer(canvas, place, *ground)
            if any(place.topleft):  # a label is drawn in the corner, and then put in its place
                self._layers.append(made.surface)
            return made

        def note_box(canvas, rect, colour, radius=0, *more):
            box(canvas, rect, colour, radius, *more)
            if rect.h > 14:
                self._boxes.append((self._sheet(canvas), FRect(rect)))

        def note_text(canvas, words, style, colour, at, anchor="midleft", room=None):
            text(canvas, words, style, colour, at, anchor, room)
            if words.strip() or (room is not None and canvas.shortened(words, style, room)):
                self._note(canvas, words, style, at, anchor, room)

        def note_lines(canvas, words, *more):
            lines = wrapped(canvas, words, *more)
            if max(words, default="") < "\u3000" and " ".join(lines).split() != words.split():
                self._broken.add(f"broken word: {words}")
            return lines

        monkeypatch.setattr(Canvas, "wrapped", note_lines)
        monkeypatch.setattr(Canvas, "layer", note_layer)
        monkeypatch.setattr(Canvas, "box", note_box)
        monkeypatch.setattr(Canvas, "text", note_text)

    def faults(self, rig):
        """Of the topmost scene, drawn afresh."""
        canvas = rig.app.canvas._replace(pointer=rig.app.pointer)
        self._texts, self._boxes, self._layers = [], [], [canvas.surface]
        self._broken = set()
        forget_pictures(rig)
        rig.scene.draw(canvas)
        if not rig.scene.chrome:
            keycaps.draw_tips(canvas, rig.scene.tips(), canvas.bounds)
        assert self._texts
        return {*self._faults_of_each(), *self._overlaps(), *self._broken}

    def _faults_of_each(self):
        for text in self._texts:
            if text.is_cut:
                yield f"cut: {text.words}"
            elif not text.room.inflate(1, 1).contains(text.ink):
                yield f"sticks out: {text.words}"
            if typeset(text.words, "Roboto", 14).text.count("?") > text.words.count("?"):
                yield f"no glyph: {text.words}"

    def _overlaps(self):
        for one, other in combinations(self._texts, 2):
            if one.sheet is other.sheet and one.ink.inflate(2, 0).colliderect(other.ink):
                yield f"overlap: {one.words} | {other.words}"

    def _sheet(self, canvas):
        """Layers are drawn in the window's coordinates, so they all count as the window."""
        is_layer = any(canvas.surface is each for each in self._layers)
        return self._layers[0] if is_layer and self._layers else canvas.surface

    def _note(self, canvas, words, style, at, anchor, room):
        style = style if room is None else canvas.fitted(words, style, room)
        shown = words if room is None else canvas.shortened(words, style, room)
        image = canvas_module._rendered(shown, style.weight, canvas.px(style.size), "black")
        place = FRect(image.get_rect(**{anchor: tuple(map(round, at))}))
        ink, sheet = FRect(image.get_bounding_rect(64)).move(place.topleft), self._sheet(canvas)
        start = getattr(ink, anchor if "mid" in anchor else "center")
        boxes = [rect for on, rect in self._boxes if on is sheet and rect.collidepoint(start)]
        surface = FRect(canvas.origin, canvas.surface.size)
        self._texts.append(
            Text(words, ink, sheet, boxes[-1].clip(surface) if boxes else surface, shown != words)
        )


def texts_drawn(monkeypatch):
    """A list that collects them from now on."""

    def noting(canvas, text, *arguments, **options):
        texts.append(text)
        draw_text(canvas, text, *arguments, **options)

    texts, draw_text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", noting)
    return texts
