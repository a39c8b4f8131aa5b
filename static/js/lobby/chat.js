// There is one chat on the page. It moves to whichever slot is showing, with what is typed in it.

const BUBBLE_MS = 4000;
const KEPT_LINES = 200;
const NEAR_END = 48;

const chat = document.getElementById("chat");
const log = chat.querySelector(".chat-log");
const input = document.getElementById("chat_text");
const badge = document.getElementById("unread");
const news = document.getElementById("chat_news");
const slots = [...document.querySelectorAll("[data-chat-slot]")];

const lines = () => [...document.getElementById("chat_lines").children];
const numberOf = (line) => Number(line.id.replace("line_", ""));
const showing = (element) => element.getClientRects().length > 0;
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]);

let newest = Math.max(0, ...lines().map(numberOf));
let unread = 0;
let sent = "";
let following = true;
let typing = false;

function countUnread(count) {
  unread = count;
  if (!badge) return;
  badge.hidden = !count;
  badge.textContent = count > 9 ? "9+" : count;
  const button = badge.parentElement;
  button.setAttribute("aria-label", count ? fill(button.dataset.unread, { number: count }) : button.title);
}

function moveToSlot() {
  const slot = slots.findLast(showing);
  if (!slot) return;
  if (chat.parentElement !== slot) {
    const wasTyping = typing && slot.closest("#table, .room");
    slot.append(chat);
    if (wasTyping) input.focus({ preventScroll: true });
  }
  if (following) log.scrollTop = log.scrollHeight;
  countUnread(0);
}

function showBubble(name, words) {
  const plate = [...document.querySelectorAll(".seat .plate, .standings bdi")].find((one) => one.textContent === name && showing(one));
  if (!plate) return;
  const bubble = Object.assign(document.createElement("p"), { className: "bubble", textContent: words, dir: "auto" });
  const seat = plate.closest("li, .liar");
  bubble.dataset.of = name;
  bubble.setAttribute("aria-hidden", "true");
  document.querySelector(`.bubble[data-of="${CSS.escape(name)}"]`)?.remove();
  document.querySelector(".lobby").append(bubble);
  const { left, top, width } = seat.getBoundingClientRect();
  const ceiling = document.querySelector(".table-bar").getBoundingClientRect().bottom;
  const x = left + (width - bubble.offsetWidth) / 2;
  bubble.style.setProperty("--x", `${Math.max(4, Math.min(x, innerWidth - bubble.offsetWidth - 4))}px`);
  bubble.style.setProperty("--y", `${Math.max(ceiling, top - bubble.offsetHeight - 2)}px`);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}

function receive(line) {
  const name = line.querySelector(".speaker").textContent;
  const words = line.querySelector(".said").textContent;
  showBubble(name, words);
  if (line.matches(".own")) {
    following = true;
    // The field is cleared only now, so a line that is refused or lost is still there to resend.
    if (sent.trim() === words && input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
    return;
  }
  news?.replaceChildren(fill(news.dataset.says, { name, words }));
  if (!showing(chat)) countUnread(unread + 1);
}

document.addEventListener("htmx:wsAfterMessage", ({ detail }) => {
  if (!detail.message.includes('id="chat_lines"')) return;
  const all = lines();
  all.filter((line) => numberOf(line) > newest).forEach(receive);
  newest = Math.max(newest, ...all.map(numberOf));
  for (const line of all.slice(0, -KEPT_LINES)) line.remove();
  if (log && following) log.scrollTop = log.scrollHeight;
});

// At a slow table, lines were said while this page was closed or out of sight.
document.addEventListener("chat:missed", ({ detail: count }) => showing(chat) || countUnread(Math.max(unread, count)));

// The start of a game hides the field, which blurs it. It gets the focus back in its new slot, or the
// rest of a half-typed sentence would be taken for the table's keyboard shortcuts.
input?.addEventListener("focus", () => (typing = true));
input?.addEventListener("blur", () => (typing = !showing(input) && input.value !== ""));
input?.form.addEventListener("submit", () => (sent = input.value));
log?.addEventListener("scroll", () => (following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END));

// A slot that is shown or hidden changes size. Moving the chat does too, so that waits a frame.
const watcher = new ResizeObserver(() => requestAnimationFrame(moveToSlot));
for (const slot of slots) watcher.observe(slot);
