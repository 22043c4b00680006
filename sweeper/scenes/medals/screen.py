"""The screen of all medals."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.achievements import achievements_of
from sweeper.control.input.key_tips import Tip
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.buttons import in_rows
from sweeper.draw.canvas import CAPTION, SMALL, TINY, Canvas
from sweeper.draw.layout import WindowShape, shape_of
from sweeper.draw.medals import medal_picture
from sweeper.draw.widgets import draw_lines, nothing
from sweeper.medals.earning import MEDALS, METALS, MedalProgress, nearest, standings
from sweeper.scenes.controls import Control
from sweeper.scenes.parts.two_panel_screen import TwoPanelScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.themes import GOLD
from sweeper.words.medals import medal_title, nearness_text, share_of_text
from sweeper.words.sentences import labelled, series

_LEAST_WIDE = 150  # a narrower tile has its medal in a corner, and its words below


class MedalsScreen(TwoPanelScreen):
    lower_height = 130
    closed_by = (Command.MEDALS,)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.standings = standings(achievements_of(self.controller))
        self.focus = (nearest(self.standings) or self.standings[0]).medal

    def controls(self, canvas: Canvas) -> list[Control]:
        places = self.places(canvas)
        area = places.left.union(places.right)
        rects = in_rows(area, len(MEDALS), len(MEDALS) // METALS, 8 if area.h > 400 else 4)
        tiles = [
            Control(each.medal, _spoken(each), rect, nothing, partial(_draw_tile, each))
            for each, rect in zip(self.standings, rects, strict=True)
        ]
        return [*tiles, self.header_button(canvas)]

    def tips(self) -> list[Tip]:
        return [self.arrows_tip(gettext("choose")), self.back_tip()]

    def spoken(self) -> Spoken:
        return Spoken([earned_text(self.standings)], self.spoken_focus())

    def draw(self, canvas: Canvas) -> None:
        is_narrow = shape_of(canvas.bounds) is WindowShape.TALL  # the icon stands for the word
        title = (_share_text if is_narrow else earned_text)(self.standings)
        self.draw_header(canvas, "medal", title, GOLD)
        self.draw_controls(canvas)


def earned_text(every: list[MedalProgress]) -> str:
    return labelled(gettext("Medals"), _share_text(every))


def _share_text(every: list[MedalProgress]) -> str:
    return share_of_text(sum(each.is_earned for each in every), len(every))


def _spoken(standing: MedalProgress) -> str:
    return series([medal_title(standing.medal), nearness_text(standing)])


def _draw_tile(standing: MedalProgress, canvas: Canvas, rect: FRect) -> None:
    theme, is_earned = canvas.theme, standing.is_earned
    if is_earned:
        canvas.slab(rect, theme.panel, 10, theme.edge)
    else:
        canvas.box(rect, theme.window, 10, theme.edge)
    title, state = medal_title(standing.medal), nearness_text(standing)
    ink = theme.praise if is_earned else theme.muted
    if rect.w >= _LEAST_WIDE:
        size = min(rect.h - 8, rect.w - 130, 96)
        picture = medal_picture(standing.medal, canvas.px(size), is_earned)
        canvas.image(picture, (rect.x + 5 + size / 2, rect.centery))
        words = FRect(rect.x + size + 10, rect.y - 2, rect.w - size - 15, rect.h)
        lines = [(title, CAPTION, theme.text), (state, SMALL if rect.h > 50 else TINY, ink)]
    else:
        picture = medal_picture(standing.medal, canvas.px(30), is_earned)
        canvas.image(picture, (rect.right - 15, rect.y + 18))
        words = FRect(rect.x + 6, rect.y + 2, rect.w - 12, rect.h - 8)
        lines = [(line, TINY, theme.text) for line in canvas.wrapped(title, TINY, words.w - 22)]
        lines += [(line, TINY, ink) for line in canvas.wrapped(state, TINY, words.w)]
    draw_lines(canvas, lines, words, step=16 if rect.h > 50 and rect.w >= _LEAST_WIDE else 14)
    if not is_earned and standing.share:
        track = FRect(
            words.x, rect.bottom - (8 if rect.h > 64 else 5 if rect.h > 50 else 4), words.w - 4, 3
        )
        canvas.box(track, theme.frame, 1.5)
        canvas.box(FRect(track.topleft, (track.w * standing.share, 3)), theme.cursor, 1.5)
