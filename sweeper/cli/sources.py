"""What a FILE argument stands for."""

from pathlib import Path

from sweeper import paths
from sweeper.formats import read_replay
from sweeper.replay import Replay
from sweeper.store.archive import open_archive
from sweeper.store.history import History


def load(name: str) -> Replay:
    if name.lower() != "last":
        return read_replay(Path(name))
    with open_archive(paths.data_folder()) as archive:
        return History(archive).replay()
