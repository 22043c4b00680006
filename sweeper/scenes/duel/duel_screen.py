"""A duel."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.duel.match import Match, WantedDuel
from sweeper.control.duel.seats import Seats
from sweeper.control.face import Mood
from sweeper.control.input.clicks import Button
from sweeper.control.input.key_tips import Tip, control_name
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine, passing_words
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.buttons import ButtonLook, button_width
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache, part
from sweeper.draw.duel.pictures import (
    COLOURS,
    SideCard,
    draw_card,
    draw_ground,
    draw_news,
    draw_rim,
    head_picture,
)
from sweeper.draw.duel.screen_layout import RIM, duel_places, rim_strips
from sweeper.draw.layout import FINGER, cut
from sweeper.draw.rows import Row
from sweeper.duel.rules import greatest_gift
from sweeper.duel.saving import COMPUTER, FRIEND, PLAYER
from sweeper.fx.glide import Glide
from sweeper.fx.sound import move_sound
from sweeper.rules import Change
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.duel import show
from sweeper.scenes.duel.set_up import DuelSetUp
from sweeper.scenes.duel.side_cards import side_card
from sweeper.scenes.parts.list_screen import PickList, shortcut_row
from sweeper.scenes.parts.played_board import ON_THE_BOARD
from sweeper.scenes.parts.side_game import SideGameScreen
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.bindings import Device
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.store.store import Store
from sweeper.words import duel as words
from sweeper.words.cells import size_in_words
from sweeper.words.medals import new_medals_text
from sweeper.words.sentences import labelled, series

_PAN = 0.7  # how far to its side a sound of each side is heard


class DuelScreen(SideGameScreen):
    largest_tile = 80
    closed_by = (Command.DUEL,)

    def __init__(self, host: Host, store: Store, seats: Seats, wanted: WantedDuel) -> None:
        self.match = match = Match(host.controller, store, host.controller.session.rng, wanted)
        super().__init__(host, match.controller, ChromeCache(draw_ground, in_turn=True))
        self.seats, self._aim = seats, Glide()
        match.on_try = self._answer
        self._show_board()
        self.controller.saver.save(in_duel=True)

    @property
    def takes_moves(self) -> bool:
        return not self.match.saved.is_over

    @property
    def busy(self) -> bool:
        return super().busy or self.match.busy

    def shown_board(self) -> ShownBoard:
        return self.match.shown_board

    def pressed_cells(self) -> list[int]:
        under = self.host.pointer and self.grid().cell_at(self.host.pointer)
        return [cell for cell in super().pressed_cells() if cell == under]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Command.NEW, self._offer_next),
            Shortcut(Command.LEVEL, self._set_up, gettext("Another rival or board")),
            *map(self._passed_on, (Command.SOUND, Command.FULLSCREEN, Command.SETTINGS)),
            Shortcut(Command.DUEL, self.close, gettext("Leave Duel")),
        ]

    def press(self, press: Press) -> None:
        self.board_input.device, command, match = press.device, press.command, self.match
        is_seated = bool(press.pads) and not match.saved.strength
        is_in_turn = not is_seated or self._admits(press.pads)
        if command in WAYS_IN:
            self._show_menu()
        elif command is Command.OPEN and match.saved.is_over:
            self._offer_next()
        elif command in (Command.NEW, Command.LEVEL) and not is_in_turn:
            return  # whoever waits must not interrupt the rival's turn
        elif command is Command.PASTE:
            self.controller.run(command)
        elif command is Command.FLAG_MODE:
            self.board_controller.run(Command.FLAG)  # which says that there are none to place
        elif command not in ON_THE_BOARD or (press.backs_out and match.saved.is_over):
            super().press(press)
        elif is_in_turn:
            self.board_session.uncover()
            match.has_own_pad = is_seated and self.seats.are_taken
            self.board_input.press(press)
            match.has_own_pad = False

    def offer(self, wanted: WantedDuel) -> None:
        is_by_pad = wanted.rival == FRIEND and self.host.input.device is Device.PAD
        pad = next(iter(self.host.pads.values()), ()) if is_by_pad else ()
        self.match.offer(wanted, on_beginning=partial(self._seat_the_chooser, pad))

    def point(self, pointer: Pointer) -> None:
        if pointer.device is Device.TOUCH and pointer.button:  # a long press is only a slow tap
            pointer = pointer._replace(button=Button.LEFT)
        super().point(pointer)
        if pointer.action is PointerAction.DOWN:
            self.board_session.uncover()
            if self.match.is_computers_turn or not self.match.is_settled:
                self._clicks.disarm()  # a press out of turn tries nothing, however late its release

    def work(self) -> None:
        match = self.match
        match.tick()
        self.seats.free_unplugged(self.host.pads)
        if match.aim is not None:
            self._point_at(match.aim, jump=self.session.settings.reduced_motion)
        super().work()

    def save(self) -> None:
        self.controller.saver.save(in_duel=self.host.is_open(self))

    def redraw_key(self) -> object:
        if super().busy or self._aim.busy(self.host.time):
            return self.host.time
        return (
            self.match.saved,
            self.match.aim,
            self._news(),
            self.match.is_settled,
            self._awaited_side,
        )

    def status(self) -> StatusLine:
        return StatusLine(f"{gettext('Duel')} · {words.turn_text(self.match.saved)}")

    def tips(self) -> list[Tip]:
        device, is_over = self.host.input.device, self.match.saved.is_over
        key = control_name(self.host.bindings, Command.OPEN, device)
        line = [] if device.points else [self.arrows_tip(gettext("move"))]
        if not self.match.is_computers_turn:
            line.append(Tip(key, gettext("try this cell"), None, 0, device.points))
        if is_over:
            return [self.back_tip()]
        return line if self.host.canvas.pad else [*line, self.back_tip()]

    def spoken(self) -> Spoken:
        saved, shown = self.match.saved, self.shown_board()
        flags = {cell: words.flag_name(saved, side) for cell, side in shown.owners.items()}
        board = spoken_board(shown._replace(names=flags))
        title = series(
            [gettext("Duel"), words.rival_name(saved.rival), words.goal_text(saved.duel)]
        )
        score = words.score_text(saved, saved.duel.scores)
        tally = " · ".join((gettext("Wins"), words.score_text(saved, saved.tally)))
        remarks = [*self._remarks(), tally * any(saved.tally)]
        if (side := self._awaited_side) is not None:
            remarks.append(labelled(words.side_name(saved, side), self._invitation))
        looking_back = words.greatest_gift_text(saved)
        return board._replace(
            topic=saved.began_at,
            before=[
                title,
                words.move_text(saved),
                score,
                *remarks,
                words.turn_text(saved),
                looking_back,
            ],
            on_request=[size_in_words(saved.duel.board.level)],
            next_keys=self.in_words(self.spoken_tips()) if saved.is_over else (),
        )

    def controls(self, canvas: Canvas) -> list[Control]:
        where, is_over = duel_places(canvas.bounds), self.match.saved.is_over
        row, is_an_icon = where.buttons, is_over or (where.is_spacious and not canvas.pad)
        menu = ButtonLook(gettext("Menu"), "menu", bound_key(self.host, Command.MENU))
        menu = menu._replace(hides_label=is_an_icon, hides_key=is_an_icon)
        width = FINGER + 4 if is_an_icon else row.w
        if where.is_spacious and not is_an_icon:  # a pad cannot point, so its button is named
            width = min(button_width(canvas, menu), row.w)
        buttons = [(Command.MENU, menu, cut(row, "right", width, 6))]
        if is_over:
            look = ButtonLook(gettext("New game"), "", bound_key(self.host, Command.OPEN), True)
            buttons.append((Command.NEW, look, row))
        return [
            button_control(command, look, rect, partial(self.run, command), is_announced=True)
            for command, look, rect in buttons
        ]

    def card(self, side: int) -> SideCard:
        card = side_card(self.match, side)
        if side == self._awaited_side:
            return card._replace(note=self._invitation, is_urgent=True)
        return card

    def draw(self, canvas: Canvas) -> None:
        grid, where = self.grid(canvas), duel_places(canvas.bounds)
        body = grid.body(RIM)
        parts: dict[Hashable, CachedPart] = {
            side: part(rect, draw_card, self.card(side)) for side, rect in enumerate(where.cards)
        }
        parts["news"] = part(where.news, draw_news, *self._news())
        parts |= self._controls_and_tips(canvas)
        for index, strip in enumerate(rim_strips(body)):
            parts["rim", index] = part(strip, draw_rim, body, self.match.duel.turn)
        self.draw_board(canvas, grid, None, self.chrome.draw(canvas, body, grid, parts))

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        """The last try has a frame. At the end, the costliest has."""
        match, grid = self.match, board.grid
        gift = greatest_gift(match.duel) if match.saved.is_over else None
        for framed in gift[:1] if gift else match.duel.tries[-1:]:
            board.outline(grid.rect(framed.cell), canvas.theme.text)
        if match.aim is not None:
            place = self._aim.rect(grid, self.host.time)
            board.outline(place, COLOURS[COMPUTER])
            board.lay(head_picture(match.saved.rival, Mood.READ, grid.tile), place)
        if self.takes_moves:
            super()._draw_pointing(canvas, board)
        elif self._is_keyed and self.session.settings.speech:
            board.lay(board.tiles.cursor(bold=True), grid.rect(self.board_session.cursor))

    @property
    def _cursor_colour(self) -> str:
        return COLOURS[PLAYER if self.match.saved.strength else self.match.duel.turn]

    def _seat_the_chooser(self, pad: Sequence[int]) -> None:
        """The pad that chooses an evening's first duel plays the first side."""
        if not any(self.match.saved.tally):
            self.seats.clear()
            if pad:
                self.seats.take(pad, PLAYER)

    def _admits(self, pad: Sequence[int]) -> bool:
        """Whether a pad may act now. If not, as when it has only just joined, it is told why."""
        saved, seats = self.match.saved, self.seats
        has_joined = seats.take(pad, saved.duel.turn)
        side = seats.side_of(pad)
        if saved.is_over or not seats.are_taken or (side == saved.duel.turn and not has_joined):
            return True
        if side is not None:
            self.controller.say(gettext("That pad is Player {number}", number=side + 1))
        return False

    @property
    def _awaited_side(self) -> int | None:
        is_open = not (self.match.saved.strength or self.match.saved.is_over)
        return self.seats.awaited_side(self.host.pads) if is_open else None

    @property
    def _invitation(self) -> str:
        return gettext("Press {button} to join", button=self.host.pad_style.label("A"))

    def _remarks(self) -> list[str]:
        medals = [new_medals_text(self.match.new_medals)] if self.match.new_medals else []
        return [*words.match_point_texts(self.match.saved), *medals]

    def _news(self) -> tuple[str, str]:
        remark = "".join(self._remarks()[:1])
        line = words.greatest_gift_text(self.match.saved) or words.move_text(self.match.saved)
        return line, passing_words(self.controller) or remark

    def _offer_next(self) -> None:
        if self.match.is_settled:
            self.match.offer_next()

    def _set_up(self) -> None:
        self.host.push(DuelSetUp(self.host, self.offer))

    def _show_menu(self) -> None:
        notes = {Command.SOUND: gettext("on") if self.session.settings.sound else gettext("off")}
        rows = [shortcut_row(self.host, s, notes.get(s.command, "")) for s in self.shortcuts()]
        if self.seats.are_taken and not self.match.saved.strength:
            rows.insert(2, Row(gettext("Swap the pads"), self.seats.swap))
        back = Row(gettext("Back to the game"), self.board_session.uncover)
        self.host.push(PickList(self.host, gettext("Duel"), [back, *rows]))

    def _board_room(self, bounds: FRect) -> FRect:
        return duel_places(bounds).room

    def _show_board(self) -> None:
        super()._show_board()
        self._point_at(self.match.duel.board.level.centre, jump=True)

    def _point_at(self, cell: int, jump: bool) -> None:
        self._aim.aim(self.match.duel.board.level.xy(cell), self.host.time, jump)
        if not self._is_on_show(cell):
            self.view.follow(cell)

    def _answer(self, change: Change) -> None:
        saved, settings, now = self.match.saved, self.session.settings, self.host.time
        for sound in show.sounds_of(saved):  # from the side of the card whose turn it is
            self.host.sounds.play(sound, _PAN if saved.duel.turn else -_PAN)
        if not change.outcome.hit:
            self.feedback.answer(change, self.grid(), settings, now, sound=move_sound(change, 1))
            self._point_at(change.outcome.cell, jump=True)
        else:
            card = duel_places(self.host.canvas.bounds).cards[saved.duel.turn]
            for delay, effect in show.effects_of_a_find(saved, card):
                self.feedback.offer(effect, self.grid(), settings, now + delay)
