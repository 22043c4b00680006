"""The kinds of row that menus are built from."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw.buttons import ButtonLook, draw_button, draw_tabs, in_rows
from sweeper.draw.canvas import BODY, CAPTION, LABEL, SMALL, STRONG, TITLE, Canvas
from sweeper.draw.keycaps import draw_keycap, keycap_width
from sweeper.draw.layout import FINGER
from sweeper.draw.miniatures import draw_miniature
from sweeper.draw.widgets import PADDING, Target, draw_lines, draw_meter, draw_selection, nothing

NARROW = 400  # in a row narrower than this, what stood side by side is stacked


def _sign(step: int) -> int:
    return 1 if step > 0 else -1


def _most_lines(row: FRect) -> int:
    return 2 if row.w < NARROW else 1


class Row:
    """A line of a menu: a label that runs something. Menus make their rows anew for each use."""

    height = 33
    more_if_narrow = 0  # the extra height that a narrow row needs
    group = ""  # a heading, which stands above the first of the rows that share it

    def __init__(
        self,
        label: str,
        run: Callable[[], object] | None,
        keys: Sequence[str] = (),
        note: str = "",
        synonyms: str = "",
    ) -> None:
        self.label, self.run, self.keys, self.note = label, run, keys, note
        self.synonyms = synonyms

    @property
    def enabled(self) -> bool:
        return self.run is not None

    @property
    def spoken(self) -> list[str]:
        """The row's label, and then what its right-hand side shows."""
        return [self.label, self.note, "" if self.enabled else gettext("not available")]

    def adjust(self, step: int) -> None:
        """Left or right was pressed; a key held for long gives steps of 10 or 100."""

    def targets(self, rect: FRect) -> list[Target]:
        return [Target(rect, self.run, (self.label, self.keys, self.note))] if self.run else []

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme = canvas.theme
        if selected:
            draw_selection(canvas, rect, theme.chosen)
        left = rect.x + PADDING
        room = self.draw_control(canvas, rect) - left - 8
        colour = theme.text if self.enabled else theme.muted
        place = FRect(left, rect.y, room, rect.h)
        if rect.w < NARROW and self.more_if_narrow:  # the control has a line of its own
            place.size = rect.w - 2 * PADDING, 32
        lines = canvas.wrapped(self.label, BODY, place.w, _most_lines(rect))
        draw_lines(canvas, [(line, BODY, colour) for line in lines], place)

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        """Draws the right-hand side, and returns where it begins."""
        x = rect.right - PADDING + 4
        for key in reversed(self.keys):
            x -= keycap_width(canvas, key) + 4
            draw_keycap(canvas, key, x, rect.centery)
        x -= 14 if self.keys else 4
        canvas.text(self.note, SMALL, canvas.theme.muted, (x, rect.centery), "midright")
        return x - canvas.width(self.note, SMALL)


class Primary(Row):
    """A menu's main button."""

    height = 52

    def targets(self, rect: FRect) -> list[Target]:
        return super().targets(rect.inflate(-2 * PADDING, -12))

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        button = rect.inflate(-2 * PADDING, -12)
        if selected:
            canvas.box(button.inflate(8, 8), canvas.theme.panel, 12, canvas.theme.cursor, 2)
        key = self.keys[0] if self.keys and self.enabled else ""
        draw_button(canvas, button, ButtonLook(self.label, key=key, primary=self.enabled))


class Described(Row):
    """A row with a name and an optional value, above a line that describes it."""

    height, more_if_narrow = 52, 16

    def __init__(self, name: str, value: str, description: str) -> None:
        super().__init__(name, None, note=description)
        self._value = value

    @property
    def spoken(self) -> list[str]:
        return [self.label, self._value, self.note]

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme, inner = canvas.theme, rect.inflate(-2 * PADDING, 0)
        if selected:
            draw_selection(canvas, rect, theme.chosen)
        canvas.text(self.label, STRONG, theme.text, (inner.x, rect.y + 16), room=inner.w)
        canvas.text(self._value, TITLE, theme.text, (inner.right, rect.y + 16), "midright")
        lines = canvas.wrapped(self.note, SMALL, inner.w, _most_lines(rect))
        for index, line in enumerate(lines):
            canvas.text(line, SMALL, theme.muted, (inner.x, rect.y + 36 + 16 * index), room=inner.w)


class Share(Row):
    """A row with a bar, whose length is from 0 to 1."""

    def __init__(self, label: str, run: Callable[[], object], share: float, note: str) -> None:
        super().__init__(label, run, note=note)
        self.share = share

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        super().draw_control(canvas, rect)
        length = 50 if rect.w < NARROW else 150
        bar = FRect(rect.right - 120 - length, rect.centery - 5, max(length * self.share, 10), 10)
        canvas.box(bar, canvas.theme.accent, 5)
        return bar.x


class Pictured(Row):
    """A row with a few tiles at its end. `picture` is a view, with spaces between its rows."""

    height = 40

    def __init__(self, label: str, run: Callable[[], object], picture: str) -> None:
        super().__init__(label, run)
        self.picture = picture

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        room = FRect(rect.right - PADDING - 72, rect.y + 3, 72, rect.h - 6)
        draw_miniature(canvas, self.picture, room, 17)
        return room.x


class ProgressRow(Row):
    """A line of text over a bar, whose length is from 0 to 1."""

    height = Described.height

    def __init__(self, label: str, share: float) -> None:
        super().__init__(label, None)
        self.share = share

    @property
    def spoken(self) -> list[str]:
        return []  # progress changes faster than it could be spoken

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme, track = canvas.theme, FRect(rect.x + PADDING, rect.y + 32, rect.w - 2 * PADDING, 8)
        canvas.text(self.label, BODY, theme.text, (track.x, rect.y + 16), room=track.w)
        draw_meter(canvas, track, min(self.share, 1))


