// Keeps the screen awake while a game runs, and lets a finished table be put away.
import { byId, isLive, onChange, table } from "./regions.js";

let lock = null; // A promise, so that two quick changes cannot take two locks.

function keepAwake() {
  const wanted = table.running && isLive() && !document.hidden;
  if (wanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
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
