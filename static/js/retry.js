// A 503 with Retry-After means that nothing was done, so the request is sent again after that long.

// Up to twice as long, so that a crowd that was turned away together does not come back together.
export const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000 * (1 + Math.random())));

const button = document.querySelector("[data-retry-after]");
if (button) {
  let sent = false;
  button.form.addEventListener("submit", () => (sent = true));
  pause(button.dataset.retryAfter).then(() => sent || button.click());
}

const latest = new WeakMap();
document.addEventListener("htmx:beforeSend", ({ detail }) => latest.set(detail.requestConfig.elt, detail.xhr));

document.addEventListener("htmx:beforeSwap", async ({ detail }) => {
  const { elt, verb, path } = detail.requestConfig;
  const seconds = detail.xhr.status === 503 && detail.xhr.getResponseHeader("Retry-After");
  if (!seconds || elt.matches("[hx-trigger^=every]")) return; // A poll comes round by itself.
  detail.isError = false;
  await pause(seconds);
  // A second tap takes the place of the first.
  if (elt.isConnected && latest.get(elt) === detail.xhr) htmx.ajax(verb, path, { source: elt });
});
