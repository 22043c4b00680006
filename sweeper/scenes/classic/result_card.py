"""The card of the finished game. It is a part of the game screen."""

import math
from collections.abc import Hashable
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.result import Result, result
from sweeper.control.status_line import passing_words
from sweeper.draw.board_layout import BoardPlaces
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.new_medals import draw_named, draw_pictures
from sweeper.draw.cards.result import Card, draw_card, draw_text, draw_time, place_card
from sweeper.draw.chrome_cache import CachedPart
from sweeper.fx.easing import ease_out
from sweeper.fx.medals import medal_show, show_seconds
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.scene import Host, bound_key, key_for
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.words.sentences import in_passing

# The card waits for the climax of a win or a blast, but hardly at all for a racer.
WAIT_SECONDS, WAIT_IN_A_RACE_SECONDS = 0.95, 0.3
# Its parts then follow one by one. That reads better than all at once, and no frame has to make
# more than one picture.
PIECE_SECONDS = 0.025
EASE_SECONDS, COUNT_SECONDS = 0.16, 0.7
_RISE = 22
_STEPS = {"Down": 1, "Left": 1, "Up": -1, "Right": -1}  # a strip's buttons run from right to left


class CardPieces(NamedTuple):
    """What has appeared of the card so far."""

    parts: dict[Hashable, CachedPart]
    controls: list[Control]
    slide_offset: float


