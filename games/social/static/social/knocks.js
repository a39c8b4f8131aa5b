// Says each new knock once, and keeps knocks in the table's menu while that is open.

const SAID = "knocks-said";
const GUARD_MS = 500; // A card that has just appeared under a finger must not take its tap.
const home = document.getElementById("knocks_home");
const tray = document.querySelector(".knocks");
let messages = 0;
const cardsIn = (list) => [...list.querySelectorAll("[data-knock]")];
const keysIn = (list) => cardsIn(list).map((card) => card.dataset.knock).join(" ");

/** Gives the keys that were said before, on this page or an earlier one. */
function remember(keys) {
  try {
    const before = sessionStorage.getItem(SAID) ?? "";
    sessionStorage.setItem(SAID, keys);
    return before.split(" ");
  } catch {
    return []; // Storage is blocked, so each page says them again.
  }
}

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id !== "knocks") return;
  // Parts of a page that show what waits for this person ask again on these. The second is for a
  // costly part, and leaves out the message that every page gets as it first connects.
  document.body.dispatchEvent(new Event("own:changed"));
  if (messages++) document.body.dispatchEvent(new Event("own:changed-again"));
  const keys = keysIn(detail.fragment);
  if (keys === keysIn(detail.target)) {
    detail.shouldSwap = false;
    return;
  }
  tray.classList.add("just-changed");
  setTimeout(() => tray.classList.remove("just-changed"), GUARD_MS);
  const said = remember(keys);
  const fresh = cardsIn(detail.fragment).filter((card) => !said.includes(card.dataset.knock));
  document.getElementById("knock_news").textContent = fresh.map((card) => card.querySelector("p").textContent).join(" ");
  if (tray.contains(document.activeElement)) {
    (tray.closest("dialog")?.querySelector("[data-close]") ?? document.getElementById("main")).focus({ preventScroll: true });
  }
});

// A page that fills the screen gives up this much of it.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--knocks", `${home.getBoundingClientRect().height}px`);
}).observe(home);

const slot = document.querySelector("[data-knocks-slot]");
const menu = slot?.closest("dialog");
if (menu) {
  new MutationObserver(() => (menu.open ? slot : home).append(tray)).observe(menu, { attributeFilter: ["open"] });
}
