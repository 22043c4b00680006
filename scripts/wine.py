"""Unpacks Wine and a Windows Python into one folder, with all that the tests and the build need.

python -m scripts.wine [ARGUMENT ...]    runs that Python, on a display of its own

Nothing is installed outside the folder. It needs Debian's apt with its lists up to date, and
micromamba. Wine runs x86 programs, so on arm64 the emulator box64 runs Wine.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHON = "3.12"
DEBIAN = "trixie"  # for Wine 10 and box64
X86_PACKAGES = ("wine64", "libwine", "libgcc-s1", "libunwind8", "liblzma5")
# pip reads the markers of requirements for the system that it runs on, and so would miss these.
FOR_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
NOT_UNDER_WINE = (
    *("build", "import-linter", "mypy", "pytest-xdist", "ruff"),
    *("selenium", "vncdotool", "websockets"),
)
WITHOUT_A_WHEEL = "font-roboto"


class Wine:
    def __init__(self, folder):
        self.folder = Path(folder).absolute()
        self.programs, self.prefix = self.folder / "debian", self.folder / "prefix"
        self.python = self.folder / "python" / "python.exe"

    @property
    def is_set_up(self):
        stamp = self.folder / "requirements"
        return stamp.exists() and stamp.read_text().split("\n") == requirements()

    def command(self, *words):
        """The command line that runs a Windows program with its arguments."""
        return [*self._runner("wine64"), *map(str, words)]

    def environment(self):
        python = [self.python.parent, self.python.parent / "Library/bin"]
        return {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(map(windows_path, python)),
            # Wine's own C runtime sets no errno for a refused lock; Windows' does.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
            "BOX64_LD_LIBRARY_PATH": str(self.programs / "usr/lib/x86_64-linux-gnu"),
            "BOX64_AVX": "0",  # with AVX, the first frame crashes
            "BOX64_LOG": "0",
            "BOX64_NOBANNER": "1",
        }

    def run(self, *words, env=(), **options):
        variables = {**os.environ, **self.environment(), **dict(env)}
        return subprocess.run(self.command(*words), env=variables, **options)

    def stop(self):
        """Ends every Windows program of this folder, and no other."""
        variables = {**os.environ, **self.environment()}
        for option in ("-k", "-w"):
            subprocess.run([*self._runner("wineserver"), option], env=variables)

    def set_up(self):
        if platform.system() != "Linux" or platform.machine() not in ("x86_64", "aarch64"):
            raise SystemExit(f"WINDOWS IS NOT TESTED: no Wine for {platform.platform()}")
        if missing := [
            tool for tool in ("apt-get", "dpkg", "micromamba") if not shutil.which(tool)
        ]:
            raise SystemExit(f"WINDOWS IS NOT TESTED: setting Wine up needs {', '.join(missing)}")
        for made_before in (self.programs, self.prefix, self.python.parent):
            shutil.rmtree(made_before, ignore_errors=True)
        self.programs.mkdir(parents=True)
        with tempfile.TemporaryDirectory() as scratch:
            self._unpack_debians_packages(Path(scratch))
            self._finish_their_installation()
            self._install_python(Path(scratch))
        with tempfile.TemporaryFile() as log:  # not a pipe, which Wine's services would keep open
            logged = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.run("wineboot", "--init", **logged)
            check = self.run(self.python, "-c", "import pygame", **logged)
            self.stop()
            if check.returncode:
                log.seek(0)
                output = log.read().decode(errors="replace")
                raise SystemExit(f"{output}\nWINDOWS IS NOT TESTED: Wine does not run here")
        (self.folder / "requirements").write_text("\n".join(requirements()))

    def _runner(self, name):
        emulator = [self.programs / "usr/bin/box64"] * (platform.machine() != "x86_64")
        return [*map(str, emulator), str(self.programs / "usr/lib/wine" / name)]

    def _unpack_debians_packages(self, scratch):
        """Downloads through a private apt, so that the system's sources stay as they are."""
        query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
        mirror = min(subprocess.check_output(query, text=True).split())
        keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
        (scratch / "sources.list").write_text(f"deb [signed-by={keys}] {mirror} {DEBIAN} main\n")
        for folder in ("lists/partial", "cache/archives/partial", "no-parts"):
            (scratch / folder).mkdir(parents=True)
        (scratch / "status").touch()
        settings = {
            "Dir::Etc::sourcelist": scratch / "sources.list",
            "Dir::Etc::sourceparts": scratch / "no-parts",
            "Dir::State::lists": scratch / "lists",
            "Dir::State::status": scratch / "status",
            "Dir::Cache": scratch / "cache",
            "APT::Architectures::": "amd64",
            "APT::Sandbox::User": "root",  # or apt warns that its own user cannot write here
        }
        apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
        packages = ["libc6", "libz-mingw-w64", "fonts-wine", *(f"{n}:amd64" for n in X86_PACKAGES)]
        packages += ["box64"] * (platform.machine() != "x86_64")
        call(*apt, "update")
        call(*apt, "download", *packages, cwd=scratch)
        # patchelf is the system's version: box64 crashes once the newer one has changed it.
        call("apt-get", "-qq", "-oAPT::Sandbox::User=root", "download", "patchelf", cwd=scratch)
        for package in scratch.glob("*.deb"):
            call("dpkg", "--extract", package, self.programs)

    def _finish_their_installation(self):
        """Does what the packages' scripts would, and frees the programs of absolute paths."""
        usr = self.programs / "usr"
        zlib = bytearray((usr / "x86_64-w64-mingw32/lib/zlib1.dll").read_bytes())
        zlib[64:96] = b"Wine builtin DLL".ljust(32, b"\0")  # Wine knows its own DLLs by this mark
        (usr / "lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll").write_bytes(zlib)
        shutil.copy(usr / "lib/wine/wineserver64", usr / "lib/wine/wineserver")
        (usr / "share/wine/wine").symlink_to(".")
        libraries = usr / f"lib/{platform.machine()}-linux-gnu"
        (loader,) = libraries.glob("ld-linux-*")
        for native in {self._runner(name)[0] for name in ("wine64", "wineserver")}:
            paths = ["--set-interpreter", loader, "--force-rpath", "--set-rpath", libraries]
            call(usr / "bin/patchelf", *paths, native)

    def _install_python(self, scratch):
        home = self.python.parent
        variables = {"MAMBA_ROOT_PREFIX": str(scratch / "mamba"), "CONDA_OVERRIDE_WIN": "10"}
        create = ["micromamba", "create", "-qy", "-p", home, "--platform", "win-64"]
        call(*create, "-c", "conda-forge", f"python={PYTHON}", env={**os.environ, **variables})
        for made_for_unix in ("lib", "bin"):  # "lib" would hide Windows' "Lib"
            shutil.rmtree(home / made_for_unix, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        call(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, WITHOUT_A_WHEEL)
        call(
            *(*pip, "install", "--no-compile", "--target", home / "Lib/site-packages"),
            *("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"),
            *("--find-links", scratch, *requirements()),
        )


def requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    return [*(each for each in wanted if not each.startswith(NOT_UNDER_WINE)), *FOR_WINDOWS_ONLY]


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def ready_wine():
    """Wine in `SWEEPER_WINE` or else `build/wine`, set up again when the requirements change."""
    wine = Wine(os.environ.get("SWEEPER_WINE") or ROOT / "build/wine")
    if not wine.is_set_up:
        wine.set_up()
    return wine


def main(arguments):
    from tests.support.desktop import Desktop

    wine = ready_wine()
    with Desktop((1920, 1080)) as desktop, tempfile.TemporaryDirectory() as home:
        variables = {"DISPLAY": desktop.display, "SWEEPER_HOME": windows_path(home)}
        try:
            return wine.run(
                wine.python, *arguments, env=variables, stdin=subprocess.DEVNULL
            ).returncode
        finally:
            wine.stop()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
