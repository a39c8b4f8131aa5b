"""What is wrong with a page for someone who sees, hears or points differently."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async tags => {
    const root = document.documentElement, chosen = root.dataset.theme, found = [];
    document.getAnimations().forEach(animation => animation.cancel());
    // A theme changes only colours, so the other rules need to run once.
    const rules = {dark: tags, light: ["color-contrast", "link-in-text-block"]};
    for (const [theme, runOnly] of Object.entries(rules)) {
        root.dataset.theme = theme;
        const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
        for (const {id, nodes} of violations) found.push(...nodes.map(n => [theme, id, n.html]));
    }
    root.dataset.theme = chosen;
    if (root.scrollWidth > root.clientWidth) found.push(["either", "scrolls sideways", ""]);
    return found;
}"""


def violations(page):
    """What axe-core finds against WCAG 2.2 AA in both themes, and any sideways scrolling."""
    page.wait_for_load_state()  # After a click, a page can be read before its styles arrive.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [(page.url, *found) for found in page.evaluate(AUDIT, WCAG_22_AA)]
