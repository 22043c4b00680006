"""Connects the topmost scene to a voice, for as long as the setting `speech` is on."""

from collections.abc import Callable, Iterator

from sweeper.base.translation import gettext, language
from sweeper.devices.voice import Voice
from sweeper.play.lifecycle import warn
from sweeper.play.narrator import Narrator
from sweeper.play.pauses import PauseCause
from sweeper.play.status_line import passing_words
from sweeper.play.tips import Tip
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.commands import Command
from sweeper.words.keys import spoken_tip


class Speech:
    def __init__(self, host: Host, soon: Callable[[Callable[[], object]], object]) -> None:
        """`soon` runs something in the loop, for another thread."""
        self._host, self._controller = host, host.controller
        self._voice = Voice(lambda message: soon(lambda: self._report(gettext(message))))
        self.narrator = Narrator(self._voice.say, host.controller.now)

    def follow(self, scene: Scene) -> None:
        if self._controller.session.pause_causes & {PauseCause.BLUR, PauseCause.HIDDEN}:
            self.narrator.forget()  # the screen reader is telling of another window
            return
        spoken = scene.spoken()
        spoken = spoken._replace(
            alert=passing_words(self._controller),
            topic=(scene, spoken.topic, language()),
        )
        self.narrator.follow(spoken, self._keys(scene, bool(spoken.board)))

    def close(self) -> None:
        self._voice.say(gettext("Speech is off"))
        self._voice.close()

    def _keys(self, scene: Scene, has_a_board: bool) -> Iterator[str]:
        host, tips = self._host, scene.spoken_tips()
        readings = [Command.READ_AROUND, Command.READ_ROW] * has_a_board + [Command.READ_STATUS]
        for command in readings:
            names = host.bindings.names(command, host.input.device)
            names = names[::-1] if scene.takes_text else names  # where a letter would be typed
            tips += [Tip(name, command.label) for name in names[:1]]
        for key in dict.fromkeys(tip.key for tip in tips):
            word = next(tip.word for tip in tips if tip.key == key)
            yield spoken_tip(key, word, host.canvas.pad)

    def _report(self, message: str) -> None:
        warn(message)
        self._controller.say(message)
