"""Lucky mode in play: in the window, on the disk and in other programs' files."""

import json
import shutil
from contextlib import closing

import pytest

from scripts import gallery
from sweeper.base.job import finish
from sweeper.control.pauses import PauseCause
from sweeper.control.result import result
from sweeper.formats import evf
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.game.replay import Replay
from sweeper.learn.mistakes import mistakes_in
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.rules import CLOSED, Action, State, is_number
from sweeper.settings.commands import Command
from sweeper.solver import luck
from sweeper.solver.judge import Grade
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from tests.support.desktop import sweeper
from tests.support.history import past_games
from tests.support.player import Player, record_of, settle
from tests.support.rig import Rig

# Two 50/50s that nothing can settle, in the corners on the left, and a safe cell in the last.
TWO_TOSSES = ("*......", ".......", "**.....", ".......", "**.....", "......*", "*....*.")
TOSS, OTHER_SIDE, PROVABLE_MINE, SAFE_CORNER = 0, 7, 15, 48


def begin(player, mode=Mode.LUCKY):
    record = record_of(*TWO_TOSSES)
    record.mode = mode
    player.begin(record)
    for cell in (6, 21, 22):
        player.open(cell)
    assert {player.board.view[cell] for cell in (TOSS, OTHER_SIDE, SAFE_CORNER)} == {CLOSED}


def counted(player):
    settle(player)
    return dict(result(player.controller).facts)["Forced guesses"]


def review(rig):
    rig.keys("v", "p")
    while rig.scene.review.busy:
        rig.wait(0)
    return rig.scene


def test_a_sealed_toss_is_safe_although_another_cell_was(player):
    begin(player)
    player.open(TOSS)
    assert player.board.state is State.PLAYING
    assert OTHER_SIDE in player.record.mines and player.record.last_board() == player.board


@pytest.mark.parametrize(("mode", "cell"), [(Mode.LUCKY, PROVABLE_MINE), (Mode.CLASSIC, TOSS)])
def test_a_provable_mine_explodes_and_so_does_any_in_classic(player, mode, cell):
    begin(player, mode)
    player.open(cell)
    assert player.board.state is State.LOST


def test_a_chord_on_a_guessed_flag_is_covered(player):
    begin(player)
    player.flag(OTHER_SIDE)
    player.open(1)
    assert player.in_progress and is_number(player.board.view[TOSS])


def test_the_card_counts_the_forced_guesses_and_review_agrees(rig):
    begin(player := rig.player)
    for cell in (TOSS, 35, SAFE_CORNER):
        player.open(cell)
    assert counted(player) == "2"
    assert [kind.mode for kind in player.controller.saver.scores.bests] == [Mode.LUCKY]
    screen = review(rig)
    for _ in range(2):
        screen.jump(1)
        assert screen.status()[:1] == ("Next: a forced guess, and so safe in Lucky mode",)
    screen.scrub(1)
    assert screen.status().line == "Won · Lucky mode · 2 forced guesses"


def test_a_game_that_goes_on_from_its_middle_counts_the_guesses_that_it_has(player):
    begin(player)
    for cell in (TOSS, 35, SAFE_CORNER):
        player.open(cell)
    player.begin(player.record.again(len(player.record.moves) - 2))
    player.open(PROVABLE_MINE)
    assert counted(player) == "1"


def test_a_chord_that_no_layout_allows_is_no_forced_guess_on_the_card_or_in_review(rig):
    record = record_of("...**", "...*.", ".....", ".....", "**.*.")
    record.mode = Mode.LUCKY
    (player := rig.player).begin(record)
    player.open(13)
    player.open(7)
    player.flag(8)  # the 1 touches both flags
    player.flag(12)
    player.open(7)
    assert (player.board.state, counted(player)) == (State.LOST, "1")
    assert list(review(rig).review.guesses.values()) == [Grade.FORCED, Grade.NEEDLESS]
    assert finish(mistakes_in(player.record)) == (None, [])


@pytest.mark.parametrize("cell", [TOSS, OTHER_SIDE])
def test_a_move_whose_search_runs_out_is_not_made_whether_or_not_it_is_a_mine(
    player, monkeypatch, cell
):
    begin(player)
    before = player.board, len(player.record.moves)
    monkeypatch.setattr(luck, "JUDGING_SECONDS", 0)
    monkeypatch.setattr(luck, "_SEARCHING_SECONDS", 0)
    player.open(cell)
    settle(player)
    assert (player.board, len(player.record.moves)) == before
    assert "it was not made" in player.controller.passing_line
    monkeypatch.undo()
    player.open(cell)
    settle(player)
    assert is_number(player.board.view[cell])


def test_a_moved_mine_shows_in_no_pixel(home):
    pictures = []
    for first_rows in (("*......", "......."), (".......", "*......")):
        with Rig(home / first_rows[0].replace("*", "m"), (560, 420)) as rig:
            record = record_of(*first_rows, *TWO_TOSSES[2:])
            record.mode = Mode.LUCKY
            rig.player.begin(record)
            rig.player.open(6)
            rig.click(TOSS)
            pictures.append([(rig.wait(0.05), rig.pixels())[1] for _ in range(6)])
    assert pictures[0] == pictures[1]


