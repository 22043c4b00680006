"""`sweeper info`: what a replay holds, found by playing it through the rules."""

import json
from argparse import Namespace
from pathlib import Path

from sweeper.base.text import columns, plain
from sweeper.base.translation import N_, fill, gettext
from sweeper.cli.sources import LAST, load
from sweeper.formats import sources_in
from sweeper.game.measures import Timeline
from sweeper.game.replay import Replay
from sweeper.rules import State
from sweeper.words.figures import figures_text
from sweeper.words.levels import mines_text

_RESULTS = {State.WON: N_("won"), State.LOST: N_("lost")}
_UNFINISHED = N_("unfinished")


def run(options: Namespace) -> int:
    """Prints the replay in a file, or each replay of a set in turn."""
    if options.file.lower() == LAST:
        _print(load(LAST), options.json)
        return 0
    for index, source in enumerate(sources_in(Path(options.file))):
        if index and not options.json:
            print()
        _print(source.read(), options.json)
    return 0


def _print(replay: Replay, as_json: bool) -> None:
    level, figures, origin = replay.record.level, replay.figures, replay.origin
    if as_json:
        report = {
            "width": level.width,
            "height": level.height,
            "mine_count": level.mines,
            "mines": sorted(map(level.xy, replay.record.mines or ())),
            "won": replay.won,
            **figures._asdict(),
            "bbbv_per_s": figures.speed,
            "ioe": figures.efficiency,
            **Timeline(replay).at_the_end()[1]._asdict(),
            "player": origin.player,
            "program": origin.program,
        }
        print(json.dumps(report))
        return
    clicks = gettext("{left} left, {right} right, {double} double")
    lines = {
        gettext("Board:"): f"{level.width} x {level.height}, {mines_text(level.mines)}",
        gettext("Result:"): gettext(_RESULTS.get(replay.state, _UNFINISHED)),
        gettext("Figures:"): figures_text(figures),
        gettext("Clicks:"): fill(clicks, **figures._asdict()),
        gettext("Player:"): origin.player,
        gettext("Program:"): origin.program,
    }
    width = max(map(columns, lines))
    for label, text in lines.items():
        if text:
            print(label + " " * (width - columns(label)), plain(text))
