"""The settings screen. Changes apply at once."""

from functools import partial
from operator import sub

from sweeper.base.translation import N_, gettext
from sweeper.draw.layout import MIN_WINDOW
from sweeper.draw.rows import Choice, Number, Row, Switch
from sweeper.play.prompts import Prompt
from sweeper.scenes.keys import Keys
from sweeper.scenes.menu import Menu
from sweeper.scenes.text_entry import TextEntry
from sweeper.settings.options import OPTIONS, next_choice


class SettingsScreen(Menu):
    heading = N_("Settings")
    confirm_word = N_("change")

    def rows(self) -> list[Row]:
        rebind = Row(gettext("Change keys and buttons…"), lambda: self.host.push(Keys(self.host)))
        return [*(self._row(key) for key, option in OPTIONS.items() if option.label), rebind]

    def footer(self) -> tuple[str, bool] | None:
        if error := self.controller.settings_file.save_error:
            return gettext("Cannot save settings: {reason}", reason=error), True
        spare = min(map(sub, self.host.canvas.bounds.size, MIN_WINDOW))
        if self.session.settings.interface_size > 100 and spare < 1:
            return gettext("The interface is as large as fits here"), False
        return None

    def _row(self, key: str) -> Row:
        option, value = OPTIONS[key], getattr(self.session.settings, key)
        label, change = gettext(option.label), partial(self._change, key)
        if option.most_letters:
            entry = partial(TextEntry, self.host, label, value, option.most_letters, change)
            return Row(label, lambda: self.host.push(entry()), note=value)
        if option.choices:
            shown = gettext(option.choices[value])
            return Choice(label, shown, lambda by: change(next_choice(key, value, by)))
        if option.is_percent:
            stepper = Number(label, value, option.numbers, change)
            return Choice(label, gettext("{figure}%", figure=value), stepper.adjust)
        if option.numbers:
            return Number(label, value, option.numbers, change)
        return Switch(label, value, change)

    def _change(self, key: str, value: object) -> None:
        if key == "key_preset" and self.session.settings.keys:
            switch = partial(self.controller.configure, key_preset=value, keys={})
            title = gettext("Switch the keys?")
            text = gettext("The keys that you chose yourself will be reset.")
            self.controller.ask(
                Prompt(title, text, gettext("Switch"), gettext("Keep mine"), switch)
            )
        elif value != getattr(self.session.settings, key):
            self.controller.configure(**{key: value})
            if key in ("sound", "volume"):
                self.host.sounds.follow(self.session.settings)
                self.host.sounds.play("chord")
