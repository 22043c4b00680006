"""Names keys, so that they work on any layout.

Punctuation and digits go by the character typed: `/` is a shifted key on many layouts. Letters go
by their label, or by their place on a US keyboard where the label is not Latin.
"""

import sys
from itertools import pairwise

import pygame
from pygame.event import Event

from sweeper.settings.bindings import LETTERS, SYMBOLS, KeyMap

_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_KEYPAD = {
    pygame.K_KP7: ("Up", "Left"),
    pygame.K_KP8: ("Up",),
    pygame.K_KP9: ("Up", "Right"),
    pygame.K_KP4: ("Left",),
    pygame.K_KP6: ("Right",),
    pygame.K_KP1: ("Down", "Left"),
    pygame.K_KP2: ("Down",),
    pygame.K_KP3: ("Down", "Right"),
}
_US_PLACES = {
    **{getattr(pygame, f"KSCAN_{each}"): each for each in LETTERS + "0123456789"},
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
_MODIFIERS = {
    *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
    pygame.KSCAN_CAPSLOCK,
    pygame.KSCAN_NUMLOCKCLEAR,
    pygame.KSCAN_MODE,
}
_NOT_EVERYWHERE = (0, pygame.KSCAN_NONUSBACKSLASH)  # no key, or one that many keyboards lack
# Indexing this by key code is pygame's only way to SDL's table of the layout in use.
_SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
CTRL = pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)


def read_key(event: Event) -> list[tuple[str, str]]:
    """A key's name ("" if it has none) and what it types.

    Shift and its like give nothing, and a corner of the keypad gives two directions.
    """
    if event.scancode in _MODIFIERS or (event.mod & pygame.KMOD_GUI & ~CTRL):
        return []
    if event.key in _KEYPAD:
        first, *second = _KEYPAD[event.key]
        digit = event.unicode if event.mod & pygame.KMOD_NUM else ""
        return [(first, digit), *((name, "") for name in second)]
    # The right Alt key is AltGr on most layouts, which Windows reports as Ctrl with Alt.
    alt_gr = event.mod & pygame.KMOD_RALT and event.key not in _NAMED
    ctrl, alt = event.mod & CTRL and not alt_gr, event.mod & pygame.KMOD_ALT and not alt_gr
    if event.key in _NAMED:
        name = _NAMED[event.key]
    elif event.unicode in SYMBOLS and not ctrl:
        name = event.unicode
    elif 32 < event.key < 127:
        name = chr(event.key).upper()
    else:
        name = _US_PLACES.get(event.scancode, "")
    if ctrl or alt:
        prefix = ("Ctrl+" if ctrl else "") + ("Alt+" if alt else "")
        return [(prefix + name if name else "", "")]
    return [(name, event.unicode if event.unicode.isprintable() else "")]


def correct_the_text(events: list[Event]) -> None:
    """Gives each key press the character that SDL reports right after it.

    pygame keeps one character for each key, so of "-" and "_" read together both get the last.
    """
    for key, typed in pairwise(events):
        is_a_pair = (key.type, typed.type) == (pygame.KEYDOWN, pygame.TEXTINPUT)
        if is_a_pair and key.key not in _NAMED and len(key.unicode) == len(typed.text) == 1:
            key.unicode = typed.text


def _place_of(character: str) -> int:
    """The scancode of the key that types this without Shift; 0 where the layout has none."""
    return int(_SCANCODES[ord(character.lower())])


def wasd_labels() -> str:
    """The labels of the keys where a US keyboard has WASD: ZQSD on a French keyboard."""
    labels = {_place_of(each): each for each in (*SYMBOLS, *LETTERS)}
    return "".join(labels.get(getattr(pygame, f"KSCAN_{each}"), each) for each in "WASD")


def for_this_layout(keys: KeyMap) -> KeyMap:
    """Moves symbols that need Shift on this layout to the end, so that tips name a plain key."""

    def shifted(name: str) -> bool:
        return name in SYMBOLS and name != "+" and _place_of(name) in _NOT_EVERYWHERE

    return {command: tuple(sorted(names, key=shifted)) for command, names in keys.items()}
