// Fetches the rematch's panel when the lobby changes, and keeps its buttons steady meanwhile.

const SETTLE_MS = 500;
const byId = (id) => document.getElementById(id);
const buttonTop = () => byId("agree_to_rematch")?.getBoundingClientRect().top;
let shown, before;

document.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  if (detail.target.id === "room_again") shown = null;
  if (detail.target.id !== "room_version") return;
  // Not at once, since htmx has yet to wire up a panel that came in the same message.
  if (byId("room_version").dataset.version) setTimeout(() => htmx.trigger(document.body, "lobby:changed"));
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.id !== "rematch" || !detail.shouldSwap) return;
  // Swapping what has not changed could swallow a tap.
  detail.shouldSwap = detail.serverResponse !== shown && detail.target.isConnected;
  if (!detail.shouldSwap) return;
  shown = detail.serverResponse;
  before = { top: buttonTop(), focused: detail.target.contains(document.activeElement) };
});

document.addEventListener("htmx:afterSwap", ({ target: panel }) => {
  if (panel.id !== "rematch") return;
  const news = byId("rematch_news").textContent;
  if (byId("rematch_spoken").textContent !== news) byId("rematch_spoken").textContent = news;
  if (before.focused && !panel.contains(document.activeElement)) byId("agree_to_rematch").focus({ preventScroll: true });
  if (before.top === buttonTop()) return;
  // A long line of news has put another button under a finger that was already on its way.
  panel.toggleAttribute("data-moving", true);
  setTimeout(() => panel.removeAttribute("data-moving"), SETTLE_MS);
});

document.addEventListener(
  "htmx:oobBeforeSwap",
  ({ detail: { target, fragment } }) => {
    const game = byId("rematch")?.dataset.game;
    if (target.id === "knocks") {
      // The panel has the offer, so this page needs no knock about it.
      fragment.querySelector(`[data-rematch-of="${game}"]`)?.closest("[data-knock]").remove();
      fragment.firstElementChild.hidden = !fragment.querySelector("[data-knock]");
    } else if (target.id === "room_again" && fragment.querySelector("#rematch")?.dataset.game !== game) {
      // The rematch has begun, and hides the button that had the focus.
      if (target.contains(document.activeElement)) byId("console").focus({ preventScroll: true });
      byId("rematch_spoken").textContent = "";
    }
  },
  { capture: true },
);

// Presence takes some seconds to miss a page, in which an offer could still start a game.
addEventListener("pagehide", () => {
  if (!document.querySelector("#agree_to_rematch:is([data-agreed], .htmx-request)")) return;
  const form = new FormData();
  form.set("csrfmiddlewaretoken", JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"]);
  navigator.sendBeacon(byId("rematch").dataset.closedUrl, form);
});
