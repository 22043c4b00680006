"""The window: its size, its scale and its surface."""

import pygame

from sweeper.devices.monitors import Monitor
from sweeper.devices.sdl import is_fullscreen, is_maximised
from sweeper.devices.x11 import X11
from sweeper.draw import art
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import DEFAULT_WINDOW, MIN_WINDOW, largest_scale
from sweeper.settings.themes import Theme

# Fullscreen lays out at least this size, and then enlarges it to fit the screen.
FULLSCREEN_SIZE = (800, 576)
DESKTOP_SHARE = 0.9  # leaves room for the title bar
_NOTCH_POINTS = 48  # the tallest camera notch; a Mac's window stays below it, even in fullscreen


def fitted(size: tuple[int, int], desktop: tuple[int, int], scale: float) -> tuple[int, int]:
    """Converts a logical window size to the desktop's units, and fits it on the desktop."""
    width, height = (
        min(round(max(min(side * scale, room * DESKTOP_SHARE), least * scale)), room)
        for side, room, least in zip(size, desktop, MIN_WINDOW, strict=True)
    )
    return width, height


class Display:
    """The one window. Sizes are logical pixels, except where a name says points."""

    def __init__(
        self,
        size: tuple[int, int] | None = None,
        fullscreen: bool = False,
        maximised: bool = False,
        monitor_name: str = "",
    ) -> None:
        monitor = Monitor.named(monitor_name)
        self.monitor_name, self.refresh_rate = monitor_name, monitor.refresh_rate
        desktop = monitor.usable_size
        x11 = self._x11 = X11() if pygame.display.get_driver() == "x11" else None
        self._scale = min(x11.scale(), max(largest_scale(desktop), 1)) if x11 else 1
        self._managed = not x11 or x11.has_window_manager()
        self.keys_down = x11.keys_down if x11 else lambda: 0
        self.window = pygame.Window(
            "Sweeper",
            fitted(size or DEFAULT_WINDOW, desktop, self._scale),
            monitor.place_for_a_window,
            resizable=True,
            allow_high_dpi=True,
        )
        self.window.get_surface()  # early: SDL may replace the window here, ending fullscreen
        self.window.minimum_size = fitted(MIN_WINDOW, desktop, self._scale)
        self.fullscreen = self._was_told_fullscreen = False
        self._is_on_a_mac = pygame.display.get_driver() == "cocoa"
        self.interface_size = 1.0
        self.enlarges_fullscreen = True
        self._windowed = self.window.position, self.window.size
        # In fullscreen, this says whether the window will be maximised afterwards.
        self.maximised = maximised and self._managed
        self._was_told_maximised = False
        if self.maximised:
            self.window.maximize()
        self.set_fullscreen(fullscreen)

    @property
    def size_to_remember(self) -> tuple[int, int]:
        """The window's size without the desktop's scaling, so that it suits another screen too."""
        width, height = self.window.size
        return round(width / self._scale), round(height / self._scale)

    def is_ctrl_down_elsewhere(self) -> bool:
        """X11 sends clicks to a window without the focus, but no keys."""
        return bool(self._x11 and not self.window.focused and self._x11.is_ctrl_down())

    @property
    def is_enlarged(self) -> bool:
        return self.fullscreen and self.enlarges_fullscreen

    @property
    def points_to_logical(self) -> float:
        """The mouse reports points, which are not pixels on a dense screen."""
        return 1 / self._points_a_pixel()

    def canvas(self, theme: Theme) -> Canvas:
        surface = self.window.get_surface()
        scale = self._points_a_pixel() * surface.get_width() / self.window.size[0]
        return Canvas(surface, scale, theme)

    def _points_a_pixel(self) -> float:
        """The size of a logical pixel, in points.

        It is the desktop's scale, enlarged in fullscreen and by the setting for the interface's
        size, but never so far that the smallest layout would not fit the window.
        """
        size, scale = self.window.size, self._scale
        if self.is_enlarged:
            scale = max(scale, min(size[0] / FULLSCREEN_SIZE[0], size[1] / FULLSCREEN_SIZE[1]))
        return min(scale * self.interface_size, largest_scale(size))

    def follow_the_desktop(self) -> None:
        """Notices when the desktop makes the window fullscreen or maximised, or moves it.

        The desktop takes a moment to follow our own command, and reports the old state meanwhile.
        So a report counts only if it differs from the desktop's previous one.
        """
        window, monitor = self.window, Monitor.showing(self.window)
        self.monitor_name, self.refresh_rate = monitor.name, monitor.refresh_rate
        if x11 := self._x11:
            fullscreen = x11.has_state(window.handle, "FULLSCREEN")
            maximised = all(
                x11.has_state(window.handle, f"MAXIMIZED_{way}") for way in ("VERT", "HORZ")
            )
        else:
            # SDL reports the fullscreen of a Mac's green button as maximised, so go by the size.
            fullscreen = self._covers_a_screen() if self._is_on_a_mac else is_fullscreen(window)
            maximised = is_maximised(window)
        if fullscreen != self._was_told_fullscreen:
            self.fullscreen = self._was_told_fullscreen = fullscreen
        if maximised != self._was_told_maximised and not (self.fullscreen or fullscreen):
            self.maximised = self._was_told_maximised = maximised

    def _covers_a_screen(self) -> bool:
        width, height = self.window.size
        screens = pygame.display.get_desktop_sizes()
        return any(width == wide and height >= high - _NOTCH_POINTS for wide, high in screens)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen, window = fullscreen, self.window
        if self._managed:
            # If SDL has missed a change that the desktop made, it believes that the window is as
            # wanted already, and would do nothing. Asking for the opposite first puts it right.
            if is_fullscreen(window) == fullscreen:
                self._ask_the_desktop(not fullscreen)
            self._ask_the_desktop(fullscreen)
            if self.maximised and not fullscreen:  # SDL restores the window as it leaves
                window.maximize()
        elif fullscreen:  # SDL asks the window manager, so without one nothing would happen
            self._windowed = window.position, window.size
            bounds = Monitor.showing(window).bounds
            window.position, window.size = bounds.topleft, bounds.size
        else:
            window.position, window.size = self._windowed

    def resize_screen(self, size: tuple[int, int], scale: float, is_enlarged: bool) -> None:
        """Resizes the whole screen for a stream, whose X server is the game's alone."""
        if self._x11:
            self._x11.resize_screen(*size)
        self.window.position, self.window.size = (0, 0), size
        self._scale, self.enlarges_fullscreen = scale, is_enlarged

    def _ask_the_desktop(self, fullscreen: bool) -> None:
        self.window.set_fullscreen(True) if fullscreen else self.window.set_windowed()

    def set_icon(self) -> None:
        """A Mac shows the icon in the Dock, where it is far larger than in a title bar."""
        self.window.set_icon(art.sprite("icon", 512 if self._is_on_a_mac else 64))

    def set_title(self, title: str) -> None:
        if title != self.window.title:
            self.window.title = title
