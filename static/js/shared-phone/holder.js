// Knows who has the phone. Until that is the person who is wanted, the table says whom to pass it to.
import { byId, onChange, table } from "../table/regions.js";

let holder = null;

function show() {
  const wanted = byId("table_pass").dataset.holder;
  byId("table").toggleAttribute("data-passing", wanted !== undefined && wanted !== holder);
}

/** Whoever is wanted has the phone now. */
export function takePhone() {
  holder = byId("table_pass").dataset.holder ?? null;
  show();
}

document.addEventListener("htmx:wsAfterSend", ({ target }) => {
  if (target.id === "roll") holder = table.turn;
});

onChange((now, before) => {
  // A reveal is for everyone, so the phone has been put down.
  if (now.game !== before?.game || (now.phase !== "bidding" && now.moment !== before.moment)) holder = null;
  show();
});

// Anyone may pick up a phone that was locked.
document.addEventListener("visibilitychange", () => {
  holder = null;
  show();
});
