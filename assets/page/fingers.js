// Tells a tap from a long press here, where no slow link can stretch or squeeze either. noVNC's own
// gestures will not do: they move a quick second tap onto the first, and so open the wrong cell.

const LONG_PRESS_MS = 400; // as in the game's window
const SLIP_PIXELS = 14; // a finger may move this far and still tap

// `tell` is given a list of touches, which the game takes in one go.
export function passFingersOn(element, tell) {
  let undecided = null; // a lone finger that has not yet moved, left or stayed for long
  let spent = null; // the id of a finger that has made its long press

  function described(kind, touch) {
    const picture = element.getBoundingClientRect();
    const x = (touch.clientX - picture.x) / picture.width;
    const y = (touch.clientY - picture.y) / picture.height;
    return { kind, finger: touch.identifier, x, y };
  }

  // Gives its start, as that kind of touch.
  function decide(kind) {
    const { touch, timer } = undecided;
    clearTimeout(timer);
    undecided = null;
    if (kind === "hold") spent = touch.identifier;
    return described(kind, touch);
  }

  function take(event) {
    event.preventDefault();
    event.stopPropagation();
    const [first] = event.changedTouches;
    const touches = [];
    if (event.type === "touchstart" && event.touches.length === 1) {
      const timer = setTimeout(() => tell([decide("hold")]), LONG_PRESS_MS);
      [undecided, spent] = [{ touch: first, at: event.timeStamp, timer }, null];
      return;
    }
    if (undecided) {
      const { clientX, clientY } = undecided.touch;
      const moved = Math.hypot(first.clientX - clientX, first.clientY - clientY);
      if (event.type === "touchmove" && moved <= SLIP_PIXELS) return;
      // A busy page may hear of the finger's end before its own timer is due.
      const wasLong = event.type === "touchend" && event.timeStamp - undecided.at >= LONG_PRESS_MS;
      touches.push(decide(wasLong ? "hold" : "touchstart"));
    }
    const others = [...event.changedTouches].filter((touch) => touch.identifier !== spent);
    tell([...touches, ...others.map((touch) => described(event.type, touch))]);
  }

  for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    element.addEventListener(kind, take, { capture: true, passive: false });
  }
}
