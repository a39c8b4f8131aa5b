// A classic script that blocks rendering, so that no page flashes in the wrong theme.
{
  const root = document.documentElement;
  const daylight = matchMedia("(prefers-color-scheme: light)");
  const system = () => (daylight.matches ? "light" : "dark");

  const remembered = () => {
    try {
      // Django admin keeps its theme under the same key, and writes "auto" for the system's.
      return ["light", "dark"].find((theme) => theme === localStorage.getItem("theme"));
    } catch {
      return null;
    }
  };

  const show = (theme) => {
    root.dataset.theme = theme;
    document.querySelector("meta[name=theme-color]").content = theme === "light" ? "#ecdfc2" : "#0d171b";
  };
  const follow = () => show(remembered() ?? system());

  follow();
  daylight.addEventListener("change", follow);
  addEventListener("storage", follow);

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-theme-toggle]")) return;
    const theme = root.dataset.theme === "light" ? "dark" : "light";
    show(theme);
    try {
      // Choosing what the system already says goes back to following it.
      if (theme === system()) localStorage.removeItem("theme");
      else localStorage.setItem("theme", theme);
    } catch {
      // Storage is blocked: the choice lasts for this page.
    }
  });
}
