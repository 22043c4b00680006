"""A hint in plain sentences, step by step.

Each sentence is translated whole. Only digits, counts and the letters of groups go into it.
"""

from string import ascii_uppercase

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.solver.guess import Ground, Guess
from sweeper.solver.position import Clue
from sweeper.solver.proofs import THE_COUNT, Hint, Pattern, ProofStep, Reason, Rule
from sweeper.words.numbers import percent, read_alike
from sweeper.words.sentences import paragraph, series

_SPELLED = (
    # Translators: these ten are a hint's {count}, mostly of mines or cells.
    *(N_("none"), N_("one"), N_("two"), N_("three"), N_("four")),
    *(N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine")),
)
_PATTERNS = {
    Pattern.ALL_MINES: N_("No room to spare"),
    Pattern.ALL_SAFE: N_("A finished number"),
    Pattern.ONE_ONE: N_("The 1-1 pattern"),
    Pattern.ONE_TWO: N_("The 1-2 pattern"),
    Pattern.ONE_TWO_ONE: N_("The 1-2-1 pattern"),
    Pattern.ONE_TWO_TWO_ONE: N_("The 1-2-2-1 pattern"),
    Pattern.REDUCTION: N_("Reduction"),
    Pattern.OVERLAP: N_("Two numbers together"),
    Pattern.CHAIN: N_("A chain of numbers"),
    Pattern.COUNTING: N_("Counting mines"),
    Pattern.SUPPOSITION: N_("What if?"),
    Pattern.GUESS: N_("The best guess"),
}
_LETTERS = ascii_uppercase.replace("F", "")  # F stands for a flag on a board printed as text


def pattern_title(pattern: Pattern) -> str:
    return gettext(_PATTERNS[pattern])


def hint_title(hint: Hint) -> str:
    if hint.guess and hint.guess.ground is Ground.FORGIVEN:
        return gettext("Lucky mode")
    if hint.reduced_to:
        return gettext("Reduction to {pattern}", pattern=hint.reduced_to.value)
    return pattern_title(hint.pattern)


def group_letter(hint: Hint, index: int) -> str:
    """The letter that names a step's cells, or "" if no other step refers to them."""
    groups = hint.groups
    return _LETTERS[groups.index(index) % len(_LETTERS)] if index in groups else ""


def group_labels(hint: Hint, index: int) -> tuple[str, str]:
    """The label on a step's cells, in full and in short. Under a supposition it ends in "?"."""
    full, short = _label(hint.steps[index]), _short_label(hint.steps[index])
    if hint.is_supposed(index):
        return gettext("{label}?", label=full), f"{short}?"
    return full, short


def _label(step: ProofStep) -> str:
    if step.is_exact and not step.mines:
        return gettext("safe")
    if step.is_exact:
        return ngettext("{count} mine", "{count} mines", step.mines, count=step.mines)
    return _short_label(step)


def _short_label(step: ProofStep) -> str:
    sign = "" if step.is_exact else "≥" if step.rule is Rule.AT_LEAST else "≤"
    return f"{sign}{step.mines}"


def where_to_look(hint: Hint) -> str:
    count = len(hint.clues)
    if hint.reason is Reason.MINE_COUNT and count:
        text = gettext("Look at how many mines are left, and at the marked numbers.")
    elif hint.reason is Reason.MINE_COUNT:
        text = gettext("Look at how many mines are left.")
    elif count == 1:
        text = gettext("Look at the marked {digit}.", digit=hint.clues[0].digit)
    else:
        text = ngettext(
            "Look at the {count} marked number together.",
            "Look at the {count} marked numbers together.",
            count,
        )
        text = _counted(text, count)
    return paragraph([gettext("A flag is wrong."), text]) if hint.shows_a_wrong_flag else text


def step_text(hint: Hint, index: int) -> str:
    if hint.guess:
        guess = hint.guess
        return paragraph(_past_guess(guess) if hint.is_hindsight else _guess(hint, guess))
    step = hint.steps[index]
    sentences = [*_premises(hint, step), *_conclusion(hint, index)]
    if index and hint.is_supposed(index):  # repeat the supposition, which may be out of sight
        if hint.is_mine:
            text = gettext("If {group} is safe: {step}")
        else:
            text = gettext("If {group} is a mine: {step}")
        sentences = [fill(text, group=group_letter(hint, 0), step=paragraph(sentences))]
    if index == 0 and hint.unflagged_mines:
        sentences.insert(0, gettext("Faint flags mark mines that are plain to see."))
    if index == len(hint.steps) - 1 and hint.shows_a_wrong_flag:
        sentences.append(gettext("A flag there is wrong."))
    return paragraph(sentences)


def what_to_do(hint: Hint) -> str:
    """Says to flag the proved mines, because a newcomer may take their faint flags for real."""
    if hint.guess or not hint.is_mine:
        return ""
    mines = sum(hint.settled(hint.length).values())
    if mines == hint.steps[-1].mines:
        return ngettext("Flag it.", "Flag them.", mines)
    text = ngettext("Flag the {count} marked mine.", "Flag the {count} marked mines.", mines)
    return _counted(text, mines)


def win_chance_text(chance: float) -> str:
    return gettext("With best play, the chance of winning is {chance}.", chance=percent(chance))


def _counted(text: str, count: int, **values: object) -> str:
    spelled = gettext(_SPELLED[count]) if count < len(_SPELLED) else str(count)
    return fill(text, count=spelled, **values)


def _listed(letters: list[str]) -> str:
    *others, last = letters
    return gettext("{others} and {last}", others=series(others), last=last) if others else last


def _need(hint: Hint, clue: Clue) -> str:
    need = clue.need
    if clue.cell == THE_COUNT and not need:
        text = gettext("Every mine is found.")
    elif clue.cell == THE_COUNT and hint.unproved_flags:
        text = ngettext(
            "Counting only proved flags, {count} mine is left.",
            "Counting only proved flags, {count} mines are left.",
            need,
        )
    elif clue.cell == THE_COUNT:
        text = ngettext(
            "The board has {count} mine left.", "The board has {count} mines left.", need
        )
    elif not clue.digit:
        text = gettext("The blank cell touches no mine.")
    elif not need:
        text = ngettext(
            "The {digit} already touches its mine.",
            "The {digit} already touches all its mines.",
            clue.digit,
        )
    elif need == clue.digit:
        text = ngettext("The {digit} needs {count} mine.", "The {digit} needs {count} mines.", need)
    else:
        text = ngettext(
            "The {digit} needs {count} more mine.", "The {digit} needs {count} more mines.", need
        )
    return _counted(text, need, digit=clue.digit)


def _doubted_flags(hint: Hint, clue: Clue) -> list[str]:
    """Says why a number needs more mines than its flags suggest."""
    count = len(hint.unproved_flags.intersection(clue.cells))
    if clue.cell == THE_COUNT or not (count and clue.need):
        return []
    text = ngettext(
        "A flag beside the {digit} is not proved.",
        "Some flags beside the {digit} are not proved.",
        count,
    )
    return [fill(text, digit=clue.digit)]


def _premises(hint: Hint, step: ProofStep) -> list[str]:
    if step.clue is None:
        return []
    sentences = [*_doubted_flags(hint, step.clue), _need(hint, step.clue)]
    if not step.uses:
        return sentences
    held = step.held
    if not held:
        text = gettext("None is in {groups}.")
    elif step.rule in (Rule.AT_MOST, Rule.TOO_MANY) and held == step.clue.need:
        text = ngettext("It is in {groups}.", "They are in {groups}.", held)
    elif step.rule in (Rule.AT_MOST, Rule.TOO_MANY):
        text = ngettext(
            "At least {count} is in {groups}.", "At least {count} are in {groups}.", held
        )
    else:
        text = ngettext("At most {count} is in {groups}.", "At most {count} are in {groups}.", held)
    groups = _listed([group_letter(hint, index) for index in step.uses])
    return [*sentences, _counted(text, held, groups=groups)]


def _conclusion(hint: Hint, index: int) -> list[str]:
    step, letter = hint.steps[index], group_letter(hint, index)
    if step.rule is Rule.SUPPOSE:
        text = gettext("Suppose that {group} is a mine.")
        return [
            fill(text if step.mines else gettext("Suppose that {group} is safe."), group=letter)
        ]
    if step.rule is Rule.REFUTED:
        return _refutation(hint)
    if not step.cells:
        return [_contradiction(hint, step)]
    if step.settles and hint.is_supposed(index):
        return [_supposed_group(step, letter)]
    if step.settles:
        return [_settled_group(step, letter) if letter else _settled(step)]
    if step.is_exact:
        text = ngettext("It is somewhere in {group}.", "They are somewhere in {group}.", step.mines)
    elif step.rule is Rule.AT_MOST:
        text = ngettext(
            "So at most {count} is in {group}.", "So at most {count} are in {group}.", step.mines
        )
    else:
        text = ngettext(
            "So at least {count} is in {group}.", "So at least {count} are in {group}.", step.mines
        )
    spare = []
    if step.rule is Rule.AT_LEAST and step.spare:
        elsewhere = ngettext(
            "It has only {count} cell outside {groups}.",
            "It has only {count} cells outside {groups}.",
            step.spare,
        )
        groups = _listed([*(group_letter(hint, index) for index in step.uses), letter])
        spare = [_counted(elsewhere, step.spare, groups=groups)]
    return [*spare, _counted(text, step.mines, group=letter)]


def _settled(step: ProofStep) -> str:
    cells, by_count = len(step.cells), step.clue and step.clue.cell == THE_COUNT
    if by_count and not step.mines:
        return gettext("So all other closed cells are safe.")
    if by_count:
        return gettext("The other closed cells are just enough, so they are all mines.")
    if not step.mines:
        return ngettext("So its other cell is safe.", "So its other cells are safe.", cells)
    if step.uses:
        return ngettext("So its other cell is a mine.", "So its other cells are mines.", cells)
    text = ngettext(
        "It has just {count} closed cell left, so that is a mine.",
        "It has just {count} closed cells left, so they are mines.",
        cells,
    )
    return _counted(text, cells)


def _settled_group(step: ProofStep, letter: str) -> str:
    if step.mines:
        text = ngettext(
            "That leaves only {group}, so it is a mine.",
            "That leaves only the cells of {group}, so they are mines.",
            step.mines,
        )
    else:
        text = ngettext(
            "So its other cell, {group}, is safe.",
            "So its other cells, {group}, are safe.",
            len(step.cells),
        )
    return fill(text, group=letter)


def _supposed_group(step: ProofStep, letter: str) -> str:
    cells = len(step.cells)
    if step.mines:
        text = ngettext(
            "Then {group} would be a mine.", "Then the cells of {group} would be mines.", cells
        )
    else:
        text = ngettext(
            "Then {group} would be safe.", "Then the cells of {group} would be safe.", cells
        )
    return fill(text, group=letter)


def _contradiction(hint: Hint, step: ProofStep) -> str:
    if step.rule is Rule.NO_LAYOUT and hint.reason is Reason.MINE_COUNT:
        return gettext("Then no layout of that many mines fits the marked numbers.")
    if step.rule is Rule.NO_LAYOUT:
        return gettext("Then no layout of mines fits the marked numbers.")
    if step.rule is Rule.TOO_MANY:
        return gettext("That is too many.")
    if step.spare:
        text = ngettext(
            "With only {count} other cell, that is too few.",
            "With only {count} other cells, that is too few.",
            step.spare,
        )
        return _counted(text, step.spare)
    return gettext("With no other cell, that is too few.")


def _refutation(hint: Hint) -> list[str]:
    if hint.is_mine:
        verdict = gettext("So {group} must be a mine.")
    else:
        verdict = gettext("So {group} cannot be a mine.")
    return [gettext("The supposition has failed."), fill(verdict, group=group_letter(hint, 0))]


def _guess(hint: Hint, guess: Guess) -> list[str]:
    if guess.ground is Ground.FORGIVEN:
        return [gettext("Nothing is certain."), gettext("So in Lucky mode, this cell is safe.")]
    if hint.is_flagged:
        best = gettext("The cell under this flag is the best guess, with a risk of {risk}.")
    else:
        best = gettext("This cell is the best guess, with a risk of {risk}.")
    sentences = [gettext("Nothing is certain."), fill(best, risk=percent(guess.risk))]
    if guess.win_chance is not None:
        sentences.append(win_chance_text(guess.win_chance))
    elif guess.ground is Ground.UNAVOIDABLE:
        sentences.append(gettext("No later number can help here, so guess now."))
    elif not read_alike(guess.risk, guess.lowest_risk):
        sentences.append(gettext("That is not the lowest, but it tells more."))
    return sentences


def _past_guess(guess: Guess) -> list[str]:
    if guess.ground is Ground.FORGIVEN:
        return [
            gettext("A guess here was forced."),
            gettext("So in Lucky mode, this cell was safe."),
        ]
    best = gettext("The marked cell was the best guess, with a risk of {risk}.")
    sentences = [gettext("Nothing was certain."), fill(best, risk=percent(guess.risk))]
    if guess.win_chance is not None:
        text = gettext("With best play, the chance of winning was {chance}.")
        sentences.append(fill(text, chance=percent(guess.win_chance)))
    elif guess.ground is Ground.UNAVOIDABLE:
        sentences.append(gettext("No later number could have helped there."))
    elif not read_alike(guess.risk, guess.lowest_risk):
        sentences.append(gettext("That was not the lowest, but it promised to tell more."))
    return sentences
