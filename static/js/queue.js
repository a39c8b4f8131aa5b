// The waiting page: htmx polls every second. This leaves the queue when the page closes, goes on
// to the rules or the table, and warns while the site cannot be reached.
const queue = document.getElementById("queue");
const offline = document.getElementById("queue_offline");

let leaving = false;

addEventListener("pagehide", () => {
  if (leaving) return; // The next page may be the queue's too, with a table held for this ticket.
  const form = new FormData();
  form.set("csrfmiddlewaretoken", queue.querySelector("[name=csrfmiddlewaretoken]").value);
  navigator.sendBeacon(queue.dataset.closedUrl, form);
});

// Swapping what has not changed would repeat it to a screen reader, and could swallow a tap.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  detail.shouldSwap = detail.fragment.textContent !== detail.target.textContent;
});

// A poll that was answered after Cancel would report the ticket as lost, and lead back to the queue.
queue.addEventListener("submit", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));
queue.addEventListener("htmx:beforeRequest", (poll) => leaving && poll.preventDefault());

// Replacing this page keeps Back from bouncing off it into the game again.
queue.addEventListener("htmx:beforeOnLoad", (event) => {
  const table = event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!table) return;
  event.preventDefault();
  if (!leaving) location.replace(table);
  leaving = true;
});

queue.addEventListener("htmx:afterRequest", ({ detail }) => {
  offline.hidden = leaving || detail.xhr.status === 200;
});
