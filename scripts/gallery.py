"""Every screen in every theme, size and language.

python -m scripts.gallery FOLDER [SCREEN ...]
"""

import sys
import tempfile
from datetime import date
from functools import cache, partial
from pathlib import Path
from random import Random

import pygame

from scripts.check_luck import cells_to_open
from scripts.gallery_arcade import (
    HIGH_SCORES,
    arcade_doors,
    arcade_fight,
    arcade_offer,
    arcade_old_scores,
    arcade_over,
    arcade_run,
    arcade_won,
)
from sweeper.arcade.origins import Rival, by_code
from sweeper.arcade.twists import TWISTS
from sweeper.base.job import finish
from sweeper.base.languages import LANGUAGES
from sweeper.draw import charts, keycaps
from sweeper.draw.chrome_cache import ChromeCache
from sweeper.draw.layout import DEFAULT_WINDOW, SMALLEST_SCREENS
from sweeper.game.modes import Mode
from sweeper.game.months import days_of_month
from sweeper.game.record import Kind
from sweeper.learn.courses import PatternDrill
from sweeper.learn.lessons import LESSONS
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.pace.clicks import Habit
from sweeper.rules import CLOSED, EIGHT, ZERO, Action
from sweeper.scenes.choosing.calendar import CalendarScreen
from sweeper.scenes.classic import live_figures
from sweeper.scenes.learning.learn_menus import train
from sweeper.settings.commands import Command
from sweeper.settings.themes import THEMES
from sweeper.solver.hints import next_hint
from sweeper.solver.proofs import Pattern
from sweeper.store.saved import Best
from tests.support import arcade, duel
from tests.support.archives import write_archive
from tests.support.history import store_games, store_imported
from tests.support.paces import THREE_HABITS, store_wins
from tests.support.player import ManualClock, begin, closed_safe, lose, pass_time, settle, win
from tests.support.rig import Rig
from tests.support.skins import write_skin

WINDOWS, FULL_SCREENS = [*SMALLEST_SCREENS, DEFAULT_WINDOW], [(1920, 1080), (3840, 2160)]


def beside_numbers(player, cells):
    """The closed ones that touch a number, the nearest to the cursor first."""
    return _beside_numbers(player.board.level, player.board.view, player.cursor, tuple(cells))


@cache
def _beside_numbers(level, view, cursor, cells):
    """Kept, like `hint_for`, because the tests reach each screen many times by the same moves."""
    numbers = {cell for cell, seen in enumerate(view) if ZERO <= seen <= EIGHT}
    near = level.neighbours
    edge = [cell for cell in cells if view[cell] == CLOSED and not numbers.isdisjoint(near[cell])]
    return sorted(edge, key=lambda cell: level.distance(cell, cursor))


@cache
def hint_for(level, view, cursor):
    return finish(next_hint(level, view, cursor))


def play_a_while(rig, level, moves):
    player = rig.player
    player.choose(difficulty=level)
    rig.wait(0)
    rig.keys("return")
    for move in range(moves):
        pass_time(player, 0.7)
        mines = beside_numbers(player, player.record.mines)
        if move % 2 and mines:
            player.flag(mines[0])
        else:
            player.open(beside_numbers(player, closed_safe(player.record, player.board))[0])


def playing(rig):
    play_a_while(rig, INTERMEDIATE, 30)


def lost(rig):
    play_a_while(rig, EXPERT, 70)
    player = rig.player
    player.flag(beside_numbers(player, closed_safe(player.record, player.board))[-1])
    player.open(beside_numbers(player, player.record.mines)[0])


def won(rig):
    rig.player.choose(difficulty=BEGINNER)
    win(rig.player, 0.8)


def proof(level, pattern, steps, rig):
    """Shows the first hint of that pattern in games played by hints, with so many steps."""
    player = rig.player
    while True:
        if not player.in_progress:
            play_a_while(rig, level, 0)
        hint = hint_for(level, player.board.view, player.cursor)
        if hint.pattern is pattern and hint.length >= steps:
            player.session.ask_for_help()  # or a question about the best time would come first
            return rig.keys(*"i" * (steps + 1))
        pass_time(player, 1.3)
        (player.flag if hint.is_mine else player.open)(hint.cell)


