"""The game in a pane: takes keys and clicks, and fills a sheet. It decides no rule."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper.levels import STANDARD, Level
from sweeper.play.clicks import Button, Clicks
from sweeper.play.dispatch import applies, dispatch, prepare_for_chosen
from sweeper.play.face import Face, Mood
from sweeper.play.prompts import Prompt, damage_notices, request_change, request_for, request_leave
from sweeper.play.session import PauseCause, Session
from sweeper.play.status_line import coach_text, daily_text, record_text, status_line
from sweeper.play.stray_input import StrayInputFilter
from sweeper.play.tips import tips
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import DIRECTIONS, Command, listed_commands
from sweeper.settings.themes import THEMES
from sweeper.terminal import bar
from sweeper.terminal.board import SMALLEST_PANE, Fit, draw_board, fit, odds_elsewhere, status_rows
from sweeper.terminal.overlays import Chooser, Item, Question
from sweeper.terminal.sheet import Sheet
from sweeper.words.levels import level_title

SUSPEND = "Ctrl+Z"


class _Focus(NamedTuple):
    """What a board that scrolls keeps in sight, whenever it changes."""

    cursor: int
    marks: list[int]
    size: tuple[int, int]


class Pane:
    def __init__(self, session: Session, leave: Callable[[], object], colour: bool) -> None:
        self.session, self._leave, self._colour = session, leave, colour
        self.size = (80, 24)
        self._overlay: Question | Chooser | None = None
        self._clicks, self._face = Clicks(session), Face(session.now())
        self._device = Device.KEYBOARD
        self._stray_input = StrayInputFilter(lambda: 0)
        self._place: Fit | None = None
        self._followed: _Focus | None = None
        self._pointed: int | None = None

    def press(self, name: str, text: str) -> None:
        session, command = self.session, self._bindings.command(name, Device.KEYBOARD)
        self._stir(Device.KEYBOARD)
        # Esc only closes a list, but the other key for leaving works through one.
        through_list = isinstance(self._overlay, Chooser) and name != "Esc"
        if command is Command.LEAVE and (self._too_small or through_list):
            self.run(command)
        elif self._too_small:
            return
        elif self._overlay:
            self._overlay.press(name, command, text)
        elif command in (Command.OPEN, Command.FLAG) and self._cursor_out_of_sight:
            self._followed = self._focus()._replace(cursor=-1)  # no move on an unseen cell
        elif command:
            self.run(command)
        else:
            session.uncover()

    def run(self, command: Command) -> None:
        session = self.session
        if command.window_only:
            session.say(f"{command.label}: only in the window")
        elif dispatch(session, command):
            pass
        elif request := request_for(session, command):
            self._ask(request)
        elif command is Command.LEAVE:
            self._ask(request_leave(session, self._leave))
        elif command is Command.LEVEL:
            self._open(self._levels())
        elif command is Command.ACTIONS:
            self._open(self._actions())

    def point(self, x: int, y: int, button: Button | None = None, down: bool = False) -> None:
        if self._too_small:
            return
        self._pointed = None if self._overlay else self._fit().cell_at(x, y)
        now, was_covered = self.session.now(), self.session.paused
        if button is None or (down and self._stray_input.is_stray_click((x, y), now)):
            return
        target = self.sheet().target_at(x, y) if down and button is Button.LEFT else None
        self._stir(Device.MOUSE)
        if not down:
            self._clicks.release(button, self._pointed)
        elif target:
            target()
        elif self._overlay:
            self._close()
        else:
            self._clicks.press(button, self._pointed)
        if was_covered and not self.session.paused:
            self._stray_input.uncovered_by_click((x, y), now)
        self._followed = self._focus()  # the board holds still under the mouse

    def scroll(self, direction: Command) -> None:
        """The view follows the cursor, so the wheel moves that."""
        if self._overlay is None and not self.session.paused and self._fit().more:
            dx, dy = DIRECTIONS[direction]
            self.session.move_cursor(
                self.session.board.level.step(self.session.cursor, 3 * dx, 3 * dy)
            )
        elif isinstance(self._overlay, Chooser):
            self._overlay.press("", direction, "")

    def set_pause(self, cause: PauseCause, held: bool) -> None:
        self._clicks.cancel()
        was_covered = self.session.paused
        self.session.set_pause(cause, held)
        if cause is PauseCause.BLUR and was_covered and not self.session.paused:
            self._stray_input.uncovered_by_focus(self.session.now())

    def tick(self) -> None:
        session = self.session
        session.set_pause(PauseCause.UNWATCHED, self._too_small)
        session.tick()
        for change in session.changes:
            self._face.react(change.outcome, session.now())
        session.changes.clear()
        if not self._overlay and (notice := next(damage_notices(session.store), None)):
            self._ask(notice)

    def sheet(self) -> Sheet:
        session, sheet = self.session, Sheet(*self.size)
        if self._too_small:
            sheet.centre(max(sheet.height // 2 - 1, 0), "Too small")
            sheet.centre(max(sheet.height // 2, 1), "Needs {} × {}".format(*SMALLEST_PANE))
            return sheet
        place = self._fit()
        bar.draw_bar(sheet, session, self._face_text(place), self._run_from_bar)
        if self._overlay:
            self._overlay.draw(sheet)
            bar.draw_tips(sheet, self._overlay.tips(), self.run)
            return sheet
        words = status_line(session)
        if not (words.detail or coach_text(session.coach)):
            words = words._replace(detail=odds_elsewhere(session))
        bar.draw_status(sheet, words, status_rows(place.text_rows), place.more)
        theme = THEMES[session.settings.theme] if self._colour else None
        draw_board(sheet, place, session, theme, self._clicks.pressed_cells(self._pointed))
        if place.text_rows > 1:
            line = tips(session, self._bindings, self._device)
            bar.draw_tips(sheet, [tip for tip in line if not tip.window_only], self.run)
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
    def _cursor_out_of_sight(self) -> bool:
        place, session = self._fit(), self.session
        x, y = place.level.xy(session.cursor)
        return not (
            session.paused or session.board.finished or (x in place.columns and y in place.rows)
        )

    def _focus(self) -> _Focus:
        return _Focus(self.session.cursor, list(self.session.marks), self.size)

    def _fit(self) -> Fit:
        before, focus = self._followed, self._focus()
        new_marks = focus.marks if not before or before.marks != focus.marks else []
        cell = None if focus == before else [focus.cursor, *new_marks][-1]
        self._followed = focus
        self._place = fit(self.session.board.level, *self.size, cell, self._place)
        return self._place

    def _face_text(self, place: Fit) -> str:
        session, now = self.session, self.session.now()
        mood = self._face.mood(now, session.board.state, session.paused, self._clicks.pressing)
        if mood is Mood.READ:
            return bar.face(mood, self._face.reading_gaze(now)[0])
        column = session.cursor % place.level.width - place.columns.start
        return bar.face(mood, min(max((column + 0.5) / len(place.columns) * 3 - 1.5, -1), 1))

    def _stir(self, device: Device) -> None:
        self._device = device
        self._face.stir(self.session.now())

    def _run_from_bar(self, command: Command) -> None:
        if self._overlay:
            self._close()
        else:
            self.run(command)

    def _ask(self, request: Prompt) -> None:
        if request.needs_asking:
            self._open(Question(request, self._close))
        else:
            request.grant()

    def _open(self, overlay: Question | Chooser) -> None:
        self._overlay = overlay
        self.set_pause(PauseCause.OVERLAY, True)

    def _close(self) -> None:
        self._overlay = None
        self.set_pause(PauseCause.OVERLAY, False)

    def _choose(self, command: Command) -> None:
        prepare_for_chosen(self.session, command)
        self.run(command)

    def _levels(self) -> Chooser:
        def choose(level: Level) -> None:
            self._ask(request_change(session, difficulty=level))

        session, current = self.session, self.session.settings.difficulty
        levels = list(dict.fromkeys([*STANDARD.values(), current]))
        items = [
            Item(level_title(each), record_text(session, each), partial(choose, each))
            for each in levels
        ]
        no_guess = "on" if session.settings.no_guess else "off"
        items.append(Item("No-guess boards", no_guess, partial(self.run, Command.NO_GUESS)))
        items.append(Item("Daily board", daily_text(session), partial(self.run, Command.DAILY)))
        return Chooser("Level", items, self._close, levels.index(current))

    def _actions(self) -> Chooser:
        keys = self._bindings.keys
        items = [
            Item(
                each.label,
                "  ".join(keys[each]),
                partial(self._choose, each),
                each.synonyms,
            )
            for each in listed_commands()
            if not each.window_only and applies(self.session, each)
        ]
        return Chooser("All actions", items, self._close, searchable=True)
