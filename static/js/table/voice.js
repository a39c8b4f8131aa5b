// Looks after the live region: each of the server's lines once, plus what only this player is told.
import { secondsLeft } from "./clock.js";
import { isCovered } from "./cover.js";
import { byId, needsWarning, onChange, turnBegan } from "./regions.js";
import { sentence, text } from "./text.js";

const KEPT_LINES = 200;
const announcer = byId("announcer");
const heard = new Set();

const spoken = (element) => element.getAttribute("aria-label");

export function say(words) {
  announcer.appendChild(document.createElement("p")).textContent = words;
}

const ANSWERS = {
  hand() {
    const dice = [...byId("table_hand").querySelectorAll(".die")].map(spoken);
    return dice.length ? text("hand", { dice: dice.join(", ") }) : sentence(byId("table_hand").textContent);
  },
  bid() {
    const latest = byId("table_bids").firstElementChild;
    const bid = latest ? text("bid", { name: latest.querySelector("bdi").textContent, bid: spoken(latest.lastChild) }) : text("no_bid");
    const facts = [...byId("table_facts").children].map((fact) => sentence(fact.textContent.replace(" · ", ", ")));
    return [bid, ...facts].join(" ");
  },
  clock() {
    const left = secondsLeft();
    const seconds = Math.ceil(left);
    const clock = left === null ? text("no_clock") : text("seconds_left", { seconds }, seconds);
    return byId("table_turn").hidden ? clock : `${sentence(byId("table_turn").innerText)} ${clock}`;
  },
};

/** False if `question` is not one of hand, bid and clock. */
export function answer(question) {
  if (!Object.hasOwn(ANSWERS, question)) return false;
  // The log keeps its lines, so a shared phone has a way of its own to say a hand.
  const shared = question === "hand" && byId("table_hand").querySelector("[data-key=h]");
  if (shared) shared.click();
  else say(ANSWERS[question]());
  return true;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-ask]");
  if (button) answer(button.dataset.ask);
});

// A new connection retells the round, and the one before it.
announcer.addEventListener("htmx:oobBeforeSwap", ({ detail: { fragment } }) => {
  const justArrived = heard.size === 0;
  for (const line of fragment.querySelectorAll("[data-line]")) {
    if (heard.has(line.dataset.line) || (justArrived && "past" in line.dataset)) line.remove();
    heard.add(line.dataset.line);
    // A call or a result may also have been put to this player in person.
    const { game, call } = byId("table_state").dataset;
    const own = { [`${game}.${call}.call`]: "table_own_verdict", [`${game}.over`]: "table_own_result" }[line.dataset.line];
    if (own) line.textContent = byId(own).dataset.spoken ?? line.textContent;
  }
});

onChange((now, before) => {
  if (!before) return now.warning && say(now.warning);
  const rolled = now.phase === "bidding" && !(before.phase === "bidding" && before.round === now.round);
  if (rolled && !isCovered() && document.querySelector("#table_hand.secret")) answer("hand");
  if (turnBegan(now, before)) {
    say(text(now.phase === "rolling" ? "your_roll" : "your_turn"));
  }
  if (needsWarning(now, before)) say(now.warning);
});

// What the table is asked to do next, where that is not to take a turn.
let prompt;
onChange((now, before) => {
  const asked = document.querySelector("[data-prompt]");
  if (before && asked && asked !== prompt) say(asked.textContent);
  prompt = asked;
});

// What a region fetches for itself is not among the server's lines.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  for (const line of target.querySelectorAll("[data-news] > :not([aria-hidden])")) say(line.textContent);
});

// An open dialog silences the rest of the page, so it gets a live region of its own.
new MutationObserver((records) => {
  for (const { target: dialog } of records) {
    dialog.querySelector(".echo")?.remove();
    if (!dialog.matches("dialog[open]")) continue;
    const echo = dialog.appendChild(document.createElement("div"));
    echo.className = "echo visually-hidden";
    echo.setAttribute("aria-live", "polite");
  }
}).observe(document.body, { attributeFilter: ["open"], subtree: true });

new MutationObserver((records) => {
  const lines = records.flatMap(({ addedNodes }) => [...addedNodes]);
  document.querySelector(".echo")?.append(...lines.map((line) => line.cloneNode(true)));
  while (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild.remove();
}).observe(announcer, { childList: true });
