"""The build's list of licences, on folders made by hand. The downloads' own tests are slow."""

import runpy

import pytest

from tests.support.desktop import ROOT

PACKAGING = ROOT / "packaging"


@pytest.fixture(scope="module")
def licences():
    return runpy.run_path(str(PACKAGING / "licences.py"))


def program_with(folder, *names):
    for name in names:
        (path := folder / "_internal" / name).parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return folder


@pytest.mark.parametrize(
    "name", ["pygame/freesansbold.ttf", "pygame/libnew.so.1", "libreadline.so.8", "libzstd.so.1"]
)
def test_a_file_of_unknown_licence_stops_the_build(licences, tmp_path, name):
    with pytest.raises(SystemExit, match=f"No licence is known for _internal/{name}. See"):
        licences["write_licences"](program_with(tmp_path, "libz.so.1", name), [])


def test_a_library_is_known_by_its_name_on_each_system(licences, tmp_path):
    names = (
        "libSDL2-2-fa51324d.0.so.0.3200.10",
        "SDL2.dll",
        "pygame/__dot__dylibs/libSDL2-2.0.dylib",
    )
    licences["write_licences"](program_with(tmp_path, *names), [])
    _, *rows = (tmp_path / "licences/FILES.tsv").read_text("utf-8").splitlines()
    assert [row.split("\t")[1] for row in rows] == ["SDL"] * 3


def test_every_kept_text_is_used_and_names_its_source(licences):
    kept = {path.stem for path in PACKAGING.glob("texts/*.txt")}
    used = {name for part in licences["LIBRARIES"].values() for name in part.texts}
    sources = (PACKAGING / "texts/README.md").read_text("utf-8")
    assert kept == used - {"Python", "prismatoid"}
    assert [name for name in kept if f"| `{name}.txt` |" not in sources] == []
