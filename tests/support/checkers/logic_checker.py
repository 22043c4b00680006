"""Says whether a board shows a safe cell. It shares no code with the game, and reads only text."""


def has_a_safe_cell(rows, mines):
    """Whether some closed cell is safe in every layout that fits the numbers and the count."""
    cells = {(x, y): seen for y, row in enumerate(rows) for x, seen in enumerate(row)}
    closed = {at for at, seen in cells.items() if seen in "#F?"}
    clues = []
    for (x, y), seen in cells.items():
        if seen.isdigit():
            near = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            if unknown := closed.intersection(near):
                clues.append((unknown, int(seen) - sum(cells.get(at) == "!" for at in near)))
    known = _forced(clues, {})
    if 0 in known.values():
        return True
    edge = set().union(*(unknown for unknown, _ in clues)) - known.keys()
    if any(not _has_a_layout(clues, known | {at: 1}) for at in sorted(edge)):
        return True
    certain = sum(not _has_a_layout(clues, known | {at: 0}) for at in edge) + len(known)
    return certain == mines - "".join(rows).count("!") < len(closed)


def _forced(clues, known):
    """All that single numbers force, with 1 for a mine; None if a number cannot be met."""
    known, count = dict(known), -1
    while count != (count := len(known)):
        for cells, need in clues:
            free = cells - known.keys()
            left = need - sum(known[at] for at in cells - free)
            if not 0 <= left <= len(free):
                return None
            if left in (0, len(free)):
                known |= dict.fromkeys(free, int(left > 0))
    return known


def _has_a_layout(clues, known):
    if (known := _forced(clues, known)) is None:
        return False
    begun = (cells - known.keys() for cells, _ in clues if cells & known.keys())
    if not (free := min(filter(None, begun), key=len, default=None)):
        return True  # the other numbers share no cell with these, and the true layout fits them
    return any(_has_a_layout(clues, known | {min(free): value}) for value in (0, 1))
