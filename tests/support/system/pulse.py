"""A private PulseAudio server, with one device that can be listened to."""

import os
import shutil
import subprocess
import tempfile

from tests.support.desktop import require, wait_for

_DEVICE = "module-null-sink sink_name=headphones norewinds=1"


class Pulse:
    def __init__(self):
        require("pulseaudio", "parec", "pactl")
        self.folder = tempfile.mkdtemp(prefix="pulse-")
        socket = f"{self.folder}/socket"
        self.address = {"PULSE_SERVER": f"unix:{socket}", "PULSE_COOKIE": f"{self.folder}/cookie"}
        folders = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), self.folder)
        self._env = {"PATH": os.environ["PATH"], **folders, **self.address}
        listen = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm"]
        command += ["-L", _DEVICE, "-L", listen]
        self._server = subprocess.Popen(command, env=self._env, stderr=subprocess.DEVNULL)
        wait_for(lambda: os.path.exists(socket), "the sound server")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def unplug(self):
        subprocess.run(["pactl", "unload-module", "module-null-sink"], env=self._env, check=True)

    def plug_in(self):
        command = ["pactl", "load-module", *_DEVICE.split()]
        subprocess.run(command, env=self._env, check=True, stdout=subprocess.DEVNULL)

    def hears(self, make_a_sound):
        """Records the device until something other than silence comes out of it."""
        command = ["parec", "--device=headphones.monitor", "--latency-msec=50"]
        with subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE) as recorder:
            try:
                return wait_for(lambda: (make_a_sound(), any(recorder.stdout.read1()))[1], "sound")
            finally:
                recorder.terminate()
