"""The words of a hint or a lesson: on a card beside the board, or in the status line's place."""

from pygame import FRect

from sweeper.control.hint_steps import Note, Passage
from sweeper.draw.bar import lines_in
from sweeper.draw.board.proof import badge
from sweeper.draw.canvas import BODY, CAPTION, HEAVY, SMALL, TINY, Canvas, Type
from sweeper.draw.widgets import draw_lines

HEADING = Type(HEAVY, 16)
INSET, BUTTON, BUTTON_GAP = 14, 40, 6
_USUAL_HEIGHT, _LEAST_ROOM = 310, 420
_TITLE_LINE, _LINE, _PASSAGE_GAP, _INDENT = 21, 19, 9, 26
_SIGN = 19


def note_height(canvas: Canvas, note: Note, room: FRect, buttons: int = 0) -> float:
    """The height of the note's card in that room."""
    passages = _fitting(canvas, note, room, buttons)
    text = sum(len(lines) * _LINE + _PASSAGE_GAP for _, lines in passages)
    return _frame_height(canvas, note, room, buttons) + text


def card_place(canvas: Canvas, note: Note, room: FRect, middle: float, buttons: int = 0) -> FRect:
    """The card grows upwards with its words, so that its buttons stay where they are."""
    bottom = round(min(max(middle + _USUAL_HEIGHT / 2, room.y + _LEAST_ROOM), room.bottom))
    room = FRect(room.topleft, (room.w, bottom - room.y))
    height = min(max(note_height(canvas, note, room, buttons), _USUAL_HEIGHT), room.h)
    return FRect(room.x, bottom - height, room.w, height)


def button_places(card: FRect, count: int) -> list[FRect]:
    last = FRect(card.x + INSET, card.bottom - INSET - BUTTON, card.w - 2 * INSET, BUTTON)
    return [last.move(0, -(BUTTON + BUTTON_GAP) * row) for row in reversed(range(count))]


def draw_note(canvas: Canvas, card: FRect, note: Note, buttons: int = 0) -> None:
    """Leaves room for that many buttons. Where not all passages fit, the earliest give way."""
    theme, left, y = canvas.theme, card.x + INSET, card.y + INSET
    canvas.card(card)
    at = card.right - INSET, y + _TITLE_LINE / 2
    canvas.text(note.progress, SMALL, theme.muted, at, "midright")
    for line in _title_lines(canvas, note, card):
        canvas.text(line, HEADING, theme.text, (left, y + _TITLE_LINE / 2))
        y += _TITLE_LINE
    for passage, lines in _fitting(canvas, note, card, buttons):
        y += _PASSAGE_GAP
        if is_step := _is_a_step(passage):
            _draw_sign(canvas, passage, (left + 9, y + _LINE / 2))
        for line in lines:
            canvas.text(line, BODY, theme.text, (left + _INDENT * is_step, y + _LINE / 2))
            y += _LINE


def draw_note_line(canvas: Canvas, rect: FRect, note: Note) -> None:
    """Draws only the latest passage, with the heading above it if there is room, or before it."""
    theme, passage, room = canvas.theme, note.passages[-1], rect.w - _INDENT
    heading, most = [note.heading] if note.heading else [], lines_in(rect)
    attempts = [(heading, passage.text, BODY)] if most > 2 else []
    attempts += [(heading, passage.text, SMALL), ([], note.line, SMALL)]
    for above, text, style in (*attempts, ([], passage.text, SMALL), ([], passage.text, TINY)):
        lines = [*above, *canvas.wrapped(text, style, room, most - len(above))]
        if canvas.width(lines[-1], style) <= room:
            break
    width = min(max(canvas.width(line, style) for line in lines) + 4, room)
    left, step = rect.centerx - (width - _INDENT) / 2, min((rect.h - 3) / max(len(lines), 2), 18)
    if _is_a_step(passage):
        _draw_sign(canvas, passage, (left - 16, rect.centery))
    styled = [(line, CAPTION if line in heading else style, theme.text) for line in lines]
    draw_lines(canvas, styled, FRect(left, rect.y, room, rect.h), step=step)


def _is_a_step(passage: Passage) -> bool:
    return passage.style is not None or passage.number is not None


def _draw_sign(canvas: Canvas, passage: Passage, centre: tuple[float, float]) -> None:
    """Draws a group's badge, or for a conclusion the outline that its number has on the board."""
    theme = canvas.theme
    if passage.style is None:
        place = FRect(0, 0, _SIGN - 2, _SIGN - 2)
        place.center = centre
        canvas.box(place, theme.panel, 4, theme.step_colour(None), 2.5)
    else:
        canvas.image(badge(theme, passage.style, passage.letter, canvas.px(_SIGN)), centre)


def _title_lines(canvas: Canvas, note: Note, card: FRect) -> list[str]:
    room = card.w - 2 * INSET - canvas.width(note.progress, SMALL) - 6
    return canvas.wrapped(note.title, HEADING, room) if note.title else []


def _frame_height(canvas: Canvas, note: Note, card: FRect, buttons: int) -> float:
    title = len(_title_lines(canvas, note, card)) * _TITLE_LINE
    return 2 * INSET + title + buttons * (BUTTON + BUTTON_GAP) + (6 if buttons else 0)


def _fitting(
    canvas: Canvas, note: Note, card: FRect, buttons: int
) -> list[tuple[Passage, list[str]]]:
    room = card.h - _frame_height(canvas, note, card, buttons)
    kept: list[tuple[Passage, list[str]]] = []
    for passage in reversed(note.passages):
        width = card.w - 2 * INSET - _INDENT * _is_a_step(passage)
        lines = canvas.wrapped(passage.text, BODY, width)
        room -= len(lines) * _LINE + _PASSAGE_GAP
        if kept and room < -0.5:
            break
        kept.insert(0, (passage, lines))
    return kept
