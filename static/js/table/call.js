// The form for a call that was made aloud. It guesses what it can, to save taps.
import { byId, onChange } from "./regions.js";

const dialog = byId("call");
let known;

/** The caller usually sits next after the bidder. A guess never replaces a choice. */
function guessOther({ form, name, value }) {
  const [otherName, step] = name === "bidder" ? ["caller", 1] : ["bidder", -1];
  const others = [...form.elements[otherName]];
  const same = others.findIndex((input) => input.value === value);
  const current = others.find((input) => input.checked);
  if (current && current !== others[same] && form.dataset.guessed !== otherName) {
    delete form.dataset.guessed;
    return;
  }
  others.at((same + step) % others.length).checked = true;
  form.dataset.guessed = otherName;
}

dialog.addEventListener("change", ({ target }) => {
  if (["bidder", "caller"].includes(target.name)) guessOther(target);
});

// The form keeps what was entered, in case the call is refused.
dialog.addEventListener("htmx:wsAfterSend", () => dialog.close());

// A new form means that someone else has entered the call, or that the round is over.
onChange(() => {
  if (byId("table_call_form") !== known) dialog.close();
  known = byId("table_call_form");
});
