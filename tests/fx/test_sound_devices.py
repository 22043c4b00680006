"""Sound on real devices, which come and go: a sound server's, and ALSA's `null`."""

import pygame
import pytest

from sweeper.control.status_line import status_line
from sweeper.settings.commands import Command
from tests.support.desktop import wait_for
from tests.support.system.pulse import Pulse

NO_DEVICE = "There is no sound device"


@pytest.fixture
def pulse():
    with Pulse() as pulse:
        yield pulse


@pytest.fixture
def alsa(pulse, tmp_path, monkeypatch):
    """The file that lists ALSA's devices, and no others. SDL uses them once the server is gone."""
    (devices := tmp_path / "alsa.conf").touch()
    sound = {"SDL_AUDIODRIVER": "pulseaudio,alsa", "ALSA_CONFIG_PATH": str(devices)}
    for name, value in (pulse.address | sound).items():
        monkeypatch.setenv(name, value)
    pygame.mixer.quit()
    yield devices
    pygame.mixer.quit()


def warning(rig):
    rig.wait(0)
    status = status_line(rig.player.controller)
    return status.detail if status.warning else ""


def test_the_real_program_is_heard_through_a_sound_server(make_desktop, home, pulse):
    game = make_desktop().play(home, **pulse.address)
    game.keys("m", "f")
    game.wait_title("9 mines left")
    assert pulse.hears(lambda: game.keys("f"))
    assert game.leave() == ""


def test_the_real_program_waits_for_a_server_that_has_no_device(make_desktop, home, pulse):
    pulse.unplug()
    game = make_desktop().play(home, **pulse.address)
    game.keys("m", "f")
    game.wait_title("9 mines left")
    game.keys("f")
    game.wait_title("10 mines left")
    pulse.plug_in()
    assert pulse.hears(lambda: game.keys("f"))
    assert game.leave() == ""


@pytest.mark.system
def test_sound_comes_with_a_device_and_the_game_says_when_there_is_none(rig, pulse, alsa, heard):
    pulse.stop()
    rig.player.controller.configure(speech=True)
    rig.wait(0)
    rig.keys("m")
    assert warning(rig) == NO_DEVICE
    assert NO_DEVICE in " ".join(heard)
    alsa.write_text("pcm.default { type null hint.description Headphones }")
    wait_for(lambda: not warning(rig), "the device")
    assert pygame.mixer.get_driver() == "alsa"
    assert pygame.mixer.get_init()


@pytest.mark.system
def test_a_device_that_goes_is_missed_until_sound_is_turned_off(rig, pulse, alsa):
    rig.keys("m")
    assert pulse.hears(lambda: rig.keys("f"))
    pulse.stop()
    wait_for(lambda: warning(rig) == NO_DEVICE, "the warning")
    rig.player.controller.run(Command.SETTINGS)
    rig.row("Play sounds")
    assert rig.scene.footer() == (NO_DEVICE, True)
    rig.keys("return")
    assert not warning(rig)
