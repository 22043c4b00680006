"""The end of a run, with its place in the table."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from sweeper.arcade.origins import SeedSource
from sweeper.arcade.run import RunEnding
from sweeper.arcade.scores import INITIALS, Score, as_initials
from sweeper.base.translation import gettext
from sweeper.control.achievements import with_runs
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.arcade import table
from sweeper.draw.arcade.screen_layout import TablePlaces, table_places
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.new_medals import draw_named
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.draw.layout import GAP, cut
from sweeper.fx.confetti import Confetti
from sweeper.fx.easing import ease_out
from sweeper.fx.medals import medal_show, show_seconds
from sweeper.medals.earning import Achievements, newly_earned
from sweeper.scenes.arcade.high_scores import table_lines, table_title
from sweeper.scenes.arcade.panel_screen import PanelScreen
from sweeper.scenes.arcade.review import RunReview
from sweeper.scenes.arcade.wheels import LetterWheels
from sweeper.scenes.controls import Control
from sweeper.scenes.parts.played_board import ON_THE_BOARD
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.commands import Command
from sweeper.store.saved import Scores
from sweeper.words import arcade as words
from sweeper.words.friends import practice_note, shared_line, verdict_text
from sweeper.words.medals import new_medals_text
from sweeper.words.sentences import labelled, series

COUNT_SECONDS = 1.2
_INITIALS = "initials"
_LEAST_FOR_ONE_ROW = 500  # of buttons


class RunResult(PanelScreen):
    """The score is already kept, under the initials that were used last.

    If it has a place in the table, letters sign it and are no commands, until that is confirmed.
    """

    def __init__(
        self, host: Host, arcade: Arcade, play_again: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(host, arcade)
        self._play_again, self._leave = play_again, leave
        self._typed, self._confetti = "", Confetti(True, Random(arcade.run.score))
        self._is_counted = self._is_confirmed = False
        runs = [
            *arcade.saver.scores.endings.values(),
            *(each.score for each in arcade.saver.waiting),
        ]
        none = Achievements(Scores.none())
        earlier = [run for run in runs if run != self._score]
        self._medals = newly_earned(with_runs(none, earlier), with_runs(none, runs))
        is_unsigned = self.place is not None and not self._score.initials
        self.focus = _INITIALS if is_unsigned else Command.NEW

    @property
    def takes_text(self) -> bool:
        return self.place is not None and (self.focus == _INITIALS or not self._is_confirmed)

    @property
    def place(self) -> int | None:
        return self._table.index(self._score) if self._score in self._table else None

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Command.NEW, self._start_again),
            Shortcut(Command.REPLAY, lambda: self.host.push(RunReview(self.host, self.arcade.run))),
            Shortcut(Command.MENU, self._open_the_menu),
            Shortcut(Command.PASTE, partial(self.controller.run, Command.PASTE)),
            *([Shortcut(Command.COPY, self._copy)] if self.arcade.saved.code else []),
        ]

    def press(self, press: Press) -> None:
        letters = as_initials(press.text) if self.takes_text else ""
        is_for_the_board = letters or press.command in ON_THE_BOARD or press.confirms
        if is_for_the_board and self.host.time - self.opened_at < COUNT_SECONDS:
            return  # it comes from a player who has not yet seen that the run is over
        if letters:
            self._type(self._typed + letters)
        elif self.takes_text and press.name == "Backspace":
            self._type(self._score.initials[:-1])
        elif press.confirms and self._typed and self.focus == _INITIALS:
            self._confirm()
        else:
            super().press(press)

    def close(self) -> None:
        super().close()
        self._leave()

    @property
    def busy(self) -> bool:
        return self._age < COUNT_SECONDS + max(self._confetti.seconds, show_seconds(self._medals))

    def work(self) -> None:
        if not self._is_counted and self._age >= COUNT_SECONDS:
            self._is_counted = True
            if self.place is not None:
                self.host.sounds.play("high-score" if self._is_a_triumph else "cleared")

    def redraw_key(self) -> object:
        return self.host.time if self.busy else self._was_copied

    def tips(self) -> list[Tip]:
        initials = gettext("initials")
        if not self.host.canvas.pad or self.place is None:
            return [Tip("A–Z", initials)] * self.takes_text + super().tips()
        if self.focus == _INITIALS:
            return self.choosing_tips(initials)
        return [Tip("Up", initials), *super().tips()]

    def controls(self, canvas: Canvas) -> list[Control]:
        def key(command: Command) -> str:
            is_focused = command is self.focus is Command.NEW
            name = bound_key(self.host, Command.OPEN if is_focused else command)
            would_type = self.takes_text and len(name) == 1 and not canvas.pad
            return "" if would_type else name

        places = self._places(canvas)
        again = gettext("Back to your run") if self.arcade.saver.waiting else gettext("New game")
        looks = {
            Command.NEW: ButtonLook(again, key=key(Command.NEW), primary=self.focus != _INITIALS)
        }
        if self.arcade.saved.code:
            copy = gettext("Copied") if self._was_copied else gettext("Copy result")
            looks[Command.COPY] = ButtonLook(copy, key=key(Command.COPY))
        looks[Command.REPLAY] = ButtonLook(gettext("Review"), key=key(Command.REPLAY))
        looks[Command.MENU] = ButtonLook(gettext("Menu"), key=key(Command.MENU))
        row, pairs = places.buttons.copy(), list(looks.items())
        if row.w < _LEAST_FOR_ONE_ROW:
            upper = cut(row, "top", (row.h - GAP) / 2, GAP)
            controls = self._buttons(upper, dict(pairs[:2])) + self._buttons(row, dict(pairs[2:]))
        else:
            controls = self._buttons(row, looks)
        if (place := self.place) is not None:
            title, letters = gettext("Your initials"), " ".join(self._score.initials)
            label = labelled(title, letters) if letters else title
            draw = partial(table.draw_own_row, place=place, score=self._score)
            row = table.table_rows(places.second, place, self.arcade.origin.is_practice)[place]
            controls.append(Control(_INITIALS, label, row, self._enter_initials, draw))
        return controls

    def spoken(self) -> Spoken:
        summary, run = self._summary(is_counted=True), self.arcade.run
        facts = [labelled(label, value) for value, label in summary.facts]
        trophies = series(gettext(each.name) for each in (*run.perks, *dict.fromkeys(run.beaten)))
        note = practice_note() if self.arcade.origin.is_practice else ""
        medals = new_medals_text(self._medals)
        return Spoken(
            [
                summary.title,
                summary.headline,
                words.score_text(run.score),
                summary.badge,
                note,
                medals,
            ],
            self.spoken_focus(),
            on_request=[*facts, trophies, *table_lines(self._title, self._table)],
        )

    def draw(self, canvas: Canvas) -> None:
        places, run, age = self._places(canvas), self.arcade.run, self._age
        counted = round(run.score * ease_out(age / COUNT_SECONDS))
        rows = self._title, self._table, self.place, self.arcade.origin.is_practice
        summary = table.summary_places(places.first, self._summary(is_counted=True))
        score = part(summary.score, table.draw_final_score, counted)
        parts: dict[Hashable, CachedPart] = {
            "summary": part(places.first, table.draw_summary, self._summary(age >= COUNT_SECONDS)),
            "score": score._replace(ground=canvas.theme.panel),
            "table": part(places.second, table.draw_table, *rows),
        }
        if self._medals:
            show = medal_show(self._medals, age - COUNT_SECONDS)
            parts["medals"] = part(summary.medals, draw_named, show)
        surface = self._draw_panels(canvas, parts)
        if self._is_a_triumph and 0 <= age - COUNT_SECONDS < self._confetti.seconds:
            self._confetti.draw(surface, age - COUNT_SECONDS)

    @property
    def _score(self) -> Score:
        assert self.arcade.score
        return self.arcade.score

    @property
    def _table(self) -> list[Score]:
        """A practice run has a table of its own, with the friend who sent it, and can be signed."""
        own, (_, rival, is_practice) = self._score, self.arcade.origin
        if not is_practice:
            return self.arcade.current_table()
        theirs = [Score(0, rival.points, 0, own.is_relaxed, rival.initials)] if rival else []
        return sorted([*theirs, own], key=lambda score: -score.points)

    @property
    def _title(self) -> str:
        run, is_practice = self.arcade.run, self.arcade.origin.is_practice
        return gettext("Practice") if is_practice else table_title(run.is_relaxed, run.rules)

    @property
    def _badge(self) -> str:
        _, rival, is_practice = self.arcade.origin
        if rival:
            return verdict_text(rival, self.arcade.run.score)
        return "" if is_practice or self.place is None else words.place_text(self.place)

    @property
    def _is_a_triumph(self) -> bool:
        _, rival, is_practice = self.arcade.origin
        return self.place == 0 and (rival is not None or not is_practice)

    @property
    def _was_copied(self) -> bool:
        return bool(self.arcade.saved.code) and self.host.screens.copied == self._shared_line()

    @property
    def _age(self) -> float:
        is_still = self.session.settings.reduced_motion
        return math.inf if is_still else self.host.time - self.opened_at

    def _places(self, canvas: Canvas) -> TablePlaces:
        places = table_places(canvas.bounds, 0.38)
        if (buttons := places.buttons).w < _LEAST_FOR_ONE_ROW:
            buttons.union_ip(cut(places.second, "bottom", buttons.h, GAP))
        return places

    def _summary(self, is_counted: bool) -> table.RunSummary:
        run, badge = self.arcade.run, self._badge if is_counted else ""
        assert run.ending
        headline = words.ending_text(RunEnding.WON if run.has_won else run.ending)
        trophies = tuple(perk.key for perk in run.perks), self._score.bosses
        title = Command.DAILY_RUN.label if self.arcade.origin.source is SeedSource.DAY else ""
        facts = words.run_facts(run)
        return table.RunSummary(headline, badge, facts, bool(self._medals), *trophies, title)

    def _copy(self) -> None:
        self.host.screens.copy(self._shared_line(), gettext("Copied"))

    def _shared_line(self) -> str:
        score, code = self._score, self.arcade.saved.code
        assert code
        reached = gettext("won") if score.has_won else words.stage_text(score.stage)
        return shared_line(score, reached, code)

    def _type(self, initials: str) -> None:
        self.focus, self._typed = _INITIALS, initials[:INITIALS]
        self.arcade.sign(self._typed)
        self.controller.say("")  # what was copied has other initials

    def _confirm(self) -> None:
        self.focus, self._typed, self._is_confirmed = Command.NEW, "", True

    def _enter_initials(self) -> None:
        def sign(initials: str) -> None:
            self.arcade.sign(initials)
            self._confirm()

        self.host.push(LetterWheels(self.host, self._score.initials, sign))

    def _start_again(self) -> None:
        self.host.close(self)
        self._play_again()

    def _open_the_menu(self) -> None:
        self.host.close_overlays()
        self.controller.run(Command.MENU)
