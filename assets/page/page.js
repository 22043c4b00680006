// noVNC carries the picture, the keys and the mouse. A second socket, `talk`, carries what VNC has no
// words for: the page's size and pixel ratio, fingers, pasted text, and that a copy has worked.
// See sweeper/stream/visitors.py.
import RFB from "./novnc/core/rfb.js";
import { releaseCapture } from "./novnc/core/util/events.js";
import { copier } from "./copy.js";
import { passFingersOn } from "./fingers.js";
import { releaseLostButtons } from "./mouse.js";

const ENDED = 4000; // the code with which the game closes `talk` as it ends
const RETRY_MS = 500;
const SILENT_MS = 5000; // the game speaks every second
const game = document.getElementById("game");
// After the #, the secret is in no request's address, and so in no log.
const secret = location.hash.slice(1);
let talk = null;
let vnc = null;
let silence = null;
let browserKeys = [];
let isInView = true; // a dashboard may hide its panel, or scroll it away

const address = (name) => new URL(name, location.href.replace(/^http/, "ws")).href;
const show = (state) => { document.body.dataset.state = state; };
const isOnShow = () => isInView && !document.hidden;
const copy = copier(() => tell({ kind: "copied" }), () => vnc?.focus());

function tell(message) {
  if (talk?.readyState === WebSocket.OPEN) talk.send(JSON.stringify(message));
}

// While a tunnel is down, any account can listen on its port. So whoever answers there must show
// that it has the secret before it is sent. A frame in a page without TLS has no means to check.
async function hasTheSecret() {
  const riddle = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answer = await fetch(`proof?${riddle}`, { signal: AbortSignal.timeout(SILENT_MS) });
  if (!crypto.subtle || !secret) return Boolean(secret);
  const bytes = (text) => new TextEncoder().encode(text);
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes(secret), hmac, false, ["verify"]);
  return crypto.subtle.verify(hmac, key, await answer.arrayBuffer(), bytes(riddle));
}

async function connect() {
  const isTheGame = await hasTheSecret().catch(() => null);
  if (!isTheGame) return drop(isTheGame === null ? "lost" : "refused");
  talk = new WebSocket(address("talk"), [secret]);
  talk.onopen = followTheView;
  talk.onclose = (event) => drop(event.code === ENDED ? "ended" : "lost");
  talk.onmessage = (event) => {
    const heard = JSON.parse(event.data);
    browserKeys = heard.browser_keys;
    translate(heard.language, heard.notices);
    clearTimeout(silence);
    silence = setTimeout(drop, SILENT_MS, "lost");
    watch();
  };
}

// The language can change during play, and once the game has ended, it can no longer be asked.
function translate(language, notices) {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-notice]")) each.textContent = notices[each.dataset.notice];
}

function drop(state) {
  clearTimeout(silence);
  if (talk) Object.assign(talk, { onclose: null, onmessage: null }).close();
  talk = null;
  vnc?.disconnect();
  show(state);
  if (state !== "ended") setTimeout(connect, RETRY_MS);
}

function watch() {
  if (vnc || !isOnShow() || talk?.readyState !== WebSocket.OPEN) return;
  vnc = new RFB(game, address("picture"), { wsProtocols: [secret] });
  Object.assign(vnc, { scaleViewport: true, qualityLevel: 9, background: "transparent" });
  vnc.addEventListener("connect", () => {
    show("playing");
    // A frame must not take keys that are being typed into the page around it.
    if (self === top || document.hasFocus()) vnc.focus();
  });
  vnc.addEventListener("disconnect", () => {
    vnc = null;
    releaseCapture(); // of a button that was held, which would swallow the next click
  });
  vnc.addEventListener("clipboard", (event) => copy(event.detail.text));
}

// The game's clock stands while nobody is connected to its picture, so a hidden page lets go of it.
function followTheView() {
  if (!isOnShow()) return vnc?.disconnect();
  // In whole device pixels, so that the picture is never stretched by a fraction of one.
  const ratio = devicePixelRatio;
  const { width, height } = document.documentElement.getBoundingClientRect();
  const size = [width, height].map((side) => Math.floor(side * ratio + 0.01));
  [game.style.width, game.style.height] = size.map((side) => `${side / ratio}px`);
  const isTouched = matchMedia("(pointer: coarse)").matches;
  tell({ kind: "size", width: size[0], height: size[1], ratio, is_touched: isTouched });
  watch();
}

function followTheRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = followTheRatio;
  followTheView();
}

// noVNC takes every key that reaches it. Ctrl itself must, for Ctrl+click.
function leaveShortcutsToTheBrowser(event) {
  const isModifier = ["Control", "Shift", "AltGraph"].includes(event.key);
  const held = event.ctrlKey || event.metaKey || event.altKey;
  const isShortcut = held && !isModifier && !event.getModifierState("AltGraph");
  const isItsOwn = browserKeys.includes(event.key) || /^(Browser|Audio|Media)/.test(event.key);
  if (isShortcut || isItsOwn) event.stopPropagation();
}

passFingersOn(game, (ms, touches) => tell({ kind: "touches", ms, touches }));
releaseLostButtons(game);
addEventListener("keydown", leaveShortcutsToTheBrowser, true);
addEventListener("paste", (event) => {
  tell({ kind: "paste", text: event.clipboardData.getData("text").slice(0, 200000) });
});
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("focus", () => {
  vnc?.focus();
  followTheView();
});
addEventListener("resize", followTheView);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", followTheView);
new IntersectionObserver((changes) => {
  isInView = changes.at(-1).isIntersecting;
  followTheView();
}).observe(document.documentElement);
followTheRatio();
connect();
