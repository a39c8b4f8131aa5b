// Gives the board's size in pixels. On a zoomed page, WebKit zooms a font size in container units twice.
import { onChange } from "./table/regions.js";

const sizes = new ResizeObserver(([{ target, contentRect }]) => {
  target.style.setProperty("--board-width", `${contentRect.width}px`);
  target.style.setProperty("--board-height", `${contentRect.height}px`);
});

let known;
onChange(() => {
  const board = document.querySelector(".board");
  if (board === known) return;
  sizes.disconnect();
  sizes.observe((known = board));
});
