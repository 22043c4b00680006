"""`sweeper solve`: the next deduction in a position, or its odds."""

import json
import sys
from argparse import Namespace

from sweeper.base.errors import FileError, SweeperError, UsageError
from sweeper.base.job import finish, within
from sweeper.base.translation import fill, gettext
from sweeper.formats import positions
from sweeper.levels import Level
from sweeper.rules import is_number
from sweeper.solver.guess import guess_within
from sweeper.solver.hints import next_hint
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.words.hints import group_letter, step_text

SECONDS_ALLOWED = 10


def run(options: Namespace) -> int:
    if (options.mines or 0) < 0:
        raise UsageError(gettext("--mines cannot be negative"))
    source = sys.stdin.buffer if options.file == "-" else options.file
    try:
        level, view = positions.read_file(source, options.file, options.mines)
    except positions.NoCountError:
        raise UsageError(
            gettext("--mines is required, unless the file begins like 9x9x10")
        ) from None
    try:
        print(_odds(level, view) if options.json else _deduction(level, view))
    except TimeoutError:
        raise FileError(options.file, gettext("too tangled to work out exactly")) from None
    except SweeperError as error:
        raise FileError(options.file, str(error)) from None
    return 0


def _odds(level: Level, view: bytes) -> str:
    position = Position.seen(level, view)
    odds = finish(within(SECONDS_ALLOWED, solve(position)))
    rows = [
        odds.chances[start : start + level.width] for start in range(0, level.area, level.width)
    ]
    safe, mines = ([level.xy(cell) for cell in odds.where(chance)] for chance in (0, 1))
    guess = finish(guess_within(SECONDS_ALLOWED, position, odds)) if 0 < odds.lowest < 1 else None
    advice = {"guess": guess and level.xy(guess.cell), "win_chance": guess and guess.win_chance}
    return json.dumps({"odds": rows, "safe": safe, "mines": mines, **advice})


def _deduction(level: Level, view: bytes) -> str:
    closed = [seen for seen in view if not is_number(seen)]
    if len(closed) == level.mines and not set(closed) & set(b"#?"):
        finish(solve(Position.seen(level, view)))  # raises if the position is impossible
        return gettext("Nothing is left to open.")
    hint = finish(next_hint(level, view, 0))
    if hint.guess:
        claim = gettext("{cell} is a guess.")
    else:
        claim = gettext("{cell} is a mine.") if hint.is_mine else gettext("{cell} is safe.")
    lines = [fill(claim, cell=list(level.xy(hint.cell)))]
    name = Position.seen(level, view).name
    if hint.numbers:
        lines.append(gettext("Marked: {numbers}.", numbers=", ".join(map(name, hint.numbers))))
    for index in hint.groups:
        cells = " ".join(str(list(level.xy(cell))) for cell in hint.steps[index].cells)
        lines.append(f"{group_letter(hint, index)}: {cells}")
    for index in range(hint.length):
        clue = hint.steps[index].clue if len(hint.numbers) > 1 else None
        place = f"{list(level.xy(clue.cell))} " if clue in hint.clues and clue else ""
        lines.append(place + step_text(hint, index))
    return "\n".join(lines)
