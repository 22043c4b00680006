"""Duel's computer. `python -m scripts.duel_matches` plays the long matches."""

from random import Random

import pytest

from scripts.duel_matches import careful, game, reader
from sweeper.base.job import finish
from sweeper.duel.computer import Strength, choose_cell
from sweeper.duel.rules import QUICK, Duel, lay_mines
from sweeper.solver.position import Position
from sweeper.solver.sampling import draw_layout


def move_in(duel, strength, seed=0):
    return finish(choose_cell(duel.board.level, duel.board.view, strength, Random(seed)))


@pytest.mark.parametrize("strength", Strength)
def test_other_hidden_mines_do_not_change_its_move(strength):
    rng, others = Random(1), 0
    mines = lay_mines(QUICK, rng)
    duel = Duel.new(QUICK, mines, 0)
    while duel.winner is None:
        elsewhere = finish(draw_layout(Position.seen(QUICK, duel.board.view), rng))
        twin, others = Duel.new(QUICK, elsewhere, 0), others + (elsewhere != mines)
        for each in duel.tries:
            twin = twin.tried(each.cell)[0]
        cell = move_in(duel, strength, others)
        assert move_in(twin, strength, others) == cell
        duel = duel.tried(cell)[0]
    assert others > 10


def test_it_still_moves_where_the_odds_cannot_be_counted(monkeypatch):
    duel = Duel.new(QUICK, range(25), 0).tried(120)[0]
    monkeypatch.setattr("sweeper.solver.counting.MOST_STEPS", 0)
    monkeypatch.setattr(Position, "stepped", lambda _: None)
    assert duel.tried(move_in(duel, Strength.HARD))[1].outcome.hit


def test_the_strongest_beats_a_careful_player_and_the_weakest_loses_to_a_reader():
    assert sum(game(Strength.HARD, careful, seed)[0] for seed in range(20)) >= 14
    assert sum(game(Strength.EASY, reader, seed)[0] for seed in range(40)) <= 16