def replay(rig):
    """An Expert game played mostly by logic, with some careless guesses and long thinks."""
    play_a_while(rig, EXPERT, 0)
    player, rng = rig.player, Random(3)
    while player.board.safe_left > 150:
        hint = hint_for(EXPERT, player.board.view, player.cursor)
        pass_time(player, rng.uniform(0.1, 0.5) * hint.reason**3)
        safe = beside_numbers(player, closed_safe(player.record, player.board))
        cell = safe[0] if hint.reason > 1 and rng.random() < 0.4 else hint.cell
        x, y = EXPERT.xy(cell)
        player.game.trace(x + 0.6, y + 0.6, clicking=True)
        (player.flag if cell in player.record.mines else player.open)(cell)
    player.open(beside_numbers(player, player.record.mines)[0])
    rig.keys("v", "p")
    rig.scene.playhead.seek(player.game.figures().time_ms * 0.4)
    rig.wait(1, rate=10)


def statistics(games, rig):
    store = rig.player.store
    store.wait()
    now = ManualClock()
    # The last 40 games begin a second apart, and the clock runs on while they are played. From
    # 11:00:41 they all fall in one minute, unless playing them takes more than 19 seconds.
    now.set_today(TODAY, hour=11 + 41 / 3600)
    store_games(store.folder / "history", games, now=now).replace(store.folder / "games.db")
    rig.player.controller.settings_file.apply_language()  # those games had a player of their own
    rig.settle(1)
    rig.keys("g")


def imported(rig, bad_files=0, games=60):
    folder = write_archive(rig.player.store.folder / "1", games, boards=6)
    for number in range(bad_files):
        (folder / "0" / f"bad {number}.avf").write_bytes(b"1234")
    rig.app.screens.files.take_drop([folder])
    rig.keys("return")
    while rig.scene.is_running:
        rig.settle()


def archive(rig):
    """The statistics of an archive that spells its owner in three ways, and has two strangers."""
    store, rng = rig.player.store, Random(2)
    times = [round(rng.gauss(95_000 - 300 * number, 6000)) for number in range(90)]
    owner = {"Ада Лавлейс": times[:70], "Лавлейс": times[70:88], "": times[88:]}
    rig.settle(1)
    store_imported(store.folder / "games.db", {**owner, "王嘉宁": [38_410], "Ada": [51_200]})
    rig.settle(4)
    rig.app.screens.show_statistics(Kind(EXPERT, Mode.IMPORTED))


def own_games(rig):
    archive(rig)
    rig.keys("v", "return", "return", "up", "return", "return", "escape", "escape")
    rig.settle(1)


def learn(rig, losses=8):
    """The Learn screen after two lessons, and after games lost to needless guesses."""
    for moves in range(4, 5 * losses, 5):
        play_a_while(rig, INTERMEDIATE, moves)
        rig.player.open(beside_numbers(rig.player, rig.player.record.mines)[0])
    rig.settle(1)
    rig.keys("f3")
    for each in LESSONS[:2]:
        rig.scene.progress.finish(each)
    while rig.scene.busy:
        rig.wait(0)


def in_learn(name, rig):
    learn(rig)
    rig.scene.focus = name
    rig.keys("return")
    rig.wait(0.5, rate=10)


def lesson(name, rig, board=0):
    rig.keys("f3")
    rig.scene.focus = name
    rig.keys("return")
    for _ in range(board + 1):
        rig.wait(0.5, rate=10)
        rig.keys(*"n" * (rig.scene.training.course.board <= board))


def wrong_move(rig):
    lesson("1-2-1", rig)
    rig.scene.board_session.open(7)


def rush(rig):
    in_learn("rush", rig)
    while rig.scene.training.busy:
        rig.wait(0)
    rig.keys("n")


def what_if(rig):
    """A what-if proof, at the step where its supposition fails."""
    practice(rig, Pattern.SUPPOSITION)
    training = rig.scene.training
    while not (
        training.hint_steps and training.hint_steps.shown == training.hint_steps.hint.length - 1
    ):
        rig.keys("i")
        while training.busy:
            rig.wait(0)


def practice(rig, pattern=Pattern.CHAIN):
    train(rig.app, partial(PatternDrill, pattern, Random(4)))
    while rig.scene.training.busy:
        rig.wait(0)


def position(rig):
    playing(rig)
    rig.keys("ctrl+b", "return", "ctrl+v")


def longest(finish_it, rig, day=None):
    """The longest values: the largest board or a day of another year, hours, and large counts."""
    player = rig.player
    player.choose(difficulty=Level(200, 200, 39_990), mode=Mode.CLASSIC)
    if day:
        player.controller.offer_daily(day)
    begin(player)
    player.now.seconds += 40_000
    finish_it(player)
    rig.settle(1)
    kind, scores = player.record.kind, player.controller.saver.scores
    scores.bests[kind], scores.streaks[kind] = Best(35_999_990, 99_999), 9_999


