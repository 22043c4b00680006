"""The fixed-timestep loop and the stack of scenes."""

import time

import pygame
from pygame.event import Event

from sweeper.bindings import Bindings, Device
from sweeper.controls.events import Pointer, Press, Touch
from sweeper.controls.router import Router
from sweeper.controls.strays import Strays
from sweeper.display import Display
from sweeper.draw.canvas import Canvas
from sweeper.draw.keycaps import draw_tips
from sweeper.draw.theme import THEMES
from sweeper.fx.sound import Sounds
from sweeper.scenes.play import Play
from sweeper.scenes.scene import Scene
from sweeper.session import Hold, Session
from sweeper.status import status

STEP_SECONDS = 1 / 240
MAX_CATCH_UP_SECONDS = 0.25
# pygame.event.wait wakes a thousand times a second, so the loop sleeps between polls instead.
# Events carry no time, which makes the first interval the resolution of the game clock.
POLL_ACTIVE, POLL_IDLE, POLL_UNFOCUSED = 0.002, 0.008, 0.05
ACTIVE_SECONDS = 2.0

_HOLDS = {
    pygame.WINDOWFOCUSLOST: (Hold.BLUR, True),
    pygame.WINDOWFOCUSGAINED: (Hold.BLUR, False),
    pygame.WINDOWMINIMIZED: (Hold.HIDDEN, True),
    pygame.WINDOWHIDDEN: (Hold.HIDDEN, True),
    pygame.WINDOWRESTORED: (Hold.HIDDEN, False),
    pygame.WINDOWMAXIMIZED: (Hold.HIDDEN, False),
    pygame.WINDOWSHOWN: (Hold.HIDDEN, False),
}


class App:
    def __init__(self, session: Session, display: Display) -> None:
        self.session = session
        self.display = display
        self.router = Router(session.settings)
        self.sounds = Sounds()
        self.device = Device.KEYBOARD  # the one used last
        self.running = True
        self.frame_seconds = 1 / max(pygame.display.get_desktop_refresh_rates()[0], 60)
        self.time = 0.0  # for animation, in whole steps; the game's own time is the session's
        self._unstepped = 0.0
        self._strays = Strays(display.keys_down)
        self._last_turn = session.now()
        self._last_input = self._last_draw = -ACTIVE_SECONDS
        self._drawn: object = None
        self._stale = self._urgent = True
        session.hold(Hold.BLUR, not display.window.focused)
        self.play = Play(self)
        self.scenes: list[Scene] = [self.play]

    @property
    def bindings(self) -> Bindings:
        return self.router.bindings

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas(THEMES[self.session.settings.theme])

    def push(self, scene: Scene) -> None:
        self._let_go()
        self.scenes.append(scene)
        self.session.hold(Hold.OVERLAY, True)

    def close(self, scene: Scene) -> None:
        self._let_go()
        self.scenes.remove(scene)
        self.session.hold(Hold.OVERLAY, len(self.scenes) > 1)

    def close_overlays(self) -> None:
        for scene in self.scenes[:0:-1]:
            self.close(scene)

    def redraw(self) -> None:
        self._stale = True

    def follow_settings(self) -> None:
        if self.router.settings is not self.session.settings:
            self.router.rebind(self.session.settings)

    def leave(self) -> None:
        self.running = False

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.display.fullscreen)
        self.session.remember(fullscreen=self.display.fullscreen)

    def run(self) -> None:
        while self.running:
            self.turn()
            time.sleep(self._rest())

    def turn(self) -> None:
        """One pass of the loop: step, take input, and draw if the picture changed."""
        now = self.session.now()
        self._unstepped += min(now - self._last_turn, MAX_CATCH_UP_SECONDS)
        self._last_turn = now
        while self._unstepped >= STEP_SECONDS:
            self._unstepped -= STEP_SECONDS
            self.time += STEP_SECONDS
            for scene in list(self.scenes):
                scene.step(STEP_SECONDS)
        for event in pygame.event.get():
            if self.running:
                self._handle(event)
        if press := self.router.repeater.due(self.time):
            self._deliver(press)
        self.session.tick()
        self.follow_settings()
        self.play.follow_session()
        if self._urgent or self.time - self._last_draw >= self.frame_seconds - STEP_SECONDS / 2:
            picture = self.session.settings, [scene.picture() for scene in self.scenes]
            if self._stale or picture != self._drawn:
                self._drawn = picture
                self.draw()
        self.sounds.follow(self.session.settings)  # after drawing: opening a device is slow

    def draw(self) -> None:
        self._stale = self._urgent = False
        self._last_draw = self.time
        canvas, top = self.canvas, self.scenes[-1]
        hovering = canvas._replace(pointer=self.router.pointer)
        backdrop = next(scene for scene in reversed(self.scenes) if scene.fills_window)
        if backdrop is not top:
            backdrop.draw(canvas)
        top.draw(hovering)
        draw_tips(hovering, top.tips())
        self.display.window.flip()
        self.display.set_title(f"{status(self.session).line} — Sweeper")

    def _rest(self) -> float:
        animating = self.time - self._last_draw < 2 * self.frame_seconds
        if animating or self.time - self._last_input < ACTIVE_SECONDS:
            return POLL_ACTIVE
        return POLL_UNFOCUSED if Hold.BLUR in self.session.holds else POLL_IDLE

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.leave()
        elif event.type in _HOLDS:
            self._hold(*_HOLDS[event.type])
        elif event.type == pygame.WINDOWSIZECHANGED and not self.display.fullscreen:
            width, height = self.display.logical_size
            self.session.remember(window_width=width, window_height=height)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if self.router.pads.unplug(event.instance_id) and self.device is Device.PAD:
                self.device = Device.KEYBOARD
                self.session.hold(Hold.ASKED, self.session.in_progress)
                self._let_go()
        elif input_event := self.router.read(event, self.time, self.display.points_to_logical):
            self._deliver(input_event)
        self._stale = True

    def _hold(self, cause: Hold, held: bool) -> None:
        was_paused = self.session.paused
        self.session.hold(cause, held)
        if held:
            self._let_go()
        elif was_paused and not self.session.paused:
            self._strays.uncovered_by_focus(self.time)

    def _deliver(self, event: Press | Pointer) -> None:
        self._last_input, self._stale = self.time, True
        self.play.temper.stir(self.time)
        if isinstance(event, Pointer):
            self._point(event)
        elif event.device is Device.PAD or not self._strays.is_stray_key():
            self._urgent, self.device = True, event.device
            self.scenes[-1].press(event)
        self.follow_settings()
        self.play.follow_session()

    def _point(self, pointer: Pointer) -> None:
        scene, was_paused = self.scenes[-1], self.session.paused
        if pointer.touch is Touch.DOWN and self._strays.is_stray_click(pointer.at, self.time):
            return
        scene.point(pointer)
        if pointer.button:
            self._urgent, self.device = True, Device.MOUSE
        if self.scenes == [self.play] and (
            scene is not self.play or was_paused > self.session.paused
        ):
            self._strays.uncovered_by_click(pointer.at, self.time)

    def _let_go(self) -> None:
        self.router.repeater.release_all()
        self.router.pads.right_stick.update()
        self.scenes[-1].let_go()
