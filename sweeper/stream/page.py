"""The page's files: ours, and noVNC's from the system's package."""

import html
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from string import Template

import platformdirs

from sweeper.base.errors import SweeperError
from sweeper.base.paths import ASSETS
from sweeper.base.translation import N_, fill, gettext, language

_CLIENT = "core/rfb.js"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_NOTICES = {
    "connecting": N_("Connecting…"),
    "lost": N_(
        "The game cannot be reached, and this page keeps trying. "
        "“sweeper stream status” tells whether it still runs."
    ),
    "ended": N_("The game has ended, and is saved. Starting the stream again gives a new link."),
    "refused": N_("This link is wrong or outdated. “sweeper stream status” prints the right one."),
    "copy_why": N_("This browser lets a page copy only when you press its button."),
    "copy": N_("Copy"),
    "cancel": N_("Cancel"),
}


def find_novnc() -> Path:
    """Returns noVNC's folder. Raises if noVNC or anything else that the page needs is missing."""
    shares = platformdirs.user_data_dir(), *platformdirs.site_data_dir(multipath=True).split(":")
    places = (Path(share, name) for share in shares for name in ("novnc", "webapps/novnc"))
    found = [place for place in places if (place / _CLIENT).is_file()]
    # The option that carries the link's secret came with noVNC 1.2.
    folder = next((each for each in found if b"wsProtocols" in (each / _CLIENT).read_bytes()), None)
    packages = ["novnc"] * (not found) + ["libxrandr2"] * (not find_library("Xrandr"))
    missing = [gettext("install the package {name}", name=name) for name in packages]
    if found and not folder:
        text = gettext("unpack noVNC 1.2 or later as {folder}, because the one in {old} is too old")
        missing.append(fill(text, folder=Path(shares[0], "novnc"), old=found[0]))
    if not find_spec("websockets"):
        missing.append(gettext('in Sweeper\'s source folder, run pip install ".[browser]"'))
    if missing or not folder:
        raise SweeperError(gettext("to play in a browser, {steps}", steps="; ".join(missing)))
    return folder


def read_files() -> dict[str, tuple[str, bytes]]:
    """The type and content of each file that the page loads, by its address. No other is served."""
    novnc = find_novnc()
    scripts = (path for part in ("core", "vendor") for path in (novnc / part).rglob("*.js"))
    paths = {f"/novnc/{path.relative_to(novnc)}": path for path in scripts}
    paths |= {f"/{p.name}": p for p in (ASSETS / "page").iterdir() if p.suffix in (".js", ".css")}
    paths["/icon.svg"] = ASSETS / "sprites/icon.svg"
    return {address: (_TYPES[path.suffix], path.read_bytes()) for address, path in paths.items()}


def notices() -> dict[str, str]:
    """What the page itself says, in the language of the moment."""
    return {name: gettext(text) for name, text in _NOTICES.items()}


def index() -> tuple[str, bytes]:
    """The type and content of the page."""
    template = Template((ASSETS / "page/index.html").read_text("utf-8"))
    escaped = {name: html.escape(text) for name, text in notices().items()}
    return _TYPES[".html"], template.substitute(escaped, language=language()).encode()
