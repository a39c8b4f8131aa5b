// Shortcuts. Most press the button that carries their letter in data-key.
import { step } from "./picker.js";
import { prefer, prefers } from "./preferences.js";
import { byId, isLive, table } from "./regions.js";
import { startTyping } from "./typed.js";
import { say } from "./voice.js";

const ARROWS = {
  arrowleft: ["face", -1],
  arrowright: ["face", 1],
  arrowdown: ["quantity", -1],
  arrowup: ["quantity", 1],
};

function isForUs({ target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || prefers("no-shortcuts") || !isLive()) return false;
  if (!table.phase || "dismissed" in byId("table").dataset) return false;
  return !document.querySelector("dialog[open]") && !target.matches("input:not([type=radio]), textarea, select");
}

/** What `key` does just now, if anything. */
function actionFor({ target, repeat }, key) {
  const passing = "passing" in byId("table").dataset; // A shared phone is between two people.
  const form = !passing && byId("place_bid")?.form;
  if (form && key in ARROWS && !target.matches("input")) {
    return () => {
      step(...ARROWS[key]);
      say(byId("place_bid").querySelector(".bid").getAttribute("aria-label"));
    };
  }
  if (repeat) return null;
  if (form && key === "enter" && !target.matches("a, button, summary")) return () => form.requestSubmit();
  if (key === "t") return startTyping;
  if (key === "p") return () => document.dispatchEvent(new Event("table:peek"));
  const button = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (passing && button?.closest("#table_controls")) return null;
  return button && (() => button.click());
}

document.addEventListener("keydown", (event) => {
  if (!event.key || !isForUs(event)) return;
  // A digit is not swallowed: it lands in the box as the start of the bid.
  if (/^\d$/.test(event.key)) return startTyping();
  const action = actionFor(event, event.key.toLowerCase());
  if (!action) return;
  event.preventDefault();
  action();
});

const shortcutsOn = byId("shortcuts_on");
shortcutsOn.checked = !prefers("no-shortcuts");
shortcutsOn.addEventListener("change", () => prefer("no-shortcuts", !shortcutsOn.checked));
