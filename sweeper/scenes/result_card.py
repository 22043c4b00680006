"""The card of the finished game on the table. It is a part of the board's scene."""

from functools import partial

from sweeper.base.translation import gettext
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import Canvas
from sweeper.draw.card import Card, draw_card, draw_time, outline_of, place_card
from sweeper.draw.places import Places
from sweeper.draw.surround import Piece
from sweeper.draw.widgets import Target, hovered_among
from sweeper.fx.easing import ease_out
from sweeper.play.result import Result, result
from sweeper.play.status_line import passing_words
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

WAIT_SECONDS = 0.05  # so that the card's pictures are not made in the move's own frame
EASE_SECONDS, COUNT_SECONDS = 0.22, 0.7
_RISE = 22


class ResultCard:
    def __init__(self, host: Host, shown_at: float) -> None:
        self._host, self._shown_at = host, shown_at + WAIT_SECONDS
        self._placed: tuple[object, Card] | None = None

    @property
    def busy(self) -> bool:
        return self._age < COUNT_SECONDS

    def targets(self, canvas: Canvas, places: Places) -> list[Target]:
        buttons, run = (
            self._card(canvas, places, self._result(places)).buttons,
            self._host.controller.run,
        )
        return [Target(rect, partial(run, command)) for command, (rect, _) in buttons.items()]

    def pieces(self, canvas: Canvas, places: Places) -> dict[str, Piece]:
        if self._age < 0:
            return {}
        shown, eased = self._result(places), ease_out(0.15 + self._age / EASE_SECONDS)
        card, sunk = self._card(canvas, places, shown), _RISE * (1 - eased)
        look = card, shown, hovered_among(canvas, [rect for rect, _ in card.buttons.values()])
        draw = partial(draw_card, card=card, result=shown)
        pieces = {"card": Piece(outline_of(card), look, draw, sunk)}
        if shown.winning_ms is not None:
            ms = round(shown.winning_ms * ease_out(min(self._age / COUNT_SECONDS, 1)))
            draw = partial(draw_time, card=card, final_ms=shown.winning_ms, ms=ms)
            pieces["time"] = Piece(card.time, ms, draw, sunk)
        return pieces

    @property
    def _age(self) -> float:
        still = self._host.controller.settings.reduced_motion
        return COUNT_SECONDS if still else self._host.time - self._shown_at

    def _result(self, places: Places) -> Result:
        """A strip covers the status line, so it says what that would."""
        shown, words = result(self._host.controller), passing_words(self._host.controller)
        return shown._replace(remark=words) if words and not places.beside else shown

    def _card(self, canvas: Canvas, places: Places, shown: Result) -> Card:
        buttons = {
            each: ButtonLook(label, key=key_for(self._host, each), primary=each is Command.NEW)
            for each, label in shown.actions
        }
        inputs = places, shown, buttons, canvas.scale, canvas.pad
        if not self._placed or self._placed[0] != inputs:
            menu = ButtonLook(gettext("Menu"), "menu")
            self._placed = inputs, place_card(canvas, places, shown, buttons, menu)
        return self._placed[1]
