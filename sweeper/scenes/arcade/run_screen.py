"""A run of Arcade."""

import math
from collections.abc import Hashable
from functools import partial
from random import Random

from pygame import FRect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.origins import WantedRun
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.news import news_of, standing_status
from sweeper.control.arcade.shown_run import shown_run
from sweeper.control.arcade.spoken_run import spoken_run
from sweeper.control.arcade.tutor import Tutor
from sweeper.control.input.key_tips import Tip, move_tips
from sweeper.control.input.presses import Press
from sweeper.control.input.shortcuts import Shortcut, run_shortcut
from sweeper.control.prompts import Prompt
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.status_line import StatusLine, passing_words
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.arcade.gauges import draw_news
from sweeper.draw.arcade.scenery import draw_scenery
from sweeper.draw.arcade.screen_layout import LARGEST_TILE, RIM, RunPlaces, run_places
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.buttons import ButtonLook, in_finger_rows
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache, part
from sweeper.draw.layout import FINGER, cut
from sweeper.fx.music import Music
from sweeper.fx.pictures import forget_the_kept
from sweeper.scenes.arcade import show, soundtrack
from sweeper.scenes.arcade.dashboard import Dashboard
from sweeper.scenes.arcade.high_scores import HighScoresScreen
from sweeper.scenes.arcade.offer_screen import OfferScreen
from sweeper.scenes.arcade.results import RunResult
from sweeper.scenes.arcade.run_menu import explain_the_score, show_menu
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.played_board import ON_THE_BOARD
from sweeper.scenes.parts.side_game import SideGameScreen
from sweeper.scenes.scene import Host, bound_key
from sweeper.settings.bindings import Device
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.settings.themes import Theme
from sweeper.store.store import Store
from sweeper.words.arcade import stage_meaning, stage_title
from sweeper.words.fight import deed_text

NEWS_SECONDS = 2.5


