"""Plays Arcade through the real loop, by logic and with a look at the mines."""

from scripts.arcade_players import dealt, safe_cells
from sweeper.arcade import offers
from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.offers import OfferKind
from sweeper.arcade.perks import PERKS
from sweeper.arcade.route import plans_for
from sweeper.arcade.scores import Score
from sweeper.arcade.tuning import DOORS
from sweeper.arcade.twists import TWISTS
from sweeper.rules import CLOSED

FOUR_PERKS = ("shield", "chain-reaction", "last-stand", "power-chord")


def enter(rig):
    rig.keys("ctrl+a")
    rig.wait(0.2)
    return rig.scene.arcade


def plan_with(seed, number, rule=None, door=0):
    """That stage behind that door, with the twist or the boss of that key, or with no twist."""
    plans = plans_for(seed, number)
    if not plans[0].door:
        return plans[0]._replace(boss=BOSSES.get(rule, plans[0].boss))
    bare = plans[door]._replace(level=DOORS[number][door].level, twist=None)
    return bare._replace(level=TWISTS[rule].sized(bare.level), twist=TWISTS[rule]) if rule else bare


def before_stage(run, number, perks):
    """The run as if it had cleared all stages before that one, and taken these perks."""
    held = {PERKS[key]: 0 for key in perks}
    run = run._replace(perks=held, perfect=(True,) * (number - 1), moves=run.moves or 1)
    return run._replace(lives=min(run.lives, run.limits.lives))


def run_at(number, rule=None, perks=(), seed=1, door=0, is_relaxed=False):
    """A run that has just entered that stage."""
    run, plan = offers.new_run(seed, is_relaxed), plan_with(seed, number, rule, door)
    return offers.enter(before_stage(run, number, perks), plan, dealt(seed, plan)).after


def jump(arcade, number, rule=None, perks=(), door=0):
    """Takes a run that is being played straight to that stage."""
    arcade.run = before_stage(arcade.run, number, perks)
    arcade._began_at = arcade._began_at or 1
    plan = plan_with(arcade.run.seed, number, rule, door)
    arcade._go_on_to(plan, dealt(arcade.run.seed, plan))


def clear(rig, number, perks=(), seed=3):
    """Begins a run and clears that stage of it. Its first offer has only just come."""
    arcade = enter(rig)
    bosses = (plans_for(seed, earlier)[0].boss for earlier in range(1, number))
    arcade.run = arcade.run._replace(seed=seed, beaten=tuple(filter(None, bosses)))
    with rig.unseen():
        jump(arcade, number, perks=perks)
        play(rig, arcade, lambda run: run.stage.is_cleared, seconds=0.2)
        while not arcade.offer:
            rig.wait(0, rate=10)
    return arcade


def go_on(arcade):
    """Takes the calm door or the first perk, gives up the newest one, and goes on after a win."""
    if offer := arcade.offer:
        last = offer.kind in (OfferKind.ONWARD, OfferKind.SWAP)
        arcade.choose(len(offer.choices) - 1 if last else 0)


def next_safe(arcade):
    board = arcade.run.stage.board
    return min(safe_cells(board)[0], key=lambda c: board.level.distance(c, arcade.session.cursor))


def closed_mines(arcade):
    """The nearest to the cursor first."""
    layout, board = arcade.run.stage.layout, arcade.run.stage.board
    mines = (cell for cell in layout.mines if board.view[cell] == CLOSED)
    return sorted(mines, key=lambda cell: board.level.distance(cell, arcade.session.cursor))


def play(rig, arcade, until, seconds=0.5):
    """Makes proved moves, that far apart, until the run is as wanted."""
    while not until(arcade.run):
        assert not arcade.run.ending
        rig.wait(seconds, rate=1 / seconds)
        go_on(arcade)
        if not (arcade.run.stage.is_cleared or until(arcade.run)):
            arcade.session.open(next_safe(arcade))


def reach(rig, arcade, stage, share=0):
    """Plays until that many percent of that stage are open."""
    play(
        rig, arcade, lambda run: (run.stage.number, run.stage.board.percent_open) >= (stage, share)
    )
    rig.wait(0)


def lose_every_life(rig, arcade):
    while not arcade.run.ending:
        rig.wait(0, rate=10)
        go_on(arcade)
        for mine in closed_mines(arcade)[:1]:
            arcade.session.open(mine)
    rig.wait(3, rate=5)


def keep_scores(store, *points, is_relaxed=False):
    names = ("ADA", "MAX", "ZOE")
    store.keep_entries(
        Score(
            1000 + n + is_relaxed * 99, each, 2 + each // 9000, is_relaxed, names[n % 3], n
        ).entry()
        for n, each in enumerate(points)
    )
