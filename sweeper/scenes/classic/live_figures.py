"""The panel of figures beside the current game."""

from functools import lru_cache, partial

from pygame import FRect

from sweeper.base.translation import language
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.figures_panel import draw_figures_panel, fitted_to, hovered_figure
from sweeper.draw.chrome_cache import CachedPart
from sweeper.game.figures import clicks
from sweeper.game.game import Game
from sweeper.game.measures import Timeline
from sweeper.game.replay import Replay
from sweeper.words.figures import Explained, explained, explained_in_play


def figures_part(canvas: Canvas, panel: FRect, game: Game) -> CachedPart:
    figures = _figures(game, len(game.record.moves), language())
    panel = fitted_to(panel, len(figures))
    draw = partial(draw_figures_panel, panel=panel, figures=figures)
    return CachedPart(panel, (figures, hovered_figure(canvas, panel, len(figures))), draw)


@lru_cache(maxsize=1)
def _figures(game: Game, _moves_made: int, _language: str) -> list[Explained]:
    if not game.board.finished:
        return explained_in_play(clicks(game.record))
    return explained(*Timeline(Replay.of(game.record, game.elapsed_ms)).at_the_end())
