"""Builds the download for this system, and on Linux for Windows too, through Wine.

python -m scripts.dist [FOLDER] [--this-system-only]
"""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from scripts.wine import ROOT, ready_wine, windows_path
from sweeper import __version__

SUMS = "SHA256SUMS"


def pyinstaller(scratch, name=str):
    """Python's arguments to run PyInstaller. `name` gives a path as that Python knows it."""
    folders = ["--distpath", name(scratch / "dist"), "--workpath", name(scratch / "work")]
    return [
        "-m",
        "PyInstaller",
        "--log-level=WARN",
        *folders,
        name(ROOT / "packaging/sweeper.spec"),
    ]


def for_this_system(folder):
    system = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, *pyinstaller(Path(scratch))], check=True)
        built = Path(scratch) / "dist"
        if system == "macos":  # the app takes the place of the bare program
            (built / "sweeper").rename(built / "bare")
            (built / "sweeper").mkdir()
            for part in ("Sweeper.app", "bare/licences"):
                shutil.move(built / part, built / "sweeper")
        start = {"windows": "sweeper-console.exe", "macos": "Sweeper.app/Contents/MacOS/sweeper"}
        program = built / "sweeper" / start.get(system, "sweeper")
        subprocess.run([program, "deal", "--no-guess"], check=True, stdout=subprocess.DEVNULL)
        return pack(built, folder, system, platform.machine().lower().replace("amd64", "x86_64"))


def for_windows_through(wine, folder):
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as log:
        logged = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        if wine.run(wine.python, *pyinstaller(Path(scratch), windows_path), **logged).returncode:
            log.seek(0)
            raise SystemExit(log.read().decode(errors="replace"))
        return pack(Path(scratch) / "dist", folder, "windows", "x86_64")


def pack(built, folder, system, processor):
    """The archive holds one folder, `sweeper`."""
    folder.mkdir(parents=True, exist_ok=True)
    name = folder / f"sweeper-{__version__}-{system}-{processor}"
    if system == "windows":
        archive = Path(shutil.make_archive(name, "zip", built, "sweeper"))
    else:
        with tarfile.open(archive := Path(f"{name}.tar.gz"), "w:gz") as tar:
            tar.add(built / "sweeper", "sweeper", filter=_without_its_owner)
    archives = sorted(folder.glob(f"sweeper-{__version__}-*-*"))
    lines = [f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.name}\n" for each in archives]
    (folder / SUMS).write_text("".join(lines), newline="\n")
    unpacked = sum(path.lstat().st_size for path in (built / "sweeper").rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB, unpacked {unpacked / 1e6:.0f} MB")
    return archive


def _without_its_owner(entry):
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    parser.add_argument("--this-system-only", action="store_true")
    options = parser.parse_args()
    for_this_system(options.folder)
    if sys.platform == "linux" and not options.this_system_only:
        wine = ready_wine()
        try:
            for_windows_through(wine, options.folder)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
