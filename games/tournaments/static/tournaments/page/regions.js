// Lets a redraw disturb as little as it can, and tells a screen reader what is news.
// It must run before countdown.js writes into the page.

const received = new Map([...document.querySelectorAll("[data-region]")].map((region) => [region.id, region.outerHTML]));
let focused;

// A new connection sends every region. Those that are the same keep their focus and what is open in them.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const fresh = detail.fragment.firstElementChild;
  if (!received.has(detail.target.id)) return;
  if (received.get(fresh.id) === fresh.outerHTML) detail.shouldSwap = false;
  else if (detail.target.contains(document.activeElement)) focused = document.activeElement;
  received.set(fresh.id, fresh.outerHTML);
});

function keepFocus() {
  if (focused && document.activeElement === document.body) {
    const heir = document.getElementById(focused.id) ?? document.querySelector("dialog[open] button") ?? document.getElementById("now");
    heir.focus({ preventScroll: true });
  }
  focused = null;
}

const linesOf = (element) => element.innerText.split("\n").map((line) => line.trim()).filter(Boolean);
const readNews = () => new Map([...document.querySelectorAll("[data-news]")].map((element) => [element.dataset.news, element]));
const wordsOf = (news) => new Map([...news].map(([topic, element]) => [topic, element.textContent]));
let told = wordsOf(readNews());

function tellNews() {
  const news = readNews();
  const lines = [...news].filter(([topic, element]) => told.get(topic) !== element.textContent).flatMap(([, element]) => linesOf(element));
  told = wordsOf(news);
  if (!lines.length) return;
  const paragraphs = lines.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  document.getElementById("tournament_news").replaceChildren(...paragraphs);
}

document.addEventListener("htmx:wsAfterMessage", () => {
  keepFocus();
  tellNews();
});