def calendar(rig):
    rig.keys("f10")
    rig.app.push(CalendarScreen(rig.app, rig.scene.calendar))


def full_month(rig):
    """The calendar on a month whose days are all won, some of them at a later attempt."""
    won(rig)
    rig.settle(1)
    scores, month = rig.player.controller.saver.scores, date(2026, 9, 1)
    for day in days_of_month(month):
        scores.dailies[day] = day % 5 > 0
        scores.won_days.add(day)
        scores.unaided_days.add(day)
    rig.keys("f10")
    rig.scene.calendar.month = month
    rig.app.push(CalendarScreen(rig.app, rig.scene.calendar))


def medals(rig):
    full_month(rig)
    arcade.keep_scores(rig.player.store, *HIGH_SCORES)
    rig.player.controller.saver.scores.bests[Kind(INTERMEDIATE)] = Best(143_210, 12)
    rig.player.controller.run(Command.MEDALS)


def unlucky(rig):
    """A classic game that is lost on a coin toss."""
    rig.lay("*....", ".....", "**...", ".....", ".....")
    for cell in (4, 20, 0):
        rig.player.open(cell)


def lucky(rig):
    rig.player.choose(difficulty=EXPERT, mode=Mode.LUCKY)
    rig.keys("return")
    while rig.player.in_progress:
        for cell in cells_to_open(rig.player.board, rig.player.rng):
            pass_time(rig.player, 0.4)
            rig.player.session.play(Action.OPEN, cell)
            settle(rig.player)


def pace(rig):
    store_wins(rig.player, 12, THREE_HABITS, boards=6)
    store_wins(rig.player, 5, {*THREE_HABITS, Habit.UNUSED_FLAGS}, days_ago=40, boards=2)
    rig.app.screens.show_pace(EXPERT)
    while rig.scene.busy:
        rig.wait(0)


def with_figures(setup):
    return lambda rig: (rig.player.controller.configure(always_figures=True), setup(rig))


def with_a_skin(setup):
    def wear_and_set_up(rig):
        write_skin(rig.player.store.folder / "1")  # a name with no word to translate
        rig.player.controller.configure(skin="1")
        setup(rig)

    return wear_and_set_up


def then(setup, *keys):
    def set_up_and_press(rig):
        setup(rig)
        for key in keys:
            rig.keys(key)
            while rig.scene_name == "Working":  # a busy machine is slow to load a large replay
                rig.wait(0.1)

    return set_up_and_press


