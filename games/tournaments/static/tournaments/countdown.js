// Runs each {% countdown %} by the server's time, since a phone's own may be wrong.
// The page is served with that time, and its socket gives it again with every pong.

const HOUR = 3600;
const DAY = 24 * HOUR;
const TICK_MS = 250;

let lastPong, skew;

const padded = (count) => String(count).padStart(2, "0");
const inUnits = (count, unit) =>
  new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" }).format(count);

function written(seconds) {
  if (seconds >= 2 * DAY) return inUnits(Math.round(seconds / DAY), "day");
  if (seconds >= 3 * HOUR) return inUnits(Math.round(seconds / HOUR), "hour");
  const minutes = Math.floor(seconds / 60);
  const front = seconds < HOUR ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${front}:${padded(seconds % 60)}`;
}

function tick() {
  const { now } = document.getElementById("pong").dataset;
  if (!now) return; // A table is served with no time, and waits for its socket.
  if (now !== lastPong) [lastPong, skew] = [now, now - Date.now()];
  for (const countdown of document.querySelectorAll("[data-until]")) {
    const seconds = Math.max(0, Math.ceil((Date.parse(countdown.dataset.until) - Date.now() - skew) / 1000));
    const words = written(seconds);
    if (countdown.textContent !== words) countdown.textContent = words;
    countdown.toggleAttribute("data-due", seconds === 0);
  }
}

tick();
setInterval(tick, TICK_MS);
document.addEventListener("htmx:wsAfterMessage", tick);
document.addEventListener("htmx:afterSwap", tick);
