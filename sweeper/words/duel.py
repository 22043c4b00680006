"""A duel's sides, moves and results, as words."""

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.duel.rules import Duel, greatest_gift
from sweeper.duel.saving import FRIEND, PLAYER, Results, SavedDuel, wins_and_losses
from sweeper.words.cells import place_text
from sweeper.words.sentences import labelled, series

_RIVALS = {
    FRIEND: (N_("A friend"), N_("Take turns, or a pad each")),
    "easy": (N_("Easy"), N_("Overlooks things")),
    "normal": (N_("Normal"), N_("Knows the odds")),
    "hard": (N_("Hard"), N_("Gives nothing away")),
}


def rival_name(rival: str) -> str:
    return gettext(_RIVALS[rival][0])


def rival_pitch(rival: str) -> str:
    return gettext(_RIVALS[rival][1])


def record_text(results: Results, rival: str) -> str:
    won, lost = wins_and_losses(results, rival)
    return won_text(won, won + lost) if rival != FRIEND else ""


def won_text(won: int, played: int) -> str:
    return gettext("Won {won} of {played}", won=won, played=played) if played else ""


def side_name(saved: SavedDuel, side: int) -> str:
    if not saved.strength:
        return gettext("Player {number}", number=side + 1)
    return gettext("You") if side == PLAYER else gettext("Computer")


def flag_name(saved: SavedDuel, side: int) -> str:
    if not saved.strength:
        return gettext("Player {number}'s flag", number=side + 1)
    return gettext("your flag") if side == PLAYER else gettext("the computer's flag")


def goal_text(duel: Duel) -> str:
    return gettext("First to {count}", count=duel.to_win)


def score_text(saved: SavedDuel, figures: tuple[int, int]) -> str:
    return series(labelled(side_name(saved, side), str(n)) for side, n in enumerate(figures))


def call_text(saved: SavedDuel) -> str:
    """What stands on the card of the side whose turn it is, or that has won."""
    if saved.is_over:
        return gettext("Winner!")
    if (streak := saved.duel.streak) > 1:
        return gettext("{count} in a row!", count=streak)
    if saved.strength and saved.duel.turn != PLAYER:
        return gettext("Thinking…")
    return gettext("Go again!") if streak else gettext("Your turn")


def turn_text(saved: SavedDuel) -> str:
    if saved.strength and saved.duel.turn == PLAYER and not saved.is_over:
        return call_text(saved)
    return labelled(side_name(saved, saved.duel.turn), call_text(saved))


def match_point_texts(saved: SavedDuel) -> list[str]:
    sides = filter(saved.duel.is_at_match_point, range(2))
    return [labelled(gettext("Match point"), side_name(saved, side)) for side in sides]


def move_text(saved: SavedDuel) -> str:
    """The rules before the first move, and then the last move."""
    if not saved.duel.tries:
        return gettext("Find a mine, and you go again. Miss, and the turn passes.")
    move = saved.duel.tries[-1]
    text = gettext("a mine at {place}") if move.found else gettext("a miss at {place}")
    place = place_text(saved.duel.board.level, move.cell)
    return labelled(side_name(saved, move.player), fill(text, place=place))


def greatest_gift_text(saved: SavedDuel) -> str:
    """The costliest miss of a duel that is over."""
    if not (gift := saved.is_over and greatest_gift(saved.duel)):
        return ""
    move, count = gift
    text = ngettext(
        "the miss at {place} gave away {count} mine",
        "the miss at {place} gave away {count} mines",
        count,
    )
    place = place_text(saved.duel.board.level, move.cell)
    return labelled(side_name(saved, move.player), fill(text, place=place, count=count))
