"""The menu of a run, and the explanations that it leads to."""

from functools import partial

from sweeper.arcade.run import Run
from sweeper.arcade.tuning import POINTS_A_CELL
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.run_choice import todays_run
from sweeper.control.controller import Controller
from sweeper.control.input.shortcuts import Shortcut
from sweeper.draw.rows import Row
from sweeper.scenes.parts.list_screen import PickList, shortcut_row
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.words.fight import perk_title


def show_menu(host: Host, arcade: Arcade, shortcuts: list[Shortcut]) -> None:
    session, settings = arcade.session, arcade.session.settings
    switches = {
        Command.FLAG_MODE: session.flag_mode,
        Command.RELAXED: arcade.run.is_relaxed,
        Command.SOUND: settings.sound,
        Command.MUSIC: settings.sound and settings.music,
    }
    notes = {each: gettext("on") if on else gettext("off") for each, on in switches.items()}
    notes[Command.DAILY_RUN] = todays_run(host.controller).text
    # The menu itself pauses, so a toggle would end the pause that was asked for.
    listed = (s._replace(run=session.pause) if s.command is Command.PAUSE else s for s in shortcuts)
    rows = [shortcut_row(host, each, notes.get(each.command, "")) for each in listed]
    if arcade.run.perks:
        rows.insert(1, Row(gettext("Your perks"), partial(_list_perks, host, arcade.run)))
    back = Row(gettext("Back to the game"), session.uncover)
    host.push(PickList(host, gettext("Arcade"), [back, *rows]))


def _list_perks(host: Host, run: Run) -> None:
    lines = (f"{perk_title(perk, run)}: {gettext(perk.meaning_in(run))}" for perk in run.perks)
    host.controller.tell(gettext("Your perks"), "\n".join(lines))


def explain_the_score(controller: Controller) -> None:
    text = gettext(
        "A move that the numbers prove earns {points} points for each cell that it opens, times "
        "your combo and your door. If it took two numbers or more, it earns a bonus. The combo "
        "climbs with proved moves and sinks with time. A guess earns nothing and ends it, and a "
        "mine costs a life too.",
        points=POINTS_A_CELL,
    )
    controller.tell(gettext("How to score"), text)
