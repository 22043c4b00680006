"""`sweeper deal`: prints boards."""

import json
from argparse import Namespace
from random import Random

from sweeper.base.job import finish
from sweeper.base.translation import gettext
from sweeper.cli.parser import level_from, mode_from
from sweeper.levels import BEGINNER
from sweeper.rules import Board
from sweeper.settings.options import Settings
from sweeper.solver.dealing import deal_for


def run(options: Namespace) -> int:
    level, rng = level_from(options) or BEGINNER, Random(options.seed)
    kind = Settings(difficulty=level, **mode_from(options)).kind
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
