"""`sweeper convert`: writes a replay in another format."""

from argparse import Namespace
from pathlib import Path

from sweeper.cli.sources import load
from sweeper.formats import write_replay


def run(options: Namespace) -> int:
    write_replay(load(options.source), Path(options.target), options.force)
    return 0
