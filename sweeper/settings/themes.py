"""The colours of each theme."""

from typing import NamedTuple


class Landscape(NamedTuple):
    """The colours of the world behind the screens. Text can be read on all but the sun."""

    sky: tuple[str, ...]  # from the top down
    glow: str  # of the sky around the sun
    sun: tuple[str, str]  # its top and its foot
    hills: tuple[str, str]  # the far and the near
    floor: tuple[str, str]  # likewise
    lines: str
    is_night: bool = False


class Theme(NamedTuple):
    window: str
    window_low: str  # the backdrop fades to this at the bottom
    body: str  # the case around a board
    accent: str  # the main button
    on_accent: str
    praise: str  # the words of a new best or a streak
    text: str
    muted: str
    cursor: str
    face: str  # a closed tile, and its bevel's light and shade
    light: str
    shade: str
    open: str
    grid: str
    numbers: tuple[str, ...]
    ink: str  # mines and flagpoles
    frame: str  # around the board
    track: str  # behind a row of choices
    tab: str  # the selected choice in such a row
    tab_text: str  # the text of the other choices
    panel: str
    edge: str
    chosen: str
    warning: str
    dim: str  # multiplies whatever lies behind an overlay
    steps: tuple[str, ...]  # for the groups of a proof
    flag_edge: str = "#e5302b"
    bevel_share: float = 0  # of a tile's size, where that is more than the usual bevel
    landscape: Landscape | None = None  # without one, the backdrop is plain
    skin: bytes = b""  # the pixels of a player's own tiles, digits and face, for `draw/skin`

    @property
    def is_flat(self) -> bool:
        """Whether the backdrop is one plain colour, as it is for high contrast."""
        return self.window == self.window_low

    def step_colour(self, style: int | None) -> str:
        """The colour of a proof's step. A conclusion has no style, and is in a safe cell's blue."""
        return self.numbers[0] if style is None else self.steps[style % len(self.steps)]


LIGHT = Theme(
    window="#eceef2",
    window_low="#dde1ea",
    body="#d3d7df",
    accent="#1f5ae0",
    on_accent="#ffffff",
    praise="#8a5400",
    text="#1d2129",
    muted="#5b6270",
    cursor="#d9620f",
    face="#c3c8d1",
    light="#f7f9fc",
    shade="#858c99",
    open="#e1e4ea",
    grid="#bcc1cb",
    numbers=(
        *("#1747d6", "#15752b", "#c81e1e", "#141c78"),
        *("#7c1414", "#0a6f74", "#111111", "#5d626b"),
    ),
    ink="#1d2129",
    frame="#c6cbd5",
    track="#c6cbd5",
    tab="#ffffff",
    tab_text="#4a505c",
    panel="#ffffff",
    edge="#c3c8d1",
    chosen="#e6e9ef",
    warning="#b3261e",
    dim="#a4a7b0",
    steps=("#7a2bb8", "#0a6f74", "#8a5400", "#b01e62"),
)
DARK = Theme(
    window="#15171c",
    window_low="#1c2130",
    body="#353a46",
    accent="#2a62e8",
    on_accent="#ffffff",
    praise="#ffc94a",
    text="#eceef2",
    muted="#9aa1b0",
    cursor="#ffa14a",
    face="#454b58",
    light="#687082",
    shade="#262a32",
    open="#20232a",
    grid="#30343e",
    numbers=(
        *("#79a8ff", "#63cf7b", "#ff7a7a", "#b99bff"),
        *("#f0a070", "#4fd3d3", "#ffffff", "#a9afbb"),
    ),
    ink="#eceef2",
    frame="#2a2e38",
    track="#2a2e38",
    tab="#15171c",
    tab_text="#a9afbb",
    panel="#22262e",
    edge="#3f4552",
    chosen="#323743",
    warning="#ff8f85",
    dim="#707070",
    steps=("#cfa3ff", "#4fd3d3", "#e6cf6a", "#ff8fc0"),
)
HIGH_CONTRAST = Theme(
    window="#000000",
    window_low="#000000",
    body="#1c1f25",
    accent="#6db8ff",
    on_accent="#000000",
    praise="#ffe600",
    text="#ffffff",
    muted="#d0d4dc",
    cursor="#ffe600",
    face="#535b6b",
    light="#ffffff",
    shade="#23272f",
    open="#000000",
    grid="#4a4f5a",
    numbers=(
        *("#6db8ff", "#4dff6a", "#ff7b7b", "#d9a8ff"),
        *("#ffb347", "#3ffcfc", "#ffffff", "#c8c8c8"),
    ),
    ink="#ffffff",
    frame="#40454f",
    track="#40454f",
    tab="#000000",
    tab_text="#e0e3ea",
    panel="#000000",
    edge="#d0d4dc",
    chosen="#2c3038",
    warning="#ffa49c",
    dim="#606060",
    steps=("#d9a8ff", "#3ffcfc", "#ffb347", "#ff9ccb"),
    flag_edge="#ff8078",
)
THEMES = {"light": LIGHT, "dark": DARK, "high-contrast": HIGH_CONTRAST}

_DAY = Landscape(
    sky=("#a9cdff", "#c8e0ff", "#e6eefb", "#ffe9d2"),
    glow="#fff3c4",
    sun=("#ffe27a", "#ffb45e"),
    hills=("#c9d1f3", "#b7c2ee"),
    floor=("#e9ebf9", "#cdd3f2"),
    lines="#f8f9ff",
)
_DUSK = Landscape(
    sky=("#0b0a24", "#17153f", "#2b1b52", "#482257"),
    glow="#74303f",
    sun=("#ffd166", "#ff5e7e"),
    hills=("#271b4d", "#181238"),
    floor=("#150f33", "#0a081d"),
    lines="#2f2668",
    is_night=True,
)
# The same themes in front of their landscapes, which tint the panels and need stronger text.
SCENIC_THEMES = THEMES | {
    "light": LIGHT._replace(
        landscape=_DAY,
        window="#dfe3f7",
        muted="#474d5c",
        track="#dde2f7",
        tab_text="#474d5c",
        warning="#941b14",
        praise="#6b4100",
        edge="#bcc3e0",
        chosen="#e8ebfa",
        dim="#9fa3bd",
    ),
    "dark": DARK._replace(
        landscape=_DUSK,
        window="#0f0d26",
        muted="#b9bcd6",
        track="#28254c",
        tab_text="#b9bcd6",
        panel="#1d1b3a",
        edge="#403c70",
        chosen="#302d58",
        tab="#4a4690",
    ),
}
BLAST_RED = "#e5302b"
GOLD, SILVER, BRONZE, ON_GOLD = "#f5b800", "#aebfd4", "#d9925a", "#1d1500"
LED_BACK, LED_UNLIT, LED_LIT = "#170a0a", "#361212", "#ff3b30"