class ResultCard:
    def __init__(self, host: Host, ended_at: float) -> None:
        self._host = host
        self._is_raced = host.controller.session.game.is_raced
        self._wait = WAIT_IN_A_RACE_SECONDS if self._is_raced else WAIT_SECONDS
        self._shown_at = ended_at + self._wait
        self.chosen = Command.NEW  # what a pad's A does
        self._placed: tuple[object, Card] | None = None

    @property
    def busy(self) -> bool:
        return self._age < COUNT_SECONDS + show_seconds(self._host.controller.saver.new_medals)

    @property
    def is_shown(self) -> bool:
        return self._age >= 0

    @property
    def has_just_ended(self) -> bool:
        """True in the last move's frame and the next, which already have enough to draw."""
        return self._age < PIECE_SECONDS * 1.6 - self._wait

    def takes(self, press: Press, places: BoardPlaces) -> bool:
        """Whether the press was used. To a pad, the card and a loss's proof act as menus."""
        controller, coach = self._host.controller, self._host.controller.session.coach
        if controller.has_just_ended:
            return False
        if press.command is Command.OPEN:
            controller.run(Command.WHY if coach.hint_steps else self.chosen)
        elif coach.hint_steps and press.backs_out:
            coach.hide_hint()
        elif not coach.hint_steps and (step := self._step_of(press)):
            self._shown_at = min(self._shown_at, self._host.time)  # so that the choice shows
            shown = [*self._card(self._host.canvas, places, self._result(places)).buttons]
            place = shown.index(self.chosen) if self.chosen in shown else 0
            self.chosen = shown[(place + step) % len(shown)]
        else:
            return False
        return True

    def pad_tips(self, line: list[Tip]) -> list[Tip]:
        """The board's line of keys, with what A and B do on the card."""
        host, confirm = self._host, bound_key(self._host, Command.OPEN)
        others = [tip for tip in line if tip.key != confirm and tip.command is not Command.WHY]
        if hint_steps := host.controller.session.coach.hint_steps:
            return [
                Tip(confirm, hint_steps.next_word, Command.WHY),
                Tip(Device.PAD.back, gettext("back")),
                *others,
            ]
        if self.chosen is Command.NEW:
            return line
        label = dict(result(host.controller).actions).get(self.chosen, gettext("Menu"))
        others = [tip for tip in others if tip.command is not self.chosen]
        return [Tip(confirm, in_passing(label), self.chosen), *others]

    def pieces(self, canvas: Canvas, places: BoardPlaces) -> CardPieces:
        shown, eased = self._result(places), ease_out(0.15 + self._age / EASE_SECONDS)
        card, slide_offset = self._card(canvas, places, shown), _RISE * (1 - eased)
        draw = partial(draw_card, card=card, result=shown)
        parts: dict[Hashable, CachedPart] = {
            "card": CachedPart(card.rect, (card, shown), draw, slide_offset)
        }
        if shown.winning_ms is not None:
            counted = 1 if self._is_raced else min(self._age / COUNT_SECONDS, 1)
            ms = round(shown.winning_ms * ease_out(counted))
            draw = partial(draw_time, card=card, final_ms=shown.winning_ms, ms=ms)
            parts["time"] = CachedPart(card.time, ms, draw, slide_offset)
        parts |= self._words_and_medals(card, shown, slide_offset)
        count = 1 + int(min(self._age, COUNT_SECONDS) / PIECE_SECONDS)
        buttons = islice(card.buttons.items(), max(count - len(parts), 0))
        controls = [self._button(command, rect, look) for command, (rect, look) in buttons]
        return CardPieces(dict(islice(parts.items(), count)), controls, slide_offset)

    def _words_and_medals(
        self, card: Card, shown: Result, slide_offset: float
    ) -> dict[Hashable, CachedPart]:
        """The medals begin once the time is counted up, so that only one picture moves."""
        medals, age = shown.new_medals, self._age - COUNT_SECONDS
        # A strip names a medal just before it comes, while the last one stands still.
        named = medal_show(medals, age + PIECE_SECONDS).medals if medals and card.is_strip else ()
        draw = partial(draw_text, card=card, result=shown, named=named)
        text = CachedPart(card.text, (shown, named), draw, slide_offset)
        if not medals:
            return {"text": text}
        show = medal_show(medals, age)
        draw = partial(draw_pictures if card.is_strip else draw_named, rect=card.medals, show=show)
        return {"text": text, "medals": CachedPart(card.medals, show, draw, slide_offset)}

    def _button(self, command: Command, rect: FRect, look: ButtonLook) -> Control:
        name, run = ("card", command.name), partial(self._host.controller.run, command)
        button = button_control(name, look, rect, run, command)
        if command is Command.MENU:  # a strip may have room for its icon only
            return button._replace(label=gettext("Menu"))
        return button

    @property
    def _age(self) -> float:
        still = self._host.controller.settings.reduced_motion
        return math.inf if still else self._host.time - self._shown_at

    def _result(self, places: BoardPlaces) -> Result:
        """A strip covers the status line, so its result includes that line's passing message."""
        shown, words = result(self._host.controller), passing_words(self._host.controller)
        return shown._replace(remark=words, new_medals=()) if words and not places.beside else shown

    def _step_of(self, press: Press) -> int:
        """How far a press moves among the buttons: 0 if it is for the board or explains a loss."""
        explains = press.name == "Right" and self.chosen is Command.NEW
        is_for_the_board = press.repeat or explains or self._host.controller.settings.speech
        return 0 if is_for_the_board else _STEPS.get(press.name, 0)

    def _look(self, command: Command, label: str) -> ButtonLook:
        host = self._host
        if host.input.device is not Device.PAD:
            return ButtonLook(label, key=key_for(host, command), primary=command is Command.NEW)
        if command is self.chosen:
            return ButtonLook(label, key=bound_key(host, Command.OPEN), primary=True)
        return ButtonLook(label, key=key_for(host, command))

    def _card(self, canvas: Canvas, places: BoardPlaces, shown: Result) -> Card:
        buttons = {each: self._look(each, label) for each, label in shown.actions}
        menu = self._look(Command.MENU, gettext("Menu"))._replace(icon="menu", hides_key=True)
        inputs = places, shown, buttons, menu, canvas.scale, canvas.pad
        if not self._placed or self._placed[0] != inputs:
            self._placed = inputs, place_card(canvas, places, shown, buttons, menu)
        return self._placed[1]
