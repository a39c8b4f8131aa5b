// Says why an htmx request failed: in the element's own parts/failure.html if it has one, or else in a toast.

const SHOWN_MS = 6000;
const toast = document.getElementById("toast");
let timer;

export function warn(words) {
  // A modal dialog covers, and silences, whatever is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.replaceChildren(Object.assign(document.createElement("p"), { className: "note error", textContent: words }));
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), SHOWN_MS);
}

// The browser follows a redirect unseen, and the login page then arrives as a success.
const sentToLogIn = (xhr) => new URL(xhr.responseURL).pathname === toast.dataset.login;
const explained = (xhr) => xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText;

function complaintAbout(xhr) {
  if (sentToLogIn(xhr)) return toast.dataset.loggedOut;
  return xhr.status >= 400 ? explained(xhr) || toast.dataset.failed : "";
}

function sayInPlace(element, words) {
  const failure = element.querySelector("[data-failure]");
  // The button is about to be hidden, and must not take the focus with it.
  if (failure.contains(document.activeElement)) element.focus({ preventScroll: true });
  failure.hidden = !words;
  failure.querySelector("[role=alert]").textContent = words;
  for (const waiting of element.querySelectorAll("[data-waiting]")) waiting.hidden = Boolean(words);
}

// It listens to the request itself, since htmx's later events are lost if a socket replaces their element.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: { elt } } }) => {
  if (elt.matches("[hx-trigger^=every]")) return; // A poll's page has a notice of its own.
  const inPlace = elt.querySelector("[data-failure]");
  const say = (words) => (inPlace ? sayInPlace(elt, words) : warn(words));
  if (inPlace) say("");
  for (const type of ["error", "timeout"]) xhr.addEventListener(type, () => say(toast.dataset.unreachable));
  xhr.addEventListener("load", () => {
    const words = complaintAbout(xhr);
    if (words) say(words);
    else if (!inPlace) toast.replaceChildren();
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (sentToLogIn(detail.xhr)) detail.shouldSwap = false;
  if (explained(detail.xhr)) detail.isError = false; // A refusal is no fault for the console.
});
