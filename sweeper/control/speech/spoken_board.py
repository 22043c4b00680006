"""A board on show, in words for the ear."""

from collections.abc import Sequence

from sweeper.base.translation import N_, gettext
from sweeper.control.hint_steps import Note
from sweeper.control.marks import Mark
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken import Spoken
from sweeper.control.status_line import odds_elsewhere
from sweeper.rules import OPENABLE
from sweeper.words.cells import around_texts, cell_name, listed, place_text, placed, row_text
from sweeper.words.numbers import percent

_MARKS = {
    Mark.LOOK: N_("Marked numbers: {cells}"),
    Mark.MINE: N_("Marked as mines: {cells}"),
    Mark.SAFE: N_("Marked as safe: {cells}"),
    Mark.GUESS: N_("Best guess: {cells}"),
}
_MARKED_CELL = {
    Mark.MINE: N_("{cell}, marked as a mine"),
    Mark.SAFE: N_("{cell}, marked as safe"),
    Mark.GUESS: N_("{cell}, the best guess"),
}


def spoken_board(board: ShownBoard, note: Note | None = None) -> Spoken:
    """A board's lines, to which a screen adds its own. A lesson's `note` replaces the hint's."""
    steps = board.hint_steps
    note = note or (steps.note if steps else None)
    return Spoken(
        focus=placed(_name(board, board.cursor), board.level, board.cursor),
        after=[*(_note_lines(board, note) if note else ()), *_mark_lines(board)],
        on_request=[odds_elsewhere(board.odds)],
        board=board,
        is_pending=bool(steps and steps.thinking),
    )


def around_the_cursor(board: ShownBoard) -> list[str]:
    names = {near: _name(board, near) for near in board.level.neighbours[board.cursor]}
    return around_texts(board.level, board.view, board.cursor, names)


def row_of_the_cursor(board: ShownBoard) -> str:
    level, y = board.level, board.level.xy(board.cursor)[1]
    cells = [level.cell(x, y) for x in range(level.width)]
    names = [_with_sign(board, cell, _plain_name(board, cell)) for cell in cells]
    # A name with a sign has a comma of its own.
    return row_text(y, names, "; " if any(cell in board.signs for cell in cells) else ", ")


def _mark_lines(board: ShownBoard) -> list[str]:
    marked = {kind: [c for c, mark in board.marks.items() if mark is kind] for kind in _MARKS}
    return [
        gettext(_MARKS[kind], cells=_list(board, cells, kind is Mark.LOOK))
        for kind, cells in marked.items()
        if cells
    ]


def _note_lines(board: ShownBoard, note: Note) -> list[str]:
    """A note's lines. Each step is said after its number's place and before its group's cells."""
    lines = [note.heading]
    for passage in note.passages:
        parts = [passage.text]
        if passage.number is not None:
            parts.insert(0, _list(board, [passage.number], True) + ".")
        if passage.cells:
            cells = _list(board, passage.cells, False)
            parts.append(gettext("Group {group}: {cells}", group=passage.letter, cells=cells))
        lines.append(" ".join(parts))
    return lines


def _plain_name(board: ShownBoard, cell: int) -> str:
    return board.names.get(cell) or cell_name(board.view[cell])


def _with_sign(board: ShownBoard, cell: int, name: str) -> str:
    if sign := board.signs.get(cell):
        from sweeper.words.fight import signed_cell  # only Arcade has signs

        return signed_cell(name, sign)
    return name


def _name(board: ShownBoard, cell: int) -> str:
    name, odds = _plain_name(board, cell), board.odds
    if (mark := board.marks.get(cell)) in _MARKED_CELL and mark:
        name = gettext(_MARKED_CELL[mark], cell=name)
    name = _with_sign(board, cell, name)
    risk = odds.on_the_edge.get(cell, odds.elsewhere) if odds else None
    if risk is None or board.view[cell] not in OPENABLE:
        return name
    return gettext("{cell}, {risk} risk", cell=name, risk=percent(risk))


def _list(board: ShownBoard, cells: Sequence[int], with_names: bool) -> str:
    """Lists cells in words, starting with the one nearest to the cursor."""
    level = board.level
    cells = sorted(cells, key=lambda cell: level.distance(cell, board.cursor))
    if with_names:
        return listed([placed(cell_name(board.view[cell]), level, cell) for cell in cells])
    return listed([place_text(level, cell) for cell in cells])
