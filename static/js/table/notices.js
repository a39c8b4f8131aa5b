// The notice that answers what was sent. Most are the server's refusals.
import { byId } from "./regions.js";

const NOTICE_MS = 7000;
const notice = byId("notice");
let fading;

function shown() {
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  document.dispatchEvent(new Event("table:notice"));
}

export function showNotice(words) {
  notice.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  shown();
}

notice.addEventListener("htmx:oobBeforeSwap", shown);
document.addEventListener("htmx:wsAfterSend", () => notice.replaceChildren());
