// Sees that what a player sends arrives once, or that they are told.
// Nothing is sent again for them, since they may think better of it once they have seen the table.
import { isOpen, retry } from "../socket.js";
import { showNotice } from "./notices.js";
import { byId } from "./regions.js";
import { text } from "./text.js";

const RECEIPT_MS = 3000;
const DOUBLE_TAP_MS = 700;

let sent = 0;
let awaited = []; // The messages that have no receipt yet, oldest first.
let latest = null;
let doubted = null; // One that had none when its socket was given up.

function isSecondTap(content) {
  if (content !== latest?.content) return false;
  return awaited.includes(latest) || performance.now() - latest.at < DOUBLE_TAP_MS;
}

function doubt() {
  if (!awaited.length) return;
  for (const { timer } of awaited) clearTimeout(timer);
  doubted = awaited.at(-1);
  [awaited, latest] = [[], null];
  showNotice(text("no_answer"));
}

function giveUp() {
  doubt();
  retry();
}

document.addEventListener("htmx:wsConfigSend", (event) => {
  if (!isOpen()) return; // socket.js stops it, and says why.
  const { game, version, moment } = byId("table_state").dataset;
  const { parameters } = event.detail;
  const message = parameters.type === "chat" ? parameters : { game, version, moment, ...parameters };
  const content = JSON.stringify({ ...message, version: null });
  if (isSecondTap(content)) {
    event.preventDefault();
    event.detail.triggeringEvent?.preventDefault();
    return;
  }
  latest = { message, content, receipt: ++sent, at: performance.now(), timer: setTimeout(giveUp, RECEIPT_MS) };
  awaited.push(latest);
  event.detail.messageBody = JSON.stringify({ ...message, receipt: sent });
});

document.addEventListener("htmx:wsAfterMessage", ({ detail }) => {
  const receipt = Number(byId("receipt").dataset.number);
  while (awaited[0]?.receipt <= receipt) clearTimeout(awaited.shift().timer);
  // A new socket sends the whole table, which shows whether a move was made.
  if (doubted && detail.message.includes('id="table_state"')) {
    const { game, version } = doubted.message;
    const shown = byId("table_state").dataset;
    const unchanged = game && game === shown.game && version === shown.version;
    showNotice(text(unchanged ? "did_not_arrive" : "may_have_arrived"));
    doubted = null;
  }
});

document.addEventListener("socket:lost", doubt);
