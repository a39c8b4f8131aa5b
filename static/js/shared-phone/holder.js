// Knows who has the phone. Until that is the person who is wanted, the table says whom to pass it to.
import { byId, onChange } from "../table/regions.js";

let holder = null;

function setHolder(seat) {
  holder = seat;
  const wanted = byId("table_pass").dataset.holder;
  byId("table").toggleAttribute("data-passing", wanted !== undefined && wanted !== holder);
}

/** Whoever is wanted has the phone now. */
export const takePhone = () => setHolder(byId("table_pass").dataset.holder);

// The phone is put down for each reveal, and anyone may pick up one that was locked.
onChange((now, before) => setHolder(before && now.round === before.round && now.game === before.game ? holder : null));
document.addEventListener("visibilitychange", () => setHolder(null));
