// Teaches a first game in place. A hint is gone for good once it is dismissed, or its advice is taken.
import { prefer, prefers } from "./preferences.js";
import { byId, onChange, table } from "./regions.js";
import { say } from "./voice.js";

const box = byId("hints");
// For each hint, in order: what shows that its moment has come, and the moves that prove it understood.
const HINTS = {
  bid: { cue: "#place_bid", moves: ["bid"] },
  call: { cue: "#call_liar", moves: ["liar", "exact"] },
  reveal: { cue: "#table_you[data-seat] ~ .board [data-kind=liar]", moves: ["ready", "roll"] },
};
const said = new Set();
let shown;
let graduated = false;

const isDue = (name) => !prefers(`hint-${name}-seen`) && document.querySelector(HINTS[name].cue);

function show() {
  const passing = "passing" in byId("table").dataset;
  const name = table.running && !graduated && !passing ? Object.keys(HINTS).find(isDue) : undefined;
  if (name === shown) return;
  shown = name;
  if (!name && box.contains(document.activeElement)) byId("console").focus({ preventScroll: true });
  box.hidden = !name;
  for (const hint of box.querySelectorAll("[data-hint]")) hint.hidden = hint.dataset.hint !== name;
  if (name && !said.has(name)) say(box.querySelector(`[data-hint=${name}]`).textContent);
  said.add(name);
}

box.querySelector("button").addEventListener("click", () => {
  prefer(`hint-${shown}-seen`, true);
  show();
});

document.addEventListener("htmx:wsConfigSend", ({ detail: { parameters } }) => {
  for (const [name, { moves }] of Object.entries(HINTS)) {
    if (moves.includes(parameters.type) && isDue(name)) prefer(`hint-${name}-seen`, true);
  }
});

new MutationObserver(show).observe(byId("table"), { attributeFilter: ["data-passing"] });

onChange((now, before) => {
  graduated ||= Boolean(before?.running && document.querySelector("[data-seat] ~ .board > .standings"));
  show();
});
