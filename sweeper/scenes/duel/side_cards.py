"""What the card of each side shows."""

from sweeper.base.translation import gettext
from sweeper.control.duel.match import Match
from sweeper.control.face import Mood
from sweeper.draw.duel.pictures import SideCard
from sweeper.duel.saving import COMPUTER
from sweeper.words import duel as words


def side_card(match: Match, side: int) -> SideCard:
    saved, duel = match.saved, match.duel
    is_in_turn, is_near = side == duel.turn, duel.is_at_match_point(side)
    head = saved.strength if saved.strength and side == COMPUTER else ""
    if saved.is_over:
        mood = Mood.COOL if is_in_turn else Mood.DEAD
    elif is_in_turn:
        mood = (Mood.READ if head else Mood.SMILE, Mood.BEAM, Mood.BEAM, Mood.COOL)[
            min(duel.streak, 3)
        ]
    else:
        mood = Mood.OH if duel.streak > 1 or duel.is_at_match_point(duel.turn) else Mood.SMILE
    note = words.rival_name(head) if head else words.goal_text(duel)
    return SideCard(
        side,
        words.side_name(saved, side),
        head,
        mood,
        duel.scores[side],
        duel.to_win,
        gettext("Match point") if is_near else note,
        is_near,
        words.call_text(saved) if is_in_turn else "",
        words.won_text(saved.tally[side], sum(saved.tally)),
        next(iter(match.new_medals), None) if is_in_turn else None,
    )
