"""The fixed-timestep loop and the stack of scenes."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from sweeper.base.errors import SweeperError
from sweeper.devices.display import Display
from sweeper.devices.events import Pointer, PointerAction, Press
from sweeper.devices.reader import InputReader
from sweeper.devices.waiting import wait_for_input
from sweeper.draw.canvas import Canvas
from sweeper.draw.keycaps import draw_tips
from sweeper.draw.layout import Grid
from sweeper.fx.player import EffectPlayer
from sweeper.fx.sound import Sounds, sound_of
from sweeper.play.face import Face
from sweeper.play.session import PauseCause, Session
from sweeper.play.stray_input import StrayInputFilter
from sweeper.rules import Change
from sweeper.scenes import routes
from sweeper.scenes.play import Play
from sweeper.scenes.scene import Scene
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.themes import THEMES

STEP_SECONDS = 1 / 240
MOST_STEPS = 60  # to catch up in one turn

VIEWER_SECONDS = 0.1  # how often a stream looks for viewers

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PAUSES = {
    pygame.WINDOWFOCUSLOST: (PauseCause.BLUR, True),
    pygame.WINDOWFOCUSGAINED: (PauseCause.BLUR, False),
    pygame.WINDOWMINIMIZED: (PauseCause.HIDDEN, True),
    pygame.WINDOWHIDDEN: (PauseCause.HIDDEN, True),
    pygame.WINDOWRESTORED: (PauseCause.HIDDEN, False),
    pygame.WINDOWMAXIMIZED: (PauseCause.HIDDEN, False),
    pygame.WINDOWSHOWN: (PauseCause.HIDDEN, False),
}


class App:
    def __init__(self, session: Session, display: Display) -> None:
        self.session = session
        self.display = display
        self.reader = InputReader(session.settings)
        self.sounds = Sounds()
        self.device = Device.KEYBOARD  # the one used last
        self.running = True
        self.only_watching = False  # beside another copy, which has the store
        self.has_viewer: Callable[[], bool] | None = None  # set for a stream
        self.folder: Path | None = None  # where a file was last opened
        self.frame_seconds = 1 / max(pygame.display.get_desktop_refresh_rates()[0], 60)
        self.time = 0.0  # for animation, in whole steps; the game's own time is the session's
        self._unstepped = 0.0
        self._stray_input = StrayInputFilter(display.keys_down)
        self._last_turn = session.now()
        self._frame_due = self._last_turn
        self._drawn: object = None
        self._ticked: object = None
        self._stale = self._urgent = True
        self.play = Play(self)
        self.scenes: list[Scene] = [self.play]

    @property
    def bindings(self) -> Bindings:
        return self.reader.bindings

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas(THEMES[self.session.settings.theme])

    def push(self, scene: Scene) -> None:
        self._let_go()
        self.scenes.append(scene)
        self._stale = True
        self.session.set_pause(PauseCause.OVERLAY, True)

    def close(self, scene: Scene) -> None:
        self._let_go()
        self.scenes.remove(scene)
        self.session.set_pause(PauseCause.OVERLAY, len(self.scenes) > 1)
        if self.only_watching and self.scenes == [self.play]:
            self.leave()

    def close_overlays(self) -> None:
        for scene in self.scenes[:0:-1]:
            self.close(scene)

    def celebrate(self, change: Change, effects: EffectPlayer, grid: Grid, face: Face) -> None:
        """The effects, sound and face for a move, in play or in a replay."""
        if not self.session.settings.reduced_motion:
            effects.start(change, grid, self.time)
        self.sounds.play(sound_of(change))
        face.react(change.outcome, self.time)

    def redraw(self) -> None:
        self._stale = True

    def follow_settings(self) -> None:
        if self.reader.settings is not self.session.settings:
            self.reader.rebind(self.session.settings)

    def leave(self) -> None:
        self.running = False

    def toggle_fullscreen(self) -> None:
        if self.has_viewer:
            self.session.say("A stream always fills its display")
            return
        self.display.set_fullscreen(not self.display.fullscreen)
        self.session.remember(fullscreen=self.display.fullscreen)

    def run(self, on_screen: Callable[[], object] = lambda: None) -> None:
        self.session.set_pause(PauseCause.BLUR, not self.display.window.focused)
        self.turn()
        on_screen()
        self.reader.pads.start()
        while self.running:
            self.turn()
            if self.running:
                wait_for_input(self._rest(), PauseCause.BLUR not in self.session.pause_causes)

    def turn(self) -> None:
        """One pass of the loop: step, take input, and draw if the picture changed."""
        now = self.session.now()
        self._step(now - self._last_turn)
        self._last_turn = now
        events = pygame.event.get()
        if self.has_viewer:  # a click shows a viewer too, even one that has left since
            clicked = any(event.type in _PRESSES for event in events)
            self.session.set_pause(PauseCause.UNWATCHED, not (clicked or self.has_viewer()))
        for event in events:
            if self.running:
                self._handle(event)
        if press := self.reader.repeater.due(self.time):
            self._deliver(press)
        self.session.tick()
        for scene in self.scenes:
            scene.work()
        self.follow_settings()
        self.play.follow_session()
        if self._urgent or now >= self._frame_due - STEP_SECONDS / 4:
            self._draw_changes()
        self.sounds.follow(self.session.settings)  # after drawing: opening a device is slow

    @property
    def _busy(self) -> bool:
        return self.reader.held or any(scene.busy for scene in self.scenes)

    def _step(self, seconds: float) -> None:
        steps, self._unstepped = divmod(self._unstepped + seconds, STEP_SECONDS)
        if not self._busy:  # nothing moves, so the steps of a rest need not be taken one by one
            self.time += steps * STEP_SECONDS
            return
        for _ in range(min(int(steps), MOST_STEPS)):
            self.time += STEP_SECONDS
            for scene in list(self.scenes):
                scene.step(STEP_SECONDS)

    def _draw_changes(self) -> None:
        picture = self.session.settings, [scene.picture() for scene in self.scenes]
        ticking = self.play.ticking()
        if self._stale or picture != self._drawn:
            self.draw()
        elif ticking != self._ticked and self.scenes == [self.play]:
            self.play.draw_ticking(self.canvas._replace(pointer=self.reader.pointer))
            self.display.window.flip()
        self._drawn, self._ticked = picture, ticking

    def draw(self) -> None:
        self._stale = self._urgent = False
        # Frames keep their beat while they follow each other, and start a new one after a rest.
        on_beat = abs(self._last_turn - self._frame_due) < self.frame_seconds / 2
        self._frame_due = (self._frame_due if on_beat else self._last_turn) + self.frame_seconds
        canvas, top = self.canvas, self.scenes[-1]
        hovering = canvas._replace(pointer=self.reader.pointer)
        ground = next(scene for scene in reversed(self.scenes) if scene.fills_window)
        if ground is not top:
            ground.draw(canvas)
        top.draw(hovering)
        if top is not self.play:
            self.play.backdrop.forget()
        draw_tips(hovering, top.tips())
        self.display.window.flip()
        self.display.set_title(f"{ground.status().line} — Sweeper")

    def _rest(self) -> float:
        session = self.session
        if session.busy:
            return 0
        until_frame = self._frame_due - session.now()
        if until_frame > 0:
            return until_frame
        if self._stale or self._busy:
            return STEP_SECONDS
        if self.has_viewer:
            return VIEWER_SECONDS
        if PauseCause.BLUR in session.pause_causes:
            return session.seconds_to_next_tick()
        face = self.play.face.seconds_to_change(self.time) + STEP_SECONDS
        return min(session.seconds_to_next_tick(), face)

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.play.backdrop.forget()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            routes.leave(self)
        elif event.type in _PAUSES:
            self._hold(*_PAUSES[event.type])
        elif event.type == pygame.WINDOWSIZECHANGED and not self.display.fullscreen:
            width, height = self.display.logical_size
            self.session.remember(window_width=width, window_height=height)
        elif event.type == pygame.DROPFILE:
            routes.open_dropped(self, Path(event.file))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if self.reader.pads.unplug(event.instance_id) and self.device is Device.PAD:
                self.device = Device.KEYBOARD
                self.session.set_pause(PauseCause.ASKED, self.session.in_progress)
                self._let_go()
        elif input_event := self.reader.read(event, self.time, self.display.points_to_logical):
            self._deliver(input_event)
        self._stale = True

    def _hold(self, cause: PauseCause, held: bool) -> None:
        was_paused = self.session.paused
        self.session.set_pause(cause, held)
        if held:
            self._let_go()
        elif was_paused and not self.session.paused:
            self._stray_input.uncovered_by_focus(self.time)

    def _deliver(self, event: Press | Pointer) -> None:
        self._stale = True
        self.play.face.stir(self.time)
        try:
            if isinstance(event, Pointer):
                self._point(event)
            elif event.device is Device.PAD or not self._stray_input.is_stray_key():
                self._urgent, self.device = True, event.device
                self.scenes[-1].press(event)
        except SweeperError as error:  # such as a damaged game in the history
            routes.tell(self, "That did not work", str(error)[:1].upper() + str(error)[1:])
        self.follow_settings()
        self.play.follow_session()

    def _point(self, pointer: Pointer) -> None:
        scene, was_paused = self.scenes[-1], self.session.paused
        if pointer.action is PointerAction.DOWN and self._stray_input.is_stray_click(
            pointer.at, self.time
        ):
            return
        scene.point(pointer)
        if pointer.button:
            self._urgent, self.device = True, Device.MOUSE
        if self.scenes == [self.play] and (
            scene is not self.play or was_paused > self.session.paused
        ):
            self._stray_input.uncovered_by_click(pointer.at, self.time)

    def _let_go(self) -> None:
        self.reader.repeater.release_all()
        self.reader.pads.right_stick.update()
        self.scenes[-1].let_go()
