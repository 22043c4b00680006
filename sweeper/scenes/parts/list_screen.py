"""An overlay with a title and a scrolling list of rows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import layout
from sweeper.draw.canvas import CAPTION, HEAVY, SMALL, TITLE, Canvas, Position
from sweeper.draw.layout import WindowShape, shape_of
from sweeper.draw.rows import NARROW, Primary, Row
from sweeper.draw.widgets import (
    PADDING,
    Target,
    close_button,
    draw_lines,
    draw_panel,
    draw_scroll_thumb,
    nothing,
)
from sweeper.scenes.controls import Control, close_control
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.settings.pad_styles import PadStyle
from sweeper.words.cells import place_in_list
from sweeper.words.keys import spoken_key

_HEADER, _FOOTER, _TALLEST, _GROUP_HEADING = 52, 26, 660, 30
PAGE_KEYS = {"PageUp": -8, "PageDown": 8, "Home": -1_000_000, "End": 1_000_000}


class ListLayout(NamedTuple):
    """A list's rows and their places. Building the rows is slow, so each use does it once."""

    panel: FRect
    area: FRect  # the part of the panel that the rows scroll in
    rows: list[Row]
    heights: list[float]

    @property
    def track(self) -> FRect:
        return FRect(self.area.right, self.area.y, PADDING, max(self.area.h, 1))

    @property
    def first_at_the_end(self) -> int:
        """The top row when the list is scrolled as far as it goes."""
        return self.first_to_show(len(self.rows) - 1)

    def first_to_show(self, index: int) -> int:
        """The earliest top row that leaves room for row `index`."""
        room = self.area.h + 1
        for first in range(min(index, len(self.rows) - 1), -1, -1):
            room -= self.heights[first]
            if room < 0:
                return min(first + 1, index)
        return 0


