// htmx keeps the focus through a swap of its own, but not through one that a socket brings.

let focused = "";

document.addEventListener("htmx:wsBeforeMessage", () => {
  focused = document.activeElement?.id;
});

document.addEventListener("htmx:wsAfterMessage", () => {
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus({ preventScroll: true });
});