TODAY = date(2027, 3, 17)  # with fixed seeds too, the same code always gives the same pictures
SCREENS = {
    "ready": lambda rig: None,
    "playing": playing,
    "lost": lost,
    "won": won,
    "paused": then(playing, "p"),
    "question": then(playing, "n"),
    "picker": then(playing, "d", "right"),
    "menu": then(won, "f10"),
    "menu-no-guess": lambda rig: (rig.player.choose(mode=Mode.NO_GUESS_HARD), rig.keys("f10")),
    "calendar": calendar,
    "figures": then(won, "b"),
    "panel-playing": with_figures(playing),
    "panel-won": with_figures(won),
    "panel-lost": with_figures(lost),
    "panel-replay": with_figures(replay),
    "actions": then(playing, "f1"),
    "actions-lost": then(lost, "f1", "end"),
    "settings": then(playing, "ctrl+,"),
    "settings-sound": then(playing, "ctrl+,", "right"),
    "settings-moves": then(playing, "ctrl+,", "right", "right", "down"),
    "settings-speed": then(playing, "ctrl+,", "left", "left"),
    "settings-controls": then(playing, "ctrl+,", "left"),
    "keys": then(playing, "ctrl+,", "left", "up", "return"),
    "one-action": then(playing, "ctrl+,", "left", "up", "return", "return"),
    "listen": then(playing, "ctrl+,", "left", "up", "return", "return", "return"),
    "name": then(playing, "ctrl+,", "left", "left", "up", "return", "a", "space", "1"),
    "conflict": then(playing, "ctrl+,", "left", "up", "return", "return", "return", "f"),
    "custom": lambda rig: (rig.app.screens.choose_custom_board(), rig.keys("down", "7")),
    "learn": learn,
    "lesson": partial(lesson, "numbers"),
    "lesson-long": partial(lesson, "1-2", board=1),
    "lesson-wrong": wrong_move,
    "patterns": partial(in_learn, "practice"),
    "practice": practice,
    "mistakes": partial(in_learn, "mistakes"),
    "drill": then(partial(in_learn, "mistakes"), "return"),
    "rush-rules": partial(in_learn, "rush"),
    "rush": rush,
    "look": then(playing, "i"),
    "hint": partial(proof, BEGINNER, Pattern.REDUCTION, 2),
    "hint-row": partial(proof, INTERMEDIATE, Pattern.ONE_TWO_ONE, 4),
    "hint-chain": partial(proof, EXPERT, Pattern.CHAIN, 3),
    "hint-odds": then(partial(proof, EXPERT, Pattern.CHAIN, 3), "o"),
    "hint-count": partial(proof, Level(9, 9, 16), Pattern.COUNTING, 3),
    "skin": with_a_skin(then(partial(proof, EXPERT, Pattern.CHAIN, 3), "o")),
    "settings-skin": with_a_skin(then(playing, "ctrl+,", "left", "left")),
    "what-if": what_if,
    "why": then(lost, "y"),
    "odds": then(lambda rig: play_a_while(rig, EXPERT, 70), "o"),
    "daily": then(won, "ctrl+d"),
    "replay": replay,
    "review": then(replay, "page down", "page down", "y"),
    "export": then(replay, "ctrl+s"),
    "position": position,
    "files": then(won, "ctrl+o"),
    "imported": partial(imported, bad_files=2),
    "statistics-imported": archive,
    "own-names": then(archive, "v", "return", "return"),
    "similar-names": then(archive, "v", "return", "return", "up", "return"),
    "statistics-own": then(own_games, "f4", "f4"),
    "statistics-levels": then(archive, "d"),
    "filter-imported": then(own_games, "ctrl+f"),
    "filter-players": then(own_games, "ctrl+f", "return"),
    "delete-listed": then(own_games, "ctrl+f", "up", "up", "return"),
    "statistics-0": partial(statistics, 0),
    "statistics-1": partial(statistics, 1),
    "statistics": partial(statistics, 150),
    "statistics-speed": then(partial(statistics, 150), "f4", "ctrl+f", "right", "escape"),
    "filter": then(partial(statistics, 150), "ctrl+f", "right", "down", "down", "left"),
    "statistics-100000": partial(statistics, 100_000),
    "delete": then(partial(statistics, 1), "delete"),
    "statistics-practice": then(playing, "i", "n", "return", "g"),
    "records": then(partial(statistics, 150), "v"),
    "replay-actions": then(lost, "v", "f1"),
    "daily-won": lambda rig: (rig.keys("ctrl+d", "return"), win(rig.player)),
    "statistics-daily": then(
        lambda rig: (rig.keys("ctrl+d", "return"), win(rig.player), rig.settle(1)), "g"
    ),
    "daily-lost": lambda rig: (rig.keys("ctrl+d", "return"), lose(rig.player)),
    "full-month": full_month,
    "pace": pace,
    "pace-none": then(won, "ctrl+p"),
    "pace-empty": then(playing, "ctrl+p"),
    "pace-game": lambda rig: (replay(rig), rig.wait(1, rate=10), rig.keys("ctrl+p")),
    "medals": medals,
    "unlucky": unlucky,
    "lucky-won": lucky,
    "daily-hint": then(lambda rig: None, "ctrl+d", "return", "i"),
    "competition": lambda rig: (rig.player.choose(mode=Mode.COMPETITION), rig.keys("return", "x")),
    "lost-small": lambda rig: lose(rig.player),
    "duel-set-up": lambda rig: rig.app.screens.open(Command.DUEL),
    "duel-ready": partial(duel.enter, rival="easy"),
    "duel": partial(duel.staged, rival="friend", score=8),
    "duel-match-point": partial(duel.staged, rival="normal", score=25),
    "duel-won": partial(duel.staged, rival="hard", score=26),
    "arcade-ready": arcade.enter,
    "arcade": partial(arcade_run, 3),
    "arcade-boss": partial(arcade_fight, 4, "censor"),
    "arcade-glacier": partial(arcade_fight, 12, "glacier"),
    "arcade-leech": partial(arcade_fight, 8, "leech", perks=("all-in", "overtime")),
    **{f"arcade-{twist}": partial(arcade_fight, 5, twist, perks=("trail",)) for twist in TWISTS},
    "arcade-doors": arcade_doors,
    "arcade-doors-late": partial(arcade_offer, stage=5, perks=("shield", "scan")),
    "arcade-draft": partial(arcade_offer, stage=4, perks=("trail",)),
    "arcade-swap": partial(arcade_offer, stage=8, perks=arcade.FOUR_PERKS, taken=[0]),
    "arcade-finale": partial(arcade_offer, stage=12, perks=arcade.FOUR_PERKS),
    "arcade-waits": then(partial(arcade_run, 2), "escape", "f10"),
    "arcade-menu": then(arcade.enter, "f10"),
    "arcade-end": then(partial(arcade_run, 2), "n"),
    "arcade-over": arcade_over,
    "arcade-code": lambda rig: rig.app.screens.play_run(by_code(7, False, Rival("ЖЮЛ", 912_900))),
    "arcade-day": lambda rig: rig.app.screens.open(Command.DAILY_RUN),
    "arcade-old-scores": arcade_old_scores,
    "arcade-won": arcade_won,
    "arcade-friend": partial(arcade_won, rival=Rival("ЮЛЯ", 212_900)),
    "arcade-wheels": lambda rig: (arcade_over(rig), rig.click(rig.control("initials"))),
    "arcade-review": lambda rig: (arcade_over(rig), rig.scene.run(Command.REPLAY)),
    "arcade-scores": then(
        lambda rig: (arcade.keep_scores(rig.player.store, *HIGH_SCORES), arcade.enter(rig)), "g"
    ),
    "pad": lambda rig: (playing(rig), rig.pad("dpad_up")),
    "mouse": lambda rig: rig.click(40),
    "longest-playing": partial(longest, lambda _: None),
    "longest-won": partial(longest, win),
    "longest-lost": with_figures(partial(longest, lose)),
    "longest-daily": partial(longest, win, day=date(2020, 9, 30)),
    "longest-menu": then(partial(longest, win), "f10"),
    "longest-statistics": then(partial(longest, win), "g"),
    "longest-review": then(partial(longest, win), "v", "end"),
    "longest-arcade": partial(arcade_run, 2, scores=[9_999_999] * 10),
    "large": lambda rig: play_a_while(rig, Level(200, 200, 8000), 150),
}
# The screens with the longest values differ from the others only in their words.
LONGEST = [name for name in SCREENS if name.startswith("longest")]
QUICK = [name for name in SCREENS if name not in ("statistics-100000", "large", *LONGEST)]
# These overlays are given their words as they open, so a change of language passes them by.
WORDED_ONCE = (
    *("question", "conflict", "delete", "delete-listed", "daily-hint", "arcade-end", "imported"),
    *("export", "records", "replay-actions", "arcade-menu", "statistics-levels", "filter-players"),
    *("figures", "one-action", "listen", "name", "files"),
)


