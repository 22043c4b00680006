"""What a FILE argument stands for."""

from pathlib import Path

from sweeper import paths
from sweeper.formats import read_replay
from sweeper.replay import Replay
from sweeper.store.history import open_history


def load(name: str) -> Replay:
    if name.lower() != "last":
        return read_replay(Path(name))
    with open_history(paths.data_folder()) as history:
        return history.replay()
