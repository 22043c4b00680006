"""Plays a built game from outside, by keys, and listens to what it sends to the sound device."""

import operator
import os
from array import array
from unittest.mock import patch

import pygame

from scripts.arcade_players import dealt, safe_cells
from sweeper.arcade import saving
from sweeper.arcade.offers import offer_of
from sweeper.arcade.route import plans_for
from sweeper.duel import saving as duels
from sweeper.duel.saving import COMPUTER, PLAYER
from sweeper.fx.music import Layer, Music, Tune
from sweeper.fx.sound import RATE
from sweeper.rules import CLOSED, State
from sweeper.settings.file import SettingsFile
from sweeper.store.in_progress import journal
from tests.support.desktop import arrows, wait_for

SEED = 7


def play_with_sound(start, home):
    """`start(recording, *arguments)` opens the game in `home`, with its sound sent to that file."""
    settings = SettingsFile(home / "settings.toml")
    # At full volume the music is recorded as it was mixed, and a relaxed run waits for the test.
    settings.change(sound=True, volume=100, arcade_run="relaxed")
    for play, arguments in (
        (_set_off_a_mine, ["--seed", 3]),
        (_reach_the_first_boss, ["--arcade", "--seed", SEED]),
        (_take_turns_with_the_computer, ["--duel", "hard"]),
    ):
        recording = home.with_name(f"{play.__name__}.raw")
        game = start(recording, *arguments)
        play(game, recording)
        game.keys("ctrl+q")
        errors = game.ended().splitlines()
        assert [line for line in errors if "disk i/o" not in line and ".raw" not in line] == []


def _open(game, level, cursor, cell):
    game.keys(*arrows(level, cursor, cell), "Return")


def _wait_for_a_sound(recording, since=0):
    wait_for(lambda: recording.read_bytes()[since:].strip(b"\0"), "a sound")


def _set_off_a_mine(game, recording):
    game.keys("Return")
    saved = game.wait_saved(lambda saved: saved.board.state is State.PLAYING)
    _wait_for_a_sound(recording)
    wait_for(lambda: not recording.read_bytes()[-8000:].strip(b"\0"), "silence")
    heard = recording.stat().st_size
    _open(game, saved.board.level, saved.resume_state.cursor, min(saved.record.mines))
    game.wait_saved(lambda saved: saved.board.state is State.LOST)
    _wait_for_a_sound(recording, heard)


def _saved_run(home, condition=bool):
    def found():
        return next(filter(condition, saving.runs_in(journal.load(home)).values()), None)

    return wait_for(found, "the saved run")


def _reach_the_first_boss(game, recording):
    saved = _saved_run(game.home)
    while True:
        stage = saved.run.stage
        assert stage.plan in plans_for(SEED, stage.number)
        assert stage.layout == dealt(SEED, stage.plan)
        if stage.plan.boss:
            break
        if offer_of(saved.run):
            game.wait_title("Choose")
            _press_until_it_is_taken(game, saved.run)
        elif not stage.is_cleared:
            _open(game, stage.board.level, saved.cursor, safe_cells(stage.board)[0][0])
        saved = _saved_run(game.home, lambda now, stage=stage: _is_past(now.run, stage))
    passages = _passages_of("boss")
    wait_for(lambda: _holds_one_of(passages, recording), "the boss's tune")
    game.keys(*arrows(stage.board.level, saved.cursor, safe_cells(stage.board)[0][0]))
    _press_until_it_is_taken(game, saved.run)
    assert _saved_run(game.home).run.stage.gauge < stage.gauge  # the boss's health


def _is_past(run, stage):
    return (run.stage.number, run.stage.opens) > (stage.number, stage.opens)


def _press_until_it_is_taken(game, run):
    """Doors and bosses ignore a press as they come in. One too many falls on an open cell."""
    wait_for(lambda: game.keys("Return") or _is_past(_saved_run(game.home).run, run.stage))


def _passages_of(name):
    """Short ones from all over the tune's first bars, since effects are heard over some."""
    tune, passages = Tune(name), []
    with patch.dict(os.environ, SDL_AUDIODRIVER="dummy"):
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    for layer in Layer:
        bar = None
        for _ in range(3):
            bar = tune.bar_after(bar, Music(name, layer))
            passages += [bar.samples[at : at + 400] for at in range(4000, 300_000, 12_000)]
    pygame.mixer.quit()
    return [each for each in map(_left_ear, passages) if _rises(each).count(b"\0\1") > 10]


def _left_ear(samples):
    return array("h", samples[: len(samples) // 4 * 4])[::2]


def _rises(wave):
    return bytes(map(operator.lt, wave, wave[1:]))


def _holds_one_of(passages, recording):
    """Under Wine the samples are a few units off, so a passage is found by where it rises."""
    heard = _left_ear(recording.read_bytes())
    rises = _rises(heard)
    for passage in passages:
        at = rises.find(_rises(passage))
        if at >= 0 and max(map(abs, map(operator.sub, passage, heard[at:]))) < 32:
            return True
    return False


def _take_turns_with_the_computer(game, recording):
    def saved_duel(condition):
        def found():
            saved, _ = duels.standing(journal.load(game.home, duels.SUFFIX), [])
            return saved and condition(saved.duel) and saved

        return wait_for(found, "the saved duel", 60)

    saved = saved_duel(bool)
    level, mine = saved.duel.board.level, min(saved.mines)
    game.keys(*arrows(level, saved.cursor, mine))
    # A press at the very start of a duel is ignored.
    wait_for(lambda: game.keys("Return") or saved_duel(bool).duel.tries, "the first find")
    view = saved_duel(lambda duel: duel.scores[PLAYER] == 1).duel.board.view
    safe = next(c for c, seen in enumerate(view) if seen == CLOSED and c not in saved.mines)
    _open(game, level, mine, safe)
    saved_duel(lambda duel: any(each.player == COMPUTER for each in duel.tries))
    _wait_for_a_sound(recording)
