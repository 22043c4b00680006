"""Deductions in one or two plain sentences."""

from collections.abc import Sequence

from sweeper.solver.counting import Part
from sweeper.solver.position import Clue, Overlap, Position

_SPELLED = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_VERDICTS = {False: "this cell is safe", True: "this cell is a mine"}


def _count(count: int, noun: str = "") -> str:
    spelled = _SPELLED[count] if count < len(_SPELLED) else str(count)
    return f"{spelled} {noun}{'s' * (count != 1)}" if noun else spelled


def _needs(position: Position, clue: Clue) -> str:
    return _count(clue.need, "mine" if clue.need == position.digit(clue.cell) else "more mine")


def _name(position: Position, clue: Clue, others: Sequence[Clue]) -> str:
    """A name like "the 2", or "the left 2" where another number is a 2 too."""
    digit, xy = position.digit(clue.cell), position.level.xy
    twins = [
        xy(each.cell) for each in others if each != clue and position.digit(each.cell) == digit
    ]
    if not twins:
        return f"the {digit}"
    x, y = xy(clue.cell)
    sides = {
        "left": all(x < other for other, _ in twins),
        "right": all(x > other for other, _ in twins),
        "upper": all(y < other for _, other in twins),
        "lower": all(y > other for _, other in twins),
    }
    return next(
        (f"the {side} {digit}" for side, fits in sides.items() if fits), f"one of the {digit}s"
    )


def look_at(position: Position, numbers: Sequence[int], counting: bool) -> str:
    if counting:
        return "Look at how many mines are left" + (
            ", and at the marked numbers." if numbers else "."
        )
    if len(numbers) == 1:
        return f"Look at the marked {position.digit(numbers[0])}."
    return f"Look at the {_count(len(numbers))} marked numbers together."


def one_number(position: Position, clue: Clue) -> str:
    digit = position.digit(clue.cell)
    if not digit:
        return "This blank cell touches no mine, so all its neighbours are safe."
    if not clue.need:
        mines = _count(digit, "mine")
        return f"This {digit} already touches {mines}, so its other neighbours are safe."
    cells, verdict = (
        ("cell", "that is a mine") if clue.need == 1 else ("cells", "they are all mines")
    )
    return (
        f"This {digit} needs {_needs(position, clue)} and has just {_count(clue.need)} closed "
        f"{cells} left, so {verdict.replace('all', 'both') if clue.need == 2 else verdict}."
    )


def two_numbers(position: Position, overlap: Overlap, is_mine: bool) -> str:
    both = overlap[:2]
    needy, limiting = (_name(position, clue, both) for clue in both)
    needs, shared = _needs(position, overlap.needy), _count(overlap.limiting.need)
    if is_mine:
        rest = _VERDICTS[True] if len(overlap.mines) == 1 else f"{needy}'s other cells are mines"
        return (
            f"{needy.capitalize()} needs {needs}, and {limiting} allows only {shared} in the cells "
            f"they share. So {rest}."
        )
    if not overlap.mines:
        return (
            f"{needy.capitalize()} needs {needs}, and each cell it has left also touches "
            f"{limiting}. That fills {limiting}, so {_VERDICTS[False]}."
        )
    return (
        f"{needy.capitalize()} needs {needs}, and at least {shared} must also touch {limiting}. "
        f"That fills {limiting}, so {_VERDICTS[False]}."
    )


def more_numbers(position: Position, clues: Sequence[Clue], cell: int, is_mine: bool) -> str:
    """Supposes the opposite, and follows it from number to number until one breaks."""
    supposed, opening = {cell: not is_mine}, "If it were safe" if is_mine else "If it were a mine"
    for _ in clues:
        for clue in sorted(
            clues, key=lambda clue: sum(each not in supposed for each in clue.cells)
        ):
            free = [each for each in clue.cells if each not in supposed]
            need = clue.need - sum(supposed.get(each, False) for each in clue.cells)
            if not 0 <= need <= len(free):
                return (
                    f"{_VERDICTS[is_mine].capitalize()}. {opening}, following the marked "
                    f"numbers would leave {_name(position, clue, clues)} with too "
                    f"{'many' if need < 0 else 'few'} mines."
                )
            if free and need in (0, len(free)):
                supposed |= dict.fromkeys(free, bool(need))
    return (
        f"{_VERDICTS[is_mine].capitalize()}. {opening}, no layout of mines would fit all "
        f"{_count(len(clues))} marked numbers."
    )


def mine_count(
    position: Position,
    clues: Sequence[Clue],
    parts: Sequence[Part],
    cell: int,
    is_mine: bool,
    flags: int,
) -> str:
    left, verdict = position.mines_left, _VERDICTS[is_mine]
    if not left:
        return "Every mine is found, so all the other cells are safe."
    remain = f"{_count(left, 'mine')} {'is' if left == 1 else 'are'} still to be found"
    if flags > position.mines.bit_count():
        remain += " (unproved flags aside)"
    if not clues:
        return f"{remain.capitalize()} in just as many closed cells, so {verdict}."
    numbers = "the marked number needs" if len(clues) == 1 else "the marked numbers need"
    beside = any(cell in clue.cells for clue in clues)
    if not beside and not is_mine and sum(part.fewest for part in parts) == left:
        return f"Only {remain}, and {numbers} {'it' if left == 1 else 'them all'}. So {verdict}."
    if not beside and is_mine:
        rest = "So few fit beside the marked numbers that all other closed cells are mines."
        return f"{remain.capitalize()}. {rest}"
    suppose = "were safe" if is_mine else "were a mine"
    return (
        f"{remain.capitalize()}, so {verdict}. If it {suppose}, that many could not fit the marked "
        "numbers."
    )
