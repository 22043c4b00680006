"""Where a run's lives went: each mine on its board, with the proof that it could be avoided."""

from functools import partial

from sweeper.arcade.route import plans_for
from sweeper.arcade.run import Run
from sweeper.base.translation import gettext
from sweeper.control.coach import Coach
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine
from sweeper.draw import bar
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.board_layout import places
from sweeper.draw.buttons import ButtonLook, toolbar_buttons
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.note import draw_note_line
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.game.record import Record
from sweeper.rules import Action
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.board_screen import WatchedBoard
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.commands import ZOOMS, Command
from sweeper.settings.themes import Theme
from sweeper.words.arcade import ending_text, stage_text
from sweeper.words.numbers import clock_text
from sweeper.words.sentences import sentence
from sweeper.words.verdicts import loss_sentences

_WIDEST_BUTTON = 160


class RunReview(WatchedBoard):
    """A run that ended with lives to spare also shows its last board, with the next deduction."""

    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host)
        self._run = run
        shows_the_last_board = not run.slips or bool(run.lives and not run.stage.is_cleared)
        self._count = len(run.slips) + shows_the_last_board
        self._show(0)

    @property
    def theme(self) -> Theme:
        return arcade_theme(self.session.settings.theme, self._stage, self._boss)

    @property
    def content_key(self) -> object:
        return self.index

    def shortcuts(self) -> list[Shortcut]:
        forward, back = partial(self._step, 1), partial(self._step, -1)
        return [
            *(Shortcut(each, forward, pad="RB") for each in (Command.RIGHT, Command.NEXT_MARK)),
            *(Shortcut(each, back, pad="LB") for each in (Command.LEFT, Command.PREVIOUS_MARK)),
            *(Shortcut(each, self._explain, pad="X") for each in (Command.WHY, Command.HINT)),
            *(Shortcut(each, partial(self.view.zoom, each, None)) for each in ZOOMS),
        ]

    def press(self, press: Press) -> None:
        if press.backs_out and self.coach.hint_steps:
            self.coach.hide_hint()
        elif press.confirms:
            self._explain()
        else:
            super().press(press)

    @property
    def busy(self) -> bool:
        return self.coach.busy

    def work(self) -> None:
        was_judged = self.coach.verdict is not None
        self.coach.advance()
        if self.coach.verdict and not was_judged:  # its words speak of the ticked cell
            for cell in self.coach.marks:
                self.view.follow(cell)

    def redraw_key(self) -> object:
        return self.status()

    def shown_board(self) -> ShownBoard:
        return self.coach.shown(self._cell)

    def status(self) -> StatusLine:
        if steps := self.coach.hint_steps:
            return StatusLine(steps.note.line)
        if not self._is_a_slip:
            return StatusLine(ending_text(self._run.ending) if self._run.ending else "")
        if self._run.slips[self.index].move.action is Action.CHORD:
            headline = gettext("A flag was misplaced")
            return StatusLine(headline, gettext("So opening around it set off a mine."))
        verdict = self.coach.verdict
        return StatusLine(*loss_sentences(verdict)) if verdict else StatusLine("")

    def spoken(self) -> Spoken:
        spoken = spoken_board(self.shown_board())
        status = self.status()
        lines = () if self.coach.hint_steps else (status.line, status.detail)
        before = [gettext("Review"), *self._heading(), *lines]
        return spoken._replace(before=before, topic=self.index, is_pending=self.coach.busy)

    def tips(self) -> list[Tip]:
        steps = self.coach.hint_steps
        line = [self.arrows_tip(gettext("choose"))] if self._count > 1 else []
        back = Tip(self.host.input.device.back, gettext("close")) if steps else self.back_tip()
        return [*line, back]

    def controls(self, canvas: Canvas) -> list[Control]:
        steps = self.coach.hint_steps
        why = sentence(steps.next_word) if steps else Command.WHY.label
        why_key = "X" if canvas.pad else bound_key(self.host, Command.WHY)
        looks = {
            Command.LEAVE: ButtonLook(gettext("Back"), key="" if steps else self.back_key),
            Command.WHY: ButtonLook(why, "bulb", why_key),
        }
        if self._count > 1:
            looks[Command.NEXT_MARK] = ButtonLook(self._next_label())
        row = places(canvas.bounds, self.grid(canvas)).toolbar
        rects = toolbar_buttons(row, len(looks), _WIDEST_BUTTON)
        return [
            button_control(command, look, rect, partial(self.run, command), is_announced=True)
            for rect, (command, look) in zip(rects, looks.items(), strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid(canvas)
        where = places(canvas.bounds, grid)
        draw_backdrop(canvas)
        self.draw_board(canvas, grid, where, None)
        what, stage = self._heading()
        bar.draw_two_lines(canvas, where.left, (gettext("Review"), what), False)
        bar.draw_two_lines(canvas, where.right, (stage, clock_text(self._ms)), True)
        if steps := self.coach.hint_steps:
            draw_note_line(canvas, where.status, steps.note)
        else:
            bar.draw_status(canvas, where.status, self.status())
        self.draw_controls(canvas)

    @property
    def _is_a_slip(self) -> bool:
        return self.index < len(self._run.slips)

    def _heading(self) -> tuple[str, str]:
        slips = len(self._run.slips)
        mine = gettext("Mine {number} of {all}", number=self.index + 1, all=slips)
        return mine if self._is_a_slip else gettext("The last board"), stage_text(self._stage)

    def _next_label(self) -> str:
        if self.index + 1 == self._count:
            return gettext("First mine")
        is_a_slip = self.index + 1 < len(self._run.slips)
        return gettext("Next mine") if is_a_slip else gettext("Last board")

    def _step(self, by: int) -> None:
        self._show((self.index + by) % self._count)

    def _show(self, index: int) -> None:
        self.index, run = index, self._run
        self._stage, board, self._ms = run.stage.number, run.stage.remembered, run.ms
        self._boss, self._cell, before = run.stage.plan.boss, board.level.centre, None
        if self._is_a_slip:
            self._stage, is_a_boss, before, (action, self._cell, self._ms) = run.slips[index]
            self._boss = plans_for(run.seed, self._stage)[0].boss if is_a_boss else None
            board = before._replace(survives_mines=False).apply(action, self._cell)[0]
        self.coach = Coach(Record(board.level), board)
        self.coach.follow(board, before)
        self.view = BoardView(self.host, board.level, self._cell)

    def _explain(self) -> None:
        if self._is_a_slip:
            self.coach.press_why()
        elif not self._run.stage.is_cleared:
            self.coach.press_hint(self._cell)
