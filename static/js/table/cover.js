// Covers your dice from the neighbours, and shows them for as long as you hold.
import { prefer, prefers } from "./preferences.js";
import { byId, isLive, onChange } from "./regions.js";

export const isCovered = () => isLive() && prefers("covered");

function peek(holding) {
  byId("peek").parentElement.dataset.cover = !isCovered() ? "off" : holding ? "peek" : "on";
  byId("cover").setAttribute("aria-pressed", isCovered());
}

byId("cover").addEventListener("click", () => {
  prefer("covered", !isCovered());
  peek(false);
});
byId("peek").addEventListener("pointerdown", () => peek(true));
byId("peek").addEventListener("keydown", ({ key }) => [" ", "Enter"].includes(key) && peek(true));
document.addEventListener("table:peek", () => peek(true));
byId("peek").addEventListener("contextmenu", (event) => event.preventDefault());
for (const release of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(release, () => peek(false));

onChange(() => byId("peek").parentElement.dataset.cover || peek(false));
