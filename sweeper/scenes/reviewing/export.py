"""Writing a replay to the folder of exports."""

from functools import partial

from sweeper.base import paths
from sweeper.base.files import unused_path
from sweeper.base.translation import N_, gettext
from sweeper.draw.rows import Row
from sweeper.formats import write_replay
from sweeper.game.record import local_time
from sweeper.game.replay import Replay
from sweeper.scenes.parts.background import in_background
from sweeper.scenes.parts.list_screen import PickList
from sweeper.scenes.scene import Host

_FORMATS = {
    ".evf": N_("EVF replay"),
    ".rawvf": N_("RAWVF replay, as text"),
    ".mbf": N_("MBF, the board alone"),
}


def offer_export(host: Host, replay: Replay) -> None:
    rows = [
        Row(gettext(label), partial(_export, host, replay, extension))
        for extension, label in _FORMATS.items()
    ]
    host.push(PickList(host, gettext("Export as"), rows))


def _export(host: Host, replay: Replay, extension: str) -> None:
    def write() -> str:
        path = unused_path(paths.export_folder(), _name_for(replay), extension)
        write_replay(signed, path)
        return str(path)

    signed = replay.signed(host.controller.settings.player_name)
    tell = partial(host.controller.tell, gettext("Exported"))
    in_background(host, write, tell, gettext("Cannot export"))


def _name_for(replay: Replay) -> str:
    """The export's file name, such as expert-61.402s-3bv150-20270131-184500."""
    record, figures = replay.record, replay.figures
    level = record.kind.difficulty.name.replace("/", "-")
    when = f"-{local_time(record.started_at):%Y%m%d-%H%M%S}" if record.started_at else ""
    return f"{level}-{figures.time_ms / 1000:.3f}s-3bv{figures.bbbv}{when}"
