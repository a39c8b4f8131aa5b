// Shortcuts. Most press the button that carries their letter in data-key.
// A letter may also be the start of a word, as S is of "six fours", and a word belongs in the typing box.
import { keyName } from "../key-names.js";
import { release } from "./guard.js";
import { showWhoWasFirst } from "./notices.js";
import { step } from "./picker.js";
import { prefer, prefers } from "./preferences.js";
import { byId, isLive, table } from "./regions.js";
import { seen, startTyping } from "./typed.js";
import { say } from "./voice.js";

const ARROWS = {
  arrowleft: ["face", -1],
  arrowright: ["face", 1],
  arrowdown: ["quantity", -1],
  arrowup: ["quantity", 1],
};
const WORD_MS = 1200; // Letters that are closer together than this may be one word.
// A call waits this long for a second letter. S waits longest, since bids begin with it.
const CALLS = { l: 500, s: WORD_MS };
const AT_ONCE = new Set("bchmprtvx?");

let word = []; // The latest letters: each as it was `typed`, its `name` as a shortcut, and the table `seen` then.
let forgetting;
let waitingCall = null;

// A shared phone is between two people.
const isPassing = () => "passing" in byId("table").dataset;
const bidButton = () => (isPassing() ? null : byId("place_bid"));

function isForUs({ key, ctrlKey, metaKey, altKey }) {
  if (!key || ctrlKey || metaKey || altKey || prefers("no-shortcuts") || !isLive()) return false;
  return Boolean(table.phase) && !("dismissed" in byId("table").dataset) && !document.querySelector("dialog[open]");
}

function buttonFor(name) {
  const buttons = [...document.querySelectorAll(`[data-key="${CSS.escape(name)}"]`)];
  return buttons.find((button) => !(isPassing() && button.closest("#table_controls")));
}

function dropCall() {
  clearTimeout(waitingCall?.timer);
  waitingCall?.sinking.cancel();
  waitingCall = null;
}

function forgetLetters() {
  dropCall();
  word = [];
}

function makeCall() {
  const { button, moment } = waitingCall;
  forgetLetters();
  if (moment === table.moment) button.click();
  else showWhoWasFirst();
}

function beginCall(name) {
  const button = buttonFor(name);
  if (!button || button.hasAttribute("aria-disabled")) return;
  const sinking = button.animate({ scale: [0.96, 0.85] }, CALLS[name]);
  waitingCall = { button, sinking, moment: table.moment, timer: setTimeout(makeCall, CALLS[name]) };
}

function shortcut(name) {
  if (name === "t" && startTyping()) word = [];
  else if (name === "p") document.dispatchEvent(new Event("table:peek"));
  else buttonFor(name)?.click();
}

function onLetter(typed, name) {
  if (waitingCall && name === word[0]?.name) return; // Pressed again, in impatience.
  dropCall();
  word.push({ typed, name, seen: seen() });
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (word = []), WORD_MS);
  if (word.every((letter) => AT_ONCE.has(letter.name))) shortcut(name);
  else if (word.length === 1 && name in CALLS) beginCall(name);
  else if (startTyping(word.map((letter) => letter.typed).join(""), word[0].seen)) word = [];
}

function onEnter(event) {
  const endsWord = word.some(({ name }) => name === "r" || !AT_ONCE.has(name));
  word = [];
  if (!endsWord && !waitingCall && event.target.matches("a, button, summary")) return;
  event.preventDefault();
  if (waitingCall) makeCall();
  else if (!endsWord) bidButton()?.click();
}

function onArrow(name) {
  forgetLetters();
  step(...ARROWS[name]);
  release(bidButton());
  say(bidButton().querySelector(".bid").getAttribute("aria-label"));
}

document.addEventListener("keydown", (event) => {
  if (!isForUs(event)) return;
  const { key, target, repeat } = event;
  const name = keyName(event);
  if (target.matches("input:not([type=radio]), textarea, select")) {
    // The box keeps the focus after a bid, and R must still be Ready.
    if (target.id !== "typed_text" || target.value || name !== "r" || repeat) return;
    shortcut(name);
    if (key.toLowerCase() !== name) event.preventDefault();
  } else if (name in ARROWS && bidButton() && !target.matches("input")) {
    event.preventDefault();
    onArrow(name);
  } else if (repeat) {
    return;
  } else if (name === "enter") {
    onEnter(event);
  } else if (name === "escape" || name === "backspace") {
    forgetLetters();
  } else if (/^\p{Nd}$/u.test(key)) {
    event.preventDefault();
    forgetLetters();
    startTyping(key);
  } else if (/^[\p{L}?]$/u.test(name)) {
    event.preventDefault();
    onLetter(key, name);
  }
});

document.addEventListener("pointerdown", forgetLetters);

const shortcutsOn = byId("shortcuts_on");
shortcutsOn.checked = !prefers("no-shortcuts");
shortcutsOn.addEventListener("change", () => prefer("no-shortcuts", !shortcutsOn.checked));
