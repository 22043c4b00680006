// Outside its window, a page hears only the first release of a chord. The other button would stay
// down in the game, and turn the next click into a chord. So it is let go when the mouse is back.
const BITS = [1, 4, 2]; // in an event's `buttons`, by its `button`

export function releaseLostButtons(game) {
  const held = new Set();

  function follow(event) {
    if (!event.isTrusted) return;
    if (event.type === "mouseup") held.delete(event.button);
    for (const button of held) {
      if (event.buttons & BITS[button]) continue;
      held.delete(button);
      // With no place given, this is in the picture's corner, where a release makes no move.
      const release = new MouseEvent("mouseup", { button, buttons: event.buttons });
      game.querySelector("canvas")?.dispatchEvent(release);
    }
    if (event.type === "mousedown" && event.button in BITS) held.add(event.button);
  }

  for (const type of ["mousedown", "mouseup", "mousemove"]) addEventListener(type, follow, true);
}
