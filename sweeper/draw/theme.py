"""Colours."""

from typing import NamedTuple


class Theme(NamedTuple):
    window: str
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
    frame: str  # around the board, and behind a row of choices
    tab: str  # the chosen one in such a row
    tab_text: str  # the others
    panel: str
    edge: str
    chosen: str
    warning: str
    dim: str  # multiplies whatever lies behind an overlay


LIGHT = Theme(
    window="#eceef2",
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
    frame="#ced2da",
    tab="#ffffff",
    tab_text="#505764",
    panel="#ffffff",
    edge="#c3c8d1",
    chosen="#e6e9ef",
    warning="#b3261e",
    dim="#a4a7b0",
)
DARK = Theme(
    window="#15171c",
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
    frame="#343945",
    tab="#15171c",
    tab_text="#a9afbb",
    panel="#22262e",
    edge="#3f4552",
    chosen="#323743",
    warning="#ff8f85",
    dim="#707070",
)
THEMES = {"light": LIGHT, "dark": DARK}

BLAST_RED = "#e5302b"
LED_BACK, LED_UNLIT, LED_LIT = "#170a0a", "#361212", "#ff3b30"