def test_a_kill_after_a_moved_mine_resumes_it_and_an_older_copy_is_the_same_game(home, player):
    begin(player)
    (older,) = sorted((home / "autosave").glob("*.game"))[-1:]
    stale = older.read_bytes()
    player.open(TOSS)
    settle(player)
    copy = shutil.copytree(home, home.parent / "copy", ignore=shutil.ignore_patterns("*lock"))
    (copy / "autosave" / "9999999999999-stale.game").write_bytes(stale)
    with closing(Player(copy)) as later:
        assert later.board == player.board
        assert not later.store.waiting_games
        later.open(PROVABLE_MINE)
    (copy / "autosave" / "9999999999999-again.game").write_bytes(stale)
    with closing(Player(copy)) as later:
        assert not later.in_progress
    assert len(past_games(copy)) == 1


def test_moves_made_while_one_is_being_judged_follow_in_order_despite_a_pause(player, monkeypatch):
    def slowly(*arguments):
        while not has_judged:
            yield None
        return (yield from with_luck(*arguments))

    begin(player)
    has_judged, with_luck, made = False, luck.with_luck, len(player.record.moves)
    monkeypatch.setattr(luck, "with_luck", slowly)
    player.open(TOSS)
    player.flag(OTHER_SIDE)
    player.open(SAFE_CORNER)
    player.controller.tick()
    assert player.session.busy and len(player.record.moves) == made
    player.session.set_pause(PauseCause.BLUR, True)
    has_judged = True
    settle(player)
    assert [move.cell for move in player.record.moves[made:]] == [TOSS, OTHER_SIDE, SAFE_CORNER]


def test_a_position_too_tangled_to_count_is_forgiven_over_several_frames(player):
    level, rng = Level(80, 80, 2400), player.rng
    player.choose(difficulty=level, mode=Mode.LUCKY)
    player.open(0)
    for cell in range(level.area):
        if rng.random() < 0.45 and cell not in player.record.mines:
            player.game.play(Action.OPEN, cell)
    with pytest.raises(TimeoutError):
        finish(solve(position := Position.seen(level, player.board.view)))
    alike = {}  # cells that touch the same numbers can trade a mine
    for cell in position.sets.cells(position.unknown):
        numbers = tuple(c for c in level.neighbours[cell] if is_number(player.board.view[c]))
        alike.setdefault(numbers, set()).add(cell)
    mines = player.record.mines
    mine = max(m for near, cells in alike.items() if near and cells - mines for m in cells & mines)
    ticks = 0
    player.open(mine)
    while player.session.busy:
        player.controller.tick()
        ticks += 1
    assert ticks > 1 and player.in_progress and mine not in player.record.mines
    assert player.record.last_board() == player.board


def test_an_export_says_that_it_is_lucky_and_sets_no_record_where_it_is_imported(player, tmp_path):
    begin(player)
    for cell in (TOSS, 35, SAFE_CORNER):
        player.open(cell)
    (path := tmp_path / "lucky.evf").write_bytes(evf.write(Replay.of(player.record, 1000)))
    assert evf.read(path.read_bytes()).origin.mode == 8
    sweeper(tmp_path / "other", "import", path)
    (game,) = past_games(tmp_path / "other")
    assert (game.result, game.practice) == ("won", True)


def test_a_classic_loss_to_a_forced_guess_offers_the_mode_and_no_other_loss_does(rig, home):
    def offers():
        settle(rig.player)
        return Command.LUCKY in dict(result(rig.player.controller).actions)

    begin(rig.player, Mode.CLASSIC)
    rig.player.open(PROVABLE_MINE)
    assert not offers()
    gallery.unlucky(rig)
    assert offers()
    rig.wait(1.5)
    targets = rig.scene.targets(rig.app.canvas)
    rig.click(next(each.rect.center for each in targets if each.name == ("card", "LUCKY")))
    assert rig.player.record.kind == Kind(BEGINNER, Mode.LUCKY)
    assert json.loads(sweeper(home, "status", "--json").stdout)["mode"] == "lucky"


def test_a_sealed_toss_lost_in_classic_offers_the_mode_until_a_win_in_it(player):
    offers = []
    for mode in (Mode.CLASSIC, Mode.LUCKY, Mode.CLASSIC):
        begin(player, mode)
        for cell in (TOSS, 35, SAFE_CORNER):
            player.open(cell)
        settle(player)
        offers.append(Command.LUCKY in dict(result(player.controller).actions))
    assert offers == [True, False, False]


def test_a_hint_calls_a_forced_guess_safe(player):
    begin(player)
    player.open(SAFE_CORNER)
    for mine in Position.seen(player.board.level, player.board.view).plain_mines():
        player.flag(mine)
    player.controller.run(Command.HINT)
    settle(player)
    assert player.session.coach.hint_steps.hint.guess.risk == 0


def test_a_seed_also_decides_where_the_mines_move(tmp_path):
    layouts = set()
    for home in "abc":
        with closing(Player(tmp_path / home, 7, difficulty=EXPERT, mode=Mode.LUCKY)) as player:
            player.rng.seed(home)
            player.open(0)
            dealt = player.record.mines
            while player.in_progress and player.record.mines == dealt:
                odds = finish(solve(Position.seen(EXPERT, player.board.view)))
                unsure = (c for c in sorted(dealt) if odds.chances[c] != 1)
                player.open((odds.where(0) or [next(unsure)])[0])
                settle(player)
            layouts |= {dealt, player.record.mines}
    assert len(layouts) == 2


def test_why_says_of_a_forced_guess_that_it_was_safe(rig):
    begin(rig.player)
    for cell in (TOSS, 35, SAFE_CORNER):
        rig.player.open(cell)
    (screen := review(rig)).jump(1)
    rig.keys("y")
    while screen.busy:
        rig.wait(0)
    assert screen.status().line.endswith("was forced. So in Lucky mode, this cell was safe.")
    assert [*screen.shown_board().marks] == [TOSS]
