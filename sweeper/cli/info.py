"""`sweeper info`: what a replay holds, found by playing it through the rules."""

import json
from argparse import Namespace

from sweeper.base.text import plain
from sweeper.base.translation import N_, gettext
from sweeper.cli.sources import load
from sweeper.game.measures import Timeline
from sweeper.rules import State
from sweeper.words.figures import figures_text
from sweeper.words.levels import mines_text

_RESULTS = {State.WON: N_("won"), State.LOST: N_("lost")}


def run(options: Namespace) -> int:
    replay = load(options.file)
    level, figures, origin = replay.record.level, replay.figures, replay.origin
    if options.json:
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
        return 0
    clicks = gettext("{left} left, {right} right, {double} double")
    lines = {
        gettext("Board:"): f"{level.width} x {level.height}, {mines_text(level.mines)}",
        gettext("Result:"): gettext(_RESULTS.get(replay.state, N_("unfinished"))),
        gettext("Figures:"): figures_text(figures),
        gettext("Clicks:"): clicks.format(**figures._asdict()),
        gettext("Player:"): origin.player,
        gettext("Program:"): origin.program,
    }
    width = max(map(len, lines))
    print(*(f"{label:{width}} {plain(text)}" for label, text in lines.items() if text), sep="\n")
    return 0
