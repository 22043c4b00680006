"""The screen of a run's choices: the doors, the perks, and whether to go on after the win."""

import math
from collections.abc import Hashable
from functools import partial
from random import Random

from pygame import FRect

from sweeper.arcade.offers import Offer, OfferKind, Onward
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.input.board_input import CursorLook
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, Press
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.input.stray_input import FOCUS_CLICK_SECONDS
from sweeper.control.pauses import AWAY
from sweeper.control.speech.spoken import Spoken
from sweeper.control.status_line import StatusLine, passing_words
from sweeper.draw.arcade import finale, standing
from sweeper.draw.arcade.choice_cards import HALO, ChoiceCard, draw_card, draw_halo
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.arcade.offer_layout import (
    LIFT,
    OfferPlaces,
    card_places,
    finale_places,
    is_upright,
    offer_places,
)
from sweeper.draw.arcade.perks import held_by
from sweeper.draw.arcade.route import draw_route
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.fx.arcade.chosen import Chosen
from sweeper.fx.confetti import Confetti
from sweeper.fx.easing import ease_out, overshoot
from sweeper.fx.effect import Effect
from sweeper.fx.music import Music
from sweeper.scenes.arcade import soundtrack
from sweeper.scenes.arcade.choices import cards_of
from sweeper.scenes.arcade.panel_screen import PanelScreen
from sweeper.scenes.arcade.run_menu import show_menu
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.played_board import PlayedBoard
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.bindings import Device
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.settings.themes import Theme
from sweeper.words import offers as words
from sweeper.words.arcade import clearing_text, countdown_text, score_text
from sweeper.words.sentences import series

# A press this soon after an offer has come was meant for what was there before.
LATE_SECONDS = 0.5
COUNT_SECONDS = 1.4  # the winning score counts up for this long
_RISE, _RISE_SECONDS, _STAGGER_SECONDS, _LIFT_SECONDS = 56, 0.36, 0.06, 0.12
_NOT_YET = CachedPart(FRect(), None, lambda _: None)