class ListScreen(Scene):
    """A subclass gives the rows. This places, scrolls and draws them, and takes their input.

    A list's rows take the place of `controls`: each draws itself and gives its targets and words.
    """

    heading = ""  # the title, before it is translated
    confirm_word = N_("confirm")  # for the line of keys
    width = 520
    selects_on_hover = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.title = ""  # if set, this is shown in place of the heading
        self.selected = 0
        self.first = 0  # the topmost row on show

    @property
    def shown_title(self) -> str:
        return self.title or gettext(self.heading)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def footer(self) -> tuple[str, bool] | None:
        """A line under the rows, and whether it is a warning."""
        return None

    def why_empty(self, rows: list[Row]) -> str:
        """A sentence for the free room below these rows, if there is nothing to choose from."""
        return "" if rows else gettext("Nothing matches")

    def content_height(self) -> float:
        return sum(self.heights(self.rows()))

    def heights(self, rows: list[Row]) -> list[float]:
        least, is_narrow = self.least_height, self.is_narrow
        return [
            max(row.height + row.more_if_narrow * is_narrow, least) + _heading_height(rows, index)
            for index, row in enumerate(rows)
        ]

    @property
    def least_height(self) -> float:
        return (
            Row.height
            if shape_of(self.host.canvas.bounds) is WindowShape.CRAMPED
            else layout.FINGER
        )

    @property
    def is_narrow(self) -> bool:
        return layout.centred_panel(self.host.canvas.bounds, self.width, 0).w - 2 * PADDING < NARROW

    @property
    def header_height(self) -> int:
        return _HEADER

    def press(self, press: Press) -> None:
        self.select(self.selected)
        rows = self.rows()
        if rows and press.direction:
            dx, dy = press.direction
            if dx:
                rows[self.selected].adjust(dx * press.stride)
            else:
                # The selection wraps, but not under a held key, which would race past the end.
                target = self.selected + dy
                self.select(target if press.repeat else target % len(rows))
        elif press.name == "Tab":
            self.select((self.selected + 1) % max(len(rows), 1))
        elif press.name in PAGE_KEYS:
            self.select(self.selected + PAGE_KEYS[press.name])
        elif not press.backs_out and (press.confirms or press.command is Command.OPEN):
            self.run(Command.OPEN)
        else:
            super().press(press)

    def run(self, command: Command) -> None:
        rows = self.rows()[self.selected :]
        if command is Command.OPEN and rows and (run := rows[0].run):
            run()
        else:
            super().run(command)

    def select(self, index: int) -> None:
        laid_out = self.laid_out(self.host.canvas)
        self.selected = max(min(index, len(laid_out.rows) - 1), 0)
        self.first = max(min(self.first, self.selected), laid_out.first_to_show(self.selected))

    def point(self, pointer: Pointer) -> None:
        canvas = self.host.canvas
        if self.scrolls(pointer):
            self._scroll(canvas, self.first + self.rows_scrolled(pointer, self.least_height, 2))
        selects = self.selects_on_hover or pointer.action is not PointerAction.MOVE
        if selects and not self.held and (index := self.row_at(pointer.at)) is not None:
            self.selected = index
        super().point(pointer)

    def row_at(self, position: Position) -> int | None:
        placed = self.placed(self.host.canvas)
        return next((index for index, _, rect in placed if rect.collidepoint(position)), None)

    def tips(self) -> list[Tip]:
        return self.choosing_tips(gettext(self.confirm_word))

    def shown_tips(self) -> list[Tip]:
        on_buttons = [key for row in self.rows() if isinstance(row, Primary) for key in row.keys]
        return [tip for tip in super().shown_tips() if tip.key not in on_buttons]

    def spoken(self) -> Spoken:
        rows, (footer, _) = self.rows(), self.footer() or ("", False)
        before, focus, why_empty = [self.shown_title], "", self.why_empty(rows)
        for row in rows[self.selected :][:1]:
            keys = (spoken_key(key, self.keycaps_pad) for key in row.keys)
            place = place_in_list(self.selected, len(rows))
            focus = ", ".join(filter(None, (*row.spoken, *keys, place)))
            before += [row.group] if row.group else []
        return Spoken(
            before, focus or why_empty, [why_empty, footer] if focus and why_empty else [footer]
        )

    @property
    def keycaps_pad(self) -> PadStyle | None:
        """The pad whose buttons are drawn as the rows' keycaps, or None for the keyboard."""
        return self.host.canvas.pad

    def panel(self, canvas: Canvas) -> FRect:
        wanted = self.header_height + self.content_height() + PADDING + self._footer_height
        panel = layout.centred_panel(canvas.bounds, self.width, min(wanted, _TALLEST))
        return panel.move(0, self.slide_offset)

    def laid_out(self, canvas: Canvas) -> ListLayout:
        panel, rows = self.panel(canvas), self.rows()
        height = panel.h - self.header_height - PADDING - self._footer_height
        area = FRect(panel.x + PADDING, panel.y + self.header_height, panel.w - 2 * PADDING, height)
        return ListLayout(panel, area, rows, self.heights(rows))

    def placed(self, canvas: Canvas) -> list[tuple[int, Row, FRect]]:
        """The rows on show."""
        return self._on_show(self.laid_out(canvas))

    def _on_show(self, laid_out: ListLayout) -> list[tuple[int, Row, FRect]]:
        area, rows, heights = laid_out.area, laid_out.rows, laid_out.heights
        self.first = min(self.first, laid_out.first_at_the_end)
        placed, y = [], area.y
        for index in range(self.first, len(rows)):
            row, height = rows[index], heights[index]
            if y + height > area.bottom + 1:
                break
            above = _heading_height(rows, index)
            placed.append((index, row, FRect(area.x, y + above, area.w, height - above)))
            y += height
        return placed

    def targets(self, canvas: Canvas) -> list[Target]:
        laid_out = self.laid_out(canvas)
        return [
            *self._close_control(laid_out.panel).targets(),
            *(target for _, row, rect in self._on_show(laid_out) for target in row.targets(rect)),
            Target(laid_out.track, nothing, "track", slide=self._drag_track),
            *self.panel_targets(canvas, laid_out.panel),
        ]

    def draw(self, canvas: Canvas) -> None:
        laid_out = self.laid_out(canvas)
        theme, panel, placed = canvas.theme, laid_out.panel, self._on_show(laid_out)
        draw_panel(canvas, panel)
        self.draw_header(canvas, FRect(panel.x + 2 * PADDING, panel.y, panel.w - 76, _HEADER + 4))
        close = self._close_control(panel)
        close.draw(canvas, close.rect)
        rows_canvas = canvas._replace(pad=self.keycaps_pad)
        for index, row, rect in placed:
            row.draw(rows_canvas, rect, index == self.selected)
            if _heading_height(laid_out.rows, index):
                _draw_group_heading(canvas, row.group, rect)
        if why_empty := self.why_empty(laid_out.rows):
            area = laid_out.area
            free = FRect(area.x, placed[-1][2].bottom if placed else area.y, area.w, 60)
            wrapped = canvas.wrapped(why_empty, SMALL, free.w - 2 * PADDING)
            draw_lines(canvas, [(line, SMALL, theme.muted) for line in wrapped], free, "center")
        draw_scroll_thumb(canvas, laid_out.track, self.first, len(placed), len(laid_out.rows))
        if footer := self.footer():
            text, warning = footer
            colour, room = theme.warning if warning else theme.muted, panel.w - 4 * PADDING
            lines = canvas.wrapped(text, SMALL, room, 2) if self.is_narrow else [text]
            for index, line in enumerate(reversed(lines)):
                at = (panel.x + 2 * PADDING, panel.bottom - _FOOTER + 4 - 16 * index)
                canvas.text(line, SMALL, colour, at, room=room)

    def draw_header(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text(self.shown_title, TITLE, canvas.theme.text, rect.midleft, room=rect.w)

    @property
    def _footer_height(self) -> int:
        return 0 if self.footer() is None else _FOOTER + 16 * self.is_narrow

    def _close_control(self, panel: FRect) -> Control:
        return close_control(close_button(panel), self.close)

    def _drag_track(self, share: float) -> None:
        canvas = self.host.canvas
        self._scroll(canvas, round(share * self.laid_out(canvas).first_at_the_end))

    def _scroll(self, canvas: Canvas, first: int) -> None:
        self.first = max(first, 0)
        if shown := self.placed(canvas):
            self.selected = min(max(self.selected, shown[0][0]), shown[-1][0])


def _heading_height(rows: list[Row], index: int) -> int:
    """The room above a row for its group's heading, which only the group's first row has."""
    group = rows[index].group
    return _GROUP_HEADING if group and (index == 0 or rows[index - 1].group != group) else 0


def _draw_group_heading(canvas: Canvas, text: str, first_row: FRect) -> None:
    left, right, y = first_row.x + PADDING, first_row.right - PADDING, first_row.y - 13
    style = CAPTION._replace(weight=HEAVY)
    canvas.text(text, style, canvas.theme.muted, (left, y), room=right - left)
    left += canvas.width(text, style) + 10
    if left < right:
        canvas.box(FRect(left, y, right - left, 1), canvas.theme.edge)


def shortcut_row(host: Host, shortcut: Shortcut, note: str = "") -> Row:
    device = host.input.device
    keys = () if device is Device.TOUCH else shortcut.names(host.bindings, device)
    return Row(shortcut.label or shortcut.command.label, shortcut.run, keys, note)


class PickList(ListScreen):
    """A fixed list that closes as soon as a row is chosen."""

    width = 440
    closed_by = WAYS_IN

    def __init__(self, host: Host, title: str, rows: list[Row]) -> None:
        super().__init__(host)
        self.title = title
        self._rows = [
            Row(row.label, partial(self._choose, row.run), row.keys, row.note)
            for row in rows
            if row.run
        ]

    def rows(self) -> list[Row]:
        return self._rows

    def press(self, press: Press) -> None:
        """The key that a row shows chooses it, unless the list or every screen has a use for it."""
        command = press.command
        moves = press.direction or press.name in ("Tab", *PAGE_KEYS)
        is_taken = moves or press.confirms or press.backs_out or command in (Command.OPEN, *WAYS_IN)
        run = next((row.run for row in self._rows if press.name in row.keys), None)
        if run and not (is_taken or (command and command.on_every_screen)):
            run()
        else:
            super().press(press)

    def _choose(self, run: Callable[[], object]) -> None:
        self.close()
        run()
