const COPIED_MS = 2000;

async function copy(button, input) {
  input.select();
  // A site on the local network has no HTTPS, and so no clipboard API.
  const copied = await (navigator.clipboard?.writeText(input.value) ?? Promise.reject())
    .then(() => true, () => document.execCommand("copy"));
  if (!copied) return;
  const label = button.querySelector("span");
  label.textContent = button.dataset.copied;
  setTimeout(() => (label.textContent = button.dataset.copy), COPIED_MS);
}

for (const invitation of document.querySelectorAll(".invitation")) {
  const input = invitation.querySelector("input");
  const copier = invitation.querySelector("[data-copy]");
  const sharer = invitation.querySelector("[data-share]");
  input.addEventListener("focus", () => input.select());
  copier.addEventListener("click", () => copy(copier, input));
  sharer.hidden = !navigator.share;
  // Closing the share sheet rejects the promise.
  sharer.addEventListener("click", () => navigator.share({ title: sharer.dataset.share, url: input.value }).catch(() => {}));
}
