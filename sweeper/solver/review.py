"""Goes through a replay: which moves were guesses, and where the player hesitated."""

from itertools import pairwise
from statistics import median

from sweeper.base.job import Job, Work
from sweeper.game.playhead import Playhead
from sweeper.play.coach import TOO_TANGLED, Mark, hint_marks
from sweeper.rules import CLOSED, FLAG, Board, State
from sweeper.solver.hints import next_hint, settled_by_single_numbers
from sweeper.solver.judge import Grade, Verdict, judge
from sweeper.solver.odds import percent
from sweeper.solver.position import Position

HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000
_MOST_STEPS_TO_A_SAFE_CELL = 12


class Review:
    """Moves are numbered as in the playhead. Verdicts come in as `job` advances."""

    def __init__(self, playhead: Playhead) -> None:
        self._playback = playhead
        self.verdicts: dict[int, Verdict] = {}
        self.guesses: dict[int, Grade] = {}
        waits = [later.ms - earlier.ms for earlier, later in pairwise(playhead.moves)]
        long = max(3 * median(waits or [0]), _SHORTEST_HESITATION_MS)
        longest = sorted(enumerate(waits, 1), key=lambda each: -each[1])[:HESITATIONS]
        self.hesitations = {move: wait for move, wait in longest if wait >= long}
        self.job = Job(self._judge_all())

    @property
    def moments(self) -> list[int]:
        """The moves worth jumping to."""
        return sorted({*self.guesses, *self.hesitations})

    @property
    def summary(self) -> str:
        if not self.job.done:
            return f"reviewing… {self.job.progress:.0%}"
        grades = list(self.guesses.values())
        counts = {"forced": grades.count(Grade.FORCED), "needless": grades.count(Grade.NEEDLESS)}
        parts = [f"{n} {kind} guess{'es' * (n != 1)}" for kind, n in counts.items() if n]
        unknown = sum(verdict.grade is Grade.UNKNOWN for verdict in self.verdicts.values())
        return (
            ", ".join(parts + [f"{unknown} too tangled to judge"] * bool(unknown)) or "no guesses"
        )

    def describe(self, move: int, before: Board) -> str:
        verdict, action = self.verdicts.get(move), self._playback.moves[move]
        if before.apply(action.action, action.cell)[1].marked:
            text = "a flag removed" if before.view[action.cell] != CLOSED else "a flag"
        elif before.state is State.READY:
            text = "the first open"
        elif verdict is None:
            text = "reviewing…"
        else:
            risk, best = percent(verdict.risk), percent(verdict.lowest_risk)
            text = {
                Grade.CERTAIN: "certain",
                Grade.FORCED: f"a forced guess, {risk} risk against {best} for the safest cell",
                Grade.NEEDLESS: f"a needless guess, {risk} risk",
                Grade.UNKNOWN: "too tangled to judge",
            }[verdict.grade]
        wait = self.hesitations.get(move)
        return text + (f", after {wait / 1000:.1f} s" if wait else "")

    def _judge_all(self) -> Work[None]:
        board, moves = self._playback.board_after(0), self._playback.moves
        for number, move in enumerate(moves):
            before, (board, outcome) = board, board.apply(move.action, move.cell)
            if not outcome.marked and before.state is State.PLAYING:
                opened = [*outcome.hit, *(outcome.rings[0] if outcome.rings else ())]
                verdict = self.verdicts[number] = yield from judge(board.level, before.view, opened)
                if verdict.grade in (Grade.FORCED, Grade.NEEDLESS):
                    self.guesses[number] = verdict.grade
            yield number / len(moves)


def missed_deduction(board: Board, near: int) -> Work[tuple[str, dict[int, Mark]]]:
    """Why some cell was safe. Unflagged mines that the reason rests on are marked too."""
    level, view = board.level, bytearray(board.view.replace(b"F", b"#"))
    mines, _ = yield from settled_by_single_numbers(Position.seen(level, board.view))
    for _ in range(_MOST_STEPS_TO_A_SAFE_CELL):
        for mine in mines:
            view[mine] = FLAG
        try:
            hint = yield from next_hint(level, bytes(view), near)
        except TimeoutError:
            return TOO_TANGLED, {}
        if not hint.is_mine:
            break
        mines.add(hint.cell)
    beside = {cell for number in hint.numbers for cell in level.neighbours[number]}
    unflagged = [cell for cell in beside & mines if board.view[cell] != FLAG]
    return hint.text, dict.fromkeys(unflagged, Mark.MINE) | hint_marks(hint)
