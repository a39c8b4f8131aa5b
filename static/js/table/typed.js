// The box for typed bids.
import { byId, onChange } from "./regions.js";
import { answer } from "./voice.js";

// R acts as soon as it is pressed, and may or may not go on to be one of these words.
const R_WORDS = ["ready", "roll", "raise"];
const SAID_BY_R = /^r?(eady|oll)$/;
const LONE_R_MS = 2000;
// T opens the box and is not typed, so "two", "three", "ten" and the like arrive without it.
const LACKS_T = /^(wo|we|hr|hi|en)$/;

const box = byId("typed_text");
let lastTyped = "";
let clearing;

const typed = () => box.value.trim().toLowerCase();
const pressReady = () => document.querySelector("#ready, #roll")?.click();

/** Makes up for the shortcuts whose letters also begin words. */
function tidy() {
  const text = typed();
  clearTimeout(clearing);
  if (SAID_BY_R.test(text)) {
    box.value = "";
    pressReady();
  } else if (text === "r") {
    clearing = setTimeout(() => (box.value = ""), LONE_R_MS);
  } else if (text.startsWith("r") && !R_WORDS.some((word) => word.startsWith(text) || text.startsWith(word))) {
    box.value = box.value.trimStart().slice(1);
  } else if (LACKS_T.test(text)) {
    box.value = `t${box.value}`;
  }
}

/** Moves to the box, and types `letters` there. False if this page is showing no box. */
export function startTyping(letters = "") {
  box?.focus();
  if (!box || document.activeElement !== box) return false;
  if (letters) box.setRangeText(letters, box.selectionStart, box.selectionEnd, "end");
  tidy();
  return true;
}

box?.addEventListener("input", ({ inputType }) => inputType?.startsWith("delete") || tidy());

document.addEventListener(
  "submit",
  (event) => {
    if (event.target.id !== "typed") return;
    const text = typed();
    if (text && text !== "r" && !answer(text)) return;
    event.preventDefault();
    event.stopPropagation();
    box.value = "";
  },
  { capture: true },
);

document.addEventListener("htmx:wsAfterSend", ({ target }) => {
  lastTyped = target.id === "typed" ? box.value : "";
  if (lastTyped) box.value = "";
});

// A bid that was refused or lost comes back selected: to send again, to correct or to type over.
document.addEventListener("table:notice", () => {
  if (lastTyped && !box.value) {
    box.value = lastTyped;
    if (document.activeElement === box) box.select();
  }
  lastTyped = "";
});

// What was left in the box belongs to a round that is over.
onChange((now, before) => {
  if (!box || !before || (now.phase === before.phase && now.game === before.game)) return;
  if (!R_WORDS.some((word) => word.startsWith(typed()))) box.value = "";
});

// On the window, so that the menu has closed and given back the focus first.
addEventListener("click", ({ target }) => target.closest("[data-type-bid]") && startTyping());
box?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  box.value = "";
  byId("console").focus();
});
