"""`sweeper backup`: writes the history to one file."""

from argparse import Namespace
from pathlib import Path

from sweeper.base import paths
from sweeper.base.text import plain
from sweeper.base.translation import gettext
from sweeper.cli.sources import warn_of
from sweeper.store import schema
from sweeper.store.in_progress import autosave
from sweeper.store.reading import explaining
from sweeper.store.transfer import back_up
from sweeper.words.store import backed_up_text


def run(options: Namespace) -> int:
    folder, target = paths.data_folder(), Path(options.file)
    with explaining(gettext("cannot back up the history: {reason}"), folder):
        unfiled = autosave.ended_rows(autosave.load(folder).games)
        backup = back_up(folder / schema.FILE_NAME, unfiled, target, options.force)
    warn_of(backup.damage)
    print(plain(backed_up_text(backup)))
    return 0
