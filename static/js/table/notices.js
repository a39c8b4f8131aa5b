// The notice that answers what was sent. Most are the server's refusals.
import { byId, table } from "./regions.js";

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

/** For a call that was begun, but that another move overtook before it was sent. */
export const showWhoWasFirst = () => table.whoWasFirst && showNotice(table.whoWasFirst);

notice.addEventListener("htmx:oobBeforeSwap", shown);
document.addEventListener("htmx:wsAfterSend", () => notice.replaceChildren());
