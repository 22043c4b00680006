"""The settings screen. Changes apply at once."""

from functools import partial

from sweeper.base.languages import CHINESE
from sweeper.base.translation import N_, gettext, lacks_a_font
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.prompts import Prompt
from sweeper.control.status_line import NO_FONT
from sweeper.draw.layout import largest_scale
from sweeper.draw.rows import Choice, Number, Row, Switch, Tabs
from sweeper.scenes.configuring.keys import Keys
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.parts.text_entry import TextEntry
from sweeper.scenes.scene import Host
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS, SettingsTab, next_choice
from sweeper.words.skins import skin_name

_TAB_STEPS = {"LB": -1, "RB": 1, "PageUp": -1, "PageDown": 1}


class SettingsScreen(ListScreen):
    """The first row chooses the group of settings that the other rows show."""

    heading = N_("Settings")
    confirm_word = N_("change")
    width = 540

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.group = SettingsTab.GENERAL

    def rows(self) -> list[Row]:
        return self._rows_of(self.group)

    def _rows_of(self, shown: SettingsTab) -> list[Row]:
        titles = [gettext(group.value) for group in SettingsTab]
        rows: list[Row] = [Tabs(titles, list(SettingsTab).index(shown), self._show)]
        keys = [key for key, option in OPTIONS.items() if option.group is shown]
        for key in keys:
            rows += self._skin_rows() if key == "skin" else [self._row(key)]
        return [*rows, *self._other_rows(shown)]

    def content_height(self) -> float:
        """The height of the longest group, so that the tabs stay under the pointer."""
        return max(sum(self.heights(self._rows_of(group))) for group in SettingsTab)

    def press(self, press: Press) -> None:
        if press.name in _TAB_STEPS:
            self.rows()[0].adjust(_TAB_STEPS[press.name])
        else:
            super().press(press)

    def tips(self) -> list[Tip]:
        turn = [Tip("RB", gettext("next group"), None, 1)] * (self.host.input.device is Device.PAD)
        return [*turn, *super().tips()]

    def footer(self) -> tuple[str, bool]:
        if error := self.controller.settings_file.save_error:
            return gettext("Cannot save settings: {reason}", reason=error), True
        if lacks_a_font():
            return NO_FONT, True
        is_full = largest_scale(self.host.canvas.bounds.size) < 1.002
        if self.session.settings.interface_size > 100 and is_full:
            return gettext("The interface is as large as fits here"), False
        if self.group is SettingsTab.SOUND and self.controller.lacks_a_sound_device:
            return gettext("There is no sound device"), True
        passing, problem = self.controller.passing_line, self.controller.skin_problem
        return (problem, True) if problem and not passing else (passing, False)

    def redraw_key(self) -> object:
        return self.footer()

    def _other_rows(self, group: SettingsTab) -> list[Row]:
        """The group's rows that do not stand for a single value in the settings file."""
        if group is SettingsTab.GENERAL:
            is_on = self.controller.saver.state.fullscreen
            return [Switch(Command.FULLSCREEN.label, is_on, self._fill_the_screen)]
        rebind = Row(gettext("Change keys and buttons…"), lambda: self.host.push(Keys(self.host)))
        return [rebind] if group is SettingsTab.CONTROLS else []

    def _skin_rows(self) -> list[Row]:
        skin, label = self.session.settings.skin, gettext(OPTIONS["skin"].label)
        name = skin_name(skin) if skin else gettext("Not set")
        return [
            Row(label, self.host.screens.choose_skin, note=name),
            Row(gettext("Use the theme's tiles"), self._take_the_skin_off if skin else None),
        ]

    def _take_the_skin_off(self) -> None:
        self.controller.configure(skin="")
        self.controller.say(gettext("The theme's tiles are back"))

    def _fill_the_screen(self, wanted: bool) -> None:
        if wanted != self.controller.saver.state.fullscreen:
            self.controller.run(Command.FULLSCREEN)

    def _show(self, index: int) -> None:
        self.group, self.selected = list(SettingsTab)[index], 0

    def _row(self, key: str) -> Row:
        option, value = OPTIONS[key], getattr(self.session.settings, key)
        label, change = gettext(option.label), partial(self._change, key)
        if option.most_letters:
            entry = partial(TextEntry, self.host, label, value, option.most_letters, change)
            return Row(label, lambda: self.host.push(entry()), note=value or gettext("Not set"))
        if option.choices:
            shown = gettext(option.choices[value])
            shown = "Chinese" if value == CHINESE and lacks_a_font() else shown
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
                self.host.sounds.play("chord-1")
