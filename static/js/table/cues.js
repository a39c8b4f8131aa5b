// What marks a change at the table: a sound, a buzz, the tab's title, the seat on turn, and the counting of the dice.
import { isLive, needsWarning, onChange, turnBegan } from "./regions.js";
import { play } from "./sound.js";
import { text } from "./text.js";

const YOUR_TURN = `● ${text("turn_badge")} · `;
const CUPS_UP_MS = 650;
const COUNT_MS = 1400;
const still = matchMedia("(prefers-reduced-motion: reduce)");

document.documentElement.style.setProperty("--your-turn", JSON.stringify(text("turn_badge")));

function countUp() {
  const total = document.querySelector("#table_centre .found");
  if (!total || still.matches) return;
  const counted = [...document.querySelectorAll(".seat :is(.match, .wild, .stair, .bonus)")];
  const pace = Math.min(280, COUNT_MS / counted.length);
  total.dataset.soFar = 0;
  counted.forEach((die, index) => {
    const delay = CUPS_UP_MS + index * pace;
    die.animate({ filter: ["grayscale(1)", "grayscale(1)"], outlineColor: ["#0000", "#0000"] }, delay);
    die.animate({ scale: [1, 1.55, 1] }, { delay, duration: 320 });
    setTimeout(() => {
      total.dataset.soFar = index + 1;
      if (total.isConnected) play("count", index);
    }, delay);
  });
  setTimeout(() => delete total.dataset.soFar, CUPS_UP_MS + counted.length * pace);
}

function soundOf(now, before) {
  if (now.call && now.call !== before.call) return "call";
  if (now.moment === before.moment || now.phase !== "bidding") return null;
  return now.bids === "0" ? "roll" : "bid";
}

// Marked here, so that the server need not send a seat again each time its turn comes.
function markTurn(turn) {
  for (const seat of document.querySelectorAll(".seat")) {
    if (seat.id === `table_seat_${turn}`) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
  }
}

onChange((now, before) => {
  markTurn(now.turn);
  const title = document.title.replace(YOUR_TURN, "");
  document.title = now.yourTurn ? YOUR_TURN + title : title;
  if (!before) return;

  const sound = soundOf(now, before);
  if (sound === "call") countUp();
  if (sound) play(sound);
  if (before.running && now.phase === "over") setTimeout(() => play("over"), now.call ? CUPS_UP_MS + COUNT_MS : 0);
  if (isLive() && (turnBegan(now, before) || needsWarning(now, before))) {
    play(now.warning ? "warning" : "turn");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  }
});
