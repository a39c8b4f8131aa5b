// Keeps a page's one htmx socket alive, and says so when it is not.
// htmx alone reconnects slowly, misses a socket that died in a pocket, and replays old clicks.

const RELOAD = 4401; // Logged out, or the site has been upgraded since this page was served.
const FINAL_CLOSES = { 4404: "gone", 4429: "tooMany" };
const QUIET_MS = 15000;
const ANSWER_MS = 4000;
const ANSWER_ON_WAKING_MS = 700;
const CONNECT_MS = 5000;
const GRACE_MS = 400; // A blink is not worth a warning.

let socket, reconnect, probe, timer, warning;
let failures = 0;
let givenUp = false;

export const isOpen = () => socket?.readyState === WebSocket.OPEN;
const answersPings = () => document.getElementById("pong") !== null;

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/** `problem` names one of the banner's data attributes, which holds the words. "" clears it. */
function say(problem) {
  const banner = document.getElementById("connection");
  const words = banner?.dataset[problem] ?? "";
  document.documentElement.toggleAttribute("data-offline", Boolean(problem));
  if (!banner || banner.textContent === words) return;
  banner.replaceChildren();
  if (words) banner.appendChild(document.createElement("p")).textContent = words;
}

function warn() {
  document.dispatchEvent(new Event("socket:lost"));
  warning ??= setTimeout(() => givenUp || say("lost"), GRACE_MS);
}

/** Gives up on this socket, and opens another. */
export function retry() {
  warn();
  if (reconnect) reconnectIfUp();
  else socket.close(); // htmx hands over its `reconnect` only with an open or a close.
}

function retryLater() {
  // The jitter spreads out the crowd that a restart sends back.
  after(Math.min(150 * 2 ** failures++, 2000) * (0.5 + Math.random() / 2), retry);
}

// Each socket that fails makes Firefox hold back the next for longer, up to a minute.
// A request that fails costs nothing, so that is how to find out whether the site is back.
async function reconnectIfUp() {
  socket.onopen = socket.onclose = socket.onerror = null;
  socket.close();
  probe?.abort();
  const { signal } = (probe = new AbortController());
  after(CONNECT_MS, retry);
  const answer = await fetch("/healthz/web", { signal, cache: "no-store", redirect: "manual" }).catch(() => null);
  if (signal.aborted) return;
  // A proxy may keep the address private, and its refusal says nothing against trying.
  if (answer && answer.status < 500) reconnect();
  else retryLater();
}

function ping(patience) {
  socket.send('{"type":"ping"}');
  after(patience, retry);
}

function heard() {
  clearTimeout(timer);
  clearTimeout(warning);
  warning = undefined;
  failures = 0;
  say("");
  if (answersPings()) after(QUIET_MS, () => ping(ANSWER_MS));
}

function wake() {
  if (!socket || givenUp || document.hidden) return;
  if (!isOpen()) retry();
  else if (answersPings()) ping(ANSWER_ON_WAKING_MS);
}

function closed({ event: { code }, socketWrapper }) {
  reconnect = socketWrapper.reconnect;
  clearTimeout(timer);
  givenUp = code === RELOAD || code in FINAL_CLOSES;
  // A page that works without its socket may hold a half-filled form, which a reload would lose.
  if (code === RELOAD && !document.querySelector("[data-optional-socket]")) return location.reload();
  warn();
  if (givenUp) {
    document.getElementById("notice")?.replaceChildren();
    return say(FINAL_CLOSES[code]);
  }
  retryLater();
}

htmx.config.wsReconnectDelay = () => 2 ** 31 - 1; // Never: `closed` decides.
htmx.createWebSocket = (url) => {
  socket = new WebSocket(url);
  after(CONNECT_MS, retry);
  return socket;
};

document.addEventListener("htmx:wsOpen", ({ detail }) => {
  reconnect = detail.socketWrapper.reconnect;
  heard();
});
document.addEventListener("htmx:wsAfterMessage", heard);
document.addEventListener("htmx:wsClose", ({ detail }) => closed(detail));

// A region that is sent again with the same data-same keeps its focus, and is not read out twice.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { same } = detail.target.dataset;
  if (same && same === detail.fragment.firstElementChild?.dataset.same) detail.shouldSwap = false;
});

document.addEventListener("htmx:wsConfigSend", (event) => {
  if (isOpen()) return;
  event.preventDefault();
  event.detail.triggeringEvent?.preventDefault();
  if (!givenUp) say("notSent");
});

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("online", wake);
addEventListener("offline", () => socket && !givenUp && retry());
