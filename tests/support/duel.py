"""Plays duels in a rig, or with no window."""

from sweeper.control.duel.match import Match, WantedDuel
from sweeper.control.events import Asked
from sweeper.rules import CLOSED


def enter(rig, rival="friend"):
    rig.app.screens.open_duel(rival)
    rig.wait(0.7, rate=10)
    return rig.scene.match


def closed(match, mines):
    """The closed mines, or the closed safe cells."""
    view = match.duel.board.view
    return [
        c for c, seen in enumerate(view) if seen == CLOSED and (c in match.saved.mines) == mines
    ]


def staged(rig, rival, score):
    """The first side has that score, after a few turns each."""
    match = enter(rig, rival)
    for finds in (2, 3, 3, 4):
        for _ in range(finds):
            match._try(closed(match, True)[0])
        match._try(closed(match, False)[finds * 3])
    while match.duel.scores[0] < score:
        match._try(closed(match, True)[0])
    return match


def match_of(player, rival="hard"):
    return Match(player.controller, player.store, player.rng, WantedDuel(rival))


def find(player, match, count):
    player.now.seconds += 2
    for mine in closed(match, True)[:count]:
        match.session.open(mine)


def give_up(player, match):
    events = player.events()
    match.offer_next()
    next(each for each in events if isinstance(each, Asked)).prompt.grant()
