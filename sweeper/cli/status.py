"""`sweeper status`: the saved game, read without changing anything."""

import json
from argparse import Namespace

from sweeper import paths
from sweeper.levels import STANDARD
from sweeper.rules import Board
from sweeper.session import resume
from sweeper.startup import read_settings_file
from sweeper.status import clock_text, counted
from sweeper.store.archive import Best, open_archive


def run(options: Namespace) -> int:
    difficulty = read_settings_file().values.difficulty
    with open_archive(paths.data_folder()) as archive:
        saved, bests = resume(archive.saved(), difficulty), archive.bests()
    board = saved.board if saved else Board.new(difficulty)
    level, elapsed_ms = board.level, saved.desk.elapsed_ms if saved else 0
    records = dict.fromkeys(STANDARD.values(), Best()) | bests
    if options.json:
        report = {
            "level": level.name,
            **level._asdict(),
            "state": board.state,
            "mines_left": board.mines_left,
            "elapsed_ms": elapsed_ms,
            "cursor": level.xy(saved.desk.cursor if saved else level.centre),
            "rows": board.rows,
            "records": {each.name: best._asdict() for each, best in records.items()},
        }
        print(json.dumps(report))
        return 0
    mines_left = counted(board.mines_left, "mine")
    print(f"{level.name}: {board.state}, {mines_left} left, {clock_text(elapsed_ms)}")
    print("", *board.rows, "", sep="\n")
    for each, (best_ms, won) in records.items():
        print(
            f"{each.name}: {won} won" + ("" if best_ms is None else f", best {clock_text(best_ms)}")
        )
    return 0
