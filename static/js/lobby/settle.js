// A button with data-shifts moves things about, so the second half of a double tap would land on
// something else. The page takes no taps until it has settled. The keyboard is not held up.

const SETTLE_MS = 500;
let timer;

function settle(element) {
  if (!element.closest("[data-shifts]")) return;
  document.body.style.pointerEvents = "none";
  clearTimeout(timer);
  timer = setTimeout(() => document.body.style.removeProperty("pointer-events"), SETTLE_MS);
}

document.addEventListener("click", ({ target }) => settle(target), { capture: true });

// On a slow network, things move long after the tap.
document.addEventListener("htmx:afterRequest", ({ detail }) => settle(detail.requestConfig.elt));
