"""What the solver thinks of a move: after a loss, and in a replay's review."""

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.solver.judge import Grade, Verdict
from sweeper.solver.review import MoveKind, Review, ReviewedMove
from sweeper.words.numbers import percent, read_alike, share_text
from sweeper.words.sentences import series

_MOVES = {
    MoveKind.FLAG: N_("a flag"),
    MoveKind.FLAG_REMOVED: N_("a flag removed"),
    MoveKind.QUESTION_MARK_REMOVED: N_("a question mark removed"),
    MoveKind.FIRST_OPEN: N_("the first open"),
    MoveKind.OPEN: N_("reviewing…"),  # shown until the move has a verdict
}
_GRADES = {
    Grade.CERTAIN: N_("certain"),
    Grade.FORCED: N_("a forced guess, {risk} risk against {best} for the best guess"),
    Grade.NEEDLESS: N_("a needless guess, {risk} risk"),
    Grade.UNKNOWN: N_("too tangled to judge"),
}


def loss_text(verdict: Verdict, briefly: bool = False) -> str:
    """The verdict on a loss in a few words; empty if there is nothing to say."""
    if verdict.grade is Grade.FORCED and _was_as_good_as_any(verdict):
        return gettext("a forced guess, {risk} risk", **_risks(verdict))
    if verdict.grade is Grade.FORCED:
        text = gettext("a forced guess, {risk} risk (the best guess had {best})")
        return fill(text, **_risks(verdict))
    if verdict.grade is not Grade.NEEDLESS:
        return ""
    if briefly:
        return gettext("avoidable")
    if verdict.safe_cell is None:
        return gettext("avoidable: it had to be a mine")
    return gettext("avoidable: the marked cell was safe")


def loss_sentences(verdict: Verdict) -> tuple[str, str]:
    """The verdict on a loss, as a headline and an explanation."""
    if verdict.grade is Grade.FORCED:
        if verdict.took_the_best:
            text = gettext("No cell was safe. Yours was the best guess, at {risk} risk.")
        elif read_alike(verdict.risk, verdict.lowest_risk):
            text = gettext("No cell was safe. Yours had the least risk, {risk}.")
        elif _was_as_good_as_any(verdict):
            text = gettext("No cell was safe. Yours had a risk of {risk}.")
        else:
            text = gettext("No cell was safe. Yours had a risk of {risk}, the best guess {best}.")
        return gettext("You had to guess"), fill(text, **_risks(verdict))
    if verdict.grade is not Grade.NEEDLESS:
        return gettext("You hit a mine"), ""
    if verdict.safe_cell is None:
        return gettext("This mine could be seen"), gettext("The numbers left it no other place.")
    if verdict.risk == 1:
        return gettext("This mine could be seen"), gettext("The ticked cell was safe instead.")
    return gettext("No guess was needed"), gettext("The ticked cell was certain to be safe.")


def next_move_text(move: ReviewedMove) -> str:
    if not (verdict := move.verdict):
        what = gettext(_MOVES[move.kind])
    elif move.is_forgiven:
        what = gettext("a forced guess, and so safe in Lucky mode")
    elif verdict.took_the_best:
        what = gettext("the best guess, {risk} risk", **_risks(verdict))
    elif verdict.grade is Grade.FORCED and _was_as_good_as_any(verdict):
        what = gettext("a forced guess, {risk} risk", **_risks(verdict))
    else:
        what = gettext(_GRADES[verdict.grade], **_risks(verdict))
    if move.hesitation_ms is None:
        return gettext("Next: {move}", move=what)
    text = gettext("Next: {move}, after {seconds:.1f} s")
    return fill(text, move=what, seconds=move.hesitation_ms / 1000)


def review_text(review: Review) -> str:
    if not review.job.done:
        return gettext("reviewing… {share}", share=share_text(review.job.progress))
    forced, needless, unknown = map(review.count, (Grade.FORCED, Grade.NEEDLESS, Grade.UNKNOWN))
    texts = (
        ngettext("{count} forced guess", "{count} forced guesses", forced),
        ngettext("{count} needless guess", "{count} needless guesses", needless),
        ngettext("{count} too tangled to judge", "{count} too tangled to judge", unknown),
    )
    counts = zip(texts, (forced, needless, unknown), strict=True)
    parts = [fill(text, count=count) for text, count in counts if count]
    return series(parts) or gettext("no guesses")


def _best_risk(verdict: Verdict) -> float:
    return verdict.best_guess.risk if verdict.best_guess else verdict.lowest_risk


def _was_as_good_as_any(verdict: Verdict) -> bool:
    """Whether a forced guess risked no more than the best guess, and so deserves no blame."""
    best = _best_risk(verdict)
    return verdict.risk <= best or read_alike(verdict.risk, best)


def _risks(verdict: Verdict) -> dict[str, str]:
    return {"risk": percent(verdict.risk), "best": percent(_best_risk(verdict))}
