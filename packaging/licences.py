"""Lists each file of the stand-alone program against its licence, and puts the texts beside it."""

import re
import sys
import sysconfig
import tomllib
from fnmatch import fnmatchcase
from functools import cache
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|LGPL|NOTICE)[\w-]*(\.(txt|md|rst|markdown-it))?")
_EXTENSION_MODULE = re.compile(r".*\.(pyd|(cpython-[\w-]+|abi3)\.so)")
_LIBRARY = re.compile(r".*\.(dll|dylib|so[.\d]*)|Python")
_INTRODUCTION = """\
# What this build carries

`FILES.tsv` lists every file with the parts that are in it, and names their texts in this folder.

The LGPL and MPL libraries are as their wheels ship them. They are separate files that can be
replaced, and their source is at the addresses below.

This software is based in part on the work of the Independent JPEG Group, and on that of the
FreeType Team.

| Part | Licence | Texts | Source |
| --- | --- | --- | --- |
"""


class Part(NamedTuple):
    name: str
    licence: str
    texts: tuple[str, ...]
    source: str = ""
    files: tuple[str, ...] = ()


LIBRARIES = {
    name: Part(name, each["licence"], tuple(each["texts"]), each["source"], tuple(each["files"]))
    for name, each in tomllib.loads((HERE / "parts.toml").read_text("utf-8")).items()
}
PYTHON = LIBRARIES["Python"]
SWEEPER = Part("Sweeper", "MIT", ("Sweeper",))
ROBOTO = Part("Roboto", "Apache-2.0", ("font-roboto",), "https://github.com/googlefonts/roboto")
LOADER = Part(
    "PyInstaller's loader",
    "GPL-2.0-or-later WITH Bootloader-exception, and Apache-2.0",
    ("pyinstaller",),
    "https://github.com/pyinstaller/pyinstaller",
)
_distributions = cache(packages_distributions)


def write_licences(program, modules):
    """`program` is the built folder, and `modules` are those inside its executables."""
    inside = {SWEEPER, PYTHON, LOADER}.union(*map(_providers, {_top(name) for name in modules}))
    paths = sorted(path.relative_to(program) for path in program.rglob("*") if not path.is_dir())
    listed = {
        path: parts_in(path.relative_to("_internal")) if path.parent.name else inside
        for path in paths
    }
    if unknown := [path.as_posix() for path, parts in listed.items() if not parts]:
        raise SystemExit(f"No licence is known for {', '.join(unknown)}. See packaging/parts.toml.")
    (folder := program / "licences").mkdir()
    parts = sorted(set().union(*listed.values()), key=lambda part: part.name.lower())
    for name in {name for part in parts for name in part.texts}:
        (folder / f"{name}.txt").write_bytes(_text(name))
    rows = (f"| {p.name} | {p.licence} | {_text_files([p])} | {p.source} |\n" for p in parts)
    (folder / "THIRD-PARTY.md").write_text(_INTRODUCTION + "".join(rows), "utf-8")
    lines = (
        f"{path.as_posix()}\t{', '.join(sorted(p.name for p in parts))}\t{_text_files(parts)}\n"
        for path, parts in listed.items()
    )
    (folder / "FILES.tsv").write_text("file\tparts\ttexts\n" + "".join(lines), "utf-8")


def parts_in(path):
    """For a path within `_internal`. A library, font or picture may not have its package's licence,
    so each needs an entry of its own."""
    top = path.parts[0]
    if top == "sweeper":
        return {SWEEPER}
    if top in ("base_library.zip", "Python.framework") or "lib-dynload" in path.parts:
        return {PYTHON}
    if path.match("font_roboto/files/Roboto-*.ttf"):
        return {ROBOTO}
    if path.match("pygame/pygame_icon*.bmp"):  # pygame opens no window without it
        return _providers(top)
    if top.endswith(".dist-info"):
        return {_package(top.partition("-")[0])}
    if _EXTENSION_MODULE.fullmatch(path.name):
        return {PYTHON} if _top(top) in sys.stdlib_module_names else _providers(_top(top))
    if _LIBRARY.fullmatch(path.name):
        name = path.name.lower().removeprefix("lib")
        return {p for p in LIBRARIES.values() if any(fnmatchcase(name, each) for each in p.files)}
    return set()


def _top(name):
    return name.partition(".")[0]


def _providers(module):
    names = () if module == "sweeper" else _distributions().get(module, ())
    return set(map(_package, names))


def _package(name):
    about = distribution(name).metadata
    name = about["Name"].lower().replace("_", "-")
    named = [c.rpartition(" :: ")[2] for c in about.get_all("Classifier", ()) if "License ::" in c]
    licence = about.get("License-Expression") or ", ".join(named) or "See its text"
    links = (each.partition(", ") for each in about.get_all("Project-URL", ()))
    sources = (link for label, _, link in links if label.lower().startswith(("source", "repo")))
    return Part(name, licence, (name,), next(sources, about.get("Home-page", "")))


def _text_files(parts):
    return ", ".join(sorted({f"{name}.txt" for part in parts for name in part.texts}))


def _text(name):
    if name == "Sweeper":
        sources = [HERE.parent / "LICENSE"]
    elif name == "Python":
        homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
        sources = [path for home in homes for path in home.glob("LICENSE*")]
    elif (kept := HERE / "texts" / f"{name}.txt").exists():
        sources = [kept]
    else:
        files = distribution(name).files
        sources = [f.locate() for f in files if _LICENCE.fullmatch(f.name) or "LICENSES" in f.parts]
    if not sources:
        raise SystemExit(f"No licence text was found for {name}.")
    return b"\n\n".join(dict.fromkeys(path.read_bytes() for path in sources))
