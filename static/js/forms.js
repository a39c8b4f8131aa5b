// A second tap on a form's button would send it again, and throw the first answer away.

const IGNORED_MS = 10_000; // After that the page has been stopped, or the first answer is lost.
let sentAt = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return; // htmx sends its own.
  if (event.timeStamp - sentAt.get(form) < IGNORED_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

// Going back can bring the same page to life again.
addEventListener("pageshow", () => (sentAt = new WeakMap()));
