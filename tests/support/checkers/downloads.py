"""What every download must hold, and must not."""

import csv
import re

from tests.support.desktop import ROOT

OWN_PAPERS = {"FILES.tsv", "THIRD-PARTY.md"}
UNUSED = re.compile(r"freesans|portmidi|_freetype|ucrtbase|attrs|bz2|lzma|\.lib$")
# Words that only the right text has, for some files that every system's download holds.
WORDS = {
    "Roboto-Regular": "Apache License",
    "SDL2_ttf": "The FreeType Project LICENSE",
    "png16": "PNG Reference Library License",
    "prism_cffi": "Mozilla Public License",
    "pygame/base": "LESSER GENERAL PUBLIC",
    "_sqlite3": "PYTHON SOFTWARE FOUNDATION",
}


def check_licences(folder, **more_words):
    """Every file of the unpacked download is listed, with texts that are there in full."""
    papers = folder / "licences"
    with (papers / "FILES.tsv").open(encoding="utf-8") as table:
        texts = {r["file"]: r["texts"].split(", ") for r in csv.DictReader(table, delimiter="\t")}
    files = [path for path in folder.rglob("*") if not path.is_dir() and path.parent != papers]
    assert set(texts) == {path.relative_to(folder).as_posix() for path in files}
    assert {path.name for path in papers.iterdir()} == OWN_PAPERS.union(*texts.values())
    assert [path.name for path in papers.iterdir() if path.stat().st_size < 500] == []
    assert list(filter(UNUSED.search, texts)) == []
    for part, words in (WORDS | more_words).items():
        found = [names for file, names in texts.items() if part in file]
        assert found, part
        for names in found:
            assert any(words.encode() in (papers / name).read_bytes() for name in names), part


def check_assets(folder):
    """Somewhere in the folder is every sprite, sound, note, score and catalogue of the checkout."""

    def files(assets):
        found = (path for path in assets.rglob("*") if path.is_file())
        return {path.relative_to(assets): path.stat().st_size for path in found}

    (assets,) = folder.glob("**/sweeper/assets")
    assert files(assets) == files(ROOT / "assets")
