"""`sweeper desktop install | remove`: the entry in a Linux desktop's menu and in "Open with"."""

import re
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import platformdirs

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.files import drafted
from sweeper.base.paths import ASSETS, system_environment
from sweeper.base.translation import fill, gettext

_ID, _ENTRY = "app.sweeper.Sweeper", "applications/sweeper.desktop"
# The asset to install at each path under the user's data folder.
_FILES = {
    _ENTRY: "desktop/sweeper.desktop",
    f"icons/hicolor/scalable/apps/{_ID}.svg": "sprites/icon.svg",
    f"metainfo/{_ID}.metainfo.xml": f"desktop/{_ID}.metainfo.xml",
    f"mime/packages/{_ID}.xml": "desktop/file-types.xml",
}
_CACHES = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def run(options: Namespace) -> int:
    if sys.platform != "linux":
        raise SweeperError(gettext("this command is for Linux desktops only"))
    folder = platformdirs.user_data_path()
    try:
        if options.action == "install":
            _install(folder)
        else:
            for place in _FILES:
                (folder / place).unlink(missing_ok=True)
    except OSError as error:
        raise FileError(error.filename, error.strerror) from None
    missing = [tool for tool, part in _CACHES.items() if not _refresh(tool, folder / part)]
    if options.action == "remove":
        print(gettext("Sweeper is no longer in your desktop's menu. Your games are kept."))
    elif missing:
        text = gettext("Sweeper is in your desktop's menu. For “Open with”, {tools} must work too.")
        print(fill(text, tools=", ".join(missing)))
    else:
        print(gettext("Sweeper is in your desktop's menu, and in “Open with” for replays."))
    return 0


def _install(folder: Path) -> None:
    for place, asset in _FILES.items():
        text = (ASSETS / asset).read_text("utf-8")
        if place == _ENTRY:
            text = text.replace("Exec=sweeper %f", _start_lines())
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        with drafted(folder / place) as draft:
            draft.write_text(text, "utf-8", "surrogateescape")


def _start_lines() -> str:
    """The desktop entry's lines that start this copy, whether or not it is on the PATH."""
    program = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("%", "%%")
    # Some desktops look for the program before they undo those escapes, so `nice` starts it. `nice
    # -n 0` changes nothing, whereas `env` would take a path with "=" for an assignment.
    start = f'Exec=nice -n 0 "{program}"'
    lines = [f"{start} %f"]
    if not getattr(sys, "frozen", False):
        lines = [f"{start} -m sweeper %f", f"Path={Path(__file__).parents[2]}"]
    lines.append(f"TryExec={sys.executable}")  # hides the entry once this copy is gone
    return "\n".join(line.replace("\\", "\\\\").replace("\n", "\\n") for line in lines)


def _refresh(tool: str, folder: Path) -> bool:
    if not (shutil.which(tool) and folder.is_dir()):
        return False
    return not subprocess.run(
        [tool, folder], capture_output=True, env=system_environment()
    ).returncode
