"""What is wrong with a page for someone who sees, hears or points differently."""

from contextlib import contextmanager
from typing import NamedTuple

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.harness.browsers import PHONE

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async tags => {
    const root = document.documentElement, chosen = root.dataset.theme, found = [];
    document.getAnimations().forEach(animation => animation.cancel());
    // A theme changes only colours, so the other rules need to run once.
    const rules = {dark: tags, light: ["color-contrast", "link-in-text-block"]};
    for (const [theme, runOnly] of Object.entries(rules)) {
        root.dataset.theme = theme;
        const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
        for (const {id, nodes} of violations) {
            found.push(...nodes.map(node => [theme, id, node.html]));
        }
    }
    root.dataset.theme = chosen;
    if (root.scrollWidth > root.clientWidth) found.push(["either", "scrolls sideways", ""]);
    return found;
}"""

# Each control is scrolled to the middle, as far as a person could, and must then be under a finger.
OUT_OF_REACH = """({top, right, bottom, left}) => {
    const root = document.documentElement, found = [], scrolled = new Map();
    const scope = document.querySelector("dialog:modal") ?? document.body;
    const around = element => element ? [element, ...around(element.parentElement)] : [];
    const tuckedAway = element => getComputedStyle(element).clipPath !== "none";
    const scrolls = (box, axis) => /auto|scroll/.test(getComputedStyle(box)[`overflow${axis}`]);
    if (root.scrollWidth > root.clientWidth) found.push(["scrolls sideways", ""]);
    for (const control of scope.querySelectorAll("a[href], button, input, select, summary")) {
        const shown = control.checkVisibility({visibilityProperty: true});
        if (!shown || control.disabled || around(control).some(tuckedAway)) continue;
        const box = () => control.getClientRects()[0];
        const middle = () => [box().x + box().width / 2, box().y + box().height / 2];
        for (const outer of around(control.parentElement)) {
            if (!scrolled.has(outer)) scrolled.set(outer, [outer.scrollLeft, outer.scrollTop]);
            const frame = outer === root ? new DOMRect(0, 0, innerWidth, innerHeight)
                : outer.getBoundingClientRect();
            if (scrolls(outer, "X")) outer.scrollLeft += box().right - frame.right;
            if (scrolls(outer, "Y") || outer === root) {
                outer.scrollTop += middle()[1] - frame.y - frame.height / 2;
            }
        }
        const [x, y] = middle();
        const across = box().left > left - 1 && box().right < root.clientWidth - right + 1;
        const down = y > top && y < root.clientHeight - bottom;
        const hit = control.contains(document.elementFromPoint(x, y))
            || getComputedStyle(control).pointerEvents === "none";
        if (!(across && down && hit)) found.push(["out of reach", control.outerHTML]);
        else if (control.matches(".button") && control.scrollWidth > control.clientWidth + 1) {
            found.push(["words spill out", control.outerHTML]);
        }
    }
    for (const [outer, place] of scrolled) outer.scrollTo(...place);
    return found;
}"""


class Screen(NamedTuple):
    """Its size, the browser's font, and how far a notch or a home bar reaches in from each edge."""

    width: int = 360
    height: int = 640
    font: int = 16
    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0


HARD_SCREENS = {
    "font at 200%": Screen(font=32),
    "notch": Screen(top=47, bottom=34),
    "notch, on its side": Screen(812, 375, right=47, bottom=21, left=47),
}


@contextmanager
def shown_on(page, screen):
    session = page.context.new_cdp_session(page)

    def show(screen):
        insets = {edge: getattr(screen, edge) for edge in ("top", "right", "bottom", "left")}
        page.set_viewport_size({"width": screen.width, "height": screen.height})
        session.send("Page.setFontSizes", {"fontSizes": {"standard": screen.font}})
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")

    usual = Screen(**page.viewport_size)
    show(screen)
    yield
    show(usual)


def out_of_reach(page, screen):
    with shown_on(page, screen):
        return page.evaluate(OUT_OF_REACH, screen._asdict())


def violations(page):
    """What axe-core finds against WCAG 2.2 AA in both themes, and what a phone cannot reach."""
    expect(page.locator("[data-to-come]")).to_have_count(0)  # A call holds its verdict back.
    page.wait_for_load_state()  # After a click, a page can be read before its styles arrive.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(AUDIT, WCAG_22_AA)
    if page.viewport_size == PHONE["viewport"]:
        for name, screen in HARD_SCREENS.items():
            found += [(name, *fault) for fault in out_of_reach(page, screen)]
    return [(page.url, *fault) for fault in found]
