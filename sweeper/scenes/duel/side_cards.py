"""What the card of each side shows."""

from sweeper.base.translation import gettext
from sweeper.control.duel.match import Match
from sweeper.control.face import Mood
from sweeper.draw.duel.pictures import SideCard
from sweeper.duel.saving import COMPUTER, SavedDuel
from sweeper.words import duel as words


def side_card(match: Match, side: int) -> SideCard:
    saved, duel = match.saved, match.duel
    is_in_turn, is_near = side == duel.turn, duel.is_at_match_point(side)
    head = saved.strength if saved.strength and side == COMPUTER else ""
    note = words.rival_name(head) if head else words.goal_text(duel)
    tally = words.won_text(saved.tally[side], sum(saved.tally))
    if saved.is_over and is_in_turn:  # "Winner!" stands in the tally's usual place
        note = tally
    return SideCard(
        side,
        words.side_name(saved, side),
        head,
        _mood(saved, side),
        duel.scores[side],
        duel.to_win,
        gettext("Match point") if is_near else note,
        is_near,
        words.call_text(saved) if is_in_turn else "",
        tally,
        next(iter(match.new_medals), None) if is_in_turn else None,
    )


def _mood(saved: SavedDuel, side: int) -> Mood:
    duel = saved.duel
    if saved.is_over:
        return Mood.COOL if side == duel.turn else Mood.DEAD
    if side != duel.turn:
        return Mood.OH if duel.streak > 1 or duel.is_at_match_point(duel.turn) else Mood.SMILE
    if duel.streak:
        return Mood.COOL if duel.streak > 2 else Mood.BEAM
    return Mood.READ if saved.strength and side == COMPUTER else Mood.SMILE
