// Finds room on the board for a speech bubble. That depends on the screen, the seats and the words.

const NEVER_COVERED = `.board :is(.die, .bid, .cup, .shout, .change, .bonus, .marks, .stamp, .medal, .place),
  #table_centre > *, #table_turn, #table :is(button, a, input), #hints`;
const BEST_LEFT = ".board :is(.portrait, bdi)";
const WIDTHS = ["wide", "middling", "narrow"];
const TAIL = 6; // Its length, in pixels.
const CORNER = 10; // How near to a corner the tail may be.
const STEP = 4;
const FURTHEST = 60;

const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

function boxes(selector) {
  const seen = [...document.querySelectorAll(selector)].filter((one) => getComputedStyle(one).opacity !== "0");
  return seen.map((one) => one.getBoundingClientRect()).filter((box) => box.width);
}

/** Each way to stand a bubble of this size round `face`, with its tail pointing at it. */
function* spots(face, width, height) {
  const [x, y] = [face.left + face.width / 2, face.top + face.height / 2];
  for (let gap = 0; gap <= FURTHEST; gap += STEP) {
    for (let tail = CORNER; tail <= height - CORNER; tail += STEP) {
      const cost = gap + Math.abs(tail - height / 2) / 4;
      yield { side: "right", left: face.right + gap, top: y - tail, tail, cost };
      yield { side: "left", left: face.left - gap - width, top: y - tail, tail, cost };
    }
    for (let tail = CORNER; tail <= width - CORNER; tail += STEP) {
      const cost = gap + TAIL + Math.abs(tail - width / 2) / 4;
      yield { side: "above", left: x - tail, top: face.top - gap - height, tail, cost };
      yield { side: "below", left: x - tail, top: face.bottom + gap, tail, cost };
    }
  }
}

let last;

/** False if there is no room. Unless it is placed `afresh`, it stays where it is for as long as it can. */
export function placeBeside(bubble, portrait, afresh) {
  const [board] = boxes(".board");
  const face = portrait.getBoundingClientRect();
  const never = boxes(NEVER_COVERED);
  const fits = (box) =>
    box.left >= board.left + 2 && box.right <= board.right - 2 && box.top >= board.top && box.bottom <= board.bottom && !never.some((one) => overlap(one, box));

  if (!afresh && last && fits(last.box) && Math.hypot(last.face.left - face.left, last.face.top - face.top) < face.width / 2) return true;

  const rather = boxes(BEST_LEFT);
  let best;
  for (const [nth, size] of WIDTHS.entries()) {
    bubble.dataset.size = size;
    const { offsetWidth: width, offsetHeight: height } = bubble;
    for (const spot of spots(face, width, height)) {
      const box = { left: spot.left, top: spot.top, right: spot.left + width, bottom: spot.top + height };
      if (!fits(box)) continue;
      const cost = spot.cost + nth * 2 * STEP + rather.reduce((sum, one) => sum + overlap(one, box), 0) / 10;
      if (!best || cost < best.cost) best = { ...spot, box, face, size, cost };
    }
  }
  last = best;
  if (!best) return false;
  Object.assign(bubble.dataset, { size: best.size, side: best.side });
  for (const [name, pixels] of Object.entries({ x: best.left, y: best.top, tail: best.tail })) bubble.style.setProperty(`--${name}`, `${pixels}px`);
  return true;
}
