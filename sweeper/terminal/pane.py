"""The terminal's front end: it translates keys and clicks, and fills a sheet of characters."""

from collections.abc import Callable
from functools import partial

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.daily import daily_text
from sweeper.control.events import (
    Asked,
    CursorMoved,
    CursorNeeded,
    Event,
    GameBegan,
    HandedOver,
    MarksChanged,
    MoveMade,
    StoreRepaired,
)
from sweeper.control.face import Face, Mood
from sweeper.control.input.board_input import BoardInput
from sweeper.control.input.clicks import Button
from sweeper.control.input.key_tips import tips
from sweeper.control.input.presses import Press
from sweeper.control.input.stray_input import Place, PressMap, PressTarget, StrayInputFilter
from sweeper.control.pauses import PauseCause
from sweeper.control.status_line import best_and_won_text, status_line
from sweeper.game.modes import CHOOSABLE
from sweeper.levels import STANDARD
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import DIRECTIONS, Command, listed_commands
from sweeper.settings.themes import THEMES
from sweeper.terminal import bar
from sweeper.terminal.board import SMALLEST_PANE, Fit, draw_board, fit, status_rows
from sweeper.terminal.overlays import Chooser, Item, Question
from sweeper.terminal.sheet import Sheet
from sweeper.words.keys import terminal_key_label
from sweeper.words.levels import level_title, mode_title

SUSPEND = "Ctrl+Z"
DOUBLE_CLICK_CHARACTERS = 1  # a slip of a few pixels may cross into the next one
_WHEEL_CELLS = 3


