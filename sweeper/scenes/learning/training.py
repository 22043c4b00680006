"""A lesson or a puzzle on its board, with its words beside it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.events import Event, MoveMade
from sweeper.control.face import Mood
from sweeper.control.hint_steps import Note, Passage
from sweeper.control.input.key_tips import Tip, control_name, move_tips
from sweeper.control.input.presses import Press
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken, flag_mode_text
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine
from sweeper.control.training import Phase, Training
from sweeper.draw import art
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board_layout import exercise_places, exercise_room
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import HEAVY, Canvas, Type
from sweeper.draw.cards.new_medals import draw_pictures
from sweeper.draw.cards.note import BUTTON, INSET, button_places, card_place, draw_note, note_height
from sweeper.draw.layout import Grid, WindowShape, shape_of
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.fx.medals import medal_show, show_seconds
from sweeper.learn.courses import LIVES, Course, Lessons, Rush
from sweeper.medals.earning import MEDALS, MedalGoal
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.parts.played_board import ON_THE_BOARD, PlayedBoard
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.settings.pad_styles import PadStyle
from sweeper.words.cells import size_in_words
from sweeper.words.keys import key_label, spoken_key
from sweeper.words.learning import heading, rush_text, rush_warning, time_left_text
from sweeper.words.levels import mines_left_text
from sweeper.words.numbers import led_text
from sweeper.words.sentences import in_passing

_SCORE = Type(HEAVY, 30)
_WIDEST_BUTTON = 160
_MEDALS = [each for each in MEDALS if each.goal is MedalGoal.LESSONS]


class TrainingScreen(PlayedBoard):
    """The current game waits, untouched, below this screen."""

    def __init__(self, host: Host, new_course: Callable[[], Course]) -> None:
        self._new_course, game = new_course, host.controller
        self.training = Training(new_course(), game.settings_file, game.clock)
        controller = self.training.controller
        super().__init__(host, controller, host.input.for_another_board(controller))
        self._game = self.board_session.game
        self.view = BoardView(host, self._game.board.level, room=exercise_room)
        self._medal_won_at: float | None = None

    @property
    def content_key(self) -> object:
        return self.board_session.game, self.training.phase, self.board_session.paused

    @property
    def takes_moves(self) -> bool:
        return self.training.phase is Phase.ASKING and not self.board_session.paused

    def grid(self, canvas: Canvas | None = None) -> Grid:
        self.view.camera.fills_room = self._has_a_phones_layout
        return super().grid(canvas)

    def press(self, press: Press) -> None:
        training, command = self.training, press.command
        self.board_input.device = press.device
        is_asking = training.phase is Phase.ASKING
        is_paused = self.board_session.paused
        if not press.repeat:
            self.board_session.uncover()
        if is_paused:
            return
        # A pad's B flags, as on any board, so its way back is the menu's button.
        if (press.backs_out and command is not Command.FLAG) or command is Command.MENU:
            self.run(Command.LEAVE)
        elif command is Command.OPEN and not (is_asking or training.has_just_changed):
            self._go_on()
        elif command in ON_THE_BOARD and is_asking:
            self.board_input.press(press)
        elif command and command.on_every_screen:
            self.controller.run(command)
        elif command:
            self.run(command)

    def run(self, command: Command) -> None:
        if command is Command.LEAVE and self.training.hint_steps:
            self.training.hide_hint()
        elif command in (Command.MENU, Command.LEAVE):
            self.close()
        elif command is Command.NEW:
            self._go_on()
        elif command is Command.HINT:
            self.training.hint()
        elif command is Command.PAUSE:
            self.board_session.pause()
        elif command is Command.FLAG_MODE:
            self.board_session.toggle_flag_mode()

    def work(self) -> None:
        self.training.tick()
        if self._medal_rows and self._medal_won_at is None:
            self._medal_won_at = self.host.time
        if self.board_session.game is not self._game:
            self._game = self.board_session.game
            self.view = BoardView(self.host, self._game.board.level, room=exercise_room)
            self._clicks.disarm()
            self._begin_board()
        super().work()

    def follow(self, event: Event) -> None:
        if isinstance(event, MoveMade) and event.change.outcome.changed:
            self.feedback.answer(
                event.change, self.grid(), self.board_session.settings, self.host.time
            )
        super().follow(event)

    @property
    def busy(self) -> bool:
        return super().busy or self.training.busy or self._medal_moves

    def redraw_key(self) -> object:
        if super().busy or self._medal_moves:
            return self.host.time
        training = self.training
        return (
            training.phase,
            self.board_session.paused,
            self._note(),
            self.clock_text(),
            self._game,
        )

    def status(self) -> StatusLine:
        return StatusLine(heading(self.training.course)[0])

    def tips(self) -> list[Tip]:
        training, device = self.training, self.host.input.device
        if training.phase in (Phase.LOADING, Phase.ASKING):
            line = move_tips(self.board_session, self.host.bindings, device)
        else:
            line = [Tip(self._key(Command.OPEN), in_passing(self._next_label()), Command.NEW)]
        word = gettext("close") if training.hint_steps else gettext("back")
        leave = Tip(self._key(Command.MENU), word, Command.LEAVE)
        return [tip for tip in (*line, leave) if tip.key]

    def spoken(self) -> Spoken:
        training, game, note = self.training, self.board_session.game, self._note(spoken_key)
        hint_steps, rush, exercise = training.hint_steps, training.rush, training.exercise
        if training.phase is Phase.READY:
            lines = [note.title, *(passage.text for passage in note.passages)]
            return Spoken(lines, topic=training, next_keys=self.in_words(self.tips()[:1]))
        if training.phase is Phase.LOADING or self.board_session.paused or not exercise:
            lines = [note.title, *(passage.text for passage in note.passages if not exercise)]
            return Spoken(lines, topic=game, is_pending=training.phase is Phase.LOADING)
        is_asking, spoken = training.phase is Phase.ASKING, spoken_board(self.shown_board(), note)
        next_keys = [] if is_asking else self.tips()[:1]
        if hint_steps and not hint_steps.is_at_its_end:
            next_keys.insert(0, Tip(self._key(Command.HINT), hint_steps.next_word))
        counts_mines = exercise.is_whole and is_asking
        mines_left = mines_left_text(game.board.mines_left) if counts_mines else ""
        flag_mode = flag_mode_text(self.board_session.flag_mode)
        return spoken._replace(
            before=[*spoken.after, size_in_words(game.board.level)],
            after=[mines_left, rush_text(rush) if rush else ""],
            on_request=[time_left_text(rush.ms_left)] if rush else [],
            topic=game,
            on_change=[flag_mode, rush_warning(rush) if rush else ""],
            next_keys=self.in_words(next_keys),
        )

    def controls(self, canvas: Canvas) -> list[Control]:
        return [*self._toolbar(canvas), *self._card_buttons(canvas)]

    def draw(self, canvas: Canvas) -> None:
        training, grid = self.training, self.grid(canvas)
        where = exercise_places(canvas.bounds, grid)
        draw_backdrop(canvas)
        card = self._card(canvas)
        draw_note(canvas, card, self._note(), self._card_rows)
        if self._shows_the_score and training.rush:
            _draw_score(canvas, card, training.rush)
        if rows := self._medal_rows:
            places = button_places(card, rows)
            room = places[0].unionall(places).inflate(0, INSET)
            draw_pictures(canvas, room, medal_show(_MEDALS, self._medal_age))
        self.draw_controls(canvas)
        if training.exercise:
            self.draw_board(canvas, grid, where, None)

    def shown_board(self) -> ShownBoard:
        training, board = self.training, super().shown_board()
        if not (training.exercise and training.exercise.is_whole):
            board = board._replace(mines_left=None)
        return board.covered() if training.hides_the_board else board

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        super()._draw_pointing(canvas, board)
        fault = None if self.training.hides_the_board else self.training.fault
        if fault and fault.is_an_error and not fault.has_a_proof:
            doubt = art.glyph("numerals", "?", board.grid.tile, canvas.theme.warning)
            board.lay(doubt, board.grid.rect(fault.cell))

    def _toolbar(self, canvas: Canvas) -> list[Control]:
        training, is_asking = self.training, self.training.phase is Phase.ASKING
        is_flagging, can_go_on = self.board_session.flag_mode and is_asking, training.can_go_on
        looks = {
            Command.MENU: ButtonLook(gettext("Back")),
            Command.FLAG_MODE: ButtonLook(gettext("Flag mode"), "flag", "", is_flagging, is_asking),
            Command.HINT: ButtonLook(
                gettext("Next step") if self._has_a_next_step else gettext("Hint"),
                "bulb",
                primary=self._has_a_next_step and not self._card_button,
                enabled=training.can_hint,
            ),
            Command.NEW: ButtonLook(
                self._next_label(),
                primary=can_go_on and not (is_asking or self._card_button),
                enabled=can_go_on,
            ),
        }
        row = exercise_places(canvas.bounds, self.grid(canvas)).toolbar
        rects = side_by_side(row, len(looks), _WIDEST_BUTTON)
        keys = {command: self._key(command) for command, look in looks.items() if look.enabled}
        if can_go_on and not is_asking:
            keys[Command.NEW] = self._key(Command.OPEN)
        if training.hint_steps:  # Back's key hides the hint first, so the button shows no key
            del keys[Command.MENU]
        return [
            button_control(
                look.label,  # a button whose label changes is new to a click
                look._replace(key=keys.get(command, "")),
                rect,
                partial(self.run, command),
                command,
                is_announced=command in (Command.HINT, Command.NEW),
            )
            for rect, (command, look) in zip(rects, looks.items(), strict=True)
        ]

    @property
    def _has_a_phones_layout(self) -> bool:
        return shape_of(self.host.canvas.bounds) in (WindowShape.TALL, WindowShape.LOW)

    @property
    def _card_button(self) -> tuple[Command, str] | None:
        """The command and label of the card's own button, if there is a next step to go on to."""
        if self._has_a_phones_layout:  # the toolbar's button for it lies below the card
            return None
        if self.training.phase is Phase.READY:
            return Command.NEW, self._next_label()
        return (Command.HINT, gettext("Next step")) if self._has_a_next_step else None

    @property
    def _has_a_next_step(self) -> bool:
        hint_steps = self.training.hint_steps
        return bool(hint_steps and not hint_steps.is_at_its_end)

    @property
    def _shows_the_score(self) -> bool:
        return bool(self.training.rush) and self.training.phase is not Phase.READY

    @property
    def _medal_rows(self) -> int:
        """The rows of the card that the medal for every lesson takes, once it is won."""
        course = self.training.course
        if not (isinstance(course, Lessons) and course.has_just_finished_all):
            return 0
        return 1 if self._has_a_phones_layout else 2

    @property
    def _medal_age(self) -> float:
        if self.board_session.settings.reduced_motion:
            return math.inf
        return 0 if self._medal_won_at is None else self.host.time - self._medal_won_at

    @property
    def _medal_moves(self) -> bool:
        return bool(self._medal_rows) and self._medal_age < show_seconds(_MEDALS)

    @property
    def _card_rows(self) -> int:
        """How many rows of buttons the card needs. The score and a medal take some too."""
        return bool(self._card_button) + self._shows_the_score + self._medal_rows

    def _card(self, canvas: Canvas) -> FRect:
        room = exercise_places(canvas.bounds, self.grid(canvas)).card
        note, rows = self._note(), self._card_rows
        if self._has_a_phones_layout:  # with no button to keep in place, it ends with its words
            return FRect(room.topleft, (room.w, note_height(canvas, note, room, rows)))
        return card_place(canvas, note, room, room.centery, rows)

    def _card_buttons(self, canvas: Canvas) -> list[Control]:
        if not (button := self._card_button):
            return []
        command, label = button
        place = button_places(self._card(canvas), self._card_rows)[0]
        look, run = ButtonLook(label, primary=True), partial(self.run, command)
        return [button_control(("card", command), look, place, run, command)]

    def _next_label(self) -> str:
        training, course = self.training, self.training.course
        if training.phase is Phase.READY:
            return gettext("Start")
        if training.phase is Phase.OVER:
            return gettext("New game") if training.rush else gettext("Done")
        if training.phase is Phase.ASKING and not training.rush:
            return gettext("Skip")
        ends_a_lesson = isinstance(course, Lessons) and course.is_last_board
        return gettext("Next lesson") if ends_a_lesson else gettext("Next")

    def _go_on(self) -> None:
        if self.training.phase is not Phase.OVER:
            self.training.go_on()
            return
        if self.training.rush:
            self.host.push(TrainingScreen(self.host, self._new_course))
        self.close()

    def _key(self, command: Command) -> str:
        if command is Command.MENU and self.host.input.device is not Device.PAD:
            return self.back_key
        return bound_key(self.host, command)

    def _note(self, label: Callable[[str, PadStyle | None], str] = key_label) -> Note:
        if self.board_session.paused:
            return Note(gettext("Paused"), "", (Passage(self._how_to_go_on()),))
        device, bindings, pad = self.host.input.device, self.host.bindings, self.host.canvas.pad

        def name(command: Command) -> str:
            return label(control_name(bindings, command, device), pad)

        by_middle = device is Device.MOUSE and not self.board_session.settings.click_chords
        chord = gettext("Middle-click") if by_middle else name(Command.OPEN)
        opens, flags = name(Command.OPEN), name(Command.FLAG)
        if self.board_session.flag_mode:
            opens, flags = flags, opens
        return self.training.note({"open": opens, "flag": flags, "chord": chord})

    def clock_text(self) -> str:
        rush = self.training.rush
        return led_text(math.ceil(rush.ms_left / 1000) if rush else None)

    def mood(self) -> Mood:
        training = self.training
        if self.board_session.paused:
            return Mood.ASLEEP
        if training.phase is Phase.FAILED or (training.rush and not training.rush.lives):
            return Mood.DEAD
        if training.phase in (Phase.SOLVED, Phase.OVER):
            return Mood.COOL
        return Mood.OH if self._clicks.pressing or training.fault else Mood.SMILE


def _draw_score(canvas: Canvas, card: FRect, rush: Rush) -> None:
    """Draws the score of Puzzle rush, with a heart for each life."""
    y = card.bottom - INSET - BUTTON / 2
    canvas.text(str(rush.score), _SCORE, canvas.theme.text, (card.x + INSET, y))
    for life in range(LIVES):
        heart = art.sprite("heart", canvas.px(26), canvas.theme.warning)
        at = card.right - INSET - 28 * (LIVES - life - 0.5), y
        canvas.image(heart if life < rush.lives else art.faded(heart, 0.2), at)
