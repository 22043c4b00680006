"""Gathers the licence of all that the stand-alone program carries."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).parent
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|LGPL|NOTICE)[\w-]*(\.(txt|md|rst|markdown-it))?")


def write_licences(folder, modules):
    folder.mkdir()
    shutil.copy(HERE.parent / "LICENSE", folder / "Sweeper.txt")
    shutil.copy(HERE / "THIRD-PARTY.md", folder)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _gather(folder / "Python.txt", [path for home in homes for path in home.glob("LICENSE*")])
    owners = packages_distributions()
    packages = {owner for name in modules for owner in owners.get(name.partition(".")[0], ())}
    for name in packages - {"sweeper"}:
        files = distribution(name).files
        _gather(
            folder / f"{name.lower().replace('_', '-')}.txt",
            [f.locate() for f in files if _LICENCE.fullmatch(f.name) or "LICENSES" in f.parts],
        )


def _gather(target, sources):
    if not sources:
        raise SystemExit(f"No licence was found for {target.stem}.")
    target.write_bytes(b"\n\n".join(dict.fromkeys(path.read_bytes() for path in sources)))
