"""The settings screen. Changes apply at once."""

from functools import partial

from sweeper.base.translation import gettext
from sweeper.draw.rows import Choice, Number, Row, Switch
from sweeper.play.tips import Tip
from sweeper.scenes.dialog import Dialog
from sweeper.scenes.keys import Keys
from sweeper.scenes.menu import Menu
from sweeper.settings.options import OPTIONS, next_choice


class SettingsScreen(Menu):
    title = "Settings"

    def rows(self) -> list[Row]:
        rebind = Row("Change keys and buttons…", lambda: self.app.push(Keys(self.app)))
        return [*(self._row(key) for key, option in OPTIONS.items() if option.label), rebind]

    def footer(self) -> tuple[str, bool] | None:
        error = self.session.settings_file.save_error
        return (f"Cannot save settings: {error}", True) if error else None

    def tips(self) -> list[Tip]:
        return [self.arrows_tip("choose"), self.confirm_tip("change"), self.back_tip()]

    def _row(self, key: str) -> Row:
        option, value = OPTIONS[key], getattr(self.session.settings, key)
        label, change = gettext(option.label), partial(self._change, key)
        if option.choices:
            shown = gettext(option.choices[value])
            return Choice(label, shown, lambda by: change(next_choice(key, value, by)))
        if option.numbers:
            return Number(label, value, option.numbers, change)
        return Switch(label, value, change)

    def _change(self, key: str, value: object) -> None:
        if key == "key_preset" and self.session.settings.keys:
            switch = partial(self.session.configure, key_preset=value, keys={})
            text = "The keys that you chose yourself will be reset."
            self.app.push(Dialog(self.app, "Switch the keys?", text, "Switch", switch, "Keep mine"))
        elif value != getattr(self.session.settings, key):
            self.session.configure(**{key: value})
            if key in ("sound", "volume"):
                self.app.sounds.follow(self.session.settings)
                self.app.sounds.play("chord")
