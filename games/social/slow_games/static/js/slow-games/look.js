// Tells the site that a slow table is on screen, and opens what it answers that this player missed.
import { byId, onChange, table } from "../table/regions.js";

const form = byId("look");
const dialog = byId("missed");
const look = () => htmx.trigger(form, "look");

form.addEventListener("htmx:confirm", (event) => {
  if (!table.slow || document.hidden) event.preventDefault();
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  // An answer that was on its way as they closed the recap must not bring it back.
  const key = detail.fragment.firstElementChild?.dataset.recap;
  if (key && key === form.elements.read.value) detail.shouldSwap = false;
});

document.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "recap") return;
  form.elements.shown.value = target.dataset.recap;
  if (!target.dataset.recap) dialog.close();
  else if (dialog.open) dialog.querySelector("button").focus({ preventScroll: true });
  else dialog.showModal();
});

dialog.addEventListener("close", () => {
  if (!form.elements.shown.value) return;
  form.elements.read.value = form.elements.shown.value;
  look();
});

onChange((now, before) => {
  if (!now.slow) byId("next_game").replaceChildren();
  else if (before && (now.version !== before.version || now.game !== before.game)) look();
});
document.addEventListener("visibilitychange", look);
document.body.addEventListener("own:changed", look); // Also as the socket connects.
