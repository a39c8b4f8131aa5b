for (const invitation of document.querySelectorAll(".invitation")) {
  const input = invitation.querySelector("input");
  const sharer = invitation.querySelector("[data-share]");
  input.addEventListener("focus", () => input.select());
  sharer.hidden = !navigator.share;
  // Closing the share sheet rejects the promise.
  sharer.addEventListener("click", () => navigator.share({ title: sharer.dataset.share, url: input.value }).catch(() => {}));
}
