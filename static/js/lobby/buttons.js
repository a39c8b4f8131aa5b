// The lobby's buttons. A change that succeeds arrives over the socket, so only refusals are shown here.

const SHOWN_MS = 6000;
const toast = document.getElementById("refusal");
let timer;

function refuse(words) {
  // A modal dialog covers, and silences, whatever is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.replaceChildren(Object.assign(document.createElement("p"), { className: "note error", textContent: words }));
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), SHOWN_MS);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  if (xhr.status === 204) {
    toast.replaceChildren();
    requestConfig.elt.closest("[data-fetched]")?.closest("dialog").close();
  } else if (xhr.status >= 400) {
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    detail.isError = !explained;
    refuse(explained ? xhr.responseText : toast.dataset.failed);
  }
});

document.addEventListener("htmx:sendError", () => refuse(toast.dataset.unreachable));

const notice = document.getElementById("notice");
new MutationObserver(() => {
  if (notice.textContent && document.querySelector("dialog[open]")) refuse(notice.textContent);
}).observe(notice, { childList: true });

// A dialog must not open on the form that it fetched last time.
document.addEventListener("close", ({ target }) => target.querySelector("[data-fetched]")?.replaceChildren(), true);

// A region is drawn with no request, so a plain form in one borrows the page's CSRF token.
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-signed]")) return;
  formData.set("csrfmiddlewaretoken", JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"]);
});

setTimeout(() => document.querySelector(".messages")?.remove(), 2 * SHOWN_MS);
