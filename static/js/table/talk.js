// Shows what a bot says, beside its portrait, once any call has been told.
import { isTelling, onBeat } from "./beats.js";
import { placeBeside } from "./placing.js";
import { prefer, prefers } from "./preferences.js";
import { byId, onChange, table } from "./regions.js";
import { say } from "./voice.js";

const SHOWN_MS = 4000;
const PODIUM_MS = 900; // For it to rise.
const CHECK_MS = 100; // The table moves under a bubble as a round begins, or as a phone turns.

const hush = byId("hush");
const bubble = Object.assign(document.createElement("p"), { className: "bubble quip", dir: "auto" });
bubble.setAttribute("aria-hidden", "true");

// A page that opens on a call or a result has missed what was said of it.
let said = table.call || table.phase === "over" ? byId("table_talk").dataset.said : "";
let speaker, timer;

function stop() {
  clearInterval(timer);
  bubble.remove();
}

/** Its portrait is at the table, or in the standings that take the table's place. */
function place(afresh = false) {
  const portraits = [...document.querySelectorAll(`.board .portrait[data-portrait="${speaker}"]`)];
  const portrait = portraits.find((one) => one.offsetParent);
  bubble.classList.toggle("crowded-out", !(portrait && placeBeside(bubble, portrait, afresh)));
}

function show(words, wait) {
  let age = -wait;
  timer = setInterval(() => {
    age += CHECK_MS;
    if (age > SHOWN_MS) return stop();
    if (age <= 0) return;
    const fresh = !bubble.isConnected;
    if (fresh) document.querySelector(".lobby").appendChild(bubble).textContent = words;
    place(fresh);
  }, CHECK_MS);
}

function announce(values) {
  const sentence = byId("chat_news")?.dataset.says;
  if (sentence) say(sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]));
}

function listen() {
  const { dataset: talk, textContent: words } = byId("table_talk");
  hush.hidden = !talk.script;
  hush.setAttribute("aria-pressed", prefers("hushed"));
  if (isTelling() || prefers("hushed")) stop();
  if (bubble.isConnected) place();
  if (isTelling() || !talk.said || talk.said === said) return;
  said = talk.said;
  stop();
  if (prefers("hushed")) return;
  const seat = byId(`table_seat_${talk.by}`);
  speaker = seat.dataset.portrait;
  show(words, table.phase === "over" ? PODIUM_MS : 0);
  if ("announced" in talk) announce({ name: seat.querySelector(".plate").textContent, words });
}

hush.addEventListener("click", () => {
  prefer("hushed", !prefers("hushed"));
  listen();
});

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: byId("table_talk").dataset.styles });
styles.addEventListener("load", () => {
  onBeat(listen);
  onChange(listen);
});
document.head.append(styles);
