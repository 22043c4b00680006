"""The loop, which takes input to the scenes, steps them and has them drawn."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.base.fence import Fence
from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.daily import shared_line
from sweeper.control.events import Asked, Event, HandedOver, SettingsChanged, StoreRepaired
from sweeper.control.input.board_input import BoardInput
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.input.stray_input import PressTarget, StrayInputFilter
from sweeper.control.pauses import PauseCause
from sweeper.control.starting import warn
from sweeper.devices import audio, screensaver, text_input
from sweeper.devices.display import Display
from sweeper.devices.dragging import DragWatch
from sweeper.devices.keyboard import correct_the_text
from sweeper.devices.reader import InputReader
from sweeper.devices.touch import TouchScreen
from sweeper.devices.waiting import take_events, wait_for_input, wake
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.frame_budget import FrameBudget
from sweeper.draw.guest_canvas import GuestCanvas
from sweeper.fx.sound import Sounds
from sweeper.scenes.classic.game_screen import GameScreen
from sweeper.scenes.scene import Scene
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import Command, When
from sweeper.settings.pad_styles import PadStyle
from sweeper.settings.themes import Theme
from sweeper.window import window_events
from sweeper.window.look import Look
from sweeper.window.screens import Screens
from sweeper.window.stack import SceneStack
from sweeper.window.timestep import Timestep
from sweeper.words.sentences import sentence

if TYPE_CHECKING:
    from sweeper.window.speech import Speech

MOST_STEPS = 60  # the most steps that one turn takes to catch up

# How far apart the two halves of a double click may be.
DOUBLE_CLICK_PIXELS = {Device.MOUSE: 8, Device.TOUCH: 48}
VIEWER_SECONDS = 0.1  # how often a stream looks for viewers

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    """The window's front end, and the host of its scenes. It translates input, and draws."""

    def __init__(
        self, controller: Controller, display: Display, only_watching: bool = False
    ) -> None:
        """With `only_watching`, the window closes with the last scene above the board."""
        self._only_watching = only_watching
        self.controller, self._session = controller, controller.session
        self.display = display
        screen = TouchScreen(
            self._finger_target, self._is_stray_finger, lambda: self._stack.top.hold
        )
        self.reader = InputReader(controller.settings, screen, display.is_ctrl_down_elsewhere)
        self.sounds = Sounds()
        self.speech: Speech | None = None
        self.running = True
        self.has_viewer: Callable[[], bool] | None = None  # set for a stream
        self._has_guests = self._awaits_a_pad = False
        self.time = 0.0  # for animation, in whole steps
        self._errands = deque[Callable[[], object]]()
        self._timestep = Timestep(display, controller.now())
        self._budget = FrameBudget(controller.now)
        self._drawn: object = None  # all that the last frame depended on, but for the clock
        self._ticked: object = None  # the clock and what ticks with it, as last drawn
        self._stale = True  # the next frame must be drawn, whatever the scenes report
        self._urgent = True  # a press is answered at once, without waiting for the next frame
        self._stray = StrayInputFilter(lambda: self._timestep.last_turn, display.keys_down)
        self.input = BoardInput(controller, self._stray)
        self._drags = DragWatch(controller.now, self._follow_a_drag)
        self._look = Look(controller)
        self._look.refresh()
        self.screens = Screens(self, controller.saver.store, self._look)
        self.game_screen = GameScreen(self)
        self._stack: SceneStack = SceneStack(self.game_screen, self.reader.let_go)
        controller.listen(self._follow)
        text_input.watch_for_shift()

    @property
    def frame_seconds(self) -> float:
        return self._timestep.frame_seconds

    @property
    def bindings(self) -> Bindings:
        return self.reader.bindings

    @property
    def all_bindings(self) -> Bindings:
        return self.reader.all_bindings

    @property
    def canvas(self) -> Canvas:
        self.display.interface_size = self.controller.settings.interface_size / 100
        theme = self._look.with_chosen_backdrop(self._stack.ground.theme)
        canvas = self.display.canvas(theme)._replace(shows_keys=self.input.uses_keys)
        if self._has_guests:
            canvas = GuestCanvas(*canvas)
        return canvas._replace(pad=self.pad_style) if self.input.device is Device.PAD else canvas

    @property
    def theme(self) -> Theme:
        return self._look.theme

    @property
    def scenes(self) -> list[Scene]:
        return self._stack.scenes

    @property
    def pad_style(self) -> PadStyle:
        return self.reader.pads.style

    @property
    def pads(self) -> dict[int, tuple[int, ...]]:
        return self.reader.pads.plugged_in

    @property
    def is_enlarged(self) -> bool:
        return self.display.is_enlarged

    @property
    def pointer(self) -> Position | None:
        return self.reader.pointer

    @property
    def right_stick(self) -> Vector2:
        return self.reader.pads.right_stick

    @property
    def holds(self) -> dict[PressTarget, float]:
        return self.reader.holds

    def push(self, scene: Scene) -> None:
        self._stack.push(scene, self.time)
        self._stale = True

    def close(self, scene: Scene) -> None:
        self._stack.close(scene)
        self._stale = True
        if self.scenes == [self.game_screen] and self._only_watching:
            self.leave()

    def _follow_a_drag(self, is_dragged: bool) -> None:
        self._stack.set_away(PauseCause.DRAGGED, is_dragged)
        self._stack.forget_the_picture()  # the drag may have resized the window
        self.draw()  # at once, because the loop stands still until the drag is over

    def close_overlays(self, but_the_top: bool = False) -> None:
        for scene in reversed(self.scenes[1:-1] if but_the_top else self.scenes[1:]):
            self.close(scene)

    def is_on_top(self, scene: Scene) -> bool:
        return self._stack.top is scene

    def is_open(self, scene: Scene) -> bool:
        return scene in self.scenes

    def redraw(self) -> None:
        self._stale = True

    def rumble(self, strength: float, seconds: float) -> None:
        if self.input.device is Device.PAD:
            self.reader.pads.rumble(strength, seconds)

    def soon(self, errand: Callable[[], object]) -> None:
        """Runs `errand` in the loop's next turn. Other threads may call this."""
        self._errands.append(errand)
        wake()

    def admit_guests(self) -> None:
        """Prepares for a page's guests: only exports can be opened, and no folder is named."""
        if not self._has_guests:
            self._has_guests = True
            self.screens.files.keep_inside(Fence(paths.export_folder()))
            self._stack.forget_the_picture()
            self.draw()

    def leave(self) -> None:
        self.running = False

    def show_first_frame(self) -> None:
        self._session.set_pause(PauseCause.BLUR, not self.display.window.focused)
        self.turn()
        self.display.set_icon()

    def run(self) -> None:
        """Runs the loop until the player leaves. `show_first_frame` comes before it."""
        self.reader.pads.start()
        while self.running:
            self.turn()
            if self.running:
                with self._drags.reading_events():
                    wait_for_input(self._rest(), PauseCause.BLUR not in self._session.pause_causes)
        for scene in self.scenes:
            scene.save()

    def turn(self) -> None:
        """One pass of the loop: step, take input, and draw if the picture changed."""
        self._step(self._timestep.begin_turn(self.controller.now()))
        while self._errands:
            self._errands.popleft()()
        with self._drags.reading_events():
            events = take_events()
        correct_the_text(events)
        if self.has_viewer:
            # A press proves that there was a viewer, even one who has left since.
            clicked = any(event.type in _PRESSES for event in events)
            self._stack.set_unwatched(not (clicked or self.has_viewer()))
        for event in events:
            if self.running:
                self.handle(event)
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            # The files of one drop arrive together.
            self.controller.pause_for(partial(self.screens.files.take_drop, dropped))
        for due in self.reader.due(self.time):
            self.deliver(due)
        self.controller.tick()
        self._stale |= self._look.refresh()
        for scene in list(self.scenes):
            scene.work()
        if self._urgent or self._timestep.is_frame_due:
            self._draw_changes()
        text_input.follow(self._stack.top.takes_text)
        screensaver.hold_off(self.display.window, self.reader.pads.is_played)
        self._sound()  # after drawing, because opening a device is slow
        self._speak()
        self._stray.note_answer(self.controller.now())

    def _sound(self) -> None:
        controller = self.controller
        self.sounds.follow(controller.settings, self._stack.top.music)
        is_lacking = self.sounds.lacks_a_device and not self.has_viewer  # a stream has no sound
        if is_lacking != controller.lacks_a_sound_device:
            controller.lacks_a_sound_device, self._stale = is_lacking, True
            if is_lacking:
                controller.say("")  # "Sound is on" would hide the warning

    def _speak(self) -> None:
        if self.speech and not self._session.settings.speech:
            self.speech.close()
            self.speech = None
            self.controller.say(gettext("Speech is off"))
        elif self._session.settings.speech and not self.speech:
            from sweeper.window.speech import Speech  # the first frame does not wait for it

            self.speech = Speech(self, self.soon)
            self.controller.say(gettext("Speech is on"))
        if self.speech and self.running:
            self.speech.follow(self._stack.top)

    @property
    def _busy(self) -> bool:
        return self.reader.held or self._stack.busy

    def _step(self, steps: int) -> None:
        step = self._timestep.step_seconds
        if not self._busy:  # nothing moves, so the steps can be skipped in one jump
            self.time += steps * step
            return
        for _ in range(min(steps, MOST_STEPS)):
            self.time += step
            for scene in list(self.scenes):
                scene.step(step)

    def _draw_changes(self) -> None:
        """Draws a frame if the picture has changed, or just the ticking parts that have."""
        picture = (
            self._session.settings,
            self._session.clock.today(),  # many screens name the day
            [(each.redraw_key(), each.slide_offset) for each in self._stack.on_show],
        )
        ticking = self.game_screen.ticking()
        if self._stale or picture != self._drawn:
            self.draw()
        elif ticking != self._ticked and self.scenes == [self.game_screen]:
            self.game_screen.draw_ticking(self.canvas._replace(pointer=self.reader.pointer))
            self.display.window.flip()
        elif ticking != self._ticked and self._session.game.clock_runs:  # a race, under a prompt
            self.draw()
        self._drawn, self._ticked = picture, ticking

    def draw(self) -> None:
        only_effects_moved = self.game_screen.effects.busy and not self._stale
        self._stale = self._urgent = False
        self._timestep.note_frame()
        ground = self._stack.ground
        self._budget.begin_frame(self._timestep.last_turn)
        self._stack.draw(self.canvas._replace(budget=self._budget), self.reader.pointer)
        self._stale |= self._budget.has_postponed
        self.display.window.flip()
        if not only_effects_moved:
            self.display.set_title(f"{ground.status().line} — Sweeper")

    def _rest(self) -> float:
        """How many seconds the loop may sleep, if no input comes."""
        controller = self.controller
        if self._session.busy or self._errands:
            return 0
        until_frame = self._timestep.frame_due - controller.now()
        if until_frame > 0:
            return until_frame
        if self._stale or self._busy:
            return self._timestep.step_seconds
        if self.has_viewer:
            return VIEWER_SECONDS
        if PauseCause.BLUR in self._session.pause_causes:
            return controller.seconds_to_next_tick()
        face = self.game_screen.face.seconds_to_change(self.time) + self._timestep.step_seconds
        return min(controller.seconds_to_next_tick(), face)

    def _follow(self, event: Event) -> None:
        match event:
            case Asked(prompt):
                self.screens.show(prompt)
            case StoreRepaired(notice):
                warn(f"{notice.title}: {notice.text}")  # also on stderr, where it can be copied
                self.screens.show(notice)
            case HandedOver(Command.LEAVE):
                self.leave()
            case HandedOver(Command.LEVEL):
                self.game_screen.open_picker()
            case HandedOver(Command.FULLSCREEN):
                self._toggle_fullscreen()
            case HandedOver(Command.COPY):
                done = gettext("Copied. It gives nothing of the board away.")
                self.screens.copy(shared_line(self.controller), done)
            case HandedOver(command) if command.when is When.SPEAKING and self.speech:
                self.speech.narrator.ask(command)
            case HandedOver(command):
                self.screens.open(command)
            case SettingsChanged(settings):
                self.reader.rebind(settings)

    def _toggle_fullscreen(self) -> None:
        if self.has_viewer:
            self.controller.say(gettext("A stream always fills its display"))
            return
        self.display.set_fullscreen(not self.display.fullscreen)
        self.controller.saver.save(fullscreen=self.display.fullscreen)

    def handle(self, event: pygame.Event) -> None:
        if event.type in window_events.EVENTS:
            window_events.follow(event, self.controller, self.display, self._stack)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._lose_a_pad(was_in_use=self.reader.pads.unplug(event.instance_id))
        elif event.type == pygame.JOYDEVICEADDED:
            if remark := self.reader.pads.meet(event.device_index):
                self.controller.say(remark)
            if self._awaits_a_pad and self.pads:
                self.input.device, self._awaits_a_pad = Device.PAD, False
        elif event.type in audio.EVENTS:
            self.sounds.follow_the_devices(event)
        elif event.type != pygame.TEXTINPUT or self._stack.top.takes_text:
            size, to_logical = self.canvas.bounds.size, self.display.points_to_logical
            for each in self.reader.read(event, self.time, size, to_logical):
                self.deliver(each)
        self._stale = True

    def _lose_a_pad(self, was_in_use: bool) -> None:
        """The keyboard's keys are named only for as long as there is no pad."""
        if self.input.device is not Device.PAD:
            return
        if was_in_use:
            self._stack.pause_every_board()
            self.controller.say(gettext("The gamepad is disconnected"))
        if not self.pads:
            self.input.device, self._awaits_a_pad = Device.KEYBOARD, True

    def deliver(self, event: Press | Pointer) -> None:
        """Gives input to the top scene, unless it was meant for something else."""
        scene, self._stale = self._stack.top, True
        self.game_screen.face.note_input(self.time)
        try:
            if isinstance(event, Press):
                self._urgent = True
                if self.input.accepts(event) and not (
                    self.speech and self.speech.takes(event, scene)
                ):
                    scene.press(event)
            elif self._accepts(event, scene):
                scene.point(event)
        except SweeperError as error:  # such as a damaged game in the history
            self.controller.tell(gettext("That did not work"), sentence(str(error)))

    def _accepts(self, pointer: Pointer, scene: Scene) -> bool:
        self._urgent |= pointer.button is not None
        if pointer.action is PointerAction.UP:
            self._stray.note_release(pointer.at)
        if pointer.action is not PointerAction.DOWN:
            return True
        press_map, slip = (
            scene.press_map(pointer.device is Device.TOUCH),
            DOUBLE_CLICK_PIXELS[pointer.device],
        )
        return self.input.accepts_click(pointer.device, pointer.at, press_map, slip)

    def _finger_target(self, place: Position) -> PressTarget:
        return self._stack.top.press_map(by_finger=True)(place)

    def _is_stray_finger(self, place: Position) -> bool:
        press_map, slip = (
            self._stack.top.press_map(by_finger=True),
            DOUBLE_CLICK_PIXELS[Device.TOUCH],
        )
        return self._stray.is_stray_press(place, press_map, slip)

    def let_go(self) -> None:
        self._stack.let_go()
