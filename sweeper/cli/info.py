"""`sweeper info`: what a replay holds, found by playing it through the rules."""

import json
from argparse import Namespace

from sweeper.base.text import plain
from sweeper.cli.sources import load
from sweeper.words.figures import figures_text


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
            "player": origin.player,
            "program": origin.program,
        }
        print(json.dumps(report))
        return 0
    lines = {
        "Board": f"{level.width} x {level.height}, {level.mines} mines",
        "Result": replay.state if replay.state in ("won", "lost") else "unfinished",
        "Figures": figures_text(figures),
        "Clicks": f"{figures.left} left, {figures.right} right, {figures.double} double",
        "Player": origin.player,
        "Program": origin.program,
    }
    print(*(f"{label + ':':9}{plain(text)}" for label, text in lines.items() if text), sep="\n")
    return 0
