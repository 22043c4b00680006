"""Connects the topmost scene to a voice, for as long as the setting `speech` is on."""

from collections.abc import Callable, Iterator

from sweeper.base.translation import gettext, language
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.pauses import PauseCause
from sweeper.control.speech.narrator import Narrator
from sweeper.control.starting import warn
from sweeper.control.status_line import standing_warning
from sweeper.devices.voice import Voice
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.commands import Command, When


class Speech:
    def __init__(self, host: Host, soon: Callable[[Callable[[], object]], object]) -> None:
        """`soon` lets the voice's thread run a function in the main loop."""
        self._host, self._controller = host, host.controller
        self._voice = Voice(lambda message: soon(lambda: self._report(gettext(message))))
        self.narrator = Narrator(self._voice.say, host.controller.now)

    def takes(self, press: Press, scene: Scene) -> bool:
        """Handles a key that reads out, unless the scene needs it. Returns whether it did."""
        command, types = press.command, scene.takes_text and press.text
        if command and command.when is When.SPEAKING and not (types or scene.takes_any_key):
            self.narrator.ask(command)
            return True
        if command or press.direction:
            self.narrator.note_press()
        return False

    def follow(self, scene: Scene) -> None:
        controller = self._controller
        if controller.session.pause_causes & {PauseCause.BLUR, PauseCause.HIDDEN}:
            self.narrator.forget()  # the screen reader is telling of another window
            return
        spoken = scene.spoken()._replace(
            alerts=[controller.passing_line, standing_warning(controller)]
        )
        self.narrator.follow((scene, language()), spoken, self._keys(scene, bool(spoken.board)))

    def close(self) -> None:
        self._voice.say(gettext("Speech is off"))
        self._voice.close()

    def _keys(self, scene: Scene, has_a_board: bool) -> Iterator[str]:
        host, words = self._host, dict[str, str]()
        for tip in scene.spoken_tips():
            words.setdefault(tip.key, tip.word)
        readings = [Command.READ_AROUND, Command.READ_ROW] * has_a_board + [Command.READ_STATUS]
        for command in () if scene.takes_any_key else readings:
            names = host.bindings.names(command, host.input.device)
            # In a text field the first key, a letter, would type, so the last is named.
            for name in names[-1:] if scene.takes_text else names[:1]:
                words[name] = command.label
        yield from scene.in_words([Tip(key, word) for key, word in words.items()])

    def _report(self, message: str) -> None:
        warn(message)
        self._controller.say(message)
