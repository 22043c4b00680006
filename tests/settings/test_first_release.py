"""The keys that the manual of 1.0.0 taught go on working."""

from sweeper.settings.bindings import Device
from sweeper.settings.options import Settings

KEYS = {
    "up": "Up K",
    "down": "Down J",
    "left": "Left H",
    "right": "Right L",
    "open": "Enter R",
    "flag": "/ F Space",
    "new": "N F2",
    "level": "D Tab",
    "daily": "Ctrl+D",
    "hint": "I",
    "odds": "O",
    "retry": "Ctrl+R",
    "undo": "U Ctrl+Z",
    "replay": "V",
    "statistics": "G",
    "file": "Ctrl+O",
    "pause": "P",
    "clock": "T",
    "theme": "Ctrl+T",
    "sound": "M",
    "zoom_in": "+ =",
    "zoom_out": "-",
    "zoom_fit": "0",
    "fullscreen": "F11 Alt+Enter",
    "settings": "Ctrl+,",
    "help": "F3",
    "actions": "Ctrl+K F1",
    "leave": "Esc Ctrl+Q",
}


def test_each_key_does_what_it_did():
    bindings = Settings().bindings()
    for action, names in KEYS.items():
        found = {bindings.command(name, Device.KEYBOARD).name.lower() for name in names.split()}
        assert found == {action}
