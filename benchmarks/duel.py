"""What the frames of a duel against the strongest computer cost, in fullscreen at 1080p and 4K."""

from random import Random

from benchmarks.frames import FRAME_MS
from benchmarks.fullscreen import let_frames_run_late, on_each_screen, report_in_fullscreen
from benchmarks.report import Line, milliseconds, percentile
from tests.support.duel import closed, enter

FRAMES_A_TRY = 30


def run(rig, screen):
    """Times whole turns of the loop, with the computer's thinking, until all is still."""
    match, rng, frames = enter(rig, "hard"), Random(1), []
    let_frames_run_late(rig)

    def turn(cell=None):
        if cell is not None:
            match.session.open(cell)
        rig.wait(0)

    while not match.saved.is_over or rig.scene.busy:
        cells = closed(match, mines=rng.random() < 0.7)
        frames.append(milliseconds(turn, rng.choice(cells) if cells else None))
        frames += [milliseconds(turn) for _ in range(FRAMES_A_TRY)]
    name = f"Duel's frames at {screen}"
    yield Line(f"{name}, 99th percentile / one frame", percentile(frames, 99), FRAME_MS, "ms", 1)
    yield Line(f"{name}, the longest / two frames", max(frames), 2 * FRAME_MS, "ms", 1)


def measure(scratch):
    yield from on_each_screen("benchmarks.duel", scratch)


if __name__ == "__main__":
    report_in_fullscreen(run)
