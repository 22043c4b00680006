"""The ways to the gallery's screens of Arcade."""

from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.origins import by_code
from sweeper.arcade.scores import Score
from sweeper.rules import is_number
from sweeper.settings.commands import Command
from tests.support import arcade

HIGH_SCORES = (88_400, 60_250, 52_100, 44_700, 31_850, 29_000, 18_300, 9_950, 4_200)


def arcade_run(stage, rig, scores=HIGH_SCORES, percent_open=45):
    """A run that has just lost a life in that stage, and has a few flags."""
    arcade.keep_scores(rig.player.store, *scores)
    run = arcade.enter(rig)
    arcade.reach(rig, run, stage, percent_open)
    level, view = run.run.stage.board.level, run.run.stage.board.view
    seen = [
        m for m in arcade.closed_mines(run) if any(is_number(view[n]) for n in level.neighbours[m])
    ]
    run.session.open(seen[0])
    for mine in seen[1:7]:
        run.session.flag(mine)
    arcade.reach(rig, run, stage, min(run.run.stage.board.percent_open + 12, 90))
    return run


def arcade_fight(stage, rule, rig, perks=("shield", "chain-reaction", "scan", "trail")):
    """Well into a stage with that twist or boss. A boss has struck once, and aims again."""
    arcade.keep_scores(rig.player.store, *HIGH_SCORES)
    arcade.jump(run := arcade.enter(rig), stage, rule, perks, door=1)
    with rig.unseen():
        arcade.reach(rig, run, stage, 35)
        while run.run.stage.plan.boss and not (run.run.stage.aimed and run.run.age > 14_000):
            rig.wait(1, rate=2)
        rig.wait(8 if rule == "tide" else 1, rate=2)
    return run


def arcade_doors(rig):
    run = arcade.enter(rig)
    arcade.play(rig, run, lambda run: run.stage.is_cleared)


def arcade_won(rig, rival=None):
    if rival:
        rig.app.screens.play_run(by_code(7, False, rival))
    run = rig.scene.arcade if rival else arcade.enter(rig)
    arcade.jump(run, 12, perks=("shield", "scan", "trail", "medic"))
    run.run = run.run._replace(score=284_350, has_won=True, beaten=tuple(BOSSES.values()))
    run.give_up()
    rig.wait(20, rate=1)


def arcade_offer(rig, stage, perks=(), taken=(), seed=3):
    """The choices after that stage, once the first few have been `taken`."""
    run = arcade.clear(rig, stage, perks, seed)
    for place in taken:
        run.choose(place)


def arcade_old_scores(rig):
    rig.player.store.keep_entries([Score(5, 88_400, 11, False, "ADA", rules=1).entry()])
    arcade.enter(rig)
    rig.keys("g")
    rig.wait(0.5)
    rig.click(rig.control(Command.CHART))


def arcade_over(rig, stage=5):
    arcade.keep_scores(rig.player.store, *HIGH_SCORES)
    arcade.reach(rig, run := arcade.enter(rig), stage, 80)
    arcade.lose_every_life(rig, run)
