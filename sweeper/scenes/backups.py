"""Backing the history up, and importing a backup, while play goes on."""

from datetime import date
from functools import partial
from pathlib import Path

from sweeper.base import paths
from sweeper.base.files import unused_path
from sweeper.base.translation import gettext
from sweeper.play.prompts import Prompt
from sweeper.scenes.dialog import Waiting
from sweeper.scenes.scene import Host
from sweeper.store.saved import BackedUp, Imported
from sweeper.store.store import Store
from sweeper.words.store import backed_up_text, damaged_file_text, imported_text

EXTENSION = ".db"


def back_up(host: Host, store: Store) -> None:
    def done(backup: BackedUp) -> None:
        damage = [damaged_file_text(backup.damage)] if backup.damage else []
        waiting.finish(gettext("Backed up"), " ".join([*damage, backed_up_text(backup)]))

    target = unused_path(paths.export_folder(), f"sweeper-backup-{date.today()}", EXTENSION)
    host.push(waiting := Waiting(host, gettext("Backing up…")))
    store.back_up(target, done, partial(waiting.finish, gettext("Cannot back up")))


def offer_import(host: Host, store: Store, path: Path) -> None:
    text = gettext("The games in {file} will be added to your history.", file=path.name)
    grant = partial(import_from, host, store, path)
    host.controller.ask(
        Prompt(gettext("Import?"), text, gettext("Import"), gettext("Cancel"), grant)
    )


def import_from(host: Host, store: Store, path: Path) -> None:
    def done(imported: Imported) -> None:
        damage = [damaged_file_text(imported.damage)] if imported.damage else []
        waiting.finish(gettext("Imported"), " ".join([imported_text(imported), *damage]))

    host.push(waiting := Waiting(host, gettext("Importing…")))
    store.import_from(path, done, partial(waiting.finish, gettext("Cannot import")))
