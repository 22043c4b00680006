"""What Arcade's frames cost in fullscreen at 1080p and at 4K, and whether a run's memory grows."""

import gc
import resource
from pathlib import Path

from benchmarks.frames import Plain
from benchmarks.fullscreen import let_frames_run_late, on_each_screen, report_in_fullscreen
from benchmarks.report import Line, milliseconds, percentile
from tests.support.arcade import closed_mines, enter, go_on, keep_scores, next_safe

FRAME_MS = 1000 / 60
FRAMES_A_MOVE = 18  # a real expert's pace
FRAMES_A_CHOICE = 3 * FRAMES_A_MOVE
STAGES = 17


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def run(rig, screen):
    """Times whole turns of the loop, with a move's judging and saving and the next stage's deal."""
    keep_scores(rig.player.store, 90_000)
    arcade, ours, beside, memory, at_the_doors = enter(rig), [], [], {}, []
    let_frames_run_late(rig)

    def turn(cell):
        if cell is not None:
            arcade.session.open(cell)
        rig.wait(0)

    while (stage := arcade.run.stage).number < STAGES:
        if stage.number not in memory:
            memory[stage.number] = resident_megabytes()
            plain = Plain(rig.app.display.window, rig.scene.grid())
        if arcade.offer:
            ours += [milliseconds(turn, None) for _ in range(FRAMES_A_CHOICE)]
            at_the_doors.append(resident_megabytes())
        go_on(arcade)
        cell = None if stage.is_cleared else next_safe(arcade)
        if stage.number % 4 == 3 and stage.is_flawless and not stage.is_cleared:
            cell = closed_mines(arcade)[0]
        for frame in range(FRAMES_A_MOVE):
            ours.append(milliseconds(turn, None if frame else cell))
        if len(ours) % (10 * FRAMES_A_MOVE) == 0:
            beside += [milliseconds(plain.frame) for _ in range(10)]
            rig.scene.chrome.forget()  # the plain blits have drawn over the window
            rig.app.draw()
    name, medians = f"Arcade's frames at {screen}", (percentile(ours, 50), percentile(beside, 50))
    yield Line(f"{name}, median / plain blits", *medians, "ms", 2)
    yield Line(f"{name}, 99th percentile / one frame", percentile(ours, 99), FRAME_MS, "ms", 1)
    yield Line(f"{name}, the longest / two frames", max(ours), 2 * FRAME_MS, "ms", 1)
    yield Line(f"Arcade's memory at {screen}: stage 16 / stage 8", memory[16], memory[8], "MB", 1.1)
    if screen == "4K":
        most = max(*memory.values(), *at_the_doors)
        yield Line("Arcade's memory at 4K, the most / 250 MB", most, 250, "MB", 1)


def measure(scratch):
    yield from on_each_screen("benchmarks.arcade", scratch)


if __name__ == "__main__":
    report_in_fullscreen(run)
