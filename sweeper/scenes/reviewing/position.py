"""Somebody's position, with its odds and hints. The current game waits below it."""

from functools import partial

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.control.coach import Coach
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine, coach_text, odds_elsewhere
from sweeper.draw import bar
from sweeper.draw.board_layout import places
from sweeper.draw.buttons import ButtonLook, toolbar_buttons
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.note import draw_note_line
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.formats.positions import PositionView
from sweeper.game.record import Record
from sweeper.rules import BLAST, FLAG, MINE, WRONG_FLAG, Board, State, is_number
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.board_screen import WatchedBoard
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.commands import OPENING_FILES, ZOOMS, Command
from sweeper.words.levels import board_text
from sweeper.words.sentences import sentence

_SCROLL_PIXELS, _WIDEST_BUTTON = 96, 160


class PositionScreen(WatchedBoard):
    def __init__(self, host: Host, position: PositionView) -> None:
        super().__init__(host)
        level, view = position
        flags = sum(map(view.count, (FLAG, WRONG_FLAG, MINE, BLAST)))
        safe_left = level.area - level.mines - sum(map(is_number, view))
        self.board = Board(level, view, b"", safe_left, flags, State.PLAYING)
        self.coach, self.view = Coach(Record(level), self.board), BoardView(host, level)
        self.coach.toggle_odds()
        self._fault = ""
        self._read_at = level.centre  # the cell that is spoken

    def press(self, press: Press) -> None:
        if press.direction:
            self._read_at = self.board.level.step(self._read_at, *press.direction)
            self.view.camera.pan(self.view.grid(), *(_SCROLL_PIXELS * d for d in press.direction))
        elif press.backs_out and self.coach.hint_steps:
            self.coach.hide_hint()
        elif press.confirms:
            self.run(Command.HINT)
        elif press.command and press.command in (Command.HINT, Command.ODDS, *ZOOMS):
            self.run(press.command)
        elif press.command and press.command in OPENING_FILES:
            self.controller.run(press.command)
        else:
            super().press(press)

    def run(self, command: Command) -> None:
        if command in ZOOMS:
            self.view.zoom(command, None)
        elif command is Command.HINT and self._has_hints:
            self.coach.press_hint(self.board.level.centre)
        elif command is Command.ODDS:
            self.coach.toggle_odds()
        else:
            super().run(command)

    def shown_board(self) -> ShownBoard:
        return self.coach.shown(self._read_at)

    @property
    def busy(self) -> bool:
        return self.coach.busy

    def work(self) -> None:
        before = self.coach.marks
        try:
            self.coach.advance()
        except SweeperError as error:  # no layout of mines fits the position
            self._fault = sentence(str(error))
            self.coach = Coach(Record(self.board.level), self.board)
        for cell in self.coach.marks.keys() - before.keys():
            self.view.follow(cell)

    def redraw_key(self) -> object:
        return self.status(), self.coach.odds is None

    def status(self) -> StatusLine:
        line = coach_text(self.coach) or gettext(
            "A position on {board}", board=board_text(self.board.level)
        )
        return StatusLine(line, self._fault or odds_elsewhere(self.coach.odds), bool(self._fault))

    def spoken(self) -> Spoken:
        spoken = spoken_board(self.shown_board())
        title = gettext("A position on {board}", board=board_text(self.board.level))
        after = [*spoken.after, self.status().detail]
        return spoken._replace(before=[title], after=after, is_pending=self.coach.busy)

    def tips(self) -> list[Tip]:
        steps = self.coach.hint_steps
        word = steps.next_word if steps else gettext("hint")
        hint = Tip(bound_key(self.host, Command.HINT), word, Command.HINT)
        return [
            hint,
            Tip(self.host.input.device.back, gettext("close")) if steps else self.back_tip(),
        ]

    def controls(self, canvas: Canvas) -> list[Control]:
        hint_steps, key = self.coach.hint_steps, partial(bound_key, self.host)
        hint = (
            gettext("Next step") if hint_steps and not hint_steps.is_at_its_end else gettext("Hint")
        )
        looks = {
            Command.LEAVE: ButtonLook(gettext("Back"), key="" if hint_steps else self.back_key),
            Command.ODDS: ButtonLook(
                gettext("Odds"), "", key(Command.ODDS), self.coach.odds_wanted
            ),
            Command.HINT: ButtonLook(hint, "bulb", key(Command.HINT), enabled=self._has_hints),
        }
        row = places(canvas.bounds, self.view.grid(canvas)).toolbar
        rects = toolbar_buttons(row, len(looks), _WIDEST_BUTTON)
        return [
            button_control(look.label, look, rect, partial(self.run, command), command)
            for rect, (command, look) in zip(rects, looks.items(), strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        grid, coach = self.view.grid(canvas), self.coach
        where = places(canvas.bounds, grid)
        draw_backdrop(canvas)
        self.draw_board(canvas, grid, where, None)
        if coach.hint_steps:
            draw_note_line(canvas, where.status, coach.hint_steps.note)
        else:
            bar.draw_status(canvas, where.status, self.status())
        self.draw_controls(canvas)

    @property
    def _has_hints(self) -> bool:
        return self.board.safe_left > 0 and not self._fault
