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
from tests.support import arcade, duel
from tests.support.checkers.colours import to_image
from tests.support.desktop import ROOT
from tests.support.paces import DAY_MS, THREE_HABITS, simulated
from tests.support.player import closed_safe
from tests.support.rig import Rig

FOLDER = ROOT / "docs/images"
FRAME_MS, FILM_SIZE = 40, (900, 680)
STILLS = {
    "lost": ("dark", (1000, 720)),
    "arcade-doors-late": ("dark", (1000, 720)),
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


def roll(rig, seconds):
    for _ in range(round(seconds * 1000 / FRAME_MS)):
        rig.wait(FRAME_MS / 1000, rate=1000 / FRAME_MS)
        yield to_image(rig.picture())


def film_a_win(rig):
    player = rig.player
    rig.wait(1)
    yield from roll(rig, 0.4)
    rig.keys("return")
    yield from roll(rig, 0.8)
    for mine in beside_numbers(player, player.record.mines)[:3]:
        player.flag(mine)
        yield from roll(rig, 0.2)
    while player.in_progress:
        player.open(beside_numbers(player, closed_safe(player.record, player.board))[0])
        yield from roll(rig, 0.08)
    yield from roll(rig, 1.6)


def film_the_doors(rig):
    arcade.clear(rig, 5, perks=("shield", "scan"))
    yield from roll(rig, 1.1)
    for _ in range(2):
        rig.keys("right")
        yield from roll(rig, 0.5)


def film_a_boss(rig):
    arcade.jump(run := arcade.enter(rig), 8, "censor", perks=("shield", "scan", "trail"))
    with rig.unseen():
        rig.wait(3, rate=2)
        arcade.reach(rig, run, 8, 72)
    while not run.run.stage.is_cleared:
        run.session.open(arcade.next_safe(run))
        yield from roll(rig, 0.2)
    yield from roll(rig, 0.8)


def a_duel_under_way(rig):
    """Each side has had some turns, with misses all over the board and finds beside them."""
    match = duel.enter(rig)
    for finds in (0, 0, 0, 0, 1, 2, 0, 1, 3, 2, 2, 3, 2, 3):
        for mine in on_the_edge(match, mines=True)[:finds]:
            match.session.open(mine)
        match.session.open(rig.player.rng.choice(duel.closed(match, mines=False)))
        rig.wait(1, rate=5)
    rig.wait(2, rate=5)
    return match


def on_the_edge(match, mines):
    """The closed mines, or the closed safe cells, that touch a number."""
    board = match.duel.board
    return [
        cell
        for cell in duel.closed(match, mines)
        if any(is_number(board.view[near]) for near in board.level.neighbours[cell])
    ]


def film_a_duel(rig):
    match = a_duel_under_way(rig)
    for finds in (3, 2):
        for mine in on_the_edge(match, mines=True)[:finds]:
            match.session.open(mine)
            yield from roll(rig, 0.36)
        match.session.open(on_the_edge(match, mines=False)[0])
        yield from roll(rig, 0.68)


def on_one_palette(frames):
    """One palette for a scene keeps its still parts identical, and so out of the file."""
    samples = frames[::4]
    sample = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, frame in enumerate(samples):
        sample.paste(frame, (0, index * FILM_SIZE[1]))
    # The large areas keep their very colours, gradients get many, and the rest covers all others.
    common = [colour for _, colour in sorted(sample.getcolors(2**24), reverse=True)[:20]]
    gradients = sample.quantize(150, Image.Quantize.MEDIANCUT).getpalette()[: 3 * 150]
    covering = sample.quantize(85, Image.Quantize.MAXCOVERAGE).getpalette()[: 3 * 85]
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(part for colour in common for part in colour), *gradients, *covering])
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def film():
    for scene in (film_a_win, film_the_doors, film_a_boss, film_a_duel):
        with tempfile.TemporaryDirectory() as home, Rig(home, FILM_SIZE) as rig:
            rig.player.rng.seed(11)
            yield from on_one_palette(list(scene(rig)))


def a_duel():
    with tempfile.TemporaryDirectory() as home, Rig(home) as rig:
        rig.player.rng.seed(11)
        a_duel_under_way(rig)
        return rig.picture()


def a_pattern_in_arcade():
    """The moment after a named pattern, in a boss fight."""
    with tempfile.TemporaryDirectory() as home, Rig(home) as rig:
        rig.fill_screen((1600, 900))
        rig.player.rng.seed(3)
        run, steps = arcade_fight(8, "censor", rig), []
        answer, run.on_step = run.on_step, lambda step: (steps.append(step), answer(step))
        arcade.play(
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
    first, *rest = film()
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    for screen, (theme, size) in STILLS.items():
        to_image(shoot(screen, theme, size)).save(FOLDER / f"{screen}.png", optimize=True)
    to_image(a_season_of_expert()).save(FOLDER / "statistics.png", optimize=True)
    to_image(a_pattern_in_arcade()).save(FOLDER / "arcade.png", optimize=True)
    to_image(a_duel()).save(FOLDER / "duel.png", optimize=True)


if __name__ == "__main__":
    main()
