"""The words of the hint that is on show, beside the game's board or under it."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.hint_steps import HintSteps
from sweeper.draw.board_layout import BoardPlaces
from sweeper.draw.buttons import ButtonLook, toolbar_buttons
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.note import button_places, card_place, draw_note, draw_note_line
from sweeper.draw.chrome_cache import CachedPart
from sweeper.scenes.controls import button_control
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command


class HintCard:
    """The hint's card, made anew in each frame. Under the board, the Hint button steps on."""

    def __init__(
        self, host: Host, canvas: Canvas, places: BoardPlaces, hint_steps: HintSteps
    ) -> None:
        self._places, self._note = places, hint_steps.note
        is_lost = host.controller.applies(Command.WHY)
        step = Command.WHY if is_lost else Command.HINT
        label = gettext("Hide") if hint_steps.is_at_its_end else gettext("Next step")
        key = key_for(host, step)
        looks = {step: ButtonLook(label, key=key, primary=not hint_steps.is_at_its_end)}
        self._card: FRect | None = None
        # After a loss, one wide button takes the place of the result's strip.
        self.covers_the_toolbar = is_lost and not places.beside
        rects = []
        if self.covers_the_toolbar:
            rects = toolbar_buttons(places.toolbar, 1, places.strip.w)
        if places.beside and hint_steps.hint:
            if host.controller.applies(Command.PRACTISE):
                practise = ButtonLook(Command.PRACTISE.label, key=key_for(host, Command.PRACTISE))
                looks = {Command.PRACTISE: practise, **looks}
            self._card = card_place(
                canvas, self._note, places.beside, places.body.centery, len(looks)
            )
            rects = button_places(self._card, len(looks))
        self.toolbar_step = None if rects else looks[step]._replace(icon="bulb")
        # A button is named by its label, so that it is new to a click when that changes.
        self.controls = [
            button_control(look.label, look, rect, partial(host.controller.run, command), command)
            for rect, (command, look) in zip(rects, looks.items(), strict=False)
        ]

    def parts(self) -> dict[Hashable, CachedPart]:
        """The card without its buttons, or the words in the status line's place."""
        note, status, count = self._note, self._places.status, len(self.controls)
        if self._card:
            draw = partial(draw_note, card=self._card, note=note, buttons=count)
            return {"hint": CachedPart(self._card, (note, count), draw)}
        return {"status": CachedPart(status, note, partial(draw_note_line, rect=status, note=note))}
