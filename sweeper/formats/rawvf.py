"""Reads and writes RAWVF, the replay format in plain text."""

import re
from itertools import islice

from sweeper.base.text import plain
from sweeper.base.translation import fill, gettext, ngettext
from sweeper.formats.buttons import to_events
from sweeper.formats.dates import YEAR_10000_MS, utc_text, written_ms
from sweeper.formats.mouse_log import (
    COMPETITIVE_LEVELS,
    MAX_EVENTS,
    PATH_KEY,
    Code,
    FormatError,
    MouseLog,
    checked_level,
    checked_mines,
    checked_mode,
    stated_path,
)
from sweeper.game.measures import whole_path
from sweeper.game.record import PATH_UNITS
from sweeper.game.replay import DENSITY, KNOWN_BOARD, NO_GUESS, SAFE_OPENING, Origin, Replay
from sweeper.levels import Level
from sweeper.rules import MINE

_LUCKY = 9  # EVF's number for the lucky mode
_MODES = {
    **dict.fromkeys(("", "classic", "normal"), 0),
    **dict.fromkeys(("classic ng", "no guess"), NO_GUESS),
    "density": DENSITY,
    "lucky": _LUCKY,
}
_MODE_NAMES = {0: "Classic", SAFE_OPENING: "Classic", KNOWN_BOARD: "UPK", DENSITY: "Density"}
_OTHER_RULES = ("superflag", "autoflag")
_CODES = {
    name.lower(): Code[name] for name in ["MV", "LC", "LR", "RC", "RR", "MC", "MR", "SC", "MT"]
}
_SECONDS = r"-?\d{1,7}(?:[.,]\d{0,20})?"
_TIMED = re.compile(rf"({_SECONDS})\s+(\w+)(.*)")
_PIXELS = re.compile(r"\(\s*(-?\d{1,6})[\s,]+(-?\d{1,6})\s*\)")
_MAX_LINES = 2 * MAX_EVENTS


def read(data: bytes) -> MouseLog:
    if max(data.count(b"\n"), data.count(b"\r")) > _MAX_LINES:
        raise FormatError(
            ngettext(
                "it has more than the limit of {limit:,} line",
                "it has more than the limit of {limit:,} lines",
                _MAX_LINES,
                limit=_MAX_LINES,
            )
        )
    texts = (line.decode("utf-8-sig", "backslashreplace").strip() for line in data.splitlines())
    lines = ((number, line) for number, line in enumerate(texts, 1) if line)
    header: dict[str, str] = {}
    for _, line in lines:
        key, _, value = line.partition(":")
        if key.strip().lower() == "board":
            break
        header[key.strip().lower()] = value.strip()
    else:
        raise FormatError(
            gettext("it has no line 'Board:', so it is cut short, not UTF-8 or of another kind")
        )
    size = checked_level(_number(header, "width"), _number(header, "height"), 0)
    places = _mine_places(size, list(islice(lines, size.height)))
    stated = _number(header, "mines") if "mines" in header else len(places)
    level = checked_level(size.width, size.height, stated)
    names = header.get("program", ""), header.get("player", "")
    log = MouseLog(
        level,
        checked_mines(level, places),
        Origin(*names, _mode(header), _is_on(header.get("evf_fair", ""))),
        _number({"squaresize": "16"} | header, "squaresize"),
        _is_on(header.get("marks") or header.get("questionmarks", "")),
        written_ms(header.get("timestamp", "")),
        click_chords=_is_on(header.get("superclick", "")),
        claims_win=header.get("status", "").lower() in ("won", "win"),
        travelled=stated_path(header.get(PATH_KEY.lower(), "")),
    )
    ends_in_event = True
    for number, line in lines:
        ends_in_event = line.endswith(")") or line.lower().startswith("events:")
        if (timed := _TIMED.match(line)) and (code := _CODES.get(timed[2].lower())):
            pixels = _PIXELS.search(timed[3][:100])
            if not pixels and code is not Code.MT:
                text = gettext("line {line} has no pixel position, so it may be cut short")
                raise FormatError(fill(text, line=number))
            x, y = map(int, pixels.groups()) if pixels else (0, 0)
            log.add(code, _ms(timed[1]), x, y)
    log.must_end = not (ends_in_event or data.endswith((b"\n", b"\r")))
    # Only the header's time can show that whole lines are missing at the end.
    if re.fullmatch(_SECONDS, header.get("time", "")):
        last_ms = log.events[-1][1] if log.events else 0
        log.must_end |= last_ms < _ms(header["time"]) - 1000
    return log


