"""A private speech-dispatcher with no loudspeaker, whose log is all that a listener has."""

import re
import subprocess
import tempfile
from pathlib import Path

from tests.support.desktop import require, wait_for

CONFIGURATION = """\
LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
"""
_READER = """
from functools import partial
from pathlib import Path

import prism

HERE = Path(__file__).parent


class Reader(prism.CustomBackend):
    def is_supported(self):
        return (HERE / "running").exists()

    def initialize(self):
        (HERE / "running").stat()

    def speak(self, text, interrupt):
        (HERE / "running").stat()
        with (HERE / "heard").open("a", encoding="utf-8") as heard:
            print(text, file=heard)


prism.custom.traceback = type("Quiet", (), {"print_exc": lambda: None})
builder = prism.RegistryBuilder()
builder.add_backend("Reader", Reader, priority=1000)
prism.Context = partial(prism.Context, builder.freeze())
"""


def only_at(socket):
    """For a game that must neither reach nor start the speech service of this machine."""
    return {
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        "SPEECHD_CMD": "/bin/false",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


def _espeak_without_variants(folder):
    (data := folder / "espeak-ng-data").mkdir()
    for part in Path("/usr/lib").glob("*/espeak-ng-data/*"):
        if part.name != "voices":
            (data / part.name).symlink_to(part)
    return {"ESPEAK_DATA_PATH": str(folder)}


class Dispatcher:
    def __init__(self, with_variants=True):
        """eSpeak's variants make thousands of voices, whose list takes seconds at each start."""
        require("speech-dispatcher")
        self._scratch = tempfile.TemporaryDirectory()  # pytest's are too deep for a socket
        folder = self.folder = Path(self._scratch.name)
        (folder / "speechd.conf").write_text(CONFIGURATION)
        self.env = only_at(folder / "socket")
        self._espeak = {} if with_variants else _espeak_without_variants(folder)
        self.start()

    def stop(self):
        self.process.kill()
        self.process.wait()
        for name in ("socket", "pid", "speech-dispatcher.log"):
            (self.folder / name).unlink()

    def start(self):
        folder = self.folder
        options = {"-C": folder, "-L": folder, "-S": folder / "socket", "-P": folder / "pid"}
        self.process = subprocess.Popen(
            ["speech-dispatcher", "-s", "-t", "0", *(w for pair in options.items() for w in pair)],
            env={"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin"}
            | self._espeak,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._read, self._texts = 0, []
        wait_for((folder / "socket").exists, "speech-dispatcher")

    def log(self):
        return (self.folder / "speech-dispatcher.log").read_text("utf-8", "replace")

    def texts(self):
        """Reads on from where it stopped, because the log begins with megabytes of voices."""
        with (self.folder / "speech-dispatcher.log").open("rb") as log:
            log.seek(self._read)
            lines = log.read().rpartition(b"\n")[0]
        self._read += len(lines)
        found = re.findall(rb"Queueing message \|(.*)\| with priority", lines)
        self._texts += [text.decode() for text in found]
        return list(self._texts)

    def close(self):
        self.process.kill()
        self.process.wait()
        self._scratch.cleanup()


class ScreenReader:
    """A second back end, which Prism prefers to the system's voice for as long as it runs."""

    def __init__(self, folder):
        folder.mkdir()
        (folder / "sitecustomize.py").write_text(_READER)
        self._running, self._heard = folder / "running", folder / "heard"
        self._heard.touch()
        self.env = {"PYTHONPATH": str(folder)}

    def start(self):
        self._running.touch()

    def stop(self):
        self._running.unlink()

    def texts(self):
        return self._heard.read_text("utf-8").splitlines()
