// Looks after the parts that keep themselves up to date. htmx keeps the focus on whatever keeps its id.

const SETTLE_MS = 400;
const isLive = (element) => element.matches?.("[data-live]");
let hadFocus = null;

// A page that nobody can see asks for nothing on its timer, and catches up when it is shown.
document.addEventListener("htmx:beforeRequest", (event) => {
  const told = event.detail.requestConfig.triggeringEvent;
  if (isLive(event.target) && document.hidden && !told) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) document.body.dispatchEvent(new Event("own:changed"));
});

document.addEventListener("htmx:beforeSwap", ({ detail: { target } }) => {
  if (isLive(target)) hadFocus = target.contains(document.activeElement) ? target : null;
});

document.addEventListener("htmx:afterSwap", ({ detail: { target } }) => {
  if (!isLive(target)) return;
  // Another button may now be under a finger that is on its way, as in a double tap.
  target.toggleAttribute("data-settling", true);
  setTimeout(() => target.toggleAttribute("data-settling", false), SETTLE_MS);
  if (target === hadFocus && !target.contains(document.activeElement)) target.focus({ preventScroll: true });
  // A status that was swapped in with its words would not be read out, so the page has one outside.
  const news = target.querySelector("[data-news]");
  if (news) document.querySelector("[data-live-news]").textContent = news.textContent;
});