def set_up(rig, screen):
    rig.player.rng.seed(11)
    SCREENS[screen](rig)
    rig.settle()
    rig.wait(2.5, rate=10)


def forget_pictures(rig):
    """Clears the cached pictures of words, so that the next frame sets all text anew."""
    for cached in (keycaps._keycap, charts.course, charts.histogram, live_figures._figures):
        cached.cache_clear()
    for scene in rig.app.scenes:
        if scene.chrome:
            scene.chrome = ChromeCache(scene.chrome.draw_ground)


def shoot(screen, theme, size, language="en"):
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(home, size, theme=theme, language=language) as rig,
    ):
        if size in FULL_SCREENS:
            rig.fill_screen(size)
        rig.player.now.set_today(TODAY)
        set_up(rig, screen)
        return rig.picture()


def sheet(rows):
    width = max(sum(picture.width + 8 for picture in row) for row in rows)
    surface = pygame.Surface((width, sum(max(p.height for p in row) + 8 for row in rows)))
    surface.fill("#808080")
    y = 4
    for row in rows:
        x = 4
        for picture in row:
            surface.blit(picture, (x, y))
            x += picture.width + 8
        y += max(picture.height for picture in row) + 8
    return surface


def main(folder, *screens):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for screen in screens or SCREENS:
        rows = [[shoot(screen, "light", size, each) for size in WINDOWS] for each in LANGUAGES]
        pygame.image.save(sheet(rows), folder / f"{screen}-languages.png")
        for name, sizes in ((screen, WINDOWS), (f"{screen}-fullscreen", FULL_SCREENS)):
            rows = [[shoot(screen, theme, size) for size in sizes] for theme in THEMES]
            pygame.image.save(sheet(rows), folder / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
