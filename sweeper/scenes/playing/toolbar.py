"""The buttons under the board. Their places depend on the window's size alone."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.draw.buttons import ButtonLook, button_width, draw_button, side_by_side
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart
from sweeper.draw.widgets import Target, hovered_among
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command

BUTTONS = {
    Command.MENU: (N_("Menu"), "menu"),
    Command.NEW: (N_("New"), "mine"),
    Command.FLAG_MODE: (N_("Flag mode"), "flag"),
    Command.HINT: (N_("Hint"), "bulb"),
    Command.DAILY: (N_("Daily"), "calendar"),
}
_WIDEST = 146


def toolbar_places(row: FRect) -> dict[Command, FRect]:
    return dict(zip(BUTTONS, side_by_side(row, len(BUTTONS), _WIDEST), strict=True))


def toolbar_targets(host: Host, row: FRect) -> list[Target]:
    run = host.controller.run_from_list
    return [Target(rect, partial(run, each), each) for each, rect in toolbar_places(row).items()]


def toolbar_part(host: Host, canvas: Canvas, row: FRect) -> CachedPart:
    def draw(canvas: Canvas) -> None:
        for rect, look in zip(rects, looks, strict=True):
            draw_button(canvas, rect, look)

    controller, rects = host.controller, list(toolbar_places(row).values())
    is_new = controller.clock.today().toordinal() not in controller.saver.scores.dailies
    is_flagging = controller.session.flag_mode and controller.applies(Command.FLAG_MODE)
    looks = [
        ButtonLook(
            gettext(label),
            icon,
            key_for(host, command) if controller.applies(command) else "",
            primary=command is Command.FLAG_MODE and is_flagging,
            enabled=controller.applies(command),
            dot=command is Command.DAILY and is_new,
        )
        for command, (label, icon) in BUTTONS.items()
    ]
    if any(button_width(canvas, look) > rects[0].w for look in looks):
        looks = [look._replace(key="") for look in looks]
    return CachedPart(rects[0].union(rects[-1]), (looks, hovered_among(canvas, rects)), draw)
