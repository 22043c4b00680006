"""A run as the facts in its journal, and the choice of the run to go on with.

The facts say where the run stands, and not how it came there. Reading them plays no move, so a
retuning cannot change a stage in play, and a long run opens as fast as a new one.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sweeper.arcade import codes, format5
from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.judging import Deduced
from sweeper.arcade.offers import next_plan, plans_ahead
from sweeper.arcade.origins import Rival, RunOrigin, SeedSource
from sweeper.arcade.perks import PERKS
from sweeper.arcade.run import CurrentStage, MineHit, Run, RunEnding, StagePlan
from sweeper.arcade.scores import HighScores, Score, as_initials
from sweeper.arcade.stage_deal import StageDeal, board_showing
from sweeper.arcade.tuning import RULES, Door
from sweeper.arcade.twists import TWISTS
from sweeper.base.errors import SweeperError
from sweeper.game.record import Move
from sweeper.levels import custom_level
from sweeper.rules import Action
from sweeper.store.in_progress.journal import StoredJournal
from sweeper.store.in_progress.lines import Line

# These fields of a run are stored under their own names.
_NUMBERS = (
    *("rules", "seed", "moves", "ms", "deadline_ms", "lives", "score"),
    *("charged", "charged_ms", "best_combo", "patterns"),
)
_STAGE_NUMBERS = ("began_ms", "opens", "last_cell", "gauge", "full_gauge")  # likewise


class SavedRun(NamedTuple):
    run: Run
    began_at: int  # the Unix milliseconds of its first move, by which it is known; 0 until then
    cursor: int
    flag_mode: bool
    initials: str = ""
    signed_at: int = 0
    origin: RunOrigin = RunOrigin()

    @property
    def code(self) -> str | None:
        run = self.run
        if self.origin.source is SeedSource.UPGRADE:
            return None
        return codes.write(run.seed, run.is_relaxed, Rival(self.initials, run.score), run.rules)

    @property
    def score(self) -> Score:
        """The run's score, if it were to end here."""
        run = self.run
        return Score(
            began_at=self.began_at,
            points=run.score,
            stage=run.stage.number,
            is_relaxed=run.is_relaxed,
            initials=self.initials,
            written_at=self.signed_at,
            rules=run.rules,
            moves=run.moves,
            seed=None if self.origin.source is SeedSource.UPGRADE else run.seed,
            is_practice=self.origin.is_practice,
            bosses=tuple(sorted({boss.key for boss in run.beaten})),
            has_won=run.has_won,
        )


def runs_in(journals: Iterable[StoredJournal]) -> dict[Path, SavedRun]:
    return {journal.path: saved for journal in journals if (saved := read(journal))}


def waiting(runs: Iterable[SavedRun], scores: HighScores) -> list[SavedRun]:
    """The runs in progress, the latest last. A synced folder may hold several versions of each.

    Of those, the furthest waits, unless the run has ended with at least as much play.
    """

    def progress(saved: SavedRun) -> tuple[int, ...]:
        run = saved.run
        return run.stage.number, run.score, run.moves, len(run.answers), run.ms

    begun = [saved for saved in runs if saved.began_at]
    ended = [*scores.endings.values(), *(saved.score for saved in begun if saved.run.ending)]
    versions = defaultdict[int, list[SavedRun]](list)
    for saved in reversed(begun):  # so that the newest file wins a tie
        score = saved.score
        if not any(ending.covers(score) for ending in ended):
            versions[saved.began_at].append(saved)
    furthest = {began_at: max(alike, key=progress) for began_at, alike in versions.items()}
    return [saved for saved in begun if saved is furthest.get(saved.began_at)]


