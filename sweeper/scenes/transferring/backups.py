"""Backing the history up while play goes on."""

from functools import partial

from sweeper.base import paths
from sweeper.base.files import unused_path
from sweeper.base.translation import gettext
from sweeper.scenes.parts.dialog import Waiting
from sweeper.scenes.scene import Host
from sweeper.store.saved import BackedUp
from sweeper.store.store import Store
from sweeper.store.transfer import BACKUP_EXTENSION
from sweeper.words.store import backed_up_text, damaged_file_text


def back_up(host: Host, store: Store) -> None:
    def done(backup: BackedUp) -> None:
        damage = [damaged_file_text(backup.damage)] if backup.damage else []
        waiting.finish(gettext("Backed up"), " ".join([*damage, backed_up_text(backup)]))

    name = f"sweeper-backup-{host.controller.clock.today()}"
    target = unused_path(paths.export_folder(), name, BACKUP_EXTENSION)
    host.push(waiting := Waiting(host, gettext("Backing up…")))
    store.back_up(target, done, partial(waiting.finish, gettext("Cannot back up")))
