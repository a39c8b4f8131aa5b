// What follows a tournament's game: a look at the result, and then the standings or the next table.
import { isTelling, onBeat } from "../js/table/beats.js";
import { byId, onChange, table } from "../js/table/regions.js";
import { say } from "../js/table/voice.js";
import { goToTable, holdWhile, isFirst, leaveFor } from "./to-table.js";

const GLIMPSE_MS = 3000; // Of the result, when the next table is already waiting.
const SECONDS_TO_STANDINGS = 10;

const going = byId("going");
const stay = byId("stay");
let resultIsDue = false;
let glimpsing = false;
let ticker;

const isBusy = () => document.querySelector("dialog[open]") || document.activeElement.matches("input:not(:placeholder-shown)");

function stopCounting() {
  clearInterval(ticker);
  if (document.activeElement === stay) byId("to_standings").focus();
  going.hidden = stay.hidden = true;
}

function countDown() {
  let seconds = SECONDS_TO_STANDINGS;
  const show = () => (going.textContent = going.dataset.words.replace("{seconds}", seconds));
  show();
  going.hidden = stay.hidden = false;
  say(going.dataset.spoken);
  ticker = setInterval(() => {
    if (isBusy()) return;
    if (--seconds) return show();
    clearInterval(ticker);
    leaveFor(byId("to_standings").href);
  }, 1000);
}

function showResult() {
  if (!resultIsDue || isTelling()) return;
  resultIsDue = false;
  // Someone who comes back to a result has come to look at it.
  if (isFirst(`${table.game}.over`)) countDown();
  setTimeout(() => {
    glimpsing = false;
    goToTable();
  }, GLIMPSE_MS);
}

isFirst(table.game); // They are here, however they came.
holdWhile(() => glimpsing);
onBeat((beat) => beat === "end" && showResult());
onChange((now, before) => {
  if (now.running || (before ? !before.running : !byId("table_you").dataset.seat)) return;
  if (before && !byId("table_standings").firstElementChild) htmx.trigger("#why_called_off", "called-off");
  resultIsDue = true;
  glimpsing = Boolean(before) && !document.hidden;
  showResult();
});

stay.addEventListener("click", stopCounting);
addEventListener("pagehide", stopCounting);
addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && stopCounting(), true);
