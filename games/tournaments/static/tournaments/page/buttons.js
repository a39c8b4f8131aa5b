// Asks before a step that cannot be taken back, and shows that a tap has been taken.

const SHOWS_WITHIN_MS = 1500; // The socket brings a change within a second.

document.addEventListener("click", ({ target }) => {
  const asking = target.closest('[data-open="confirm"]');
  if (!asking) return;
  const { action, question, warning, verb } = asking.dataset;
  document.querySelector("#confirm form").action = action;
  document.getElementById("confirm_title").textContent = question;
  document.getElementById("confirm_warning").textContent = warning;
  document.getElementById("confirm_verb").textContent = verb;
}, { capture: true }); // So that the dialog has its words as it opens.

// A button can turn into its opposite, which the second half of a double tap must not press.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[data-region] [hx-post]")) event.stopPropagation();
}, { capture: true });

document.addEventListener("htmx:beforeSend", ({ detail: { elt } }) => {
  if (!elt.matches("[data-region] button")) return;
  elt.setAttribute("aria-disabled", "true");
  setTimeout(() => elt.removeAttribute("aria-disabled"), SHOWS_WITHIN_MS);
});
