"""The tall layout and the low one, as a phone has them."""

from datetime import date
from itertools import combinations

import pytest
from pygame import FRect

from scripts import gallery
from sweeper.base.languages import LANGUAGES
from sweeper.draw.cards.note import note_height
from sweeper.draw.layout import FINGER, MIN_WINDOW, SIDEWAYS_PHONE, SMALLEST_SCREENS, UPRIGHT_PHONE
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE
from sweeper.settings.commands import Command
from tests.support.rig import Rig

BOARDS = ["ready", "lost-small", "won", "hint", "large", "lesson-long", "lesson-wrong"]
OVERLAYS = ["menu", "calendar", "question", "settings-controls", "name", "custom", "files", "keys"]
OVERLAYS += ["learn", "lesson", "statistics-1", "position", "actions", "figures", "longest-review"]


def buttons(rig):
    """The grounds of overlays are none, nor are the thin marks of scrolling, which a drag does."""
    return [
        each
        for each in rig.scene.targets(rig.app.canvas)
        if not (
            each.is_passive
            or each.name in ("panel", "outside", "track")
            or each.rect.w == 12
            or each.rect.h == 12
        )
    ]


@pytest.mark.sweep(8)
@pytest.mark.parametrize("screen", [*BOARDS, "menu-no-guess", *OVERLAYS])
def test_no_button_of_an_upright_phone_is_smaller_than_a_finger(home, screen):
    with Rig(home, UPRIGHT_PHONE, reduced_motion=True) as rig:
        gallery.set_up(rig, screen)
        assert rig.app.canvas.bounds.size == UPRIGHT_PHONE
        assert [each.name for each in buttons(rig) if min(each.rect.size) < FINGER] == []
        assert all(rig.app.canvas.bounds.contains(each.rect) for each in buttons(rig))


@pytest.mark.parametrize("screen", ["lesson", "lesson-long", "lesson-wrong"])
def test_a_lesson_on_an_upright_phone_gives_its_room_to_the_board(home, screen):
    with Rig(home, UPRIGHT_PHONE, reduced_motion=True) as rig:
        gallery.set_up(rig, screen)
        board, card = rig.scene.grid().window, rig.scene._card(rig.app.canvas)
        assert board.w > 340
        assert board.bottom < card.y
        assert card.h < board.h / 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_upright_phone_has_room_for_a_puzzles_words_above_the_score(home, language):
    with Rig(home, UPRIGHT_PHONE, language=language, reduced_motion=True) as rig:
        gallery.set_up(rig, "rush")
        scene, canvas = rig.scene, rig.app.canvas
        card = scene._card(canvas)
        assert note_height(canvas, scene._note(), card.inflate(0, 999), 1) == card.h


@pytest.mark.parametrize("screen", OVERLAYS)
def test_a_finger_has_a_button_that_leads_back(home, screen):
    with Rig(home, SIDEWAYS_PHONE, reduced_motion=True) as rig:
        gallery.set_up(rig, screen)
        scene, names = rig.scene, ["close", "Back", "back", Command.LEAVE]
        by_name = {each.name: each for each in buttons(rig) if each.name in names}
        rig.tap(next(by_name[name] for name in names if name in by_name).rect.center)
        assert not rig.app.is_open(scene)


def test_a_board_takes_the_height_of_a_sideways_phone(home):
    with Rig(home, SIDEWAYS_PHONE) as rig:
        for level, height in ((BEGINNER, 350), (INTERMEDIATE, 350), (EXPERT, 300)):
            rig.player.choose(difficulty=level)
            grid = rig.app.game_screen.grid()
            assert (grid.window.h >= height, grid.scrolls) == (True, False)
            assert all(each.rect.x > grid.window.right for each in buttons(rig))


@pytest.mark.parametrize("screen", ["arcade-ready", "arcade-boss", "lesson", "lesson-long", "rush"])
def test_a_board_of_arcade_or_learn_takes_the_height_unless_it_is_too_wide(home, screen):
    with Rig(home, SIDEWAYS_PHONE, reduced_motion=True) as rig:
        with rig.unseen():
            gallery.set_up(rig, screen)
        board = rig.scene.grid().window
        assert board.h > 320 or board.w > 380
        assert all(each.rect.x > board.right for each in buttons(rig))
        assert min(min(each.rect.size) for each in buttons(rig)) >= FINGER


@pytest.mark.parametrize("size", SMALLEST_SCREENS)
def test_a_levels_card_has_a_margin_also_below_the_grades(home, size):
    with Rig(home, size, reduced_motion=True) as rig:
        gallery.set_up(rig, "menu-no-guess")
        card = next(each.rect for each in buttons(rig) if each.name == EXPERT)
        for y in (card.top + 1, card.bottom - 4):
            assert len(set(rig.pixels((card.x + 12, y, card.w - 24, 3)))) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("screen", ["lost-small", "longest-daily"])
def test_a_result_has_all_its_buttons_and_the_menu_at_every_size(home, screen, language):
    with Rig(home, language=language, reduced_motion=True) as rig:
        gallery.set_up(rig, screen)
        for size in (*SMALLEST_SCREENS, (900, 480), (800, 560), (700, 1000), (1000, 720)):
            rig.resize(size)
            shown = buttons(rig)
            assert (
                sum(
                    isinstance(each.name, tuple)
                    and each.name[0] == "card"
                    and each.name[1] != "MENU"
                    for each in shown
                )
                == 3
            )
            assert {("card", "MENU"), Command.MENU} & {each.name for each in shown}
            rects = [*(each.rect for each in shown), FRect(rig.scene.grid().window)]
            assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


@pytest.mark.parametrize("size", [UPRIGHT_PHONE, SIDEWAYS_PHONE])
def test_an_earlier_day_is_played_from_the_calendar(home, size):
    with Rig(home, size, reduced_motion=True) as rig:
        rig.keys("f10")
        first = date.today().replace(day=1)
        for name in ("calendar", first):
            rig.wait(1)
            rig.tap(rig.control(name))
        assert (rig.scene_name, rig.player.record.day) == ("GameScreen", first.toordinal())


def test_a_window_too_small_for_any_layout_shrinks_the_picture(home):
    with Rig(home, MIN_WINDOW) as rig:
        assert rig.app.canvas.bounds.w == pytest.approx(560)
        rig.click(80, 3)
        assert rig.player.record.moves[0].cell == 80
