// A button with data-guard="MS" ignores taps that were meant for whatever was there before it.
// One with data-answers-bid is a new button for each bid, even if the server leaves it as it was.
import { isToCome, onBeat } from "./beats.js";
import { showWhoWasFirst } from "./notices.js";
import { onChange, table } from "./regions.js";

const CLICK_MS = 500; // The longest that a click follows the end of its press.

const timers = new WeakMap();
let pressedEarly = null;
let press = null; // Of a finger or a key, with the moment at which it began, and any answer to a bid that it is on.

const guarded = (target) => target.closest("[data-guard][aria-disabled]");

/** For a button that its player has plainly seen. */
export const release = (button) => button.removeAttribute("aria-disabled");

function hold(button) {
  clearTimeout(timers.get(button));
  button.setAttribute("aria-disabled", "true");
  timers.set(button, setTimeout(() => awaitsVerdict(button) || release(button), button.dataset.guard));
}

// In one room a roll puts the cups down for everyone, so it waits until the call has been told.
const awaitsVerdict = (button) => button.id === "roll" && isToCome("cost");
onBeat((beat) => beat === "cost" && document.querySelectorAll("#roll").forEach(release));

onChange((now, before) => {
  const movedOn = now.moment !== before?.moment;
  for (const button of document.querySelectorAll("[data-guard]")) {
    if (!timers.has(button) || (movedOn && "answersBid" in button.dataset)) hold(button);
  }
});

// A dialog that opens or closes puts other buttons under the second tap of a pair.
new MutationObserver((records) => {
  if (!records.some(({ target }) => target.matches("dialog"))) return;
  for (const button of document.querySelectorAll("[data-guard]:is([ws-send], [form], .hold)")) hold(button);
}).observe(document.body, { attributeFilter: ["open"], subtree: true });

// Someone who is still drumming on the screen has not seen the button yet.
document.addEventListener("pointerdown", ({ target }) => {
  pressedEarly = guarded(target);
  if (pressedEarly) hold(pressedEarly);
});

function beginPress({ repeat, target, button, key }) {
  if (repeat) return;
  const clicksAtEnd = button === 0 || key === " ";
  press = { moment: table.moment, answer: clicksAtEnd && target.closest("[data-answers-bid]") };
}

const isOvertaken = () => press && press.moment !== table.moment;

function tellWhoWasFirst() {
  if (!press.told) showWhoWasFirst();
  press.told = true;
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, beginPress, { capture: true });
}

for (const type of ["pointerup", "pointercancel", "keyup"]) {
  addEventListener(type, () => {
    // No click need follow, since the button may have been replaced, hidden or moved.
    if (press?.answer && isOvertaken()) tellWhoWasFirst();
    // A screen reader may click with no press, and must not be judged by an old one.
    const ended = press;
    if (ended) ended.answer = null;
    setTimeout(() => press === ended && (press = null), CLICK_MS);
  });
}

document.addEventListener(
  "click",
  (event) => {
    const heldDown = event.detail > 0 && pressedEarly?.contains(event.target);
    const overtaken = isOvertaken() && event.target.closest("[data-answers-bid]");
    if (!guarded(event.target) && !heldDown && !overtaken) return;
    if (overtaken) tellWhoWasFirst();
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
