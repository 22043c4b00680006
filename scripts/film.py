"""Films each effect, and lays its frames out in a row.

python -m scripts.film FILE [THEME] [LEVEL] [WIDTHxHEIGHT]
"""

import sys
import tempfile

import pygame

from scripts.gallery import beside_numbers, sheet
from sweeper.game.record import Practice
from sweeper.levels import parse_level
from tests.support.player import closed_safe
from tests.support.rig import Rig

# The moments of each effect, in milliseconds.
OPENING, BLAST = (0, 60, 120, 190, 280, 460), (30, 110, 210, 340, 620, 1700)
WIN, FLAG = (120, 300, 480, 700, 1000, 1500), (0, 50, 90, 170, 250, 380)


def film(rig, moments, place):
    frames, began = [], rig.app.time
    for ms in moments:
        while rig.app.time - began < ms / 1000:
            rig.wait(0, rate=240)
        rig.app.draw()
        frames.append(rig.picture().subsurface(place.clip(rig.picture().get_rect())))
    rig.wait(4, rate=10)
    return frames


def effects(theme="light", level="beginner", size=(1000, 720)):
    """An opening, a blast, a win and a flag, each in a row."""
    settings = {"theme": theme, "difficulty": parse_level(level)}
    with tempfile.TemporaryDirectory() as home, Rig(home, size, 11, **settings) as rig:
        if size[1] >= 1080:
            rig.fill_screen(size)
        player, grid = rig.player, rig.app.game_screen.grid()
        around = rig.app.canvas.device(rig.places.body.inflate(90, 70))
        player.open(player.cursor)
        opening = film(rig, OPENING, around)
        flagged, hit = beside_numbers(player, player.record.mines)[:2]
        player.flag(flagged)
        near = grid.rect(flagged).inflate(3 * grid.tile, 1.6 * grid.tile).move(0, -grid.tile / 3)
        zoom = around.w / near.w
        flag = [pygame.transform.scale_by(each, zoom) for each in film(rig, FLAG, near)]
        player.open(hit)
        blast = film(rig, BLAST, around)
        player.begin(player.record.changed(moves=[], path=[], started_at=0, practice=Practice.NO))
        while safe := closed_safe(player.record, player.board):
            rig.wait(1, rate=2)
            player.open(safe[0])
        return sheet([opening, blast, film(rig, WIN, around), flag])


if __name__ == "__main__":
    path, *choices = sys.argv[1:]
    choices[2:] = [tuple(map(int, each.split("x"))) for each in choices[2:]]
    pygame.image.save(effects(*choices), path)
