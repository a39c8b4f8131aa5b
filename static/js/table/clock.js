// Counts down to the deadline by the server's time, since a phone's own may be wrong.
import { byId, onChange, table } from "./regions.js";
import { play } from "./sound.js";

const URGENT_SECONDS = 5;

let skew = null;
let span = 1;
let shown, lastPong, ticker;

/** Null while no clock runs. */
export function secondsLeft() {
  if (!table.deadline || skew === null) return null;
  return Math.max(0, (Date.parse(table.deadline) - Date.now() - skew) / 1000);
}

const inUnits = (count, unit) =>
  new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" }).format(count);

function written(seconds) {
  if (seconds >= 2 * 3600) return inUnits(Math.round(seconds / 3600), "hour");
  if (seconds > 20 * 60) return inUnits(Math.floor(seconds / 60), "minute");
  return seconds > 99 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : seconds;
}

function tick() {
  const clock = byId("clock");
  const left = secondsLeft();
  clock.hidden = left === null;
  if (left === null) return;
  const seconds = Math.ceil(left);
  const urgent = table.phase !== "reveal" && seconds <= URGENT_SECONDS;
  span = Math.max(span, left, table.slow);
  clock.style.setProperty("--left", left / span);
  clock.classList.toggle("urgent", urgent);
  clock.classList.toggle("long", seconds > 99);
  if (seconds === shown) return;
  shown = seconds;
  clock.textContent = written(seconds);
  if (urgent && table.yourTurn && seconds) play("tick");
}

document.addEventListener("htmx:wsAfterMessage", () => {
  const now = byId("pong").dataset.now;
  if (now === lastPong) return;
  lastPong = now;
  skew = now - Date.now();
  tick();
});

onChange((now, before) => {
  if (now.moment !== before?.moment) span = 1;
  if (now.deadline === before?.deadline) return;
  clearInterval(ticker);
  if (now.deadline) ticker = setInterval(tick, 250);
  tick();
});
