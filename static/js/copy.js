// Makes parts/copy_button.html work.
const SHOWN_MS = 2000;
const restorers = new WeakMap();

// The only way on plain HTTP, where there is no clipboard API.
function copyBySelecting(button) {
  const box = Object.assign(document.createElement("textarea"), {
    className: "visually-hidden",
    readOnly: true, // Or a phone would bring up its keyboard.
    value: button.dataset.copy,
  });
  button.after(box); // Beside the button, since all that is outside an open dialog is inert.
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  box.remove();
  button.focus({ preventScroll: true });
  return copied;
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    return true;
  } catch {
    return copyBySelecting(button);
  }
}

function say(button, words) {
  const label = button.querySelector("span");
  const status = button.nextElementSibling;
  button.dataset.label ??= label.textContent;
  label.textContent = status.textContent = words;
  clearTimeout(restorers.get(button));
  restorers.set(button, setTimeout(() => {
    label.textContent = button.dataset.label;
    status.textContent = "";
  }, SHOWN_MS));
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const copied = await copy(button);
  if (!copied) prompt(button.dataset.byHand, button.dataset.copy);
  say(button, copied ? button.dataset.copied : button.dataset.failed);
});
