"""Where the game's own files and the player's files live."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]
# Builds carry the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def _portable_home() -> Path | None:
    home = os.environ.get("SWEEPER_HOME")
    return Path(os.path.expanduser(home)).absolute() if home else None


def settings_path() -> Path:
    return (_portable_home() or platformdirs.user_config_path("sweeper", False)) / "settings.toml"


def data_folder() -> Path:
    return _portable_home() or platformdirs.user_data_path("sweeper", False)


def cache_folder() -> Path:
    home = _portable_home()
    return home / "cache" if home else platformdirs.user_cache_path("sweeper", False)


def export_folder() -> Path:
    home = _portable_home()
    return home / "exports" if home else platformdirs.user_documents_path() / "Sweeper"


def system_environment() -> dict[str, str]:
    """The environment for other programs, which must not load the stand-alone build's libraries."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables["LD_LIBRARY_PATH"] = variables.pop("LD_LIBRARY_PATH_ORIG", "")
    return variables


def drives() -> list[Path]:
    """The drives on Windows, where folders have no common root. Other systems have none."""
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{chr(ord('A') + n)}:/") for n in range(26) if present >> n & 1]
    return []


def home_folder() -> Path:
    """The home folder, or the current one if there is none (`Path.home` would raise)."""
    home = os.path.expanduser("~")
    return Path("." if home == "~" else home).absolute()