class OfferScreen(PanelScreen):
    """It stays for as many offers as follow each other. A choice is named by its place."""

    _lifted: Hashable  # the card that has the focus, and the one that had it before
    _lowered: Hashable

    def __init__(self, host: Host, arcade: Arcade, run_screen: PlayedBoard) -> None:
        super().__init__(host, arcade)
        self._run_screen = run_screen
        self._effect: Effect | None = None
        self._was_away, self._came_back_at = False, -math.inf
        assert arcade.offer
        self._show(arcade.offer)

    @property
    def theme(self) -> Theme:
        return arcade_theme(self.session.settings.theme, self._stage)

    @property
    def music(self) -> Music | None:
        return None if self._is_away else soundtrack.music_while_choosing(self.arcade.run)

    @property
    def content_key(self) -> object:
        return self._offer

    @property
    def busy(self) -> bool:
        moves_for = max(2 * _RISE_SECONDS, self._effect.seconds if self._effect else 0)
        is_lifting = self._since(self._focused_at) < _LIFT_SECONDS
        is_new = self.host.time - self._shown_at < LATE_SECONDS
        return is_new or is_lifting or self._since(self._shown_at) < moves_for

    def redraw_key(self) -> object:
        return self.host.time if self.busy else passing_words(self.controller)

    def work(self) -> None:
        self._follow_the_window()
        offer = self.arcade.offer
        if not (offer and self.host.is_open(self._run_screen)):
            self.host.close(self)
        elif offer != self._offer:
            self._show(offer)
        elif self.focus != self._lifted:
            self._lowered, self._lifted = self._lifted, self.focus
            self._focused_at = self.host.time

    def shortcuts(self) -> list[Shortcut]:
        for_a_board = (Command.PAUSE, Command.FLAG_MODE)
        shared = [each for each in self._run_screen.shortcuts() if each.command not in for_a_board]
        menu = partial(show_menu, self.host, self.arcade, shared)
        return [*(Shortcut(command, menu) for command in WAYS_IN), *shared]

    def press(self, press: Press) -> None:
        is_b = press.backs_out and press.device is Device.PAD
        acts = is_b or press.confirms or press.command is Command.OPEN
        if acts and (press.repeat or self._is_too_soon):
            return
        if is_b:  # it also flags, so it must not leave Arcade
            self.run(Command.MENU)
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        self._follow_the_window()
        gave_the_focus = self.host.time - self._came_back_at < FOCUS_CLICK_SECONDS
        if self._is_too_soon or gave_the_focus:
            self.let_go()

    def close(self) -> None:
        """Leaves Arcade, as going back does on its board. The offer waits with the run."""
        super().close()
        self._run_screen.close()

    def status(self) -> StatusLine:
        return StatusLine(f"{gettext('Arcade')} · {words.question_text(self._offer.kind)}")

    def tips(self) -> list[Tip]:
        is_a_door = self._offer.kind is OfferKind.DOOR
        confirm = self.confirm_tip(gettext("go in") if is_a_door else gettext("confirm"))
        return [self.arrows_tip(gettext("choose")), confirm, self.way_out_tip()]

    def spoken(self) -> Spoken:
        run, before = self.arcade.run, [words.question_text(self._offer.kind), self._note]
        if not run.answers:  # the board said it a moment ago, and this screen has cut it off
            before.insert(0, clearing_text(run.stage.is_flawless))
        if self._is_the_finale:
            before += [series(gettext(boss.name) for boss in run.beaten), score_text(run.score)]
        lines = words.standing_lines(run)
        return Spoken(before, self.spoken_focus(), on_request=lines, topic=self._offer)

    def controls(self, canvas: Canvas) -> list[Control]:
        places, key = offer_places(canvas.bounds), bound_key(self.host, Command.MENU)
        look = ButtonLook(gettext("Menu"), "menu", key, hides_key=True, hides_label=True)
        run = partial(self.run, Command.MENU)
        menu = button_control(Command.MENU, look, places.menu, run, is_announced=True)
        # The arrows stay among the choices, since keys and pads have their own way to the menu.
        return [*self._choices(canvas, places), menu._replace(takes_focus=False)]

    def draw(self, canvas: Canvas) -> None:
        places = offer_places(canvas.bounds)
        parts = self._finale(places) if self._is_the_finale else self._cards(canvas, places)
        surface = self._draw_panels(canvas, parts | self._standing(places))
        if self._effect and (age := self._since(self._shown_at)) < self._effect.seconds:
            self._effect.draw(surface, age)

    def _show(self, offer: Offer) -> None:
        self._offer, self._shown_at = offer, self.host.time
        # Where one choice loses nothing, it is the last, and a hasty press takes that one.
        has_a_safe_choice = offer.kind in (OfferKind.SWAP, OfferKind.ONWARD)
        self.focus = self._lifted = len(offer.choices) - 1 if has_a_safe_choice else 0
        self._lowered = None
        self._focused_at = -math.inf
        if self._is_the_finale:
            self._effect = Confetti(True, Random(self.arcade.run.score))

    def _follow_the_window(self) -> None:
        if self._was_away and not self._is_away:
            self._came_back_at = self.host.time
        self._was_away = self._is_away

    def _choose(self, place: int, flourish: Effect | None = None) -> None:
        screen = self._run_screen
        if not self.host.input.device.points:
            # The cursor then starts on an open cell, where a second Enter does nothing.
            screen.board_input.cursor_look = CursorLook.KEYED
        self.arcade.choose(place)
        self.host.sounds.play("click")
        self._effect = flourish
        self.work()
        if flourish and not self.host.is_open(self):
            screen.feedback.offer(flourish, screen.grid(), self.session.settings, self.host.time)

    def _choices(self, canvas: Canvas, places: OfferPlaces) -> list[Control]:
        if self._is_the_finale:
            labels = enumerate(map(words.onward_text, Onward))
            looks = (ButtonLook(label, primary=place == self.focus) for place, label in labels)
            pairs = enumerate(zip(looks, finale_places(places.choices)[2], strict=True))
            return [
                button_control(place, look, rect, partial(self._choose, place))
                for place, (look, rect) in pairs
            ]
        return [
            Control(
                place,
                card.words.spoken,
                rect,
                partial(self._choose, place, Chosen(rect, card.colour)),
                partial(draw_card, card=card),
            )
            for place, (card, rect) in enumerate(self._placed(canvas, places))
        ]

    def _placed(self, canvas: Canvas, places: OfferPlaces) -> list[tuple[ChoiceCard, FRect]]:
        cards = cards_of(self.arcade.run, self._offer, canvas.theme)
        rects = card_places(places.choices, len(cards), 450 if cards[0].is_a_door else 330)
        return list(zip(cards, rects, strict=True))

    def _cards(self, canvas: Canvas, places: OfferPlaces) -> dict[Hashable, CachedPart]:
        parts: dict[Hashable, CachedPart] = {"halo": _NOT_YET}  # first, since it lies behind
        lift = ease_out(self._since(self._focused_at) / _LIFT_SECONDS)
        lifts = {self._lowered: 1 - lift, self._lifted: lift}
        for place, (card, rect) in enumerate(self._placed(canvas, places)):
            offset = self._rise(place) - LIFT * lifts.get(place, 0) * is_upright(rect)
            parts[place] = self._rising(part(rect, draw_card, card), place, offset)
            if place == self._lifted:
                halo = part(rect, draw_halo, card)._replace(rect=rect.inflate(2 * HALO, 2 * HALO))
                # It comes half a step after its card, so that no frame makes both pictures.
                parts["halo"] = self._rising(halo, place + 0.5, offset)
        return parts

    def _finale(self, places: OfferPlaces) -> dict[Hashable, CachedPart]:
        run, (row, score, _) = self.arcade.run, finale_places(places.choices)
        counted = round(run.score * ease_out(self._since(self._shown_at) / COUNT_SECONDS))
        parts: dict[Hashable, CachedPart] = {}
        rects = side_by_side(row, len(run.beaten), row.w / 3)
        for place, (boss, rect) in enumerate(zip(run.beaten, rects, strict=True)):
            face = part(rect, finale.draw_beaten_boss, boss.key, gettext(boss.name))
            parts[boss] = self._rising(face, place, self._rise(place))
        return parts | {"score": part(score, finale.draw_winning_score, counted)}

    def _standing(self, places: OfferPlaces) -> dict[Hashable, CachedPart]:
        run, is_won = self.arcade.run, self._is_the_finale
        title = words.question_text(self._offer.kind)
        note = passing_words(self.controller) or self._note
        parts: dict[Hashable, CachedPart] = {
            "heading": part(places.heading, standing.draw_heading, title, note, is_won),
            "route": part(places.route, draw_route, self._stage, is_won),
            "lives": part(places.lives, standing.draw_hearts, run.lives, run.limits.lives),
            "perks": part(places.perks, standing.draw_perks, held_by(run)),
        }
        if not is_won:
            parts["score"] = part(places.score, standing.draw_score, run.score)
        if run.ms_left is not None:
            time = countdown_text(run.ms_left)
            parts["clock"] = part(places.clock, standing.draw_waiting_clock, time)
        return parts

    def _rise(self, place: int) -> float:
        age = self._since(self._shown_at) - (place + 1) * _STAGGER_SECONDS
        return _RISE * (1 - overshoot(age / _RISE_SECONDS))

    def _rising(self, picture: CachedPart, place: float, offset: float) -> CachedPart:
        """They come one after another, which also spreads their making over several frames."""
        has_come = self._since(self._shown_at) >= (place + 1) * _STAGGER_SECONDS
        return picture._replace(slide_offset=offset) if has_come else _NOT_YET

    def _since(self, moment: float) -> float:
        """The age of an animation. With reduced motion, each is long over."""
        return math.inf if self.session.settings.reduced_motion else self.host.time - moment

    @property
    def _is_away(self) -> bool:
        return not self.arcade.session.pause_causes.isdisjoint(AWAY)

    @property
    def _is_too_soon(self) -> bool:
        return self.host.time - self._shown_at < LATE_SECONDS

    @property
    def _is_the_finale(self) -> bool:
        return self._offer.kind is OfferKind.ONWARD

    @property
    def _stage(self) -> int:
        """The stage that lies ahead, or else the one that has won the run."""
        return self.arcade.run.stage.number + (not self._is_the_finale)

    @property
    def _note(self) -> str:
        is_a_first_run = not self.arcade.saver.scores.endings
        return words.note_text(self.arcade.run, self._offer, is_a_first_run)
