"""Promises about the code and the docs themselves."""

import re
import subprocess
import sys

from scripts.key_table import PAGE, with_table
from sweeper.settings.options import Settings
from tests.support.desktop import ROOT

FRONT_ENDS = ("terminal", "window", "devices", "draw", "fx", "scenes")
IMPORT_ALL = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(name)
print(*sys.modules)
"""


def modules():
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("sweeper/**/[!_]*.py"))
    return [".".join(path.parts) for path in paths]


def imported_by(names):
    command = [sys.executable, "-c", IMPORT_ALL, *names]
    return set(subprocess.check_output(command, cwd=ROOT, text=True).split())


def test_the_core_imports_no_front_end():
    core = [name for name in modules() if not name.removeprefix("sweeper.").startswith(FRONT_ENDS)]
    assert {"sweeper.rules", "sweeper.cli.status"} <= set(core)
    assert not imported_by(core) & {"pygame", "textual", "rich"}


def test_the_terminal_game_imports_no_pygame():
    assert {"textual", "pygame"} & imported_by(["sweeper.terminal.app"]) == {"textual"}


def test_the_docs_list_the_real_keys():
    page = PAGE.read_text("utf-8")
    assert "| Move up |" in page
    assert page == with_table(page), "run: python -m scripts.key_table"


def test_the_docs_list_every_setting():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    assert [key for key in Settings._fields if f"| `{key}` |" not in page] == []


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