def _ms(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)


def _seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"


def _is_on(value: str) -> bool:
    return value.lower() in ("on", "1", "true", "yes")


def _number(header: dict[str, str], key: str) -> int:
    if not re.fullmatch(r"\d{1,6}", header.get(key, "")):
        raise FormatError(gettext("its header gives no whole number for {key}", key=key))
    return int(header[key])


def _mode(header: dict[str, str]) -> int:
    mode = header.get("mode", "").lower()
    others = [key for key in _OTHER_RULES if _is_on(header.get(key, ""))]
    if header.get("level", "").lower() == "marathon":
        others.append("marathon")
    if mode == "cheat":
        others.append(mode)
    for name in others:
        raise FormatError(gettext("its game mode {name!r} has rules that Sweeper lacks", name=name))
    if "evf_mode" in header:
        return checked_mode(_number(header, "evf_mode"))
    return _MODES.get(mode, KNOWN_BOARD)  # UPK (a known board), or another unranked mode


def _mine_places(level: Level, rows: list[tuple[int, str]]) -> list[tuple[int, int]]:
    if len(rows) < level.height:
        raise FormatError(
            ngettext(
                "its board has {count} of {height} row, so it is cut short",
                "its board has {count} of {height} rows, so it is cut short",
                level.height,
                count=len(rows),
                height=level.height,
            )
        )
    for number, row in rows:
        if len(row) != level.width:
            raise FormatError(
                ngettext(
                    "line {line} has {cells} cell, not {width}",
                    "line {line} has {cells} cells, not {width}",
                    len(row),
                    line=number,
                    cells=len(row),
                    width=level.width,
                )
            )
    return [(x, y) for y, (_, row) in enumerate(rows) for x, c in enumerate(row) if c == "*"]


def write(replay: Replay) -> bytes:
    record, origin, level = replay.record, replay.origin, replay.record.level
    names = dict(zip(COMPETITIVE_LEVELS, ("Beginner", "Intermediate", "Expert"), strict=True))
    events, start = to_events(replay), record.started_at
    header = {
        "RawVF_Version": "Rev6",
        "Program": plain(origin.program),
        "Player": plain(origin.player),
        **({"Timestamp": utc_text(start)} if 0 < start < YEAR_10000_MS else {}),
        "Level": names.get(level, "Custom"),
        "Width": level.width,
        "Height": level.height,
        "Mines": level.mines,
        "Marks": "Off",
        "Mode": _MODE_NAMES.get(origin.mode, "Lucky"),
        "EVF_Mode": origin.mode,  # RAWVF's own modes are coarser
        **({"EVF_Fair": "On"} if replay.won and origin.unaided else {}),
        **({"Status": "won"} if replay.won else {}),
        "Time": _seconds(replay.figures.time_ms),
        "BBBV": replay.figures.bbbv,
        PATH_KEY: f"{whole_path(replay):.3f}",
    }
    board = record.first_board()
    view = bytes(MINE if cell == MINE else ord("0") for cell in board.truth)
    lines = [f"{key}: {value}" for key, value in header.items()]
    lines += ["Board:", *board._replace(view=view).rows, "Events:", "0.000 start"]
    for code, ms, x, y in events:
        cell = f"{x // PATH_UNITS + 1} {y // PATH_UNITS + 1}"
        lines.append(f"{_seconds(ms)} {Code(code).name.lower()} {cell} ({x} {y})")
    return "\n".join([*lines, ""]).encode()
