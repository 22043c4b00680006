"""A portable home that two machines share, or that is copied between them."""

import shutil
from contextlib import closing
from datetime import date
from random import Random

import pytest

from sweeper.control.arcade.saver import read_scores
from sweeper.control.duel.saver import read_duels
from sweeper.control.status_line import status_line
from sweeper.levels import EXPERT
from sweeper.rules import State
from sweeper.settings.commands import Command
from sweeper.store.in_progress.resuming import next_of
from tests.support import arcade_player, duel
from tests.support.arcade import closed_mines
from tests.support.desktop import saved, sweeper
from tests.support.disks.syncing import Machine, sync
from tests.support.history import filed_games, past_games
from tests.support.player import (
    ManualClock,
    Player,
    begin,
    closed_safe,
    lose,
    pass_time,
    settle,
    win,
)
from tests.support.rig import Rig


@pytest.fixture
def homes(tmp_path):
    return tmp_path / "desktop", tmp_path / "laptop"


def copy(source, target, part=""):
    shutil.copytree(source / part, target / part, dirs_exist_ok=True)


def left_in_mid_game(home, **settings):
    with closing(Player(home, **settings)) as player:
        begin(player)
        player.controller.run(Command.FLAG_MODE)
        pass_time(player, 2)
    return player


def notice(player):
    for _ in range(5):
        pass_time(player, 1)
        settle(player)
    player.controller.tick()


def results(home):
    return [game.result for game in past_games(home)]


def test_an_untouched_board_never_displaces_a_game_in_progress(homes):
    desktop, laptop = homes
    left = left_in_mid_game(desktop)
    Player(laptop).close()
    copy(laptop, desktop, "autosave")
    assert saved(desktop).board == left.board
    with closing(Player(desktop)) as player:
        assert player.board == left.board
    assert (results(desktop), len(list(desktop.glob("autosave/*")))) == ([], 1)


def test_of_two_games_in_progress_the_other_comes_next_and_outlasts_restarts(homes):
    desktop, laptop = homes
    earlier, later = left_in_mid_game(desktop), left_in_mid_game(laptop, difficulty=EXPERT)
    copy(laptop, desktop, "autosave")
    for _ in range(2):
        with closing(Player(desktop)) as player:
            assert player.board == later.board
            assert "waiting: " in status_line(player.controller).line
    with closing(Player(desktop)) as player:
        lose(player)
        player.controller.run(Command.NEW)
        assert (player.board, player.game.elapsed_ms) == (earlier.board, 2000)
        assert (player.session.paused, player.session.flag_mode) == (True, True)
        assert "still in progress" in status_line(player.controller).detail
        player.session.uncover()
        win(player)
        player.controller.run(Command.NEW)
        assert player.board.state is State.READY
    assert (results(desktop), len(list(desktop.glob("autosave/*")))) == (["won", "lost"], 1)


@pytest.mark.parametrize("then", ["notices", "gives up", "closes", "loses later"])
def test_a_game_that_is_open_here_and_won_there_is_one_won_game(homes, then):
    desktop, laptop = homes
    with closing(Player(desktop)) as here:
        here.events()
        begin(here)
        settle(here)
        copy(desktop, laptop)
        with closing(Player(laptop)) as there:
            win(there)
            there.new_game()
        if then == "loses later":
            pass_time(here, 60)
            lose(here)
            settle(here)
        copy(laptop, desktop)
        if then == "gives up":
            here.new_game()
        if then != "closes":
            notice(here)
        if then == "notices":
            assert (here.board.state, here.best.won) == (State.READY, 1)
            assert "another machine" in status_line(here.controller).detail
    with closing(Player(desktop)) as here:
        assert (here.in_progress, here.best.won) == (False, 1)
    assert [game.result for game in filed_games(desktop / "games.db")] == ["won"]


def daily_begun(home, hour):
    with closing(Player(home)) as player:
        player.now.set_today(date.today(), hour)
        player.controller.run(Command.DAILY)
        begin(player)
    return player


def test_of_two_daily_attempts_in_progress_the_first_is_shown_and_the_other_is_practice(homes):
    first = daily_begun(homes[0], 1)
    daily_begun(homes[1], 2)
    copy(homes[1], homes[0], "autosave")
    with closing(Player(homes[0])) as player:
        assert player.record.started_at == first.record.started_at
        win(player, 1)
        best = player.best
        player.controller.run(Command.NEW)
        player.session.uncover()
        win(player, 0)
        settle(player)
        assert (player.session.is_practice, player.best, best.won) == (True, best, 1)


def test_the_daily_button_goes_on_with_a_daily_board_that_waits(homes):
    waiting = daily_begun(homes[0], 0)
    left_in_mid_game(homes[1])
    copy(homes[1], homes[0], "autosave")
    with closing(Player(homes[0])) as player:
        lose(player)
        player.controller.run(Command.DAILY)
        assert (player.board, player.game.counts_for_the_streak) == (waiting.board, True)


