"""`sweeper status`: the saved game, read without changing anything."""

import json
from argparse import Namespace

from sweeper.arcade import saving
from sweeper.arcade.offers import Choice, OfferKind, offer_of
from sweeper.arcade.run import Perk, StagePlan
from sweeper.arcade.scores import PREFIX, HighScores
from sweeper.base import paths
from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.cli.sources import ask_store
from sweeper.control.saver import resumable
from sweeper.control.starting import read_settings_file
from sweeper.duel import saving as duels
from sweeper.game.record import Kind, Record
from sweeper.levels import STANDARD
from sweeper.rules import State
from sweeper.store.entry_table import Entry
from sweeper.store.in_progress import journal
from sweeper.store.reading import explaining
from sweeper.store.saved import Best
from sweeper.words.levels import mines_left_text
from sweeper.words.numbers import clock_text, fine_time_text

_STATES = {
    State.READY: N_("ready"),
    State.PLAYING: N_("playing"),
    State.WON: N_("won"),
    State.LOST: N_("lost"),
}


def run(options: Namespace) -> int:
    (scores, runs, results), saved, _ = ask_store(
        lambda past: (past.scores(), past.entries(PREFIX), past.entries(duels.PREFIX))
    )
    wanted = read_settings_file(saved).values.kind
    saved = resumable(saved, wanted)
    record = saved.record if saved else Record(wanted.level, mode=wanted.mode)
    board = saved.board if saved else record.first_board()
    level, elapsed_ms = board.level, saved.resume_state.elapsed_ms if saved else 0
    records = dict.fromkeys(map(Kind, STANDARD.values()), Best()) | scores.bests
    if options.json:
        report = {
            "level": record.kind.difficulty.name,
            **level._asdict(),
            "mode": record.mode,
            "practice": bool(record.practice),
            "state": board.state,
            "mines_left": board.mines_left,
            "elapsed_ms": elapsed_ms,
            "cursor": level.xy(saved.resume_state.cursor if saved else level.centre),
            "rows": board.rows,
            "records": {each.name: best._asdict() for each, best in records.items()},
            "arcade": _arcade(HighScores(runs)),
            "duel": _duel(results),
        }
        print(json.dumps(report))
        return 0
    state = [gettext(_STATES[board.state]), mines_left_text(board.mines_left)]
    remarks = [clock_text(elapsed_ms), *([gettext("practice")] if record.practice else [])]
    print(f"{record.kind.name}: {', '.join(state + remarks)}")
    print("", *board.rows, "", sep="\n")
    for each, (best_ms, won) in records.items():
        if best_ms is None:
            text = ngettext("{kind}: {won} won", "{kind}: {won} won", won)
        else:
            text = ngettext("{kind}: {won} won, best {time}", "{kind}: {won} won, best {time}", won)
        print(fill(text, kind=each.name, won=won, time=fine_time_text(best_ms or 0)))
    return 0


def _arcade(scores: HighScores) -> dict[str, object] | None:
    """The run that Arcade would go on with, or else the one that it showed last."""
    with explaining(gettext("cannot read {folder}: {reason}"), folder := paths.data_folder()):
        runs = list(saving.runs_in(journal.load(folder)).values())
    if not runs:
        return None
    waiting = saving.waiting(runs, scores)
    saved = (waiting or runs)[-1]
    run, board = saved.run, saved.run.stage.board
    is_over = bool(saved.began_at) and not waiting
    offer = None if is_over else offer_of(run)
    state = "choosing" if offer else State.PLAYING if run.has_begun else State.READY
    return {
        "state": "over" if is_over else state,
        "stage": run.stage.number,
        "lives": run.lives,
        "score": run.score,
        "combo": run.combo,
        "ms_left": run.ms_left,
        "perks": [perk.key for perk in run.perks],
        "code": saved._replace(initials=saved.initials or scores.last_initials).code,
        "choices": [_choice(offer.kind, each) for each in offer.choices] if offer else [],
        **board.level._asdict(),
        "cursor": board.level.xy(saved.cursor),
        "rows": board.rows,
    }


def _duel(results: list[Entry]) -> dict[str, object] | None:
    with explaining(gettext("cannot read {folder}: {reason}"), folder := paths.data_folder()):
        saved, _ = duels.standing(journal.load(folder, duels.SUFFIX), results)
    if not saved:
        return None
    level = saved.duel.board.level
    return {
        "state": "over" if saved.is_over else "playing",
        "turn": saved.duel.turn,
        "scores": saved.duel.scores,
        **level._asdict(),
        "cursor": level.xy(saved.cursor),
        "rows": saved.duel.rows,
    }


def _choice(question: OfferKind, choice: Choice) -> dict[str, object]:
    if not isinstance(choice, StagePlan):
        return {"kind": question, "key": choice.key if isinstance(choice, Perk) else choice}
    return {
        "kind": question,
        "key": choice.door,
        **choice.level._asdict(),
        "twist": choice.twist and choice.twist.key,
        "seconds": choice.seconds,
        "times": choice.times,
        "perk": choice.gives_a_perk,
    }