def facts_of(saved: SavedRun) -> Line:
    run, stage, plan = saved.run, saved.run.stage, saved.run.stage.plan
    return {
        **{name: value for name, value in saved._asdict().items() if value is not run},
        **{name: getattr(run, name) for name in _NUMBERS},
        "relaxed": run.is_relaxed,
        "ending": run.ending,
        "perfect": "".join("01"[each] for each in run.perfect),
        "slips": list(map(_slip_facts, run.slips)),
        "stage": stage.number,
        "plan": {
            "seconds": plan.seconds,
            "times": plan.times,
            "door": plan.door,
            "twist": plan.twist and plan.twist.key,
            "boss": plan.boss and plan.boss.key,
            "perk": plan.gives_a_perk,
        },
        **{name: getattr(stage, name) for name in (*_STAGE_NUMBERS, "due", "marked", "aimed")},
        "perks": [[perk.key, count] for perk, count in run.perks.items()],
        "beaten": [boss.key for boss in run.beaten],
        "won": run.has_won,
        "answers": dict(run.answers),
        "layout": stage.layout,
        "view": stage.board.view.decode(),
        "deduced": stage.deduced,
        "flawless": stage.is_flawless,
    }


def read(journal: StoredJournal) -> SavedRun | None:
    """None if a journal holds no run although its checksums are right, or one of later rules."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, OverflowError, SweeperError):
        facts = journal.facts
        facts = facts if "rules" in facts else format5.facts_of(journal.lines)
        if facts["rules"] > RULES:
            return None
        run = Run(
            is_relaxed=bool(facts["relaxed"]),
            stage=_stage(facts),
            perks={PERKS[key]: int(count) for key, count in facts["perks"]},
            beaten=tuple(BOSSES[key] for key in facts["beaten"]),
            has_won=bool(facts["won"]),
            answers={question: int(place) for question, place in facts["answers"].items()},
            ending=RunEnding(facts["ending"]) if facts["ending"] else None,
            perfect=tuple(each == "1" for each in facts["perfect"]),
            slips=tuple(_slip(*each) for each in facts["slips"]),
            happenings=(),
            **{name: int(facts[name]) for name in _NUMBERS},
        )
        _check(run)
        cursor = int(facts["cursor"]) % run.stage.board.level.area
        signature = as_initials(facts["initials"]), int(facts["signed_at"])
        began_at, origin = int(facts["began_at"]), _origin(*facts["origin"])
        return SavedRun(run, began_at, cursor, bool(facts["flag_mode"]), *signature, origin)
    return None


def _check(run: Run) -> None:
    """Raises now what would otherwise be raised in the middle of play."""
    stage = run.stage
    cells = {stage.last_cell}.union(stage.marked, stage.aimed, stage.layout.picked, *stage.deduced)
    if not cells <= set(range(stage.board.level.area)):
        raise ValueError(cells)
    plans_ahead(run)  # raises if there is no such stage
    next_plan(run)  # raises if the answers fit no offer


def _origin(source: str, rival: list[Any] | None, is_practice: bool) -> RunOrigin:
    sender = Rival(as_initials(rival[0]), int(rival[1])) if rival else None
    return RunOrigin(SeedSource(source), sender, bool(is_practice))


def _stage(facts: Line) -> CurrentStage:
    layout, plan = StageDeal.read(*facts["layout"]), facts["plan"]
    plan = StagePlan(
        number=int(facts["stage"]),
        level=layout.level,
        seconds=int(plan["seconds"]),
        times=int(plan["times"]),
        door=plan["door"] and Door(plan["door"]),
        twist=plan["twist"] and TWISTS[plan["twist"]],
        boss=plan["boss"] and BOSSES[plan["boss"]],
        gives_a_perk=bool(plan["perk"]),
    )
    return CurrentStage(
        plan=plan,
        layout=layout,
        board=board_showing(layout.level, layout.first_board().truth, facts["view"].encode()),
        deduced=Deduced(*map(frozenset, facts["deduced"])),
        is_flawless=bool(facts["flawless"]),
        due=facts["due"] and int(facts["due"]),
        marked=frozenset(facts["marked"]),
        aimed=frozenset(facts["aimed"]),
        **{name: int(facts[name]) for name in _STAGE_NUMBERS},
    )


def _slip_facts(slip: MineHit) -> list[object]:
    stage, is_a_boss, board, move = slip
    return [stage, is_a_boss, board.level, board.truth.decode(), board.view.decode(), move]


def _slip(
    stage: int, is_a_boss: bool, level: list[int], truth: str, view: str, move: list[Any]
) -> MineHit:
    before = board_showing(custom_level(*level), truth.encode(), view.encode())
    return MineHit(stage, bool(is_a_boss), before, Move(Action(move[0]), *move[1:]))
