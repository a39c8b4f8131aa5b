// Keeps the screen awake while a live game runs, and lets a finished table be put away.
import { byId, isLive, onChange, table } from "./regions.js";

let lock = Promise.resolve(); // Each change waits for the last, so that two cannot take two locks.

async function holdOrRelease(held) {
  if (!table.running || table.slow || !isLive() || document.hidden) await held?.release();
  else return held && !held.released ? held : navigator.wakeLock?.request("screen");
}

function keepAwake() {
  lock = lock.then(holdOrRelease).catch(() => null);
}

// Safari refuses a page's first lock unless it follows a tap or a key.
for (const event of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(event, keepAwake);
onChange((now) => {
  keepAwake();
  if (now.running) byId("table").removeAttribute("data-dismissed");
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-dismiss-table], [data-recall-table]");
  if (!button || table.running) return;
  byId("table").toggleAttribute("data-dismissed", "dismissTable" in button.dataset);
  byId("main").focus();
});
