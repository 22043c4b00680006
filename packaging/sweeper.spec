# PyInstaller's recipe, for Linux, macOS and Windows. `make build` runs it.
import subprocess
import sys
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

import font_roboto
import pygame

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]

from licences import write_licences

from sweeper import __version__
from sweeper.draw.fonts import ROBOTO_FILES
from sweeper.formats import EXTENSIONS

# PyInstaller turns the PNG into an .ico or .icns with Pillow.
icon = Path(workpath) / "sweeper.png"
pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/sprites/icon.svg", (512, 512)), icon)

fonts = Path(font_roboto.font_directory)
# The speech library finds these by a path of its own, which PyInstaller cannot follow.
speech = Path(find_spec("prism").origin).parent / "_native"

analysis = Analysis(
    [str(ROOT / "sweeper/__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(str(path), "prism/_native") for path in speech.iterdir() if path.suffix != ".lib"],
    datas=[
        (str(ROOT / "assets"), "sweeper/assets"),
        *((str(fonts / name), "font_roboto/files") for name in ROBOTO_FILES.values()),
    ],
    # These are imported by name.
    hiddenimports=[
        *(f"sweeper.cli.{path.stem}" for path in (ROOT / "sweeper/cli").glob("[!_]*.py")),
        "_cffi_backend",
        "textual.drivers.win32" if sys.platform == "win32" else "textual.drivers.linux_driver",
    ],
    # Of Python's own modules, only those that it does without: any other may be imported by
    # another, as a new version of Python pleases.
    excludes=[
        *("numpy", "PIL", "setuptools", "pkg_resources", "yaml", "hypothesis", "pytest", "mypy"),
        *("trio", "cffi", "pycparser", "werkzeug", "python_socks"),  # websockets does without
        *("pygame.camera", "pygame.freetype", "pygame.midi", "pygame.sndarray", "pygame.surfarray"),
        *("_hashlib", "_ssl", "_tkinter", "tkinter", "readline", "_curses"),
        *("_bz2", "_lzma", "_zstd", "_uuid"),
        *("attr", "attrs"),  # rich does without
        *("pygame._freetype", "pygame.ftfont"),
    ],
)
# These must be the player's own, to match their display server and its graphics drivers.
system_own = ("libX", "libxcb", "libbsd", "libmd", "libwayland")
cxx, sources = ("libstdc++", "libgcc_s"), analysis.binaries
if Path(sys.base_prefix, "conda-meta").exists():
    # conda's Python needs its newer ones, where the speech library has led to the system's.
    conda = Path(sys.base_prefix, "lib")
    sources = [
        (name, str(conda / name) if name.startswith(cxx) else source, kind)
        for name, source, kind in sources
    ]
else:
    system_own += cxx
# pygame's hook adds its own font, and on Windows every library of its wheel.
unused = ["freesansbold.ttf", "portmidi.dll", "freetype.dll"]
unused += ["api-ms-win-*", "ucrtbase.dll"]  # Windows 10 and later always take their own


def needed(entries):
    return [e for e in entries if not any(fnmatchcase(Path(e[0]).name, each) for each in unused)]


binaries = needed(entry for entry in sources if not entry[0].startswith(system_own))
code = PYZ(analysis.pure)
# On Windows a program has either a console or none, so commands get a twin that has one.
twins = {"sweeper": False, "sweeper-console": True} if sys.platform == "win32" else {"sweeper": False}
programs = [
    EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
    )
    for name, console in twins.items()
]
folder = COLLECT(*programs, binaries, needed(analysis.datas), name="sweeper")
write_licences(Path(folder.name), [name for name, *_ in analysis.pure])

if sys.platform == "darwin":
    replays = {
        "CFBundleTypeName": "Minesweeper replay or board",
        "CFBundleTypeRole": "Viewer",
        "CFBundleTypeExtensions": [extension[1:] for extension in EXTENSIONS],
    }
    BUNDLE(
        folder,
        name="Sweeper.app",
        icon=str(icon),
        bundle_identifier="app.sweeper.Sweeper",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            # Without this, macOS refuses the messages by which the game speaks through VoiceOver.
            "NSAppleEventsUsageDescription": "Sweeper speaks the game through VoiceOver.",
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "CFBundleDocumentTypes": [replays],
        },
    )
elif sys.platform == "linux":
    # Python's own libraries may carry 25 MB of debugging symbols. Stripping can break pygame's.
    for pattern in ("libpython*", "python3*/lib-dynload/*.so"):
        for library in Path(folder.name, "_internal").glob(pattern):
            subprocess.run(["strip", library], check=True)
