"""`sweeper deal`: prints boards."""

import json
from argparse import Namespace
from random import Random

from sweeper.base.job import finish
from sweeper.base.translation import gettext
from sweeper.cli.parser import level_from, mode_from
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER
from sweeper.rules import Board
from sweeper.solver.dealing import deal_for


def run(options: Namespace) -> int:
    level, rng = level_from(options) or BEGINNER, Random(options.seed)
    kind = Kind.of(level, mode_from(options) or Mode.CLASSIC)
    level = kind.level
    for index in range(options.count):
        start = int(rng.random() * level.area)
        mines = finish(deal_for(kind, start, rng))
        if options.json:
            board = {"width": level.width, "height": level.height, "start": level.xy(start)}
            print(json.dumps({**board, "mines": [level.xy(mine) for mine in sorted(mines)]}))
        else:
            laid = Board.new(level).laid(mines)
            if index:
                print()
            print(gettext("start at {cell}", cell=list(level.xy(start))))
            print(*laid._replace(view=laid.truth).rows, sep="\n")
    return 0
