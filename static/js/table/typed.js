// The box for typed bids, and the notices that answer what was sent.
import { byId } from "./regions.js";
import { answer } from "./voice.js";

const NOTICE_MS = 7000;
const box = byId("typed_text");
let lastTyped = "";
let fading;

export const startTyping = () => box?.focus();

document.addEventListener(
  "submit",
  (event) => {
    if (event.target.id !== "typed") return;
    const text = box.value.trim().toLowerCase();
    if (text && !answer(text)) return;
    event.preventDefault();
    event.stopPropagation();
    box.value = "";
  },
  { capture: true },
);

document.addEventListener("htmx:wsAfterSend", ({ target }) => {
  byId("notice").replaceChildren();
  lastTyped = target.id === "typed" ? box.value : "";
  if (lastTyped) box.value = "";
});

byId("notice").addEventListener("htmx:oobBeforeSwap", () => {
  if (lastTyped && !box.value) box.value = lastTyped;
  lastTyped = "";
  clearTimeout(fading);
  fading = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
});

// On the window, so that the menu has closed and given back the focus first.
addEventListener("click", ({ target }) => target.closest("[data-type-bid]") && startTyping());
box?.addEventListener("keydown", ({ key }) => key === "Escape" && byId("console").focus());
