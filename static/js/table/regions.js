// Watches the regions that the server swaps, and tells the other modules what the table shows.

export const byId = (id) => document.getElementById(id);
export const isLive = () => byId("table").dataset.mode !== "replay";

const isRegion = (node) => node.id?.startsWith("table_");
const received = new Map([...document.querySelectorAll("[id^=table_]")].map((el) => [el.id, el.outerHTML]));
const listeners = [];
let focused;

function read() {
  const state = { ...byId("table_state").dataset };
  // On a shared phone it is always somebody's turn, so that is no news.
  const asked = byId("table").dataset.mode !== "shared" && (byId("table_controls")?.hasAttribute("data-your-turn") ?? false);
  // The same for as long as one decision lasts, whatever else happens meanwhile.
  const moment = `${state.game} ${state.moment}`;
  const warning = byId("table_warning")?.textContent ?? "";
  const slow = Number(byId("table_you")?.dataset.slow ?? 0); // The seconds for a turn, in a slow game.
  return { ...state, moment, warning, slow, yourTurn: asked, running: Boolean(state.phase) && state.phase !== "over" };
}

export let table = read();

export const turnBegan = (now, before) => now.yourTurn && !(before.yourTurn && now.moment === before.moment);

/** A warning is given when it appears, and again with each turn while it stands. */
export const needsWarning = (now, before) => Boolean(now.warning) && (!before.warning || turnBegan(now, before));

/** Calls `listener(now, before)` at once, with no `before`, and again after every change. */
export function onChange(listener) {
  listeners.push(listener);
  listener(table, null);
}

// A new connection sends every region. Those that are the same keep their state and stay still.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const fresh = detail.fragment.firstElementChild;
  if (!isLive() || !isRegion(detail.target) || fresh?.id !== detail.target.id) return;
  if (received.get(fresh.id) === fresh.outerHTML) detail.shouldSwap = false;
  else if (detail.target.contains(document.activeElement)) focused = document.activeElement;
  received.set(fresh.id, fresh.outerHTML);
});

function restoreFocus() {
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const dialog = document.querySelector("dialog[open]");
    const heir = byId(focused.id) ?? dialog?.querySelector("button") ?? byId("console");
    heir.focus({ preventScroll: true });
  }
  focused = null;
}

new MutationObserver((records) => {
  if (!records.some(({ addedNodes }) => [...addedNodes].some((node) => isRegion(node) || node.id === "table"))) return;
  const before = table;
  table = read();
  restoreFocus();
  for (const listener of listeners) listener(table, before);
}).observe(document.body, { childList: true, subtree: true });
