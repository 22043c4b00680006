# PyInstaller's recipe, for Linux, macOS and Windows. `make build` runs it.
import shutil
import sys
from pathlib import Path

import font_roboto
import pygame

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
        *((str(fonts / name), "font_roboto/files") for name in font_files),
    ],
    # Subcommands are imported by name.
    hiddenimports=[f"sweeper.cli.{path.stem}" for path in (ROOT / "sweeper/cli").glob("[!_]*.py")],
    excludes=[
        *("numpy", "PIL", "setuptools", "pkg_resources", "yaml"),
        *("pygame.camera", "pygame.freetype", "pygame.midi", "pygame.sndarray", "pygame.surfarray"),
        *("_hashlib", "asyncio", "bz2", "doctest", "email", "http", "lzma", "multiprocessing"),
        *("pdb", "pydoc", "readline", "ssl", "tarfile", "tkinter", "unittest", "xml"),
    ],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="sweeper",
    console=False,
    icon=None if sys.platform == "linux" else str(icon),
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="sweeper")
shutil.copy(ROOT / "LICENSE", folder.name)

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
    shutil.copy(ROOT / "packaging/sweeper.desktop", folder.name)
    shutil.copy(ROOT / "assets/sprites/icon.svg", Path(folder.name) / "sweeper.svg")
