"""The menu's cards: where they lie, what they say of the player, and their pictures."""

from datetime import date
from itertools import combinations

import pygame
import pytest

from sweeper.arcade.origins import of_the_day
from sweeper.draw.layout import SMALLEST_SCREENS
from sweeper.game.modes import Mode
from sweeper.learn.lessons import LESSONS
from sweeper.learn.progress import Progress
from sweeper.levels import EXPERT, INTERMEDIATE
from sweeper.scenes.choosing import arcade_card
from sweeper.settings.commands import Command
from sweeper.settings.themes import GOLD
from tests.support.arcade import play
from tests.support.checkers.lettering import texts_drawn
from tests.support.hands import HANDS, Keys
from tests.support.player import begin, win
from tests.support.rig import Rig

SIZES = (*SMALLEST_SCREENS, (560, 600), (700, 1000), (800, 560), (1000, 720))


def control(rig, name):
    return next(each for each in rig.scene.controls(rig.app.canvas) if each.name == name)


def picture_of(rig, name):
    rig.wait(0.4, rate=10)
    return rig.picture().subsurface(control(rig, name).rect)


@pytest.mark.parametrize("size", SIZES)
def test_no_controls_overlap_and_the_arrows_reach_them_all(home, size):
    with Rig(home, size, reduced_motion=True) as rig:
        rig.keys("f10")
        menu, controls = rig.scene, rig.scene.controls(rig.app.canvas)
        assert all(rig.app.canvas.bounds.contains(each.rect) for each in controls)
        pairs = combinations(controls, 2)
        assert [(a.name, b.name) for a, b in pairs if a.rect.colliderect(b.rect)] == []
        with rig.unseen():
            for place in (reached := [menu.focus]):
                for arrow in ("up", "down", "left", "right"):
                    menu.focus = place
                    rig.keys(arrow)
                    reached += {menu.focus} - {*reached}
        assert {*reached} == {each.name for each in controls}


@pytest.mark.parametrize("hand", HANDS)
def test_the_week_leads_to_the_calendar_and_so_to_an_earlier_day(rig, hand):
    rig.player.now.set_today(date(2027, 3, 10))
    hand(rig).menu("calendar")
    hand(rig).control(date(2027, 3, 2))
    assert (rig.scene_name, rig.player.record.day) == ("GameScreen", date(2027, 3, 2).toordinal())


def test_a_won_day_is_gold_in_the_week_until_it_is_seven_days_old(rig):
    def gold_days():
        gold = pygame.mask.from_threshold(picture_of(rig, "calendar"), GOLD, (4, 4, 4))
        return len(gold.connected_components(100))

    rig.player.now.set_today(date(2027, 2, 26))
    Keys(rig).menu("today")
    begin(rig.player)
    win(rig.player)
    rig.settle(1)
    rig.keys("f10")
    assert control(rig, "calendar").label == "Calendar, Won today · streak 1"
    for today, count in ((date(2027, 3, 4), 1), (date(2027, 3, 5), 0)):
        rig.player.now.set_today(today)
        assert gold_days() == count


def test_the_learn_card_goes_on_to_the_next_lesson_while_the_menu_is_open(rig):
    rig.keys("f10")
    first, store = pygame.image.tobytes(picture_of(rig, Command.HELP), "RGB"), rig.player.store
    Progress(store.entries(), store.keep_entries, rig.player.controller.clock).finish(LESSONS[0])
    rig.settle(1)
    assert pygame.image.tobytes(picture_of(rig, Command.HELP), "RGB") != first
    assert control(rig, Command.HELP).label == "Learn, 1 of 12 finished, Up next: Flags"


def test_arcades_landscape_is_painted_only_once(rig, monkeypatch):
    painted = []
    monkeypatch.setattr(arcade_card, "paint", lambda *details: painted.append(details))
    arcade_card._scenery.cache_clear()
    rig.keys("f10", "down", "escape", "f10", "up")
    arcade_card._scenery.cache_clear()
    assert len(painted) == 1


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_picture_is_a_piece_of_one_of_its_boards(lesson):
    hides = {"#": "#*", "?": "#*", "F": "F*"}
    wanted = lesson.picture.split()
    boards = [rows.split() for rows in lesson.boards]
    boards += [["".join(column) for column in zip(*rows, strict=True)] for rows in boards]
    assert any(
        all(
            rows[top + y][left + x] in hides.get(seen, seen)
            for y, line in enumerate(wanted)
            for x, seen in enumerate(line)
        )
        for rows in boards
        for top in range(len(rows) - len(wanted) + 1)
        for left in range(len(rows[0]) - len(wanted[0]) + 1)
    )


def test_arcades_card_is_violet(rig):
    rig.keys("f10")
    red, green, blue, _ = pygame.transform.average_color(picture_of(rig, Command.ARCADE))
    assert blue > red > green


@pytest.mark.parametrize("size", [(390, 664), (844, 390), (1000, 720)])
@pytest.mark.parametrize("hand", HANDS)
def test_the_run_of_the_day_is_one_choice_away(rig, hand, size):
    rig.resize(size)
    hand(rig).menu(Command.DAILY_RUN)
    assert rig.scene.arcade.run.seed == of_the_day(rig.player.controller.clock.today()).seed


@pytest.mark.parametrize(
    ("start", "key", "end"),
    [
        (INTERMEDIATE, "right", Command.DAILY_RUN),
        (EXPERT, "left", EXPERT),
        (Command.STATISTICS, "left", Command.STATISTICS),
    ],
)
def test_the_focus_moves_as_the_cards_lie(rig, start, key, end):
    rig.keys("f10")
    rig.scene.focus = start
    rig.keys(key)
    assert rig.scene.focus == end


def test_a_mode_is_explained_while_it_has_the_focus(rig, monkeypatch):
    texts = texts_drawn(monkeypatch)
    rig.keys("f10")
    rig.move(rig.control(Mode.LUCKY))
    rig.wait(0.4, rate=10)
    assert any(Mode.LUCKY.traits.meaning.startswith(text) for text in texts if len(text) > 20)


def test_a_won_daily_board_keeps_its_result_and_is_ticked_in_the_menu(rig):
    rig.keys("ctrl+d")
    begin(rig.player)
    win(rig.player)
    rig.settle(2)
    rig.keys("ctrl+d")
    assert rig.player.board.finished
    rig.keys("f10")
    assert control(rig, "today").label == "Daily board, Won today"


def test_a_played_run_of_the_day_is_ticked(rig):
    rig.app.screens.open(Command.DAILY_RUN)
    play(rig, arcade := rig.scene.arcade, lambda run: run.score)
    arcade.give_up()
    rig.wait(2, rate=4)
    assert "Run of the day" in rig.scene.spoken().before
    rig.keys("return", "f10")
    rig.app.close_overlays()
    rig.keys("f10")
    button = control(rig, Command.DAILY_RUN)
    assert (button.look.icon, button.label) == ("tick", "Run of the day, Played today")
