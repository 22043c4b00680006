# PyInstaller's recipe, for Linux, macOS and Windows. `make build` runs it.
import shutil
import subprocess
import sys
from pathlib import Path

import font_roboto
import pygame
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from sweeper import __version__

# PyInstaller turns the PNG into an .ico or .icns with Pillow.
icon = Path(workpath) / "sweeper.png"
pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/sprites/icon.svg", (512, 512)), icon)

fonts = Path(font_roboto.font_directory)
font_files = ["Roboto-Regular.ttf", "Roboto-Medium.ttf", "Roboto-Bold.ttf", "LICENSE"]
analysis = Analysis(
    [str(ROOT / "sweeper/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "sweeper/assets"),
        (str(ROOT / "LICENSE"), "licences"),
        (str(ROOT / "packaging/THIRD-PARTY.md"), "licences"),
        (str(Path(pygame.__file__).parent / "docs/generated/LGPL.txt"), "licences"),
        *(entry for name in ("platformdirs", "tomlkit") for entry in copy_metadata(name)),
        *((str(fonts / name), "font_roboto/files") for name in font_files),
    ],
    # Subcommands are imported by name.
    hiddenimports=[f"sweeper.cli.{path.stem}" for path in (ROOT / "sweeper/cli").glob("[!_]*.py")],
    excludes=[
        *("numpy", "PIL", "setuptools", "pkg_resources", "yaml", "rich", "textual"),
        "sweeper.terminal",
        *("pygame.camera", "pygame.freetype", "pygame.midi", "pygame.sndarray", "pygame.surfarray"),
        *("_hashlib", "asyncio", "bz2", "doctest", "email", "http", "lzma"),
        *("pdb", "pydoc", "readline", "ssl", "tarfile", "tkinter", "unittest", "xml"),
    ],
)
# The X libraries must be the player's own, to match their server and drivers.
system_own = ("libX", "libxcb", "libbsd", "libmd")
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(system_own)]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="sweeper",
    console=False,
    icon=None if sys.platform == "linux" else str(icon),
)
folder = COLLECT(program, binaries, analysis.datas, name="sweeper")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sweeper.app",
        icon=str(icon),
        bundle_identifier="app.sweeper.Sweeper",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
        },
    )
elif sys.platform == "linux":
    # Python's own libraries may carry 25 MB of debugging symbols. Stripping can break pygame's.
    for pattern in ("libpython*", "python3*/lib-dynload/*.so"):
        for library in Path(folder.name, "_internal").glob(pattern):
            subprocess.run(["strip", library], check=True)
    shutil.copy(ROOT / "packaging/sweeper.desktop", folder.name)
    shutil.copy(ROOT / "assets/sprites/icon.svg", Path(folder.name) / "sweeper.svg")
