"""From the presses and releases of three mouse buttons to moves, the same in every front end."""

from enum import Enum
from functools import partial

from sweeper.control.session import Session
from sweeper.rules import OPENABLE, Action, is_number


class Button(Enum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


class Clicks:
    """Tracks which buttons are held, and makes their move. A cell of None is off the board."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._held: set[Button] = set()
        self._spent = False
        self._right_on: int | None = None  # the number that the right button went down on
        self._began_on_the_board = False
        self._too_early_on: int | None = None  # an open cell that looked closed at the press
        self.armed: Action | None = None  # the move that releasing the button would make

    @property
    def pressing(self) -> bool:
        return self.armed in (Action.OPEN, Action.CHORD)

    def press(self, button: Button, cell: int | None) -> None:
        if self._session.paused:
            self.spend(button)
            self._session.uncover()
            return
        self._spent &= bool(self._held)
        self._held.add(button)
        self._too_early_on = cell if cell is not None and self._session.looks_closed(cell) else None
        if self._spent:
            return
        if button is Button.MIDDLE or len(self._held) > 1:
            self.armed = Action.CHORD
        elif button is Button.LEFT:
            self.armed, self._began_on_the_board = Action.OPEN, cell is not None
        elif self._is_open(cell) or self._session.flag_mode:
            # Only the release will show whether this is half of a chord.
            self.armed, self._right_on = Action.FLAG, cell if self._is_open(cell) else None
        elif cell is not None:
            self._session.flag(cell)

    def release(self, button: Button, cell: int | None, is_near: bool = False) -> None:
        """Makes the move that the press has armed.

        Off the board, a click is a miss if it began on the board or ends near it, and a race
        counts it. One that is far from the board is ignored.
        """
        if button not in self._held:
            return
        self._held.remove(button)
        action, self.armed = self.armed, None
        session = self._session
        if action is not None and cell is not None and cell == self._too_early_on:
            session.play(Action.OPEN, cell)  # the press was for a closed cell, and so is no chord
            return
        if action is Action.FLAG and self._right_on is not None:
            # A right click on a number always counts as a click in the game's figures. It can flag
            # the number's mines only if it is also released on that number.
            act = session.secondary if cell == self._right_on else partial(session.play, action)
            act(self._right_on)
            return
        if action is Action.OPEN and cell is None and (is_near or self._began_on_the_board):
            session.miss()
        if cell is None or action is None:
            return
        if action is Action.FLAG:
            session.secondary(cell)
        elif action is Action.OPEN and (session.settings.click_chords or not self._is_open(cell)):
            session.primary(cell)
        else:
            session.play(action, cell)

    def spend(self, button: Button) -> None:
        """Uses up a press that had another purpose: no move is made until all buttons are up."""
        self._held.add(button)
        self._spent, self.armed = True, None

    def disarm(self) -> None:
        """The buttons that are held make no move when they are let go."""
        self.armed = None

    def cancel(self) -> None:
        self._held.clear()
        self.armed = None

    def pressed_cells(self, cell: int | None) -> list[int]:
        """The cells that are drawn pressed in while the pointer is on `cell`."""
        board = self._session.game.board
        if cell is None or cell == self._too_early_on or not self.pressing or board.finished:
            return []
        if self._is_open(cell):
            chords = self.armed is Action.CHORD or self._session.settings.click_chords
            return board.closed_around(cell) if chords else []
        if self.armed is Action.CHORD and self._session.game.is_raced:
            return board.closed_around(cell) + ([cell] if board.view[cell] in OPENABLE else [])
        opens = self.armed is Action.OPEN and not self._session.flag_mode
        return [cell] if opens and board.view[cell] in OPENABLE else []

    def _is_open(self, cell: int | None) -> bool:
        return cell is not None and is_number(self._session.game.board.view[cell])
