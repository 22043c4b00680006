"""The buttons under the board. Only those that are of use just now are there."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.control.controller import Controller
from sweeper.draw.buttons import ButtonLook, button_width, draw_button, toolbar_buttons
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart
from sweeper.draw.widgets import Target, hovered_among
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

BUTTONS = {
    Command.MENU: (N_("Menu"), "menu"),
    Command.NEW: (N_("New game"), "mine"),
    Command.FLAG_MODE: (N_("Flag mode"), "flag"),
    Command.HINT: (N_("Hint"), "bulb"),
    Command.DAILY: (N_("Daily"), "calendar"),
}
_WIDEST = 152


def toolbar_commands(controller: Controller, awaits_the_card: bool = False) -> list[Command]:
    """A finished game has its card, and a race shows nothing that would cost its record.

    Until the card comes, the buttons stay as they were in play.
    """
    game = controller.session.game
    if game.board.finished and not awaits_the_card:
        return [Command.MENU, Command.DAILY]
    if controller.stakes.is_a_race or (awaits_the_card and game.is_raced and not game.is_practice):
        return [Command.NEW, Command.FLAG_MODE]
    return [each for each in BUTTONS if not (each is Command.HINT and game.is_raced)]


def toolbar_places(
    controller: Controller, row: FRect, awaits_the_card: bool = False
) -> dict[Command, FRect]:
    commands = toolbar_commands(controller, awaits_the_card)
    return dict(zip(commands, toolbar_buttons(row, len(commands), _WIDEST), strict=True))


def toolbar_targets(host: Host, row: FRect, awaits_the_card: bool) -> list[Target]:
    run, places = (
        host.controller.run_from_list,
        toolbar_places(host.controller, row, awaits_the_card),
    )
    return [Target(rect, partial(run, each), each) for each, rect in places.items()]


def _label_and_icon(controller: Controller, command: Command) -> tuple[str, str]:
    if command is Command.NEW and controller.goes_back:
        return gettext("Your game"), "play"
    label, icon = BUTTONS[command]
    return gettext(label), icon


def toolbar_part(host: Host, canvas: Canvas, row: FRect, step: ButtonLook | None) -> CachedPart:
    """`step` is the look of the Hint button while it is the one that steps through a hint."""

    def draw(canvas: Canvas) -> None:
        for rect, look in zip(rects, looks, strict=True):
            draw_button(canvas, rect, look)

    controller, places = host.controller, toolbar_places(host.controller, row)
    is_new = controller.clock.today().toordinal() not in controller.saver.scores.dailies
    rects = list(places.values())
    looks = [
        step
        if step and command is Command.HINT
        else ButtonLook(
            *_label_and_icon(controller, command),
            key_for(host, command),
            primary=command is Command.FLAG_MODE and controller.session.flag_mode,
            dot=command is Command.DAILY and is_new,
        )
        for command in places
    ]
    if any(button_width(canvas, look) > rects[-1].w for look in looks):
        looks = [look._replace(key="") for look in looks]
    return CachedPart(rects[0].unionall(rects), (looks, hovered_among(canvas, rects)), draw)
