"""`sweeper status`: the saved game, read without changing anything."""

import json
from argparse import Namespace

from sweeper.cli.sources import ask_store
from sweeper.game.record import Kind, Record
from sweeper.levels import STANDARD
from sweeper.play.lifecycle import read_settings_file
from sweeper.play.session import resume
from sweeper.play.status_line import clock_text, counted
from sweeper.store.history import History
from sweeper.store.saved import Best


def run(options: Namespace) -> int:
    (bests, _), saved, _ = ask_store(History.scores)
    wanted = read_settings_file(saved).values.kind
    saved = resume(saved, wanted)
    record = saved.record if saved else Record(wanted.level, mode=wanted.mode)
    board = saved.board if saved else record.first_board()
    level, elapsed_ms = board.level, saved.resume_state.elapsed_ms if saved else 0
    records = dict.fromkeys(map(Kind, STANDARD.values()), Best()) | bests
    if options.json:
        report = {
            "level": level.name,
            **level._asdict(),
            "mode": record.mode,
            "practice": bool(record.practice),
            "state": board.state,
            "mines_left": board.mines_left,
            "elapsed_ms": elapsed_ms,
            "cursor": level.xy(saved.resume_state.cursor if saved else level.centre),
            "rows": board.rows,
            "records": {each.name: best._asdict() for each, best in records.items()},
        }
        print(json.dumps(report))
        return 0
    mines_left, practice = counted(board.mines_left, "mine"), ", practice" * bool(record.practice)
    print(
        f"{record.kind.name}: {board.state}, {mines_left} left, {clock_text(elapsed_ms)}{practice}"
    )
    print("", *board.rows, "", sep="\n")
    for each, (best_ms, won) in records.items():
        print(
            f"{each.name}: {won} won" + ("" if best_ms is None else f", best {clock_text(best_ms)}")
        )
    return 0
