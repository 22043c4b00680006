"""The game itself: the board in its body, and all that stands around it."""

import math
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.events import Event, GameBegan, MarksChanged, MoveMade
from sweeper.control.face import Mood
from sweeper.control.input.key_tips import Tip, tips
from sweeper.control.input.presses import Press
from sweeper.control.pauses import PauseCause
from sweeper.control.result import result
from sweeper.control.status_line import (
    StatusLine,
    best_lines,
    game_remarks,
    passing_words,
    shown_seconds,
    status_line,
)
from sweeper.draw import bar, layout
from sweeper.draw.board_layout import BoardPlaces, places, wordmark_place
from sweeper.draw.buttons import ButtonLook, button_width
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache
from sweeper.draw.keycaps import tips_part
from sweeper.draw.layout import Grid
from sweeper.draw.widgets import Target, hovered_among
from sweeper.draw.world.wordmark import draw_wordmark
from sweeper.fx.occasion import Occasion
from sweeper.levels import Level
from sweeper.rules import Action
from sweeper.scenes.classic.toolbar import toolbar_controls
from sweeper.scenes.controls import Control, button_control, cached_parts
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.parts.played_board import PlayedBoard
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.words.numbers import led_clock_text
from sweeper.words.sentences import sentence

if TYPE_CHECKING:
    from sweeper.control.hint_steps import HintSteps
    from sweeper.control.speech.spoken import Spoken
    from sweeper.scenes.classic.hint_card import HintCard
    from sweeper.scenes.classic.result_card import CardPieces, ResultCard


_FACE_GESTURES = {Device.MOUSE: N_("Click the face"), Device.TOUCH: N_("Tap the face")}
_WIDEST_BEST = 150


class _Surroundings(NamedTuple):
    """What stands around the board just now. The controls and the pictures both come from it."""

    header: list[Control]
    card: "CardPieces | None"
    hint: "HintCard | None"
    toolbar: list[Control]  # empty while a card covers it

    @property
    def controls(self) -> list[Control]:
        card, hint = (each.controls if each else [] for each in (self.card, self.hint))
        return [*self.header, *card, *hint, *self.toolbar]


