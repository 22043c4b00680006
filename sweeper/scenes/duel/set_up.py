"""The choice of a board and a rival. Choosing the rival begins the duel."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.duel.match import WantedDuel
from sweeper.control.duel.saver import read_duels
from sweeper.control.face import Mood
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.buttons import ButtonLook, in_rows, side_by_side
from sweeper.draw.canvas import CAPTION, CARD_RADIUS, SMALL, Canvas, heavy
from sweeper.draw.duel.pictures import draw_head
from sweeper.draw.duel.screen_layout import duel_places
from sweeper.draw.layout import FINGER, WindowShape, centred_panel, cut, shape_of
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.duel.rules import FULL, QUICK
from sweeper.duel.saving import FRIEND, RIVALS
from sweeper.levels import Level
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.words import duel as words
from sweeper.words.sentences import series

_MOODS = dict(zip(RIVALS, (Mood.BEAM, Mood.OH, Mood.SMILE, Mood.COOL), strict=True))
_LEAST_CELL = 26  # where the full board's cells would be smaller, the quick board is offered first


class DuelSetUp(FocusScreen):
    fills_window = True
    closed_by = (Command.DUEL, Command.LEVEL)

    def __init__(self, host: Host, play: Callable[[WantedDuel], object]) -> None:
        super().__init__(host)
        last, self._results = read_duels(self.controller.saver.store)
        full_cell = min(duel_places(host.canvas.bounds).room.size) / FULL.width
        fitting = FULL if full_cell >= _LEAST_CELL else QUICK
        self._play, self._level = play, last.duel.board.level if last else fitting
        # Steam's copy of a pad looks like a second one until a button is pressed.
        has_two_pads = host.canvas.pad and len(set(map(frozenset, host.pads.values()))) > 1
        self.focus = FRIEND if has_two_pads else last.rival if last else "easy"

    def controls(self, canvas: Canvas) -> list[Control]:
        header, area = self._places(canvas)
        rects, boards = side_by_side(cut(area, "bottom", FINGER + 4, 12), 2, 260, 10), []
        names = {FULL: gettext("Full board"), QUICK: gettext("Quick board")}
        for (level, name), rect in zip(names.items(), rects, strict=True):
            is_chosen = level == self._level
            look = ButtonLook(name, "tick" * is_chosen)
            button = button_control(level, look, rect, partial(self._choose_board, level))
            boards.append(button._replace(label=series([name, gettext("on") * is_chosen])))
        rows, rivals = 2 if shape_of(canvas.bounds) is WindowShape.TALL else 1, []
        for rival, rect in zip(RIVALS, in_rows(area, len(RIVALS), rows, 10), strict=True):
            record = words.record_text(self._results, rival)
            label = series([words.rival_name(rival), words.rival_pitch(rival), record])
            begin, draw = partial(self._begin, rival), partial(_draw_rival, rival, record)
            rivals.append(Control(rival, label, rect, begin, draw, CARD_RADIUS))
        return [*rivals, *boards, self.back_control(canvas, header, gettext("Back"))]

    def spoken(self) -> Spoken:
        return Spoken([gettext("Duel"), gettext("Find the mines first.")], self.spoken_focus())

    def draw(self, canvas: Canvas) -> None:
        header, _ = self._places(canvas)
        draw_backdrop(canvas)
        canvas.text(gettext("Duel").upper(), heavy(38), canvas.theme.text, header.midleft)
        self.draw_controls(canvas)

    def _places(self, canvas: Canvas) -> tuple[FRect, FRect]:
        area = centred_panel(
            canvas.bounds, 900, 400 + 220 * (shape_of(canvas.bounds) is WindowShape.TALL)
        )
        return cut(area, "top", FINGER, 12), area

    def _choose_board(self, level: Level) -> None:
        self._level = level

    def _begin(self, rival: str) -> None:
        self.close()
        self._play(WantedDuel(rival, self._level))


def _draw_rival(rival: str, record: str, canvas: Canvas, rect: FRect) -> None:
    theme, room = canvas.theme, rect.inflate(-16, -24)
    canvas.card(rect)
    head = cut(room, "top", room.h - 110, 4).inflate(-room.w * 0.15, 0)
    if rival == FRIEND:
        for shift, mood in ((-0.2, Mood.SMILE), (0.2, _MOODS[rival])):
            size = min(head.h, head.w * 0.62)
            draw_head(canvas, head.move(head.w * shift, 0).inflate(size - head.w, 0), "", mood)
    else:
        draw_head(canvas, head, rival, _MOODS[rival])
    name, style = cut(room, "top", 30, 2), heavy(min(rect.w / 8, 26))
    canvas.text(words.rival_name(rival).upper(), style, theme.text, name.center, "center", name.w)
    for line in canvas.wrapped(words.rival_pitch(rival), SMALL, room.w):
        canvas.text(line, SMALL, theme.muted, cut(room, "top", 17, 0).center, "center")
    canvas.text(record, CAPTION, theme.praise, room.midbottom, "midbottom", room.w)
