"""`sweeper pace`: where the time goes, in one replay or in the player's latest wins."""

import json
from argparse import Namespace

from sweeper.base import paths
from sweeper.base.errors import UsageError
from sweeper.base.job import finish
from sweeper.base.translation import gettext
from sweeper.cli.sources import ask_store, load
from sweeper.control.starting import read_settings_file
from sweeper.game.clock import SYSTEM_CLOCK
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.pace.advice import Average
from sweeper.pace.clicks import judge_clicks, parts_of
from sweeper.pace.report import Periods, Report, cache_of, report
from sweeper.rules import OFF_BOARD
from sweeper.store.history import History
from sweeper.words import pace as words
from sweeper.words.levels import title_in_any_mode
from sweeper.words.sentences import labelled


def run(options: Namespace) -> int:
    if options.file is None:
        settings = read_settings_file().values
        kind = settings._replace(difficulty=options.level or settings.difficulty).kind
        _print_level(kind.level, options.json)
    elif options.level:
        raise UsageError(gettext("--level is for your own wins, so it does not go with a file"))
    else:
        _print_replay(load(options.file), options.json)
    return 0


def _print_replay(replay: Replay, as_json: bool) -> None:
    clicks, time_ms = finish(judge_clicks(replay)), replay.figures.time_ms
    parts, xy = parts_of(clicks, time_ms), replay.record.level.xy
    if not as_json:
        print(gettext("Where {time} go", time=words.tenths_text(time_ms)))
        for kind, ms in parts.items():
            print(labelled(words.kind_name(kind), words.tenths_text(ms)))
        return
    moves = [
        {"cell": None if cell == OFF_BOARD else xy(cell), "ms": ms, "kind": kind, "pattern": name}
        for cell, ms, kind, name, *_ in clicks
    ]
    times = {f"{kind}_ms": ms for kind, ms in parts.items()}
    print(json.dumps({"time_ms": time_ms, **times, "moves": moves}))


def _print_level(level: Level, as_json: bool) -> None:
    def ask(history: History) -> Report:
        periods = Periods.of(history, level, SYSTEM_CLOCK.unix_ms())
        return finish(report(periods, history.replay_in_row, cache_of(paths.cache_folder(), level)))

    found = ask_store(ask).answer
    if as_json:
        advice = [
            {"habit": each.habit, "cost_ms": round(each.cost_ms), "clicks": round(each.clicks, 1)}
            for each in found.advice
        ]
        periods = {"recent": _as_json(found.recent), "earlier": _as_json(found.earlier)}
        by_date = found.periods.is_by_date
        print(json.dumps({"level": level.name, "by_date": by_date, **periods, "advice": advice}))
        return
    print(*filter(None, [title_in_any_mode(level), words.period_text(found)]), sep=" · ")
    print(words.headline(found), *words.part_lines(found), "", sep="\n")
    for each in found.advice:
        print(labelled(words.habit_title(each), words.cost_text(each)))
        print(" ", words.estimate_text(each))
    if not found.advice:
        print(words.why_no_advice(found))


def _as_json(average: Average | None) -> dict[str, int] | None:
    if not average:
        return None
    parts = {f"{kind}_ms": round(ms) for kind, ms in average.parts.items()}
    return {"games": average.games, "time_ms": round(average.time_ms), **parts}
