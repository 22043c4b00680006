"""Keys as the player's keyboard has them. Bindings always use the English names."""

import sys
from functools import cache

from sweeper.base.translation import language, pgettext
from sweeper.settings.pad_styles import PadStyle


def key_label(name: str, pad: PadStyle | None = None) -> str:
    """The label of a key, or with a `pad` of that pad's button."""
    printed = pad.label(name) if pad else name
    return terminal_key_label(
        printed.replace("Ctrl", "Cmd") if sys.platform == "darwin" else printed
    )


def terminal_key_label(name: str) -> str:
    """A key's label in a terminal. Ctrl stays Ctrl on a Mac, whose terminals keep Cmd keys."""
    labels = _labels(language())
    return "+".join(labels.get(part, part) for part in name.split("+"))


@cache
def _labels(_language: str) -> dict[str, str]:
    return {
        "Ctrl": pgettext("key", "Ctrl"),
        "Enter": pgettext("key", "Enter"),
        "Esc": pgettext("key", "Esc"),
        "Space": pgettext("key", "Space"),
        "Backspace": pgettext("key", "Backspace"),
        "Insert": pgettext("key", "Insert"),
        "Delete": pgettext("key", "Delete"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "PageUp": pgettext("key", "PageUp"),
        "PageDown": pgettext("key", "PageDown"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
    }


def spoken_key(name: str, pad: PadStyle | None = None) -> str:
    """A key's label for speech, with punctuation spelled out because a voice may skip it."""
    signs = {"/": pgettext("key, spoken", "slash"), ",": pgettext("key, spoken", "comma")}
    label = key_label(name, pad)
    return label[:-1] + signs.get(label[-1:], label[-1:])
