// Keeps the face, the quantity and the Bid button in step. Each face carries its least legal quantity.
import { byId, onChange, table } from "./regions.js";

let known; // The form that has been set up.
let choice = {}; // Outlives its form, so that a pause does not undo a half-made bid.

const inputs = (name) => [...(byId("bid_form")?.querySelectorAll(`[name=${name}]`) ?? [])];
const checked = (name) => inputs(name).find((input) => input.checked);
const withValue = (name, value) => inputs(name).find((input) => input.value === String(value));

/** Where a chip lies in its strip. The offset of one that is stuck would say where it is shown. */
function place(chip) {
  const strip = chip.parentElement;
  const pitch = (strip.scrollWidth + parseFloat(getComputedStyle(strip).columnGap)) / strip.children.length;
  return [...strip.children].indexOf(chip) * pitch;
}

function show() {
  const face = choice.face ? withValue("face", choice.face) : checked("face");
  const least = Number(face.dataset.least);
  const quantity = Math.max(least, choice.quantity ?? 0);
  face.checked = true;
  for (const input of inputs("quantity")) input.disabled = input.value < least;
  withValue("quantity", quantity).checked = true;

  const bid = byId("place_bid").querySelector(".bid");
  bid.firstChild.textContent = quantity;
  bid.lastChild.className = `die f${face.value}`;
  bid.setAttribute("aria-label", `${quantity} ${face.value}${quantity === 1 ? "" : "s"}`);
}

/** Brings the quantities that people really bid within one tap. */
function slideToUsual() {
  const { least, usual } = checked("face").dataset;
  // The chosen chip sticks to the near end, over the one before the usual ones.
  const first = withValue("quantity", Math.max(least, usual - 1))?.parentElement;
  if (first) first.parentElement.scrollLeft = place(first);
}

function slideToChosen() {
  const chip = checked("quantity").parentElement;
  const strip = chip.parentElement;
  const furthestLeft = place(chip) + chip.offsetWidth - strip.clientWidth;
  strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, furthestLeft), place(chip));
}

function choose({ name, value }) {
  choice[name] = Number(value);
  show();
  if (choice.quantity) slideToChosen();
  else slideToUsual();
}

/** Moves to the next legal face or quantity, `by` 1 or -1. */
export function step(name, by) {
  const legal = inputs(name).filter((input) => !input.disabled);
  const next = legal[legal.indexOf(checked(name)) + by];
  if (next) choose(next);
}

onChange(() => {
  const form = byId("bid_form");
  if (!form || (form === known && choice.moment === table.moment)) return;
  known = form;
  if (choice.moment !== table.moment) {
    choice = { moment: table.moment };
    form.reset();
  }
  show();
  slideToUsual();
  if (choice.quantity) slideToChosen();
});

document.addEventListener("click", ({ target }) => {
  const stepper = target.closest("[data-step]");
  if (stepper) step("quantity", Number(stepper.dataset.step));
  else if (target.matches("#bid_form [type=radio]")) choose(target);
});