class Pane:
    """The game in a terminal. It knows nothing of Textual, so tests can drive it directly."""

    def __init__(self, controller: Controller, leave: Callable[[], object], colour: bool) -> None:
        self.controller, self.session = controller, controller.session
        self.size = (80, 24)
        self._leave, self._colour = leave, colour
        self._overlays: list[Question | Chooser] = []
        self._stray = StrayInputFilter(controller.now)
        self._input, self._face = BoardInput(controller, self._stray), Face(controller.now())
        self._place: Fit | None = None
        self._fitted_size = (0, 0)
        self._look_at: int | None = None  # a cell that the next fit brings into sight
        self._pointed: tuple[int, int] = (-1, -1)
        controller.listen(self._follow, self._is_on_show)

    def press(self, name: str, text: str) -> None:
        command = self._bindings.command(name, Device.KEYBOARD)
        press = Press(Device.KEYBOARD, name, command, text)
        self._face.note_input(self.controller.now())
        if not self._input.accepts(press):
            return
        # Esc only closes a list, but the other key for leaving works through one.
        through_list = isinstance(self._overlay, Chooser) and not press.backs_out
        if command is Command.LEAVE and (self._too_small or through_list):
            self.controller.run(command)
        elif self._too_small:
            return
        elif self._overlay:
            self._overlay.press(name, command, text)
        elif command and command.window_only:
            self._refuse(command)
        else:
            self._input.press(press)

    def point(self, x: int, y: int, button: Button | None = None, down: bool = False) -> None:
        self._pointed = x, y
        if button and not self._too_small:
            self._face.note_input(self.controller.now())
            if not down:
                self._stray.note_release((x, y))
                self._input.clicks.release(button, self._pointed_cell())
            elif self._input.accepts_click(
                Device.MOUSE, (x, y), self._aims(), DOUBLE_CLICK_CHARACTERS
            ):
                self._press_button(button)

    def scroll(self, direction: Command) -> None:
        """Handles the wheel. On the board it moves the cursor, which the view follows."""
        if self._overlay is None and not self.session.paused and self._fit().more:
            dx, dy = DIRECTIONS[direction]
            self.session.step_cursor(_WHEEL_CELLS * dx, _WHEEL_CELLS * dy)
        elif isinstance(self._overlay, Chooser):
            self._overlay.press("", direction, "")

    def set_away(self, cause: PauseCause, away: bool) -> None:
        self._input.set_away(cause, away)

    def tick(self) -> None:
        self.session.set_pause(PauseCause.UNWATCHED, self._too_small)
        self.controller.tick()

    def sheet(self) -> Sheet:
        session, sheet = self.session, Sheet(*self.size)
        if self._too_small:
            sheet.centre(max(sheet.height // 2 - 1, 0), gettext("Too small"))
            needs = gettext("Needs {size}", size="{} × {}".format(*SMALLEST_PANE))
            sheet.centre(max(sheet.height // 2, 1), needs)
            return sheet
        place = self._fit()
        bar.draw_bar(sheet, self.controller, self._face_text(place), self._run_from_bar)
        if self._overlay:
            self._overlay.draw(sheet)
            bar.draw_tips(sheet, self._overlay.tips(), self.controller.run)
            return sheet
        words = status_line(self.controller)
        bar.draw_status(sheet, words, status_rows(place.text_rows), place.more)
        theme = THEMES[session.settings.theme] if self._colour else None
        pressed = self._input.clicks.pressed_cells(place.cell_at(*self._pointed))
        draw_board(sheet, place, session, theme, pressed)
        if place.text_rows > 1:
            line = tips(self.controller, self._bindings, self._input.device)
            bar.draw_tips(sheet, [tip for tip in line if not tip.window_only], self.controller.run)
        return sheet

    @property
    def _bindings(self) -> Bindings:
        bindings = self.session.settings.bindings()
        keys = {
            command: tuple(n for n in names if n != SUSPEND)
            for command, names in bindings.keys.items()
        }
        return bindings._replace(keys=keys)

    @property
    def _too_small(self) -> bool:
        return any(side < least for side, least in zip(self.size, SMALLEST_PANE, strict=True))

    @property
    def _overlay(self) -> Question | Chooser | None:
        return self._overlays[-1] if self._overlays else None

    def _follow(self, event: Event) -> None:
        match event:
            case MoveMade(change):
                self._face.react(change.outcome, self.controller.now())
            case CursorMoved(cell) | MarksChanged([*_, cell]):
                self._look_at = cell
            case CursorNeeded(cell) if not self._is_on_show(cell):
                self._look_at = cell
            case GameBegan(game, replaced) if game.board.level != replaced.board.level:
                self._look_at = self.session.cursor
            case GameBegan() | MarksChanged() if self._input.device is Device.MOUSE:
                pass  # the board must not move under the pointer
            case GameBegan() | MarksChanged():
                self._look_at = self.session.cursor
            case Asked(prompt) | StoreRepaired(prompt):
                if prompt.replaces_overlays:
                    self._overlays.clear()
                self._open(Question(prompt, self._close))
            case HandedOver(Command.LEAVE):
                self._leave()
            case HandedOver(Command.LEVEL):
                self._open(self._levels())
            case HandedOver(Command.ACTIONS | Command.MENU):
                self._open(self._actions())
            case HandedOver(command):
                self._refuse(command)

    def _refuse(self, command: Command) -> None:
        self.controller.say(gettext("{action}: only in the window", action=command.label))

    def _aims(self) -> PressMap:
        screen = self._overlay, self.session.game, self.session.paused
        cell_target = self._input.cell_targets(screen)
        sheet, board = self.sheet(), None if self._overlay else self._fit()

        def press_target_at(place: Place) -> PressTarget:
            x, y = map(int, place)
            cell, target = board.cell_at(x, y) if board else None, sheet.target_at(x, y)
            return (
                PressTarget(screen, target.label if target else None)
                if cell is None
                else cell_target(cell)
            )

        return press_target_at

    def _pointed_cell(self) -> int | None:
        return None if self._overlay else self._fit().cell_at(*self._pointed)

    def _press_button(self, button: Button) -> None:
        if button is Button.LEFT and (target := self.sheet().target_at(*self._pointed)):
            target.run()
        elif self._overlay:
            self._close()
        else:
            # Not `press_button`, which may hide the cursor: a terminal always shows it.
            self._input.clicks.press(button, self._pointed_cell())

    def _is_on_show(self, cell: int) -> bool:
        place = self._fit()
        x, y = place.level.xy(cell)
        return x in place.columns and y in place.rows

    def _fit(self) -> Fit:
        if self.size != self._fitted_size:
            self._fitted_size, self._look_at = self.size, self.session.cursor
        cell, self._look_at = self._look_at, None
        self._place = fit(self.session.game.board.level, *self.size, cell, self._place)
        return self._place

    def _face_text(self, place: Fit) -> str:
        session, now, pressing = self.session, self.controller.now(), self._input.clicks.pressing
        mood = self._face.mood(now, session.game.board.state, session.paused, pressing)
        if mood is Mood.READ:
            return bar.face(mood, self._face.reading_gaze(now)[0])
        column = session.cursor % place.level.width - place.columns.start
        return bar.face(mood, min(max((column + 0.5) / len(place.columns) * 3 - 1.5, -1), 1))

    def _run_from_bar(self, command: Command) -> None:
        if self._overlay:
            self._close()
        else:
            self.controller.run(command)

    def _open(self, overlay: Question | Chooser) -> None:
        self._overlays.append(overlay)
        self._follow_overlays()

    def _close(self) -> None:
        self._overlays.pop()
        self._follow_overlays()

    def _follow_overlays(self) -> None:
        self._input.clicks.cancel()
        only_questions = all(isinstance(each, Question) for each in self._overlays)
        self.controller.follow_overlays(bool(self._overlays), only_questions)

    def _levels(self) -> Chooser:
        controller, settings = self.controller, self.controller.settings
        levels = list(dict.fromkeys([*STANDARD.values(), settings.difficulty]))
        items = []
        for level in levels:
            switch = partial(controller.switch_to, difficulty=level)
            items.append(Item(level_title(level), best_and_won_text(controller, level), switch))
        for mode in CHOOSABLE:
            note = gettext("in use") if mode is settings.mode else ""
            items.append(Item(mode_title(mode), note, partial(controller.switch_to, mode=mode)))
        daily = partial(controller.run, Command.DAILY)
        items.append(Item(Command.DAILY.label, daily_text(controller), daily))
        return Chooser(gettext("Level"), items, self._close, levels.index(settings.difficulty))

    def _actions(self) -> Chooser:
        keys, controller = self._bindings.keys, self.controller
        items = []
        for each in listed_commands():
            if controller.applies(each) and not each.window_only and each is not Command.MENU:
                note = "  ".join(map(terminal_key_label, keys[each]))
                run = partial(controller.run_from_list, each)
                items.append(Item(self.controller.label(each), note, run, each.synonyms))
        return Chooser(Command.ACTIONS.label, items, self._close, searchable=True)
