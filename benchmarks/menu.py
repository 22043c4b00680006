"""What the menu's first opening costs, with its imports, in fullscreen at 1080p and at 4K."""

from benchmarks.frames import FRAME_MS
from benchmarks.fullscreen import let_frames_run_late, on_each_screen, report_in_fullscreen
from benchmarks.report import Line, milliseconds


def run(rig, screen):
    let_frames_run_late(rig)
    times = [milliseconds(rig.keys, "f10")]
    assert rig.scene_name == "MainMenu"
    while rig.app._budget.has_postponed:
        times.append(milliseconds(rig.wait, 0))
    name, whole = f"The menu's first opening at {screen}", sum(max(t, FRAME_MS) for t in times)
    yield Line(f"{name}, the longest frame / two frames", max(times), 2 * FRAME_MS, "ms", 1)
    yield Line(f"{name}, until the last card / one frame", whole, FRAME_MS, "ms")


def measure(scratch):
    yield from on_each_screen("benchmarks.menu", scratch)


if __name__ == "__main__":
    report_in_fullscreen(run)
