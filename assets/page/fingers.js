// Passes fingers to the game with the page's own times, so that no slow link can stretch a tap into
// a hold. noVNC's gestures will not do: they move a quick second tap onto the first, and so open
// the wrong cell.

// `tell` is given the time in milliseconds and a list of touches, which may be empty.
export function passFingersOn(element, tell) {
  let fingersDown = 0;
  let frame = null;

  function described(kind, touch) {
    // The picture may not fill the element: another page can have chosen its shape.
    const picture = (element.querySelector("canvas") ?? element).getBoundingClientRect();
    const x = (touch.clientX - picture.x) / (picture.width || 1);
    const y = (touch.clientY - picture.y) / (picture.height || 1);
    return { kind, finger: touch.identifier, x, y };
  }

  // A browser hands out waiting touches before a frame, so this never overtakes a finger's end.
  function tellTheTime(ms) {
    frame = fingersDown ? requestAnimationFrame(tellTheTime) : null;
    if (fingersDown) tell(ms, []);
  }

  function take(event) {
    event.preventDefault();
    event.stopPropagation();
    tell(event.timeStamp, [...event.changedTouches].map((touch) => described(event.type, touch)));
    fingersDown = event.touches.length;
    frame ??= requestAnimationFrame(tellTheTime);
  }

  for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    element.addEventListener(kind, take, { capture: true, passive: false });
  }
}
