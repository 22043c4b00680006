"""A hint in one or two plain sentences.

Each sentence is translated whole. Only names go into it, such as "the left 2" and "two mines".
"""

from sweeper.base.translation import N_, gettext, ngettext
from sweeper.solver.guess import Guess
from sweeper.solver.position import Clue, Overlap
from sweeper.solver.proofs import Counting, Hint, MineCount, OneNumber, Supposition
from sweeper.words.numbers import percent, read_alike, sentence

_SPELLED = (
    *(N_("no"), N_("one"), N_("two"), N_("three"), N_("four")),
    *(N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine")),
)


def where_to_look(hint: Hint) -> str:
    """For the first press. A guess has nothing to look at, so it is explained at once."""
    count = len(hint.clues)
    if isinstance(hint.proof, Guess):
        return explanation(hint)
    if isinstance(hint.proof, MineCount) and count:
        text = gettext("Look at how many mines are left, and at the marked numbers.")
    elif isinstance(hint.proof, MineCount):
        text = gettext("Look at how many mines are left.")
    elif count == 1:
        text = gettext("Look at the marked {digit}.", digit=hint.clues[0].digit)
    else:
        text = ngettext(
            "Look at the {count} marked number together.",
            "Look at the {count} marked numbers together.",
            count,
            count=_spelled(count),
        )
    return f"{gettext('A flag is wrong.')} {text}" if hint.shows_a_wrong_flag else text


def explanation(hint: Hint) -> str:
    match hint.proof:
        case OneNumber(clue):
            sentences = [_one_number(clue)]
        case Overlap() as overlap:
            sentences = _two_numbers(hint, overlap)
        case Supposition() as supposition:
            sentences = _supposition(hint, supposition)
        case MineCount() as count:
            sentences = _mine_count(hint, count)
        case Guess() as guess:
            sentences = [gettext("Nothing is certain."), _guess(hint, guess)]
    if hint.shows_a_wrong_flag:
        sentences.insert(0, gettext("This flag is wrong."))
    return " ".join(map(sentence, sentences))


def _spelled(count: int) -> str:
    return gettext(_SPELLED[count]) if count < len(_SPELLED) else str(count)


def _mines(count: int) -> str:
    return ngettext("{count} mine", "{count} mines", count, count=_spelled(count))


def _needed_mines(clue: Clue) -> str:
    if clue.need == clue.digit:
        return _mines(clue.need)
    more = ngettext("{count} more mine", "{count} more mines", clue.need)
    return more.format(count=_spelled(clue.need))


def _name(hint: Hint, clue: Clue) -> str:
    """A name like "the 2", or "the left 2" where another marked number is a 2 too."""
    xy = hint.level.xy
    twins = [xy(each.cell) for each in hint.clues if each != clue and each.digit == clue.digit]
    x, y = xy(clue.cell)
    names = {
        N_("the {digit}"): not twins,
        N_("the left {digit}"): all(x < other for other, _ in twins),
        N_("the right {digit}"): all(x > other for other, _ in twins),
        N_("the upper {digit}"): all(y < other for _, other in twins),
        N_("the lower {digit}"): all(y > other for _, other in twins),
        N_("one of the {digit}s"): True,
    }
    return gettext(next(name for name, fits in names.items() if fits), digit=clue.digit)


def _one_number(clue: Clue) -> str:
    if not clue.digit:
        return gettext("This blank cell touches no mine, so all its neighbours are safe.")
    if not clue.need:
        text = gettext("This {digit} already touches {mines}, so its other neighbours are safe.")
        return text.format(digit=clue.digit, mines=_mines(clue.digit))
    if clue.need == 2:
        text = gettext(
            "This {digit} needs {mines} and has just two closed cells left, so they are both mines."
        )
    else:
        text = ngettext(
            "This {digit} needs {mines} and has just {count} closed cell left, so that is a mine.",
            "This {digit} needs {mines} and has just {count} closed cells left, so they are all "
            "mines.",
            clue.need,
        )
    return text.format(digit=clue.digit, mines=_needed_mines(clue), count=_spelled(clue.need))


def _two_numbers(hint: Hint, overlap: Overlap) -> list[str]:
    if hint.is_mine:
        premise = gettext(
            "{needy} needs {mines}, and {limiting} allows only {shared} in the cells they share."
        )
    elif overlap.mines:
        premise = gettext(
            "{needy} needs {mines}, and at least {shared} must also touch {limiting}."
        )
    else:
        premise = gettext(
            "{needy} needs {mines}, and each cell it has left also touches {limiting}."
        )
    if not hint.is_mine:
        conclusion = gettext("That fills {limiting}, so this cell is safe.")
    elif len(overlap.mines) == 1:
        conclusion = gettext("So this cell is a mine.")
    else:
        conclusion = gettext("So {needy}'s other cells are mines.")
    names = {
        "needy": _name(hint, overlap.needy),
        "limiting": _name(hint, overlap.limiting),
        "mines": _needed_mines(overlap.needy),
        "shared": _spelled(overlap.limiting.need),
    }
    return [premise.format(**names), conclusion.format(**names)]


# By whether the cell is a mine, and whether the number that clashes gets too many.
_CLASHES = {
    (True, True): N_(
        "If it were safe, following the marked numbers would leave {number} with too many mines."
    ),
    (True, False): N_(
        "If it were safe, following the marked numbers would leave {number} with too few mines."
    ),
    (False, True): N_(
        "If it were a mine, following the marked numbers would leave {number} with too many mines."
    ),
    (False, False): N_(
        "If it were a mine, following the marked numbers would leave {number} with too few mines."
    ),
}


def _supposition(hint: Hint, proof: Supposition) -> list[str]:
    count = len(proof.clues)
    if proof.clash:
        reason = gettext(_CLASHES[hint.is_mine, proof.clash.too_many])
    elif hint.is_mine:
        reason = ngettext(
            "If it were safe, no layout of mines would fit the marked number.",
            "If it were safe, no layout of mines would fit all {count} marked numbers.",
            count,
        )
    else:
        reason = ngettext(
            "If it were a mine, no layout of mines would fit the marked number.",
            "If it were a mine, no layout of mines would fit all {count} marked numbers.",
            count,
        )
    claim = gettext("This cell is a mine.") if hint.is_mine else gettext("This cell is safe.")
    number = _name(hint, proof.clash.clue) if proof.clash else ""
    return [claim, reason.format(number=number, count=_spelled(count))]


def _mine_count(hint: Hint, proof: MineCount) -> list[str]:
    """`aside` stands where a sentence has said how many mines are still to be found."""
    left = proof.mines_left
    match proof.argument:
        case Counting.NONE_LEFT:
            texts = [gettext("Every mine is found, so all the other cells are safe.")]
        case Counting.ONE_FOR_EACH_CELL:
            texts = [
                ngettext(
                    "{count} mine is still to be found{aside} in just as many closed cells, so "
                    "this cell is a mine.",
                    "{count} mines are still to be found{aside} in just as many closed cells, so "
                    "this cell is a mine.",
                    left,
                )
            ]
        case Counting.ALL_BESIDE_THE_NUMBERS:
            texts = [_all_beside(left, len(proof.clues)), gettext("So this cell is safe.")]
        case Counting.TOO_FEW_BESIDE_THE_NUMBERS:
            texts = [
                ngettext(
                    "{count} mine is still to be found{aside}.",
                    "{count} mines are still to be found{aside}.",
                    left,
                ),
                gettext(
                    "So few fit beside the marked numbers that all other closed cells are mines."
                ),
            ]
        case Counting.OPPOSITE_DOES_NOT_FIT:
            texts = _opposite_does_not_fit(left, hint.is_mine)
    aside = f" {gettext('(unproved flags aside)')}" if proof.has_unproved_flags else ""
    return [text.format(count=_spelled(left), aside=aside) for text in texts]


def _all_beside(left: int, numbers: int) -> str:
    if numbers == 1:
        return ngettext(
            "Only {count} mine is still to be found{aside}, and the marked number needs it.",
            "Only {count} mines are still to be found{aside}, and the marked number needs them "
            "all.",
            left,
        )
    return ngettext(
        "Only {count} mine is still to be found{aside}, and the marked numbers need it.",
        "Only {count} mines are still to be found{aside}, and the marked numbers need them all.",
        left,
    )


def _opposite_does_not_fit(left: int, is_mine: bool) -> list[str]:
    if is_mine:
        return [
            ngettext(
                "{count} mine is still to be found{aside}, so this cell is a mine.",
                "{count} mines are still to be found{aside}, so this cell is a mine.",
                left,
            ),
            gettext("If it were safe, that many could not fit the marked numbers."),
        ]
    return [
        ngettext(
            "{count} mine is still to be found{aside}, so this cell is safe.",
            "{count} mines are still to be found{aside}, so this cell is safe.",
            left,
        ),
        gettext("If it were a mine, that many could not fit the marked numbers."),
    ]


# By whether the cell is flagged, and whether its risk shows as the lowest on the board.
_GUESSES = {
    (False, True): N_("This cell is the best guess; its chance of a mine is {risk}."),
    (True, True): N_("The cell under this flag is the best guess; its chance of a mine is {risk}."),
    (False, False): N_(
        "This cell is the best guess; its chance of a mine is {risk}: not the lowest, but it tells "
        "more."
    ),
    (True, False): N_(
        "The cell under this flag is the best guess; its chance of a mine is {risk}: not the "
        "lowest, but it tells more."
    ),
}


def _guess(hint: Hint, guess: Guess) -> str:
    is_lowest = read_alike(guess.risk, guess.lowest_risk)
    return gettext(_GUESSES[hint.is_flagged, is_lowest], risk=percent(guess.risk))