class GameScreen(PlayedBoard):
    """The lowest scene on the stack. It draws the session and answers the controller's events."""

    chrome: ChromeCache

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.controller, host.input)
        self.chrome = ChromeCache()
        self.view = self._new_view()
        self._card = self._new_card(-math.inf)
        self._unseen_marks: list[int] = []

    @property
    def card(self) -> "ResultCard | None":
        """The result card while it is on show. It gives way to the explanation of a loss."""
        is_shown = self._card and self._card.is_shown and not self.session.coach.hint_steps
        return self._card if is_shown else None

    def places(self, canvas: Canvas) -> BoardPlaces:
        return self._places_around(canvas, self.grid(canvas))

    def press(self, press: Press) -> None:
        card, is_pad = self._card, press.device is Device.PAD
        if not (card and is_pad and card.takes(press, self.places(self.host.canvas))):
            self.board_input.press(press)

    def work(self) -> None:
        super().work()
        if self._unseen_marks:
            self._look_at_marks()
        camera, saver = self.view.camera, self.controller.saver
        if camera.zoom != saver.state.zooms.get(camera.level.name):
            saver.save(zooms=saver.state.zooms_with(camera.level, camera.zoom))

    def tips(self) -> list[Tip]:
        line = tips(self.controller, self.host.bindings, self.board_input.device)
        if not self._card:
            return self._with_the_face(line)
        return self._card.pad_tips(line) if self.board_input.device is Device.PAD else line

    def _with_the_face(self, line: list[Tip]) -> list[Tip]:
        """Tells a mouse or a finger that the face starts a new game, since no button does."""
        gesture, session = _FACE_GESTURES.get(self.board_input.device), self.session
        if not gesture or session.paused or session.dealing or self.controller.goes_back:
            return line
        face = Tip(gettext(gesture), gettext("new game"), Command.NEW, is_a_gesture=True)
        if any(tip.command is Command.NEW for tip in line):
            return [face._replace(rank=1) if tip.command is Command.NEW else tip for tip in line]
        return [*line, face]  # a finger's line; where room is short, "Tap" gives way first

    def tips_beside(self, controls: list[Control]) -> list[Tip]:
        """No command in the line of keys is clickable: it changes under a resting pointer."""
        line = super().tips_beside(controls)
        if self.session.dealing:
            return line
        withheld = self._withheld_tips()
        return [tip._replace(command=None) for tip in line if tip.command not in withheld]

    def _withheld_tips(self) -> list[Command]:
        """Commands that stay out of the line of keys even while no control shows them.

        A race offers no other level. After a game, the card's keys wait for the card, so that the
        line does not change as the buttons appear; the card's Review also shows why it was lost.
        """
        if self._card:
            return [Command.WHY, Command.MENU, *dict(result(self.controller).actions)]
        return [Command.LEVEL] if self.session.game.is_raced else []

    def controls(self, canvas: Canvas) -> list[Control]:
        return self._surroundings(canvas, self.places(canvas)).controls

    def targets(self, canvas: Canvas) -> list[Target]:
        """The face, the clock and the figures are displays, which can be clicked as well."""

        def display(rect: FRect, command: Command) -> Target:
            return Target(rect, partial(self.controller.run, command), command)

        where, panel = self.places(canvas), self.view.area(canvas).panel
        return [
            display(where.face, Command.NEW),
            display(where.clock, Command.CLOCK),
            *super().targets(canvas),
            *([display(panel, Command.FIGURES)] if panel else []),
        ]

    @property
    def busy(self) -> bool:
        return super().busy or self.session.busy or bool(self._card and self._card.busy)

    def redraw_key(self) -> object:
        if self.busy:
            return self.host.time
        session, controller = self.session, self.controller
        words = status_line(controller), best_lines(controller), len(self.clock_text())
        return session.game, words, session.marks, bool(session.coach.odds), controller.saver.scores

    def ticking(self) -> object:
        """A value that changes with the clock or the face. Those two alone are cheap to redraw."""
        mood = self.mood()
        gaze = self.face.reading_gaze(self.host.time) if mood is Mood.READ else None
        return shown_seconds(self.session), mood, gaze

    def draw_ticking(self, canvas: Canvas) -> None:
        self.draw_clock_and_face(canvas, self.places(canvas))

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid(canvas)
        where = self._places_around(canvas, grid)
        parts = self._parts(canvas, where)
        last = self.chrome.draw(canvas, where.body, grid, parts, self.shake(canvas))
        self.draw_board(canvas, grid, where, last)
        if self.session.paused:
            room = layout.board_room(self.view.area(canvas).bounds)
            self._draw_pause_notice(canvas, room.center)

    def spoken(self) -> "Spoken":
        from sweeper.control.speech.spoken_game import (
            spoken_game,  # the first frame does not wait for it
        )

        next_keys = self.tips()[:3] if self.session.game.board.finished else []
        if hint_steps := self._hint_steps:
            step = Command.WHY if self.controller.applies(Command.WHY) else Command.HINT
            next_keys = [Tip(key_for(self.host, step), hint_steps.next_word)]
        return spoken_game(self.controller)._replace(next_keys=self.in_words(next_keys))

    def spoken_tips(self) -> list[Tip]:
        """These two keys work even when their buttons are gone, as in a race or under a proof."""
        commands = (each for each in (Command.HINT, Command.MENU) if self.controller.applies(each))
        keys = [Tip(key_for(self.host, each), each.label) for each in commands]
        return [*self.tips(), *(tip for tip in keys if tip.key)]

    def mood(self) -> Mood:
        session = self.session
        resting = session.paused or PauseCause.BLUR in session.pause_causes
        state = session.game.board.state
        return self.face.mood(self.host.time, state, resting, self._clicks.pressing)

    def follow(self, event: Event) -> None:
        session, now = self.session, self.host.time
        match event:
            case MoveMade(change, was_forced) if change.outcome.changed:
                is_new_best = self.controller.saver.is_new_best
                occasion = Occasion(is_new_best, session.game.is_raced, was_forced)
                self.feedback.answer(change, self.grid(), session.settings, now, occasion)
                self._card = self._new_card(now)
            case GameBegan(game):
                if game.board.level != self.view.camera.level:
                    self.view = self._new_view()
                self._card = self._new_card(now)
                self._begin_board()
            case MarksChanged(cells):
                if self._hint_steps and session.game.board.finished:
                    self.feedback.clear()
                self._unseen_marks = cells
            case _:
                super().follow(event)

    def _look_at_marks(self) -> None:
        """After a loss the view stays on the blast until that is over and the tick appears."""
        game = self.session.game
        shows_the_card = game.board.finished and not self._hint_steps
        # The card of a fatal chord speaks of its flag, which lies beside the blast.
        if shows_the_card and (self.effects.busy or game.record.moves[-1].action is Action.CHORD):
            return
        for cell in self._unseen_marks:
            self.view.follow(cell)
        self._unseen_marks = []
        self.host.redraw()

    @property
    def _is_dealt_in(self) -> bool:
        return not (self.session.game.is_raced or self.session.game.in_progress)

    def _new_view(self) -> BoardView:
        view = BoardView(
            self.host,
            self.session.game.board.level,
            self.session.cursor,
            has_figures=lambda: self.session.settings.always_figures,
        )
        view.camera.zoom = self.controller.saver.state.zooms.get(view.camera.level.name)
        return view

    def _new_card(self, ended_at: float) -> "ResultCard | None":
        if not self.session.game.board.finished:
            return None
        from sweeper.scenes.classic.result_card import ResultCard  # the first frame seldom needs it

        return ResultCard(self.host, ended_at)

    @property
    def _hint_steps(self) -> "HintSteps | None":
        return None if self.session.paused else self.session.coach.hint_steps

    def _surroundings(self, canvas: Canvas, where: BoardPlaces) -> _Surroundings:
        header, toolbar = [], []
        if not self.controller.stakes.is_a_race:
            offer = [self._offer(canvas, where.right)] if self.controller.is_newcomer else []
            header = [*offer, self._picker(canvas, where.left)]
        card, hint = self.card, self.hint_card(canvas, where)
        if not (hint.covers_the_toolbar if hint else card and where.beside is None):
            step, waits = hint.toolbar_step if hint else None, self._awaits_the_card
            toolbar = toolbar_controls(self.host, canvas, where.toolbar, step, waits)
        return _Surroundings(header, card.pieces(canvas, where) if card else None, hint, toolbar)

    def _offer(self, canvas: Canvas, room: FRect) -> Control:
        """Until there is a best time, the first lesson is offered where that would stand."""
        look = ButtonLook(gettext("Learn to play"))  # with no key: Learn's opens all the lessons
        rect = FRect(room)
        rect.w = min(button_width(canvas, look), rect.w)
        rect.right = room.right
        return button_control(Command.HELP, look, rect, self.host.screens.start_next_lesson)

    def _picker(self, canvas: Canvas, room: FRect) -> Control:
        """A tab for each level or, where those have no room, one button that unfolds them."""

        def targets(room: FRect) -> list[Target]:
            levels = bar.level_tabs(canvas, room)
            tabs = [
                Target(rect, partial(self._pick, level), ("tab", level)) for rect, level in levels
            ]
            return tabs or [Target(bar.folded_picker(room), unfold, command)]

        command, kind, hovered = Command.LEVEL, self.session.game.record.kind, None
        unfold, draw = partial(self.controller.run, command), partial(bar.draw_picker, kind=kind)
        if canvas.hovered(room):
            hovered = hovered_among(canvas, [each.rect for each in targets(room)])
        look = kind, hovered
        return Control(
            command, "", room, unfold, draw, look=look, command=command, inner_targets=targets
        )

    def open_picker(self) -> None:
        from sweeper.scenes.classic.level_picker import LevelPicker  # not for the first frame

        self.host.close_overlays()
        self.host.push(LevelPicker(self.host, self.places, self._pick))

    def _pick(self, level: Level | None) -> None:
        if level is None:
            self.host.screens.choose_custom_board()
        else:
            self.controller.switch_to(difficulty=level)

    def hint_card(self, canvas: Canvas, where: BoardPlaces) -> "HintCard | None":
        if not self._hint_steps:
            return None
        from sweeper.scenes.classic.hint_card import HintCard  # the first frame has no hint

        return HintCard(self.host, canvas, where, self._hint_steps)

    @property
    def _awaits_the_card(self) -> bool:
        """Whether the toolbar still shows the game's last picture, before its card."""
        return bool(self._card and not self._card.is_shown and not self._hint_steps)

    def _parts(self, canvas: Canvas, where: BoardPlaces) -> dict[Hashable, CachedPart]:
        around = self._surroundings(canvas, where)
        parts = cached_parts(canvas, around.header)
        if Command.HELP not in parts:  # the offer of a lesson stands in the best time's place
            best = best_lines(self.controller)
            draw = partial(bar.draw_two_lines, room=where.right, lines=best, right=True)
            parts["best"] = CachedPart(where.right, best, draw)
        # This empty part repaints the backdrop when the clock narrows.
        parts["clock"] = CachedPart(where.clock, None, lambda _: None)
        if panel := self.view.area(canvas).panel:
            parts["figures"] = self._figures_part(canvas, panel)
        line = self.tips_beside(around.controls) if self.host.is_on_top(self) else []
        tips = tips_part(canvas, line)
        parts["tips"] = tips._replace(waits=bool(self._card and self._card.has_just_ended))
        if around.toolbar:
            parts["status"] = self._status_part(where.status)
            parts |= cached_parts(canvas, around.toolbar, waits=self._awaits_the_card)
        if hint := around.hint:
            parts |= hint.parts() | cached_parts(canvas, hint.controls)
        if card := around.card:
            parts |= card.parts | cached_parts(canvas, card.controls, card.slide_offset)
        return parts | self._wordmark_part(canvas, where, parts)

    def _wordmark_part(
        self, canvas: Canvas, where: BoardPlaces, parts: dict[Hashable, CachedPart]
    ) -> dict[Hashable, CachedPart]:
        # The picker and the best time use only the outer ends of their rooms.
        best = layout.cut(where.right.copy(), "right", min(_WIDEST_BEST, where.right.w))
        taken = [part.rect for name, part in parts.items() if name not in (Command.LEVEL, "best")]
        place = wordmark_place(where, [*taken, bar.picker_rect(canvas, where.left), best])
        if not place:
            return {}
        draw = partial(draw_wordmark, at=place.center, size=place.h * 0.82)
        return {"wordmark": CachedPart(place, None, draw)}

    def _figures_part(self, canvas: Canvas, panel: FRect) -> CachedPart:
        from sweeper.scenes.classic.live_figures import figures_part  # few first frames need it

        return figures_part(canvas, panel, self.session.game)

    def _status_part(self, rect: FRect) -> CachedPart:
        def draw(canvas: Canvas) -> None:
            bar.draw_status(canvas, rect, status)
            if dealing:
                bar.draw_progress(canvas, rect, dealing.progress)

        status, dealing = status_line(self.controller, not self._hint_steps), self.session.dealing
        # The card shows the result, so the status line does not repeat it.
        if self._card:
            if words := passing_words(self.controller):
                status = StatusLine("", words, status.warning)
            else:
                status = StatusLine(sentence(game_remarks(self.controller)))
        return CachedPart(rect, status, draw)

    def _places_around(self, canvas: Canvas, grid: Grid) -> BoardPlaces:
        return places(self.view.area(canvas).bounds, grid, len(self.clock_text()))

    def clock_text(self) -> str:
        return led_clock_text(shown_seconds(self.session))
