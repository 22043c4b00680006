"""Brings the catalogues in po/ up to date with the code, and compiles them for the game.

python -m scripts.translations [LANGUAGE ...]

A language that has no catalogue yet gets an empty one.
"""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sweeper.base.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[1]
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
TEMPLATE = ROOT / "po/sweeper.pot"
# Left to itself, Babel writes the time of day, and each run would change every file.
_FIXED_DATE = datetime(2026, 12, 31, tzinfo=UTC)
_HEADER = "# Sweeper's words. docs/translating.md tells how to change them."
_BY_A_MODEL = "\n# Model-translated, and not yet read by a native speaker."


def source_path(language):
    return ROOT / f"po/{language}.po"


def compiled_path(language):
    return ROOT / f"assets/languages/{language}.mo"


def new_catalogue(language=None):
    return Catalog(
        language,
        header_comment=_HEADER + _BY_A_MODEL * bool(language),
        project="Sweeper",
        version="2",
        msgid_bugs_address="none",
        last_translator="Model-translated",
        language_team="none",
        creation_date=_FIXED_DATE,
        revision_date=_FIXED_DATE,
        fuzzy=not language,
    )


def template():
    catalogue = new_catalogue()
    found = extract_from_dir(
        ROOT / "sweeper", keywords=DEFAULT_KEYWORDS, comment_tags=["Translators:"]
    )
    for name, _, message, comments, context in found:
        place = [(f"sweeper/{Path(name).as_posix()}", None)]
        added = catalogue.add(message, None, place, auto_comments=comments, context=context)
        added.flags.discard("python-format")  # no message uses a percent sign as a placeholder
    return catalogue


def read(language):
    with source_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def as_text(catalogue):
    write_po(file := BytesIO(), catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def as_binary(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def main(*languages):
    messages = template()
    TEMPLATE.write_bytes(as_text(messages))
    for language in languages or TRANSLATED:
        catalogue = read(language) if source_path(language).exists() else new_catalogue(language)
        catalogue.update(messages, update_creation_date=False)
        source_path(language).write_bytes(as_text(catalogue))
        compiled_path(language).write_bytes(as_binary(read(language)))


if __name__ == "__main__":
    main(*sys.argv[1:])
