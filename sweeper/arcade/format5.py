"""Reads a journal of format 5, which holds a run's boards and timed moves but not their worth.

So the run is played through once more, by a copy of the rules of 3.0.0. Never retune this copy.

| A line may hold | Which is |
| --- | --- |
| `layout` | the next stage's level, mines, first cell and untold cells |
| `move` | an action, a cell and a time |
| `over` | true on the last line of a finished run |
| `relaxed`, `began_at`, `ms`, `cursor`, `flag_mode` | as in `saving` |
"""

import json
from collections.abc import Sequence
from functools import lru_cache

from sweeper.arcade.chance import SEEDS
from sweeper.arcade.judging import Deduced, judge_cell
from sweeper.arcade.origins import RunOrigin, SeedSource
from sweeper.arcade.stage_deal import StageDeal
from sweeper.game.figures import units
from sweeper.rules import OPENABLE, ZERO, Action
from sweeper.solver.proofs import Pattern
from sweeper.store.in_progress.lines import Line

_SECONDS = (25, 35, 40, 40, 35, 40, 30, 30, 25, 25, 25, 30, 15, 15, 15, 15, 15, 20)
_TWISTS = {0: "boss", 2: "untold", 4: "no-flags"}  # by the stage's place in each six
_BONUSES = {
    "1-1": 100,
    "1-2": 150,
    "overlap": 150,
    "counting": 200,
    "1-2-1": 250,
    "1-2-2-1": 300,
    "chain": 400,
}
_AS_GIVEN = ("relaxed", "began_at", "cursor", "flag_mode")
_ZERO_AT_FIRST = (
    *_AS_GIVEN,
    *("stage", "moves", "ms", "score", "charged", "charged_ms", "patterns", "signed_at"),
)


def facts_of(lines: list[Line]) -> Line:
    """The run as `saving.facts_of` gives it."""
    return _played_through(json.dumps(lines))


def owes_a_life(rules: int, stage: int) -> bool:
    """Whether 3.0.0 dealt that stage as a boss, with the promise of a life for clearing it."""
    return rules == 1 and _plan(stage)["twist"] == "boss"


@lru_cache(maxsize=8)  # the menu asks each time that it opens
def _played_through(text: str) -> Line:
    run = _Run()
    for line in json.loads(text):
        run.facts |= {name: line[name] for name in _AS_GIVEN if name in line}
        if "layout" in line:
            run.begin_stage(line["layout"])
        if "move" in line:
            run.play(*line["move"])
        run.facts["ms"] = max(run.facts["ms"], line.get("ms", 0))
        if line.get("over"):
            run.facts["ending"] = "given-up"  # of an ended run, only the score is needed
    return run.facts | {"view": run.board.view.decode(), "deduced": run.deduced} | _since(run.facts)


def _since(facts: Line) -> Line:
    """What a run has gained since 3.0.0. The next stage is dealt from the seed, behind a door."""
    twist = facts["plan"]["twist"]
    plan = {"seconds": 0, "times": 1, "door": None, "boss": None, "perk": False}
    return {
        **dict.fromkeys(("began_ms", "opens", "last_cell", "gauge", "full_gauge", "won"), 0),
        **{name: [] for name in ("marked", "aimed", "perks", "beaten")},
        "seed": facts["began_at"] % SEEDS,
        "origin": RunOrigin(SeedSource.UPGRADE),
        "due": None,
        "answers": {},
        "plan": plan | {"twist": None if twist == "boss" else twist},
    }


class _Run:
    def __init__(self) -> None:
        self.facts: Line = dict.fromkeys(_ZERO_AT_FIRST, 0)
        self.facts |= {"rules": 1, "deadline_ms": 80_000, "lives": 3, "best_combo": 1}
        self.facts |= {"perfect": "", "slips": [], "ending": None, "initials": ""}

    def begin_stage(self, layout: list[object]) -> None:
        stage = self.facts["stage"] + 1
        self.facts |= {"stage": stage, "plan": _plan(stage), "layout": layout, "flawless": True}
        self.board, self.deduced = StageDeal.read(*layout).first_board(), Deduced()
        openings, lone = units(self.board)
        self._units = {cell: unit for unit in (*openings, *([c] for c in lone)) for cell in unit}

    def play(self, action: int, cell: int, ms: int) -> None:
        facts, before = self.facts, self.board
        facts |= {"ms": max(facts["ms"], ms), "moves": facts["moves"] + 1}
        after, outcome = before.apply(Action(action), cell)
        if outcome.hit:
            shown = before.level, before.truth.decode(), before.view.decode()
            is_a_boss = facts["plan"]["twist"] == "boss"
            facts["slips"] += [[facts["stage"], is_a_boss, *shown, [action, cell, ms]]]
            facts |= {"lives": facts["lives"] - 1, "charged": 0, "flawless": False}
        elif outcome.rings:
            self._score(outcome.rings[0])
        self.board = after
        if after.finished:
            facts["score"] += 250 * facts["stage"] * facts["flawless"]
            facts["deadline_ms"] += 1000 * facts["plan"]["seconds"]
            facts["lives"] = min(facts["lives"] + (facts["plan"]["twist"] == "boss"), 3)
            facts["perfect"] += "01"[facts["flawless"]]

    def _score(self, cells: Sequence[int]) -> None:
        facts, board = self.facts, self.board
        if any(judge_cell(board, cell, self.deduced)[0] is Pattern.GUESS for cell in cells):
            facts |= {"charged": 0, "flawless": False}
            return
        idle_ms = 0 if facts["relaxed"] else facts["ms"] - facts["charged_ms"]
        charge = _drained(facts["charged"], idle_ms)
        for cell in cells:
            if board.view[cell] in OPENABLE:
                pattern, self.deduced = judge_cell(board, cell, self.deduced)
                unit, bonus = self._units.get(cell, ()), _BONUSES.get(pattern, 0)
                solves_a_unit = bool(unit) and all(board.view[each] != ZERO for each in unit)
                board = board.apply(Action.OPEN, cell)[0]
                facts["score"] += (50 * solves_a_unit + bonus) * _combo(charge)
                facts["patterns"] += bool(bonus)
                charge = min(charge + (500 if bonus else 250), 7999)
        best_combo = max(facts["best_combo"], _combo(charge))
        facts |= {"charged": charge, "charged_ms": facts["ms"], "best_combo": best_combo}


def _plan(stage: int) -> Line:
    lap, place = divmod(stage - 13, 6)
    seconds = _SECONDS[stage - 1] if lap < 0 else max(_SECONDS[12 + place] >> lap, 1)
    twist = _TWISTS.get(stage % 6) if stage > 2 else None
    return {"seconds": seconds, "twist": twist}


def _combo(charge: int) -> int:
    return 1 + charge // 1000


def _drained(charge: int, ms: int) -> int:
    while charge > 0:
        rate, this_step = 40 * _combo(charge), charge % 1000 + 1
        if (drain := rate * ms // 1000) < this_step:
            return charge - drain
        charge, ms = charge - this_step, ms - this_step * 1000 // rate
    return 0
