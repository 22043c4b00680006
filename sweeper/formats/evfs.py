"""Reads EVFS, Metasweeper's format for the EVF replays of one sitting in one file."""

from collections.abc import Iterator

from sweeper.base.translation import gettext, ngettext
from sweeper.formats.binary import Reader
from sweeper.formats.mouse_log import FormatError

EXTENSION, MAX_REPLAYS = ".evfs", 20_000


def members(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each replay's name and bytes. Those before a fault are given before it is raised."""
    file = Reader(data)
    version, checksum_length = file.unpack(">BH")
    if version:
        text = gettext("version {version} is not 0, so it may be of another kind", version=version)
        raise FormatError(text)
    for _ in range(MAX_REPLAYS):
        name, replay = file.until(), file.sized(4)
        file.take(checksum_length)
        yield name.decode(errors="backslashreplace"), replay
        if file.place == len(data):
            return
    raise FormatError(
        ngettext(
            "it has more than the limit of {limit:,} replay",
            "it has more than the limit of {limit:,} replays",
            MAX_REPLAYS,
            limit=MAX_REPLAYS,
        )
    )
