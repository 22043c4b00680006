"""Plays Arcade with no front end."""

from random import Random

from sweeper.control.arcade.current_run import Arcade
from tests.support.arcade import closed_mines, go_on, next_safe


def enter(player, seed=None):
    arcade = Arcade(player.controller, player.store, Random(seed))
    arcade.session.uncover()
    return arcade


def play(player, arcade, moves):
    """A proved move each second, from stage to stage."""
    for _ in range(moves):
        player.now.seconds += 1
        arcade.tick()
        while arcade.run.stage.is_cleared or arcade.is_at_an_entrance:
            player.now.seconds += not arcade.offer
            go_on(arcade)
            arcade.tick()
        arcade.session.open(next_safe(arcade))
    player.store.wait()


def lose(player, arcade):
    while not arcade.run.ending:
        player.now.seconds += 1
        arcade.tick()
        go_on(arcade)
        if not arcade.run.stage.is_cleared:
            arcade.session.open(closed_mines(arcade)[0])
