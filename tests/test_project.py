"""Promises about the code and the docs themselves."""

import ast
import re
import subprocess
import sys
from collections import Counter, defaultdict
from importlib.util import find_spec

import pytest

from scripts.key_table import PAGE, with_table
from sweeper.settings.values import FILE_OPTIONS
from tests.support.desktop import ROOT, environment
from tests.support.player import Player

FIRST_FRAME = """
import sys
from tests.support.rig import Rig
Rig(sys.argv[1]).player.close()
print(*sys.modules)
"""


def test_the_layers_hold_also_for_imports_in_functions_and_for_types():
    pytest.importorskip("importlinter")
    # Not in this process, where the VNC client's libraries have patched what the linter inspects.
    check = "from importlinter.cli import lint_imports; exit(lint_imports(no_cache=True))"
    result = subprocess.run([sys.executable, "-c", check], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_package_root_holds_only_the_board():
    names = {path.stem for path in ROOT.glob("sweeper/*.py")}
    assert names == {"__init__", "__main__", "levels", "rules"}


def test_no_two_public_classes_share_a_name():
    modules_of = defaultdict(list)
    for path in ROOT.glob("sweeper/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                modules_of[node.name].append(path.relative_to(ROOT).as_posix())
    assert {name: modules for name, modules in modules_of.items() if len(modules) > 1} == {}


def test_no_folder_holds_more_than_25_modules():
    counts = Counter(path.parent.relative_to(ROOT) for path in ROOT.glob("sweeper/**/*.py"))
    assert {folder: count for folder, count in counts.items() if count > 25} == {}


def test_the_first_frame_waits_for_no_solver_overlay_or_file_format(home):
    Player(home).close()
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME, home], cwd=ROOT, text=True)
    late = (
        "solver.position",
        "control.hint_steps",
        "scenes.parts.list_screen",
        "scenes.parts.dialog",
        "formats",
    )
    assert all(find_spec(f"sweeper.{name}") for name in late), "a module was renamed"
    assert "sweeper.scenes.classic.game_screen" in loaded.split()
    assert {f"sweeper.{name}" for name in late}.isdisjoint(loaded.split())


def test_the_docs_list_the_real_keys():
    page = PAGE.read_text("utf-8")
    assert "| Move up |" in page
    assert page == with_table(page), "run: python -m scripts.key_table"


def test_the_docs_list_every_setting():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    assert [key for key in FILE_OPTIONS if f"| `{key}` |" not in page] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link, part in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
            assert not part or part in anchors(page.parent / link), f"{page.name}: {link}#{part}"


def test_the_benchmarks_first_name_every_program_that_is_missing(home):
    command, env = [sys.executable, "-m", "benchmarks"], environment(home, PATH="")
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (result.returncode, result.stdout, "cc, Xtigervnc" in result.stderr) == (
        1,
        "",
        True,
    )
