"""Watching and reviewing a replay. The current game waits, untouched, below it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sweeper.base.job import Job
from sweeper.base.translation import N_, fill, gettext, number, pgettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.input.shortcuts import Shortcut, shortcut_tips, yielding_to
from sweeper.control.marks import Mark
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.control.status_line import StatusLine, odds_elsewhere
from sweeper.draw import art, bar, transport
from sweeper.draw.board.marks import draw_trace
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board_layout import places
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.figures_panel import draw_figures_panel
from sweeper.draw.cards.note import draw_note_line
from sweeper.draw.pace import draw_waste, kind_colour
from sweeper.draw.widgets import Target, nothing
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.game.replay import ZINI
from sweeper.rules import OFF_BOARD, State
from sweeper.scenes.controls import Control, button_control, close_control
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.parts.list_screen import PickList, shortcut_row
from sweeper.scenes.reviewing.export import offer_export
from sweeper.scenes.reviewing.figures import FiguresScreen, PanelSwitch
from sweeper.scenes.reviewing.game_pace import (
    ReplayPaceScreen,
    draw_pace_panel,
    pace_of_replay,
    zini_replay,
)
from sweeper.scenes.reviewing.playback import SPEEDS, Playback
from sweeper.scenes.scene import Host
from sweeper.settings.commands import OPENING_FILES, WAYS_IN, ZOOMS, Command
from sweeper.solver.judge import Grade
from sweeper.solver.review import MoveKind, Review
from sweeper.words.dates import date_text
from sweeper.words.figures import explained, figures_text
from sweeper.words.hints import win_chance_text
from sweeper.words.numbers import seconds_text
from sweeper.words.sentences import in_passing, sentence
from sweeper.words.verdicts import next_move_text, review_text

# The game's commands that are in this screen's list too.
_SHARED = (*OPENING_FILES, Command.SOUND, Command.FULLSCREEN)
_RESULTS = {State.WON: N_("Won"), State.LOST: N_("Lost")}
_UNFINISHED = N_("Unfinished")


class ReviewScreen(Playback):
    """This screen takes the game's commands, each with its nearest meaning in a replay."""

    def __init__(
        self, host: Host, review: Review, keep: Callable[[], object] | None = None
    ) -> None:
        """`keep` imports the file that the replay came from."""
        super().__init__(host, review)
        self._keep = keep
        replay = self.playhead.replay
        self.shows_figures = False
        self.view = BoardView(host, replay.record.level, has_figures=lambda: self.shows_figures)
        has_room = places(host.canvas.bounds, self.grid()).beside is not None
        is_timed, settings = replay.origin != ZINI, self.session.settings
        is_wanted = has_room and (replay.record.mode.is_for_speed or settings.speed_statistics)
        self.shows_figures = is_timed and (is_wanted or settings.always_figures)
        self.shows_trace = False
        self.pace = Job(pace_of_replay(replay, host.controller.saver.store))

    def shown_board(self) -> ShownBoard:
        """Once an example has stopped at its jump, the cells that it left behind are ticked."""
        shown, example, pace = super().shown_board(), self._example, self.pace.result
        if not (example and pace) or self.playing or shown.hint_steps:
            return shown
        left = dict.fromkeys(pace.clicks[example.number].left, Mark.SAFE)
        return shown._replace(marks={**left, **shown.marks})

    def shortcuts(self) -> list[Shortcut]:
        pause = pgettext("replay", "pause") if self.playing else pgettext("replay", "play")
        why = self._why.next_word if self._why else in_passing(Command.WHY.label)
        add = gettext("Add to the imported games")
        shortcuts = [
            Shortcut(Command.PAUSE, self.toggle, gettext("Play or pause"), pause, pad="A"),
            Shortcut(Command.RIGHT, partial(self.step_by, 1), gettext("Next move")),
            Shortcut(Command.LEFT, partial(self.step_by, -1), gettext("Previous move")),
            Shortcut(Command.UP, partial(self.speed_by, 1), gettext("Faster")),
            Shortcut(Command.DOWN, partial(self.speed_by, -1), gettext("Slower")),
            Shortcut(Command.NEXT_MARK, partial(self.jump, 1), "", gettext("next mark"), 2, "RB"),
            Shortcut(Command.PREVIOUS_MARK, partial(self.jump, -1), pad="LB"),
            Shortcut(Command.WHY, self.explain, word=why, pad="X"),
            Shortcut(
                Command.UNDO,
                self.play_on,
                gettext("Play on from here, as practice"),
                gettext("play on"),
                3,
                "Y",
            ),
            Shortcut(Command.FIGURES, self.show_figures, word=gettext("figures"), rank=1),
            Shortcut(Command.LIVE_FIGURES, self.toggle_figures),
            *self._pace_shortcuts(),
            Shortcut(Command.ODDS, self.toggle_odds),
            Shortcut(Command.TRACE, self.toggle_trace),
            Shortcut(Command.EXPORT, partial(offer_export, self.host, self.playhead.replay)),
            *([Shortcut(Command.IMPORT, self._keep, add)] if self._keep else []),
            Shortcut(Command.TO_START, partial(self.scrub, 0)),
            Shortcut(Command.TO_END, partial(self.scrub, 1)),
            *(Shortcut(each, partial(self.view.zoom, each, None)) for each in ZOOMS),
            *(Shortcut(each, partial(self.controller.run, each)) for each in _SHARED),
        ]
        return yielding_to(self.host.bindings, shortcuts)

    def toggle_trace(self) -> None:
        self.shows_trace = not self.shows_trace

    def show_figures(self) -> None:
        panel = PanelSwitch(lambda: self.shows_figures, partial(setattr, self, "shows_figures"))
        self.host.push(FiguresScreen(self.host, *self.playhead.final_figures(), panel))

    def _pace_shortcuts(self) -> list[Shortcut]:
        title, zini = gettext("Pace of this game"), partial(zini_replay, self.playhead.replay)
        shortcuts = [
            Shortcut(Command.PACE, self._show_pace, title, in_passing(gettext("Pace")), 3),
            Shortcut(Command.ZINI, partial(self.host.screens.watch, zini)),
        ]
        return shortcuts if self.pace.result else []

    def _show_pace(self) -> None:
        if self.pace.result:
            self.host.push(ReplayPaceScreen(self.host, self.pace.result))

    def toggle_figures(self) -> None:
        self.shows_figures = not self.shows_figures

    def press(self, press: Press) -> None:
        # The space bar pauses whatever plays, in every program. A hint is how the board shows why.
        if press.confirms or (press.name == "Space" and press.command is Command.FLAG):
            self.toggle()
        elif press.backs_out and self._why:
            self.coach.hide_hint()
        elif press.command is Command.HINT:
            self.explain()
        elif press.command in WAYS_IN:
            self.run(Command.ACTIONS)
        else:
            super().press(press)

    def run(self, command: Command) -> None:
        if command is Command.ACTIONS:
            rows = [shortcut_row(self.host, each) for each in self.shortcuts()]
            self.host.push(PickList(self.host, gettext("Review"), rows))
        else:
            super().run(command)

    def tips(self) -> list[Tip]:
        bindings, device = self.host.bindings, self.host.input.device
        names = [name for each in WAYS_IN[::-1] for name in bindings.names(each, device)]
        more = [Tip(name, gettext("all actions"), Command.ACTIONS) for name in names[:1]]
        back = Tip(device.back, gettext("close")) if self._why else self.back_tip()
        return [*shortcut_tips(self.shortcuts(), bindings, device), *more, back]

    def controls(self, canvas: Canvas) -> list[Control]:
        def step(name: str, label: str, rect: FRect, moves: int) -> Control:
            draw = partial(transport.draw_step, 0 if moves > 0 else 180)
            return Control(name, label, rect, partial(self.step_by, moves), draw)

        def slider(line: FRect) -> list[Target]:
            return [Target(line, nothing, "timeline", slide=self.scrub)]

        at, speed = transport.transport(canvas.bounds), number(self.speed, "g") + "×"
        keys = {tip.command: self.host.input.device.shown_key(tip.key) for tip in self.tips()}
        words = sentence(self._why.next_word) if self._why else Command.WHY.label
        why = ButtonLook(words if at.why_has_words else "", "bulb", keys.get(Command.WHY, ""))
        more = ButtonLook("", "menu", keys.get(Command.ACTIONS, ""))
        play, draw_play = gettext("Play or pause"), partial(transport.draw_play, self.playing)
        show_actions = partial(self.run, Command.ACTIONS)
        return [
            step("back", gettext("Previous move"), at.back, -1),
            Control("play", play, at.play, self.toggle, draw_play, command=Command.PAUSE),
            step("forward", gettext("Next move"), at.forward, 1),
            Control("timeline", "", at.timeline, None, self._draw_timeline, inner_targets=slider),
            button_control("why", why, at.why, self.explain, Command.WHY),
            Control(
                "speed", speed, at.speed, self._next_speed, partial(transport.draw_speed, speed)
            ),
            button_control("more", more, at.more, show_actions, Command.ACTIONS),
            close_control(at.close, self.close),
        ]

    def targets(self, canvas: Canvas) -> list[Target]:
        panel = self.view.area(canvas).panel
        return [
            *super().targets(canvas),
            *([Target(panel, self.show_figures, "figures")] if panel else []),
            *(Target(rect, self._show_pace, "pace") for rect in [self._pace_panel(canvas)] if rect),
        ]

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    @property
    def busy(self) -> bool:
        is_working = self.coach.busy or self.review.busy or not self.pace.done
        return self._moving or self.effects.busy or is_working

    def work(self) -> None:
        if self.coach.busy:
            self.coach.advance()
        else:
            (self.review if self.review.busy else self.pace).advance()

    def redraw_key(self) -> object:
        now = self.host.time
        self.face.note_input(now)  # keeps the face from its idle reading
        return now if self.busy else self.mood()

    def status(self) -> StatusLine:
        playhead = self.playhead
        if self._why:
            return StatusLine(self._why.note.line)
        if caption := self._caption():
            return StatusLine(caption)
        if self.playing or not playhead.next_move:
            line = f"{self._result_text()} · {review_text(self.review)}"
        else:
            move = self.review.of(playhead.made, playhead.board)
            line = next_move_text(move)
            if move.verdict and move.verdict.win_chance is not None:
                return StatusLine(line, win_chance_text(move.verdict.win_chance))
        # A window that is too narrow for the panel has the changing figures here.
        is_live = self.shows_figures and not self.view.area(self.host.canvas).panel
        figures = playhead.figures()[0] if is_live else playhead.replay.figures
        return StatusLine(line, odds_elsewhere(self.coach.odds) or figures_text(figures))

    def spoken(self) -> Spoken:
        """Moves are not spoken while the replay plays: they come faster than they could be said."""
        playhead, replay = self.playhead, self.playhead.replay
        title = [gettext("Review"), replay.origin.player, self._result_text()]
        caption = self._caption()
        figures = [caption] if caption else [figures_text(replay.figures), review_text(self.review)]
        if self.playing:
            speed = gettext("Playing at {speed:g} times its speed", speed=self.speed)
            return Spoken(title, speed, on_request=figures)
        spoken, move = spoken_board(self.shown_board()), playhead.next_move
        status = self.status().line if move and not self._why else ""
        lines = [self._moves_text(), status, spoken.focus if move else ""]
        judged = self.review.of(playhead.made, playhead.board) if move and not caption else None
        is_unjudged = bool(judged and judged.kind is MoveKind.OPEN and not judged.verdict)
        return spoken._replace(
            before=title,
            focus=". ".join(filter(None, lines)),
            on_request=[*figures, *spoken.on_request],
            is_pending=self.coach.busy or is_unjudged,
        )

    def _caption(self) -> str:
        """What stands in place of the verdicts, if anything."""
        if self.playhead.replay.origin == ZINI:
            text = gettext("ZiNi knows where the mines are. Its clicks: {count}")
            return fill(text, count=len(self.playhead.moves))
        return self._example.caption if self._example else ""

    def _result_text(self) -> str:
        text = gettext(_RESULTS.get(self.playhead.replay.state, _UNFINISHED))
        return f"{text} · {gettext('Lucky mode')}" if self.review.is_lucky else text

    def _moves_text(self) -> str:
        made, count = self.playhead.made, len(self.playhead.moves)
        return gettext("move {made:,} of {count:,}", made=made, count=count)

    def draw(self, canvas: Canvas) -> None:
        playhead, area, grid = self.playhead, self.view.area(canvas), self.grid(canvas)
        where = places(area.bounds, grid, len(self.clock_text()))
        draw_backdrop(canvas)
        if area.panel:
            draw_figures_panel(canvas, area.panel, explained(*playhead.figures()))
        if (pace := self.pace.result) and (panel := self._pace_panel(canvas)):
            draw_pace_panel(canvas, panel, pace)
        self.draw_board(canvas, grid, where, None)
        record, origin = playhead.replay.record, playhead.replay.origin
        source = [date_text(record.started_at)] if record.started_at else []
        source += [origin.program] if playhead.replay.imported and origin.program else []
        lines = origin.player or gettext("Review"), " · ".join(source)
        bar.draw_two_lines(canvas, where.left, lines, False)
        moves = self._moves_text()
        bar.draw_two_lines(canvas, where.right, (seconds_text(int(playhead.ms)), moves), True)
        status, timeline = where.status.copy(), transport.transport(canvas.bounds).timeline
        status.h = min(status.h, timeline.y + 2 - status.y)
        if self._why:
            draw_note_line(canvas, status, self._why.note)
        else:
            bar.draw_status(canvas, status, self.status())
        self.draw_controls(canvas)

    def _pace_panel(self, canvas: Canvas) -> FRect | None:
        """The pace's panel stands opposite the figures, if the board leaves room on both sides."""
        panel = self.view.area(canvas).panel
        if not (panel and self.pace.result and panel.centerx < canvas.bounds.centerx):
            return None
        return panel.move(canvas.bounds.w - panel.right - panel.x, 0)

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        playhead, grid = self.playhead, board.grid
        if self.pace.result and not (self._why or self.coach.odds):
            draw_waste(board, self.pace.result.wasted(playhead.ms))
        if self.shows_trace:
            draw_trace(board, playhead.trace())
        has_a_pointer = self.playing and playhead.replay.record.path and not self._example
        if (move := self._move_on_show()) and move.cell != OFF_BOARD and not has_a_pointer:
            board.outline(grid.rect(move.cell), canvas.theme.cursor)
        if self.playing and (pointer := playhead.pointer()):
            place = (grid.x + pointer[0] * grid.tile, grid.y + pointer[1] * grid.tile)
            arrow = art.sprite("pointer", canvas.px(20))
            board.put([(arrow, arrow.get_rect(topleft=place))])

    def _draw_timeline(self, canvas: Canvas, line: FRect) -> None:
        playhead, length = self.playhead, max(self.playhead.length_ms, 1)

        def share(move: int) -> float:
            return playhead.moves[move].ms / length

        forced, needless = (
            [share(move) for move, each in self.review.guesses.items() if each is grade]
            for grade in (Grade.FORCED, Grade.NEEDLESS)
        )
        waits = [(share(move - 1), share(move)) for move in self.review.hesitations]
        transport.draw_moments(canvas, line, forced, needless, waits)
        stretches = self.pace.result.stretches() if self.pace.result else ()
        kinds = [
            (kind_colour(canvas.theme, kind), a / length, b / length) for kind, a, b in stretches
        ]
        transport.draw_timeline(canvas, line, playhead.ms / length, kinds)
