// Keeps a knock from covering the very thing that it leads to.

const seenInPage = new Set();
const dismissed = new WeakSet();

function inView(element) {
  const box = element?.getBoundingClientRect();
  return Boolean(box) && box.top >= 0 && box.top < innerHeight;
}

function review() {
  for (const words of document.querySelectorAll(".knock [data-asks]")) {
    const { asks } = words.dataset;
    if (inView(document.querySelector(`[data-answers="${asks}"]:not(dialog *)`))) seenInPage.add(asks);
    words.closest(".knock").hidden = seenInPage.has(asks);
  }
  if (document.hidden) return; // Its reader may be looking at another tab, which needs the card.
  for (const lead of document.querySelectorAll(".knock [data-done-at]")) {
    if (lead.dataset.doneAt !== location.pathname || dismissed.has(lead)) continue;
    dismissed.add(lead);
    const card = lead.closest(".knock");
    card.hidden = true;
    htmx.process(card);
    card.querySelector(":scope > button").click();
  }
}

for (const type of ["htmx:wsAfterMessage", "htmx:afterSwap", "visibilitychange", "scroll"]) {
  document.addEventListener(type, review, { passive: true });
}
review();
