"""What SDL does not tell about an X11 desktop."""

import ctypes
import os

_CORE_KEYBOARD, _CONTROL_MASK = 0x100, 4
_ATOM, _MOST_STATES = 4, 32
_MODIFIERS_OFFSET = 6  # in XkbStateRec


class _ScreenResources(ctypes.Structure):
    _fields_ = (
        ("timestamps", ctypes.c_ulong * 2),
        ("crtc_count", ctypes.c_int),
        ("crtcs", ctypes.POINTER(ctypes.c_ulong)),
    )


def ignore_errors() -> None:
    """Keeps X errors from ending the process. Call it before SDL starts.

    SDL wakes its own wait by sending the window a message through a second connection. A busy X
    server may get to the last such message only after the window is gone, and answer with an
    error. By then SDL has put back the error handler that it found at its start, and Xlib's
    default one ends the process.
    """
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XSetErrorHandler(xlib.XDefaultScreen)  # any harmless function will do


class X11:
    """A connection of our own to the X server, beside SDL's."""

    def __init__(self) -> None:
        xlib = self._xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        xlib.XDefaultRootWindow.restype = ctypes.c_ulong
        xlib.XGetDefault.restype = ctypes.c_char_p
        xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = ctypes.c_ulong
        self._connection = ctypes.c_void_p(xlib.XOpenDisplay(None))
        if not self._connection:
            raise OSError("cannot connect to the X server")

    def scale(self) -> float:
        """The desktop's scale factor, which X11 leaves to each program to apply."""
        dpi = self._xlib.XGetDefault(self._connection, b"Xft", b"dpi")
        try:
            scale = round(float(dpi) / 96 * 4) / 4 if dpi else int(os.environ.get("GDK_SCALE", 1))
        except ValueError:
            return 1
        return max(scale, 1)

    def has_window_manager(self) -> bool:
        name = b"WM_S%d" % self._xlib.XDefaultScreen(self._connection)
        selection = ctypes.c_ulong(self._xlib.XInternAtom(self._connection, name, False))
        return bool(self._xlib.XGetSelectionOwner(self._connection, selection))

    def has_state(self, window: int, state: str) -> bool:
        """Whether the window manager reports a state such as FULLSCREEN, which SDL may not know."""
        xlib, whole = self._xlib, ctypes.c_ulong
        states, wanted = (
            xlib.XInternAtom(self._connection, name.encode(), False)
            for name in ("_NET_WM_STATE", f"_NET_WM_STATE_{state}")
        )
        kind, bits, count, rest, atoms = whole(), whole(), whole(), whole(), ctypes.POINTER(whole)()
        question = whole(window), whole(states), whole(0), whole(_MOST_STATES), False, whole(_ATOM)
        answers = map(ctypes.byref, (kind, bits, count, rest, atoms))
        xlib.XGetWindowProperty(self._connection, *question, *answers)
        try:
            return wanted in atoms[: count.value]
        finally:
            xlib.XFree(atoms)

    def resize_screen(self, width: int, height: int) -> None:
        """Resizes a VNC server's screen. Its monitor is switched off, or it could not shrink."""
        xrandr, connection = ctypes.CDLL("libXrandr.so.2"), self._connection
        xrandr.XRRGetScreenResources.restype = ctypes.POINTER(_ScreenResources)
        root = ctypes.c_ulong(self._xlib.XDefaultRootWindow(connection))
        resources, none = xrandr.XRRGetScreenResources(connection, root), ctypes.c_ulong(0)
        for crtc in map(ctypes.c_ulong, resources[0].crtcs[: resources[0].crtc_count]):
            xrandr.XRRSetCrtcConfig(connection, resources, crtc, none, 0, 0, none, 1, None, 0)
        xrandr.XRRFreeScreenResources(resources)
        millimetres = (round(side * 25.4 / 96) for side in (width, height))
        xrandr.XRRSetScreenSize(connection, root, width, height, *millimetres)
        # Park the pointer in the corner, or the server paints an arrow for viewers with no mouse.
        self._xlib.XWarpPointer(connection, none, root, 0, 0, 0, 0, 0, 0)
        self._xlib.XSync(connection, False)

    def stop_auto_repeat(self) -> None:
        self._xlib.XAutoRepeatOff(self._connection)
        self._xlib.XFlush(self._connection)

    def is_ctrl_down(self) -> bool:
        """Whether Ctrl is down, even while another window has the keyboard."""
        self._xlib.XkbGetState(self._connection, _CORE_KEYBOARD, state := (ctypes.c_ubyte * 32)())
        return bool(state[_MODIFIERS_OFFSET] & _CONTROL_MASK)

    def keys_down(self) -> int:
        """The keys that are down, one bit each, including those pressed in another window."""
        keys = ctypes.create_string_buffer(32)
        self._xlib.XQueryKeymap(self._connection, keys)
        return int.from_bytes(keys.raw)
