// Tells the site that a slow table is on screen, and shows what it answers that this player missed.
import { byId, onChange, table } from "../table/regions.js";

const GUARD_MS = 500;
const form = byId("look");
const dialog = byId("missed");
const look = () => htmx.trigger(form, "look");
let nextGame = "";

/** One big button takes the place of another here, and a double tap must not press both. */
function guard(element) {
  element.classList.add("guarded");
  setTimeout(() => element.classList.remove("guarded"), GUARD_MS);
}

form.addEventListener("htmx:confirm", (event) => {
  if (!table.slow || document.hidden) event.preventDefault();
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const fresh = detail.fragment.firstElementChild;
  if (detail.target.id === "recap") {
    // An answer that was on its way as they closed the recap must not bring it back.
    detail.shouldSwap = !fresh.dataset.recap || fresh.dataset.recap !== form.elements.read.value;
  } else if (detail.target.id === "next_game") {
    document.dispatchEvent(new CustomEvent("chat:missed", { detail: Number(fresh.dataset.unread) }));
    detail.shouldSwap = fresh.innerHTML !== nextGame;
    nextGame = fresh.innerHTML;
  }
});

document.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "recap" || target.dataset.recap === form.elements.shown.value) return;
  form.elements.shown.value = target.dataset.recap;
  if (!target.dataset.recap) return dialog.close();
  if (dialog.open) dialog.querySelector("button").focus({ preventScroll: true });
  else dialog.showModal();
  guard(dialog);
});

dialog.addEventListener("close", () => {
  guard(byId("console"));
  if (!form.elements.shown.value) return;
  form.elements.read.value = form.elements.shown.value;
  look();
});

onChange((now, before) => {
  byId("next_game").hidden = !now.slow;
  if (!now.slow || !before) return;
  if (before.yourTurn && !now.yourTurn) guard(byId("console"));
  if (now.version !== before.version || now.game !== before.game) look();
});
document.addEventListener("visibilitychange", look);
document.body.addEventListener("own:changed", look); // Also as the socket connects.
