"""Makes the pictures in docs/images by playing the real game, frame by frame."""

import tempfile
from random import Random

from PIL import Image

from scripts.gallery import arcade_fight, beside_numbers, shoot
from sweeper.game.record import Move
from sweeper.game.replay import Replay
from sweeper.levels import EXPERT
from sweeper.rules import Action, is_number
from sweeper.store import database, rows
from sweeper.store.rows import GameRow
from sweeper.store.saved import Ending
from tests.support.arcade import play
from tests.support.colours import to_image
from tests.support.desktop import ROOT, arrows
from tests.support.paces import DAY_MS, THREE_HABITS, simulated
from tests.support.player import closed_safe
from tests.support.rig import Rig

FOLDER = ROOT / "docs/images"
FRAME_MS, FILM_SIZE = 40, (900, 600)
STILLS = {
    "lost": ("dark", (1000, 720)),
    "won": ("dark", (1920, 1080)),
    "arcade-over": ("dark", (1000, 720)),
    "medals": ("light", (1000, 720)),
    "menu": ("light", (1000, 720)),
    "hint": ("light", (1000, 720)),
    "learn": ("light", (1000, 720)),
    "lesson-wrong": ("dark", (1000, 720)),
    "odds": ("dark", (1000, 720)),
    "review": ("dark", (1000, 720)),
    "pace": ("dark", (1100, 720)),
    "settings": ("light", (720, 520)),
}


def film_a_game(rig):
    player, frames = rig.player, []

    def roll(seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            rig.wait(FRAME_MS / 1000, rate=1000 / FRAME_MS)
            frames.append(to_image(rig.picture()))

    def go(cell, key):
        for step in arrows(player.board.level, player.cursor, cell):
            rig.keys(step)
            roll(0.04)
        rig.keys(key)
        roll(0.24)

    player.rng.seed(11)
    roll(0.5)
    rig.keys("return")
    roll(0.9)
    *flagged, fatal = beside_numbers(player, player.record.mines)[:3]
    for mine in flagged:
        go(mine, "/")
    go(fatal, "return")
    roll(1.7)
    player.rng.seed(11)
    rig.keys("n")
    roll(0.8)
    go(player.board.level.centre, "return")
    roll(0.5)
    while player.in_progress:
        board = player.board
        chords = [
            c for c, seen in enumerate(board.view) if is_number(seen) and board.chord_targets(c)
        ]
        cells = chords or beside_numbers(player, closed_safe(player.record, board))
        go(min(cells, key=lambda cell: board.level.distance(cell, player.cursor)), "return")
    roll(3.4)
    return frames


def a_pattern_in_arcade():
    """The moment after a named pattern, in a boss fight."""
    with tempfile.TemporaryDirectory() as home, Rig(home) as rig:
        rig.fill_screen((1600, 900))
        rig.player.rng.seed(3)
        run, steps = arcade_fight(8, "censor", rig), []
        answer, run.on_step = run.on_step, lambda step: (steps.append(step), answer(step))
        play(
            rig,
            run,
            lambda now: now.combo > 2 and steps and steps[-1].earned.pattern,
        )
        rig.wait(0.25)
        return rig.picture()


def a_season_of_expert():
    """The statistics of a simulated player who gets faster, and loses two games in three."""
    with tempfile.TemporaryDirectory() as home, Rig(home, difficulty=EXPERT) as rig:
        rng, now, games = Random(1), rig.player.now.clock.unix_ms(), []
        for number in range(180):
            won, slowness = simulated(number % 40, THREE_HABITS).record, 1.2 + number / 250
            moves = [move._replace(ms=round(move.ms * slowness)) for move in won.moves]
            if rng.random() < 0.65:
                moves[rng.randrange(20, 200) :] = []
                moves.append(Move(Action.OPEN, min(won.mines), moves[-1].ms + 400))
            started_at = now - number * DAY_MS // 2 - rng.randrange(DAY_MS // 8)
            record = won.changed(moves=moves, path=[], started_at=started_at)
            replay = Replay.of(record, moves[-1].ms)
            games.append(GameRow.of(record, Ending(replay.state.value, replay.figures)))
        rig.settle(1)
        with database.writing(rig.player.store.folder / "games.db", 5) as connection:
            rows.add(connection, games)
        rig.settle(4)
        rig.keys("g")
        rig.settle(1)
        return rig.picture()


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Rig(home, FILM_SIZE) as rig:
        frames = film_a_game(rig)
    # One palette for all frames keeps still parts identical, and so out of the file.
    samples = frames[::4]
    sample = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, frame in enumerate(samples):
        sample.paste(frame, (0, index * FILM_SIZE[1]))
    # The large areas keep their very colours, and the rest of the palette covers all others.
    common = [colour for _, colour in sorted(sample.getcolors(2**24), reverse=True)[:130]]
    covering = sample.quantize(125, Image.Quantize.MAXCOVERAGE).getpalette()[: 3 * 125]
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(part for colour in common for part in colour), *covering])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    for screen, (theme, size) in STILLS.items():
        to_image(shoot(screen, theme, size)).save(FOLDER / f"{screen}.png", optimize=True)
    to_image(a_season_of_expert()).save(FOLDER / "statistics.png", optimize=True)
    to_image(a_pattern_in_arcade()).save(FOLDER / "arcade.png", optimize=True)


if __name__ == "__main__":
    main()