class Tabs(Row):
    """Chooses which rows a menu shows below it."""

    height, more_if_narrow = 50, FINGER

    def __init__(self, titles: list[str], chosen: int, show: Callable[[int], object]) -> None:
        super().__init__(titles[chosen], partial(self.adjust, 1))
        self.titles, self.chosen, self.show = titles, chosen, show

    @property
    def spoken(self) -> list[str]:
        return [self.label, gettext("left and right choose another group")]

    def adjust(self, step: int) -> None:
        self.show((self.chosen + _sign(step)) % len(self.titles))

    def targets(self, rect: FRect) -> list[Target]:
        tabs = enumerate(self._tabs(rect))
        return [Target(tab, partial(self.show, index), ("tab", index)) for index, tab in tabs]

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        tabs = dict(zip(self.titles, self._tabs(rect), strict=True))
        draw_tabs(canvas, tabs, self.label, CAPTION, is_focused=selected)

    def _tabs(self, rect: FRect) -> list[FRect]:
        rows = _most_lines(rect)
        return in_rows(FRect(rect.topleft, (rect.w, rows * FINGER)), len(self.titles), rows, 0)


class Switch(Row):
    def __init__(self, label: str, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(label, partial(change, not on))
        self.on, self.change = on, change

    @property
    def spoken(self) -> list[str]:
        return [self.label, gettext("on") if self.on else gettext("off")]

    def adjust(self, step: int) -> None:
        self.change(step > 0)

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        theme, track = canvas.theme, FRect(rect.right - PADDING - 38, rect.centery - 11, 38, 22)
        knob = FRect(track.x + 4, track.y + 4, 14, 14)
        if self.on:
            canvas.box(track, theme.cursor, 11)
            canvas.box(knob.move(16, 0), theme.panel, 7)
        else:
            canvas.box(track, theme.window, 11, theme.muted)
            canvas.box(knob, theme.muted, 7)
        return track.x


class Choice(Row):
    """A value between two arrows."""

    value_width = 150

    def __init__(
        self,
        label: str,
        value: str,
        turn: Callable[[int], object],
        run: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, run or partial(turn, 1))
        self.value, self.turn = value, turn

    @property
    def spoken(self) -> list[str]:
        return [self.label, self.value]

    def adjust(self, step: int) -> None:
        self.turn(_sign(step))

    def targets(self, rect: FRect) -> list[Target]:
        back, on = self._arrow_targets(rect)
        return [back, on._replace(rect=back.rect.union(on.rect))]

    def arrows(self, rect: FRect) -> tuple[FRect, FRect]:
        height = min(rect.h, FINGER)
        on = FRect(rect.right - FINGER, rect.bottom - height, FINGER, height)
        width = min(self.value_width, 112) if self.label and rect.w < NARROW else self.value_width
        return on.move(-28 - width, 0), on

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        theme, (back, on) = canvas.theme, self.arrows(rect)
        for arrow, degrees in ((back, 180), (on, 0)):
            colour = theme.cursor if canvas.hovered(arrow) else theme.muted
            canvas.chevron(arrow.center, degrees, colour)
        between = back.union(on).inflate(-FINGER - 28, 0)
        lines = canvas.wrapped(self.value, LABEL, between.w, _most_lines(rect))
        draw_lines(canvas, [(line, LABEL, theme.text) for line in lines], between, "center")
        return back.x

    def _arrow_targets(self, rect: FRect) -> list[Target]:
        return [
            Target(arrow, partial(self.adjust, step), (self.label, step))
            for arrow, step in zip(self.arrows(rect), (-1, 1), strict=True)
        ]


class Typed(Choice):
    """A choice that can also be typed, by choosing its value. A held arrow takes larger steps."""

    def adjust(self, step: int) -> None:
        self.turn(step)

    def targets(self, rect: FRect) -> list[Target]:
        return [*self._arrow_targets(rect), *Row.targets(self, rect)]


class Number(Choice):
    """A number with a slider and two arrows."""

    value_width, more_if_narrow = 46, 29

    def __init__(
        self,
        label: str,
        number: int,
        allowed: range,
        change: Callable[[int], object],
        run: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, str(number), self.adjust, run or (lambda: None))
        self.number, self.allowed, self.change = number, allowed, change

    def adjust(self, step: int) -> None:
        step = _sign(step) * min(abs(step), max(len(self.allowed) // 30, 1))
        number = self.number + step * self.allowed.step
        self.change(min(max(number, self.allowed[0]), self.allowed[-1]))

    def targets(self, rect: FRect) -> list[Target]:
        def slide(share: float) -> None:
            self.change(self.allowed[round(share * (len(self.allowed) - 1))])

        slider = Target(self._track(rect), nothing, self.label, slide=slide)
        return [*self._arrow_targets(rect), slider]

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        super().draw_control(canvas, rect)
        track, first, last = self._track(rect), self.allowed[0], self.allowed[-1]
        share = min(max((self.number - first) / max(last - first, 1), 0), 1)
        draw_meter(canvas, FRect(track.x, track.centery - 2, track.w, 4), share)
        knob = FRect(track.x + track.w * share - 7, track.centery - 7, 14, 14)
        canvas.box(knob, canvas.theme.cursor, 7)
        return track.x

    def _track(self, rect: FRect) -> FRect:
        back = self.arrows(rect)[0]
        return FRect(back.x - 208, back.y, 200, back.h)