def test_a_later_loss_under_a_clock_that_is_behind_takes_no_win_away(homes):
    left_in_mid_game(homes[0])
    copy(*homes)
    for home, play, hours in zip(homes, (win, lose), (0.01, -21), strict=True):
        (now := ManualClock()).ahead_ms = round(hours * 3_600_000)
        with closing(Player(home, now=now)) as player:
            play(player)
    sweeper(homes[0], "import", homes[1] / "games.db")
    assert results(homes[0]) == ["won"]


def test_a_game_that_was_lost_and_deleted_is_not_resumed_elsewhere(homes):
    left_in_mid_game(homes[0])
    copy(*homes)
    with Rig(homes[0]) as rig:
        lose(rig.player)
        rig.settle()
        rig.keys("g", "delete", "return")
    copy(*homes)
    with closing(Player(homes[1])) as player:
        assert (player.in_progress, results(homes[1])) == (False, [])


def test_help_on_one_machine_counts_for_the_version_that_goes_on(homes):
    left_in_mid_game(homes[0])
    copy(*homes)
    with closing(Player(homes[0])) as here, closing(Player(homes[1])) as there:
        here.flag(min(here.record.mines))
        there.session.ask_for_help()
    copy(homes[1], homes[0], "autosave")
    with closing(Player(homes[0])) as player:
        assert (player.board, player.session.is_practice) == (here.board, True)


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(12))
def test_two_homes_that_play_close_and_sync_in_any_order(homes, seed):
    def move(player):
        player.session.uncover()
        pass_time(player, 0.1)
        if player.board.finished:
            player.controller.run(Command.NEW)
        elif not player.in_progress:
            player.open(player.cursor)
        elif rng.random() < 0.25:
            rng.choice([win, win, lose])(player)
        else:
            player.open(closed_safe(player.record, player.board)[0])
        if started_at := player.record.started_at:
            begun.add(started_at)
        if player.board.finished:
            endings.setdefault(started_at, set()).add(player.board.state.value)

    rng, begun, endings = Random(seed), set(), {}
    now = ManualClock()
    machines = [Machine(home, seed * 2 + index, now) for index, home in enumerate(homes)]
    for _ in range(70):
        machine, step = rng.choice(machines), rng.random()
        if step < 0.2:
            sync(*rng.sample(machines, 2), rng)
        elif step < 0.35:
            machine.close()
        elif step < 0.45:
            notice(machine.open())
        else:
            move(machine.open())
    for machine in machines:
        machine.close()
    sync(*machines)
    home = homes[0]
    copies = [path for path in home.glob("games*.db") if path.name != "games.db"]
    assert not copies or sweeper(home, "import", *copies).returncode == 0
    with closing(Player(home)) as player:
        in_progress = [player.record.started_at] * player.in_progress
        while waiting := next_of(player.store.waiting_games):
            player.store.take_up(waiting)
            in_progress.append(waiting.record.started_at)
        stored = [(game.started_at, game.result) for game in past_games(home)]
    assert sorted(started_at for started_at, _ in stored) == sorted(endings)
    assert all(result in endings[started_at] for started_at, result in stored)
    assert sorted(in_progress) == sorted(begun - endings.keys())
    assert len(endings) > 1


@pytest.fixture
def machines(homes):
    now = ManualClock()
    both = [Machine(home, index, now) for index, home in enumerate(homes)]
    yield both
    for machine in both:
        machine.close()


def play_arcade(machine, moves):
    arcade = machine.open_arcade()
    arcade_player.play(machine.player, arcade, moves)
    return arcade


def sit(machine):
    machine.open_arcade()
    for _ in range(600):
        machine.player.now.seconds += 1
        machine.arcade.tick()


STALE_COPY = {
    "is ended": lambda machine: machine.open_arcade().give_up(),
    "sits": sit,  # which ends a timed run
    "is played less": lambda machine: play_arcade(machine, 2),
}


@pytest.mark.parametrize("kind", ["timed", "relaxed"])
@pytest.mark.parametrize("fate", STALE_COPY)
def test_the_further_version_of_a_run_outlasts_a_stale_one(machines, kind, fate):
    stale, further = machines
    stale.open().controller.configure(arcade_run=kind)
    play_arcade(stale, 3)
    stale.close()
    sync(*machines)
    run = play_arcade(further, 20).run
    further.close()
    STALE_COPY[fate](stale)
    for machine in (stale, further, stale):
        stale.close()
        further.close()
        sync(*machines)
        assert machine.open_arcade().run == run
    stale.arcade.give_up()
    stale.arcade.begin()
    assert not stale.arcade.run.has_begun
    assert [score.points for score in stale.arcade.saver.scores.runs.values()] == [run.score]


