// noVNC carries the picture, the keys and the mouse. A second socket carries what VNC has no words
// for: the page's size and pixel ratio, fingers, and pasted text. See sweeper/stream/visitors.py.
import RFB from "./novnc/core/rfb.js";

const ENDED = 4000; // the code with which the game closes the second socket as it ends
const RETRY_MS = 500;
const game = document.getElementById("game");
// After the #, the secret is in no request's address, and so in no log.
const secret = location.hash.slice(1);
let line = null;
let viewer = null;
let browserKeys = [];

const address = (name) => new URL(name, location.href.replace(/^http/, "ws")).href;
const show = (state) => { document.body.dataset.state = state; };

function tell(message) {
  if (line?.readyState === WebSocket.OPEN) line.send(JSON.stringify(message));
}

async function connect() {
  // A socket that is refused does not say why, so a plain request asks first.
  const headers = { Authorization: `Bearer ${encodeURIComponent(secret)}` };
  const answer = await fetch("check", { headers }).catch(() => null);
  if (answer?.status === 403) return show("refused");
  if (!answer?.ok) return tryAgain();
  line = new WebSocket(address("page"), [secret]);
  line.onopen = fit;
  line.onmessage = (event) => {
    browserKeys = JSON.parse(event.data).browser_keys;
    watch();
  };
  line.onclose = (event) => {
    line = null;
    viewer?.disconnect();
    if (event.code === ENDED) show("ended");
    else tryAgain();
  };
}

function tryAgain() {
  show("lost");
  setTimeout(connect, RETRY_MS);
}

// The game's clock stands while nobody is connected to its picture, so a hidden tab lets go of it.
function watch() {
  if (viewer || document.hidden || line?.readyState !== WebSocket.OPEN) return;
  viewer = new RFB(game, address("picture"), { wsProtocols: [secret] });
  Object.assign(viewer, { scaleViewport: true, qualityLevel: 9, background: "transparent" });
  viewer.addEventListener("connect", () => {
    show("playing");
    viewer.focus();
  });
  viewer.addEventListener("disconnect", () => {
    viewer = null;
    setTimeout(watch, RETRY_MS);
  });
  viewer.addEventListener("clipboard", (event) => {
    navigator.clipboard?.writeText(event.detail.text).catch(() => {});
  });
}

// In whole device pixels, so that the picture is never stretched by a fraction of one.
function fit() {
  const ratio = devicePixelRatio;
  const { width, height } = document.documentElement.getBoundingClientRect();
  const size = [width, height].map((side) => Math.floor(side * ratio + 0.01));
  [game.style.width, game.style.height] = size.map((side) => `${side / ratio}px`);
  tell({ kind: "size", width: size[0], height: size[1], ratio });
}

function followTheRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = followTheRatio;
  fit();
}

// noVNC's own gestures move a quick second tap onto the first, which would open the wrong cell.
function passFingersOn(event) {
  event.preventDefault();
  event.stopPropagation();
  const picture = game.querySelector("canvas")?.getBoundingClientRect();
  for (const touch of picture?.width ? event.changedTouches : []) {
    const x = (touch.clientX - picture.x) / picture.width;
    const y = (touch.clientY - picture.y) / picture.height;
    tell({ kind: event.type, finger: touch.identifier, x, y, seconds: event.timeStamp / 1000 });
  }
}

// noVNC takes every key that reaches it. Ctrl itself must, for Ctrl+click.
function leaveShortcutsToTheBrowser(event) {
  const isModifier = ["Control", "Shift", "AltGraph"].includes(event.key);
  const held = event.ctrlKey || event.metaKey || event.altKey;
  const isShortcut = held && !isModifier && !event.getModifierState("AltGraph");
  const isItsOwn = browserKeys.includes(event.key) || /^(Browser|Audio|Media)/.test(event.key);
  if (isShortcut || isItsOwn) event.stopPropagation();
}

for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  game.addEventListener(kind, passFingersOn, { capture: true, passive: false });
}
addEventListener("keydown", leaveShortcutsToTheBrowser, true);
addEventListener("paste", (event) => {
  tell({ kind: "paste", text: event.clipboardData.getData("text").slice(0, 200000) });
});
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("focus", () => viewer?.focus());
addEventListener("resize", fit);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => (document.hidden ? viewer?.disconnect() : watch()));
followTheRatio();
connect();
