// Sets each list in the largest type that fits its frame, and turns its pages if it is still too long.
// A list flows into columns, and those that overflow to the side are its later pages. The size and the page
// are kept on the frame, which outlives the list, so a redraw does not disturb them.

const PAGE_MS = 8000;
const ZOOM_STEP = 0.1;

class Pages {
  page = 0;
  count = 1;

  constructor(frame) {
    this.frame = frame;
    this.controls = frame.parentElement.querySelector(".turning");
    new ResizeObserver(() => this.fit()).observe(frame);
    new MutationObserver(() => this.fit()).observe(frame, { childList: true });
    if (!this.controls) return;
    const hold = this.controls.querySelector("[data-hold]");
    hold.addEventListener("click", () => {
      this.held = !this.held;
      hold.setAttribute("aria-pressed", this.held);
      this.wait();
    });
    this.controls.querySelector("[data-turn]").addEventListener("click", () => this.turn());
  }

  get list() {
    return this.frame.firstElementChild;
  }

  countPages() {
    const { scrollWidth, clientWidth } = this.list;
    const gap = parseFloat(getComputedStyle(this.list).columnGap) || 0;
    return scrollWidth > clientWidth + 1 ? Math.ceil((scrollWidth - 1) / (clientWidth + gap)) : 1;
  }

  fitsAt(zoom) {
    this.frame.style.setProperty("--zoom", zoom);
    const { list } = this;
    if (list.scrollWidth > list.clientWidth + 1 || list.scrollHeight > this.frame.clientHeight + 1) return false;
    return [...list.children].every((item) => item.getClientRects().length <= 1); // Or it spans two columns.
  }

  fit() {
    const style = getComputedStyle(this.frame);
    const [least, most] = ["--least", "--most"].map((name) => Number(style.getPropertyValue(name)) || 1);
    let zoom = least;
    while (zoom + ZOOM_STEP / 2 < most && this.fitsAt(zoom + ZOOM_STEP)) zoom += ZOOM_STEP;
    this.frame.style.setProperty("--zoom", zoom);
    if (!this.controls) return;
    const wasTurning = this.count > 1;
    this.count = this.countPages();
    this.show(Math.min(this.page, this.count - 1));
    if (!wasTurning) this.wait();
  }

  show(page) {
    this.page = page;
    this.frame.style.setProperty("--page-number", page);
    this.controls.hidden = this.count === 1;
    const label = this.controls.querySelector("[data-page-number]");
    label.textContent = label.dataset.pageNumber.replace("{page}", page + 1).replace("{pages}", this.count);
  }

  turn() {
    this.show((this.page + 1) % this.count);
    this.wait();
  }

  wait() {
    clearTimeout(this.timer);
    if (this.count > 1 && !this.held) this.timer = setTimeout(() => this.turn(), PAGE_MS);
  }
}

for (const frame of document.querySelectorAll(".pages")) new Pages(frame);
