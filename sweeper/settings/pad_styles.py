"""What each maker prints on a pad's buttons. Bindings always use the names of an Xbox pad."""

from enum import Enum, auto

from sweeper.base.translation import N_, gettext


class PadStyle(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()

    def label(self, name: str) -> str:
        return gettext(_LABELS[self].get(name, name)) if self in _LABELS else name


_LABELS = {
    PadStyle.PLAYSTATION: {
        "A": N_("Cross"),
        "B": N_("Circle"),
        "X": N_("Square"),
        "Y": N_("Triangle"),
        "LB": "L1",
        "RB": "R1",
        "LT": "L2",
        "RT": "R2",
        "LS": "L3",
        "RS": "R3",
        "Back": "Share",
        "Start": "Options",
    },
    # SDL names a Nintendo pad's four face buttons by their letters already.
    PadStyle.NINTENDO: {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Back": "–", "Start": "+"},
}
