"""`sweeper stats`: the statistics screen's figures."""

import csv
import io
import json
import re
import sys
from argparse import Namespace

from sweeper.base.text import columns
from sweeper.cli.sources import ask_store
from sweeper.game.clock import SYSTEM_CLOCK
from sweeper.game.figures import Figures
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, local_time
from sweeper.game.win_statistics import WinSummary
from sweeper.medals.earning import longest_daily_streak
from sweeper.rules import State
from sweeper.store.history import History
from sweeper.store.past_games import PastGame
from sweeper.store.saved import Scores
from sweeper.store.schema import DamagedStoreError
from sweeper.words.statistics import summary_texts


def run(options: Namespace) -> int:
    if options.csv:
        _print_games(ask_store(History.games).answer)
        return 0
    summaries = _summaries()
    if options.json:
        print(json.dumps({name: summary._asdict() for name, summary in summaries.items()}))
        return 0
    table = {name: summary_texts(summary) for name, summary in summaries.items()}
    width = max(map(len, table))
    rooms = [max(columns(label) + 1, 12) for label in table["beginner"]]
    print(" " * width, *map(_on_the_right, table["beginner"], rooms))
    for name, texts in table.items():
        print(name.ljust(width), *map(_on_the_right, texts.values(), rooms))
    return 0


def _on_the_right(text: str, room: int) -> str:
    return " " * (room - columns(text)) + text


def _summaries() -> dict[str, WinSummary]:
    (summaries, scores), saved, _ = ask_store(_summaries_and_scores)
    in_play = None
    if saved and saved.board.state is State.PLAYING:
        scores = scores.including(saved.record, None)
        in_play = None if saved.record.practice else saved.record.day
    for kind in summaries:
        if kind.mode is Mode.DAILY:
            streak = scores.daily_streak(SYSTEM_CLOCK.today().toordinal(), in_play)
            best = longest_daily_streak(scores)
            summaries[kind] = summaries[kind]._replace(streak=streak, best_streak=best)
    return {kind.name: summary for kind, summary in summaries.items()}


def _summaries_and_scores(history: History) -> tuple[dict[Kind, WinSummary], Scores]:
    if not history.is_whole():  # the results come from an index, which has no checksums
        raise DamagedStoreError("it is not whole")
    return {kind: history.statistics(kind).summary for kind in history.kinds()}, history.scores()


def _print_games(games: list[PastGame]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a system's own code page would lose names
    rows = csv.writer(sys.stdout, lineterminator="\n")
    how = ["started", "level", "width", "height", "mines", "mode", "practice", "result"]
    rows.writerow([*how, *Figures._fields, "bbbv_per_s", "ioe", "no_flags", "player", "program"])
    for _, kind, practice, started_at, result, figures, flagged, origin, _ in games:
        ratios = (None if r is None else round(r, 4) for r in (figures.speed, figures.efficiency))
        rows.writerow(
            [
                local_time(started_at).isoformat(timespec="seconds") if started_at else "",
                kind.difficulty.name,
                *kind.level,
                kind.mode,
                int(practice),
                result,
                *figures,
                *ratios,
                int(not flagged),
                *map(_as_text, (origin.player, origin.program) if origin else ("", "")),
            ]
        )


def _as_text(name: str) -> str:
    """Prefixes an apostrophe where a spreadsheet would read a formula, a number or a date.

    Some spreadsheets split columns at semicolons, so text after one is guarded too.
    """
    name = re.sub(r"""(?<=;)(?=[\s"]*[-=+@])""", "'", name)
    return f"'{name}" if name and not name[0].isalpha() else name
