// A classic script that blocks rendering, so that a dismissed banner does not flash on each page.
{
  const KEY = "dismissed-banner";
  const banner = document.getElementById("banner");
  const message = () => document.getElementById("banner_message");

  const hideIfDismissed = (element) => {
    try {
      element.hidden ||= element.dataset.posted === localStorage.getItem(KEY);
    } catch {
      // Storage is blocked, so nothing was remembered.
    }
  };
  hideIfDismissed(message());

  banner.querySelector("button").addEventListener("click", () => {
    message().hidden = true;
    document.getElementById("main").focus({ preventScroll: true });
    try {
      localStorage.setItem(KEY, message().dataset.posted);
    } catch {
      // It stays dismissed for this page.
    }
  });

  // Each new connection sends the banner again, and a screen reader must not repeat it.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    if (detail.target !== message()) return;
    const fresh = detail.fragment.firstElementChild;
    if (fresh.dataset.posted === message().dataset.posted) detail.shouldSwap = false;
    else hideIfDismissed(fresh);
  });

  // A table fills the screen, and gives up this much of it.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--banner", `${banner.getBoundingClientRect().height}px`);
  }).observe(banner);
}
