"""`sweeper import`: adds the games of a backup, or of another machine, to the history."""

from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.cli.sources import warn_of
from sweeper.play.lifecycle import warn_of_repairs
from sweeper.store import database, schema
from sweeper.store.history_file import is_ready
from sweeper.store.lock import AlreadyRunningError
from sweeper.store.reading import explaining
from sweeper.store.store import Store
from sweeper.store.transfer import merge, read_source
from sweeper.words.store import imported_text


def run(options: Namespace) -> int:
    folder = paths.data_folder()
    path = folder / schema.FILE_NAME
    failure = gettext("cannot import: {reason}")
    with closing(read_source(Path(options.file))) as source, explaining(failure, folder):
        trouble = _put_in_order(folder)
        if not is_ready(path):
            reason = trouble or gettext("the history is in use; try again")
            raise SweeperError(failure.format(reason=reason))
        imported = merge(source, partial(database.writing, path))
    warn_of(imported.damage)
    print(imported_text(imported))
    return 0


def _put_in_order(folder: Path) -> str | None:
    """Creates, upgrades or repairs the history as a start of the game does; gives what failed."""
    try:
        store = Store(folder)
    except AlreadyRunningError:  # that copy has seen to it
        return None
    store.close()
    warn_of_repairs(store)
    return store.error or store.history_error
