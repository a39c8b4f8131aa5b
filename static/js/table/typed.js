// The box for typed bids.
import { byId, onChange } from "./regions.js";
import { text as words } from "./text.js";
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

/** The table as it is shown, in the terms that the server checks. */
export function seen() {
  const { version, moment } = byId("table_state").dataset;
  return { version, moment };
}

// A call answers the bid that stood as its first letter was typed. Only the server can tell a call from a bid.
function noteStart(shown) {
  const goesOn = !["", "r"].includes(typed()) && box.selectionEnd - box.selectionStart < box.value.length;
  if (!goesOn) beginAt(shown);
}

function beginAt({ version, moment }) {
  box.form.elements.begun_version.value = version;
  box.form.elements.begun_moment.value = moment;
}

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

/** Moves to the box, and types `letters` there, which were `begun` earlier. False if this page is showing no box. */
export function startTyping(letters = "", begun = seen()) {
  box?.focus();
  if (!box || document.activeElement !== box) return false;
  if (letters) {
    noteStart(begun);
    box.setRangeText(letters, box.selectionStart, box.selectionEnd, "end");
  }
  tidy();
  return true;
}

box?.addEventListener("beforeinput", () => noteStart(seen()));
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
    beginAt(seen());
    if (document.activeElement === box) box.select();
  }
  lastTyped = "";
});

// What was left in the box belongs to a round that is over.
onChange((now, before) => {
  if (!box || !before || (now.phase === before.phase && now.game === before.game)) return;
  if (!R_WORDS.some((word) => word.startsWith(typed()))) box.value = "";
});

const usualExample = box?.placeholder;
onChange(() => {
  if (box) box.placeholder = document.querySelector("#bid_form .star") ? words("type_stars") : usualExample;
});

// On the window, so that the menu has closed and given back the focus first.
addEventListener("click", ({ target }) => target.closest("[data-type-bid]") && startTyping());
box?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  box.value = "";
  byId("console").focus();
});
