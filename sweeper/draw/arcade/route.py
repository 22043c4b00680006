"""The track of a run's stages, with a mine for each boss."""

from pygame import FRect

from sweeper.arcade.route import is_a_boss_stage
from sweeper.arcade.tuning import ACTS, LAST_STAGE, STAGES_AN_ACT
from sweeper.draw import art
from sweeper.draw.canvas import Canvas, blend, disc


def stages_shown(stage: int) -> range:
    """Three acts. After the win they move on, so that the present act is the middle one."""
    act = (stage - 1) // STAGES_AN_ACT
    first = 1 if act < ACTS else (act - 1) * STAGES_AN_ACT + 1
    return range(first, first + LAST_STAGE)


def draw_route(canvas: Canvas, rect: FRect, stage: int, is_cleared: bool = False) -> None:
    """`stage` is the one that is being played or entered. All of the track lies within `rect`."""
    theme, stages = canvas.theme, stages_shown(stage)
    boss = min(rect.h, rect.w / len(stages) * 1.25, 34)
    left, step = rect.x + boss * 0.4, (rect.w - boss * 0.9) / (len(stages) - 1)
    ahead, line = blend(theme.muted, theme.window, 0.5), max(boss * 0.11, 2)
    for colour, last in ((ahead, stages[-1]), (theme.praise, stage)):
        canvas.box(FRect(left, rect.centery - line / 2, step * stages.index(last), line), colour)
    for place, number in enumerate(stages):
        at, is_here = (left + place * step, rect.centery), number == stage and not is_cleared
        colour = theme.text if is_here else theme.praise if number <= stage else ahead
        if is_a_boss_stage(number):
            canvas.image(art.sprite("mine", canvas.px(boss), colour, theme.window), at)
            continue
        rings = ((0.36, colour), (0.27, theme.window)) if is_here else ()
        for share, ink in (*rings, (0.19, colour)):
            canvas.image(disc(max(canvas.px(boss * share), 1), ink), at)