def test_a_run_goes_to_and_fro_between_two_homes_through_its_doors_and_a_boss(machines):
    questions, (one, other) = set(), machines
    while not (arcade := one.open_arcade()).run.perks:
        play_arcade(one, 1)
        while not arcade.run.stage.is_cleared:
            play_arcade(one, 1)
        run = arcade.run
        one.close()
        sync(one, other)
        one, other = other, one
        assert one.open_arcade().run == run
        questions |= {one.arcade.offer and one.arcade.offer.kind}
    assert {"door", "perk"} <= questions
    arcade.give_up()
    one.close()
    sync(one, other)
    assert [score.bosses for score in other.open_arcade().table] == [(run.beaten[0].key,)]


def test_a_score_whose_journal_arrives_before_the_history_keeps_its_initials(machines):
    for machine, initials in zip(reversed(machines), ("BOB", "ADA"), strict=True):
        play_arcade(machine, 3).give_up()
        machine.arcade.sign(initials)
        points = machine.arcade.run.score
        machine.close()
    ada, bob = machines
    copy(ada.home, bob.home, "autosave")
    assert len(bob.open_arcade().table) == 2
    bob.close()
    for one, other in (machines, reversed(machines)):
        assert sweeper(one.home, "import", other.home / "games.db").returncode == 0
        signed = {score.initials: score.points for score in one.open_arcade().table}
        assert (sorted(signed), signed["ADA"]) == (["ADA", "BOB"], points)
        one.close()


def play_and_sync_in_any_order(machines, move, rng):
    """Gives the machine that has everything at the end, with its conflicted copies imported."""
    for _ in range(70):
        machine, step = rng.choice(machines), rng.random()
        if step < 0.25:
            sync(*rng.sample(machines, 2), rng)
        elif step < 0.5:
            machine.close()
        else:
            move(machine)
    for machine in machines:
        machine.close()
    sync(*machines)
    last = machines[0]
    copies = [path for path in last.home.glob("games*.db") if path.name != "games.db"]
    assert not copies or sweeper(last.home, "import", *copies).returncode == 0
    return last


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(12))
def test_two_homes_that_play_arcade_close_and_sync_in_any_order(machines, seed):
    def reached(arcade):
        run = arcade.run
        return arcade.saved.began_at, run.stage.number, run.score

    def move(machine):
        arcade = machine.open_arcade()
        if arcade.run.ending:
            arcade.begin()
        arcade.session.uncover()
        step = rng.random()
        if step < 0.2 and arcade.run.has_begun:
            arcade.give_up()
        elif step < 0.3 and closed_mines(arcade):
            arcade.session.open(closed_mines(arcade)[0])
        else:
            play_arcade(machine, rng.randint(1, 4))
        if arcade.run.ending:
            arcade.sign(f"{len(signed):03}")
            signed.append(arcade.score)
        played.append(reached(arcade))

    rng, played, signed = Random(seed), [], []
    last = play_and_sync_in_any_order(machines, move, rng)
    arcade, waiting = last.open_arcade(), []
    stored = read_scores(last.player.store).endings
    while arcade.run.has_begun:
        waiting.append(reached(arcade))
        arcade.give_up()
        arcade.begin()
    assert stored.keys() == {(score.began_at, score.points) for score in signed}
    assert stored and set(stored.values()) <= set(signed)
    ended = [(score.began_at, score.stage, score.points) for score in stored.values()]
    for version in played:  # it is still there, or else one that got further
        assert max(each for each in (*waiting, *ended) if each[0] == version[0]) >= version
    assert len({began_at for began_at, *_ in waiting}) == len(waiting)


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(12))
def test_two_homes_that_duel_close_and_sync_in_any_order(machines, seed):
    def move(machine):
        player = machine.open()
        player.now.seconds += 1
        match = duel.match_of(player)
        if match.saved.is_over:
            match.offer_next()
        if match.saved.is_at_stake and rng.random() < 0.2:
            endings.setdefault(match.saved.key, set()).add("hard lost")
            duel.give_up(player, match)
            return
        while match.is_computers_turn:  # it begins, and misses
            match._try(duel.closed(match, False)[0])
        duel.find(player, match, rng.randint(1, 16))
        key = match.saved.key
        furthest[key] = max(furthest.get(key, 0), len(match.duel.tries))
        if match.saved.is_over:
            endings.setdefault(key, set()).add("hard won")

    rng, furthest, endings = Random(seed), {}, {}
    last = play_and_sync_in_any_order(machines, move, rng)
    results, waiting = read_duels(last.open().store)[1], {}
    while (match := duel.match_of(last.player)).saved.is_at_stake:
        waiting[match.saved.key] = len(match.duel.tries)
        duel.give_up(last.player, match)
    assert results and results == {key: max(values) for key, values in endings.items()}
    assert waiting == {key: tries for key, tries in furthest.items() if key not in endings}