class RunScreen(SideGameScreen):
    largest_tile = LARGEST_TILE
    _result_due: float  # when the table follows the end of the run
    # The last step with news, and when that ends. A listener also hears what the board shows.
    _last_shown: tuple[RunStep | None, float]
    _last_heard: tuple[RunStep | None, float]

    def __init__(
        self, host: Host, store: Store, rng: Random, wanted: WantedRun | None = None
    ) -> None:
        self.arcade = arcade = Arcade(host.controller, store, rng, wanted)
        super().__init__(host, arcade.controller, ChromeCache(draw_scenery))
        self._may_offer_sound = arcade.is_first_visit and not self.session.settings.sound
        arcade.on_step, arcade.on_refusal = self._answer, self._refuse_a_flag
        arcade.is_under_a_press = lambda: self._clicks.armed is not None or bool(host.holds)
        self._tutor = Tutor(arcade.is_first_visit)
        self._begin_run()
        self.controller.saver.save(in_arcade=True)

    @property
    def theme(self) -> Theme:
        stage = self.arcade.run.stage
        return arcade_theme(self.session.settings.theme, stage.number, stage.plan.boss)

    @property
    def music(self) -> Music | None:
        run = self.arcade.run
        return None if run.ending or self.board_session.pause_causes else soundtrack.music_for(run)

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.arcade.run.ending

    def shown_board(self) -> ShownBoard:
        return shown_run(self.arcade)

    def shortcuts(self) -> list[Shortcut]:
        """The screen's own commands, which its menu lists."""
        relax = Shortcut(Command.RELAXED, self._toggle_relaxed)
        end = Shortcut(Command.NEW, self._offer_to_end, gettext("End the run"))
        sound = self._passed_on(Command.SOUND)
        return [
            Shortcut(Command.PAUSE, self.arcade.toggle_pause),
            Shortcut(Command.FLAG_MODE, self._toggle_flag_mode),
            *([relax] if self.arcade.can_change_its_kind else []),
            *([end] if self.arcade.run.has_begun else []),
            Shortcut(Command.ARCADE, self.close, gettext("Leave Arcade")),
            *([] if self.arcade.is_todays_run else [self._passed_on(Command.DAILY_RUN)]),
            self._passed_on(Command.PASTE, gettext("Paste a friend's code")),
            Shortcut(Command.STATISTICS, self._show_scores, gettext("High scores")),
            Shortcut(
                Command.HELP, partial(explain_the_score, self.controller), gettext("How to score")
            ),
            *([sound, Shortcut(Command.MUSIC, self._toggle_music)] if self._has_sound else []),
            self._passed_on(Command.FULLSCREEN),
            self._passed_on(Command.SETTINGS),
        ]

    def press(self, press: Press) -> None:
        self.board_input.device, command = press.device, press.command
        if command is Command.FLAG_MODE:
            self._toggle_flag_mode()
        elif command in ON_THE_BOARD:  # a pad's B is among them: it flags, as on any board
            if self.takes_moves or self.board_session.paused:
                self.board_input.press(press)
        elif self.arcade.run.ending and (press.backs_out or command is not Command.LEAVE):
            pass  # the press was meant for the board
        elif command in WAYS_IN:
            self._show_menu()
        elif command is Command.HINT or command is Command.ODDS:
            self.controller.say(gettext("Arcade has no hints"))
        elif not run_shortcut(self.shortcuts(), press):
            super().press(press)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._dashboard.step(seconds)

    def work(self) -> None:
        self.arcade.tick()
        self._may_offer_sound &= not (self.arcade.run.has_begun or self.session.settings.sound)
        if self.host.is_on_top(self) and self.host.time >= self._result_due:
            self._result_due = math.inf
            self.feedback.clear()
            self.host.push(RunResult(self.host, self.arcade, self._play_again, self.close))
        elif self.host.is_on_top(self) and self.arcade.offer:
            forget_the_kept()  # the next stage has other tiles, and at 4K the doors need the room
            self.host.push(OfferScreen(self.host, self.arcade, self))
        super().work()

    def save(self) -> None:
        self.arcade.save_the_clock()
        self.controller.saver.save(in_arcade=self.host.is_open(self))

    @property
    def busy(self) -> bool:
        is_due = self._news is not None or self._result_due < math.inf
        return super().busy or self.arcade.busy or self._dashboard.busy or is_due

    def redraw_key(self) -> object:
        if super().busy:
            return self.host.time
        looks = [(each.look, each.slide_offset) for each in self._gauges(self.host.canvas).values()]
        board = self.shown_board()
        signs = board.signs and (board.signs, round(board.share_left * 100))
        return self.content_key, looks, signs, self._dashboard.floor_key

    def status(self) -> StatusLine:
        return StatusLine(f"{gettext('Arcade')} · {stage_title(self.arcade.run.stage)}")

    def tips(self) -> list[Tip]:
        device = self.host.input.device
        line = move_tips(self.board_session, self.host.bindings, device, self._has_flags)
        return [tip for tip in (*line, self.way_out_tip()) if tip.key]

    def spoken(self) -> Spoken:
        """A lesson is spoken with its move. Later, when it is shown, it would cut off the news."""
        news = [self._tutor.line(self.host.time)]
        if step := self._while_it_lasts(self._last_heard):
            told = news_of(step, self._best) or StatusLine("")
            deeds = (deed_text(each, step.after) for each in step.happenings)
            news[:0] = told.line, told.detail, *deeds
        return spoken_run(self.arcade, news, self._offers_sound_to)

    def controls(self, canvas: Canvas) -> list[Control]:
        """Until the first move, the choice of a relaxed run stands where the perks will."""
        run, where = self.arcade.run, self._places(canvas.bounds)
        row, is_flagging = where.toolbar.copy(), self.board_session.flag_mode
        rects = [cut(row, "right", FINGER if row.w < 100 else FINGER + 4, 6), row]
        flag = ButtonLook(gettext("Flag mode"), "flag", "", is_flagging, self._has_flag_mode)
        looks = {
            Command.MENU: ButtonLook(gettext("Menu"), "menu", hides_key=True, hides_label=True),
            Command.FLAG_MODE: flag._replace(hides_label=row.w < 100, hides_key=row.w < 100),
        }
        if self.arcade.can_change_its_kind:
            looks[Command.RELAXED] = ButtonLook(gettext("Relaxed"), "endless", "", run.is_relaxed)
        if self._offers_sound_to not in (None, Device.PAD):
            looks[Command.SOUND] = ButtonLook(gettext("Sound"), "speaker-off", dot=True)
        if count := len(looks) - len(rects):
            spare = where.perks.copy()
            spare.h = min(spare.h, count * (FINGER + 10) - 6)
            rects += in_finger_rows(spare, count, most_rows=count)
        buttons = []
        for rect, (command, look) in zip(rects, looks.items(), strict=True):
            is_on = look.enabled and not run.ending
            keyed = look._replace(key=bound_key(self.host, command), enabled=is_on)
            press = partial(self.run, command) if is_on else None
            buttons.append(button_control(command, keyed, rect, press, is_announced=is_on))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid(canvas)
        body = grid.body(RIM)
        parts = self._dashboard.floor(canvas.bounds, self._places(canvas.bounds), body)
        parts |= self._gauges(canvas) | self._controls_and_tips(canvas)
        last = self.chrome.draw(canvas, body, grid, parts, self.shake(canvas))
        self.draw_board(canvas, grid, None, last)
        self._draw_pause_notice(canvas, body.center)

    def _gauges(self, canvas: Canvas) -> dict[Hashable, CachedPart]:
        where = self._places(canvas.bounds)
        status = self._news or standing_status(self.arcade, self._offers_sound_to)
        if words := passing_words(self.controller):
            status = StatusLine(status.line, words, not self.controller.passing_line)
        gauges = self._dashboard.parts(where, canvas.theme, bool(self.pressed_cells()))
        return gauges | {"status": part(where.status, draw_news, status)}

    def _while_it_lasts(self, told: tuple[RunStep | None, float]) -> RunStep | None:
        step, until = told
        return step if self.host.time < until else None

    @property
    def _news(self) -> StatusLine | None:
        step = self._while_it_lasts(self._last_shown)
        news = news_of(step, self._best) if step else None
        if (lesson := self._tutor.line(self.host.time)) and not news:
            return StatusLine(lesson)
        return news

    def _places(self, bounds: FRect) -> RunPlaces:
        return run_places(bounds, bool(self.arcade.run.stage.plan.boss))

    def _board_room(self, bounds: FRect) -> FRect:
        return self._places(bounds).room

    def _show_menu(self) -> None:
        show_menu(self.host, self.arcade, self.shortcuts())

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        if not self.arcade.is_at_an_entrance:
            super()._draw_pointing(canvas, board)

    def _is_in_play(self, board: ShownBoard) -> bool:
        return super()._is_in_play(board) and not self.arcade.is_at_an_entrance

    @property
    def _has_sound(self) -> bool:
        return not self.controller.is_in_a_page

    @property
    def _offers_sound_to(self) -> Device | None:
        return self.host.input.device if self._may_offer_sound and self._has_sound else None

    @property
    def _best(self) -> int | None:
        return self.arcade.table[0].points if self.arcade.table else None

    def _begin_run(self) -> None:
        self._dashboard, self._result_due = Dashboard(self.arcade), math.inf
        self._last_shown = self._last_heard = None, 0
        self._show_board()

    def _play_again(self) -> None:
        self.arcade.begin()
        self._begin_run()

    def _answer(self, step: RunStep) -> None:
        if step.is_only_time and not soundtrack.ticks(step):  # as in nearly every frame
            self._tutor.follow(step, self.host.time)
            return
        now = self.host.time
        is_high_score = self._best is not None and step.beats_the_score(self._best)
        self._dashboard.follow(step)
        self._tutor.follow(step, now)
        if step.begins_a_stage or news_of(step, self._best):
            self._last_shown = self._last_heard = step, now + NEWS_SECONDS
        elif any(deed_text(each, step.after) for each in step.happenings):
            self._last_heard = step, now + NEWS_SECONDS
        if step.ends_the_run and (ending := step.after.ending):
            self._result_due = now if ending.was_chosen else now + show.ENDING_SECONDS
        settings = self.session.settings
        if step.change:
            self.feedback.answer(
                step.change, self.grid(), settings, now, sound=soundtrack.sound_of_move(step)
            )
        for sound in soundtrack.sounds_of(step, is_high_score):
            self.host.sounds.play(sound)
        if card := show.boss_card(step, settings.reduced_motion):
            self.feedback.add(card, self.grid(), now)
        where = self._places(self.host.canvas.bounds)
        for effect in show.effects_of(step, is_high_score, where, self.theme):
            self.feedback.offer(effect, self.grid(), settings, now)

    def _refuse_a_flag(self) -> None:
        if self.board_session.flag_mode:
            self.controller.say(gettext("This stage has no flags. Turn Flag mode off."))
        else:
            self.controller.say(stage_meaning(self.arcade.run.stage.plan))

    @property
    def _has_flags(self) -> bool:
        return self.arcade.run.has_flags

    @property
    def _has_flag_mode(self) -> bool:
        """On a stage without flags, flag mode can only be left. Till then no tap opens a mine."""
        return self._has_flags or self.board_session.flag_mode

    def _toggle_flag_mode(self) -> None:
        self.board_session.uncover()
        if self._has_flag_mode:
            self.board_session.toggle_flag_mode()
            self.controller.say("")  # any advice to do this has been followed
        else:
            self._refuse_a_flag()

    def _offer_to_end(self) -> None:
        text = gettext("The run will end here, with the score that you have.")
        yes, no = gettext("End the run"), gettext("Keep playing")
        self.controller.ask(Prompt(gettext("End the run?"), text, yes, no, self.arcade.give_up))

    def _toggle_relaxed(self) -> None:
        settings = self.session.settings
        wanted = "timed" if settings.relaxes else "relaxed"
        is_the_default = settings.relaxes != settings.speech
        self.controller.configure(arcade_run="auto" if is_the_default else wanted)

    def _toggle_music(self) -> None:
        music = not (self.session.settings.music and self.session.settings.sound)
        self.controller.configure(music=music, sound=self.session.settings.sound or music)
        self.controller.say(gettext("Music is on") if music else gettext("Music is off"))

    def _show_scores(self) -> None:
        self.host.push(HighScoresScreen(self.host, self.arcade))
