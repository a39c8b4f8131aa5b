// Fetches a hand while its owner holds their button, and takes it out of the page when they let go.
// Nothing here keeps a hand, so there is none for Back, a reload or the app switcher to show.
import { byId, onChange } from "../table/regions.js";
import { takePhone } from "./holder.js";

const SLOW_MS = 1500;
const GIVE_UP_MS = 8000;
const RETRY_MS = 700;
const HEARD_MS = 3000; // A screen reader takes its copy as the words arrive.

let peeking = null; // Aborted when the peek ends.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const words = (text) => Object.assign(document.createElement("p"), { textContent: text });

function hide() {
  peeking?.abort();
  peeking = null;
  for (const place of document.querySelectorAll(".glimpse, .whisper")) place.replaceChildren();
}

/** The hand, or the site's reason for keeping it. Null if the site could not be reached. */
async function fetchHand(url, ended) {
  const attempt = new AbortController();
  ended.addEventListener("abort", () => attempt.abort());
  setTimeout(() => attempt.abort(), GIVE_UP_MS);
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  try {
    const response = await fetch(url, { method: "POST", headers, signal: attempt.signal });
    const body = await response.text();
    if (response.ok) return [...new DOMParser().parseFromString(body, "text/html").body.children];
    if (response.status >= 500) return null;
    const explained = response.headers.get("Content-Type").startsWith("text/plain");
    return [words(explained ? body : byId("toast").dataset.failed)];
  } catch {
    return null;
  }
}

/** `place` is ".glimpse" to see the hand, or ".whisper" to hear it. */
async function peek(button, place) {
  hide();
  const { signal } = (peeking = new AbortController());
  const target = button.closest(".peeks").querySelector(place);
  const sayNoSignal = () => signal.aborted || target.hasChildNodes() || target.append(words(byId("no_signal").textContent));
  if (button.closest("#table_hand")) takePhone();

  const slow = setTimeout(sayNoSignal, SLOW_MS);
  let answer;
  while (!signal.aborted && !(answer = await fetchHand(button.parentElement.dataset.peek, signal))) {
    sayNoSignal();
    await pause(RETRY_MS);
  }
  clearTimeout(slow);
  if (signal.aborted) return;
  if (place === ".glimpse") return target.replaceChildren(answer[0]);
  target.replaceChildren(answer.at(-1));
  await pause(HEARD_MS);
  if (!signal.aborted) hide();
}

let held = false;

function hold(button) {
  if (!button || button.hasAttribute("aria-disabled")) return;
  held = true;
  peek(button, ".glimpse");
}

function release() {
  if (held) hide();
  held = false;
}

document.addEventListener("pointerdown", ({ target, button }) => button === 0 && hold(target.closest(".hold")));
document.addEventListener("keydown", ({ target, key, repeat }) => {
  if (!repeat && [" ", "Enter"].includes(key)) hold(target.closest(".hold"));
});
document.addEventListener("table:peek", () => hold(byId("hold")));
document.addEventListener("contextmenu", (event) => event.target.closest(".hold") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  if (target.closest(".read")) peek(target.closest(".read"), ".whisper");
  else if (target.closest("#hold")) takePhone(); // Some assistive tools click without pressing.
});

for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release);
for (const type of ["blur", "pagehide"]) addEventListener(type, hide);
document.addEventListener("visibilitychange", hide);
document.addEventListener("close", hide, true);
matchMedia("(orientation: portrait)").addEventListener("change", hide);

onChange((now, before) => {
  if (now.version === before?.version) return;
  hide();
  byId("look_again").close();
});
