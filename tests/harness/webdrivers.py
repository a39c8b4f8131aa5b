"""The system's WebKit and Firefox, which Playwright cannot drive, at the size of a phone.

Selenium is given the path of each driver, so it never looks for one on the internet.
"""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.harness.browsers import PHONE
from tests.harness.processes import Process, scratch_folder

SCREEN = PHONE["viewport"]
# As it comes, the toolbar keeps WebKit's window wider than a phone.
NARROW_TOOLBAR = "button, entry { min-width: 0; padding-left: 0; padding-right: 0; }"
TOOLBAR = 38  # Its height.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def program(*names):
    found = next(filter(None, map(shutil.which, map(str, names))), None)
    return found or pytest.skip(f"{names[0]} is not installed")


def own_home():
    """An environment in which a browser leaves nothing in the user's folders."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(scratch_folder())}


@pytest.fixture
def firefox(console_errors):
    driver = program("geckodriver", CACHE / "liars-dice/geckodriver/bin/geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    # The site's address is a number. With no names and no proxy, Firefox can reach nobody else.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver, env=own_home())) as browser:
        browser.script.add_javascript_error_handler(lambda error: console_errors.append(error.text))
        browser.browsing_context.set_viewport(browser.current_window_handle, viewport=SCREEN)
        yield browser


@pytest.fixture
def display():
    """An X server, since WebKitGTK has no headless mode. It picks a free number and prints it."""
    quietly = 'exec "$0" -displayfd 1 -screen 0 1200x1200x24 2>/dev/null'
    with Process("xvfb", ["sh", "-c", quietly, program("Xvfb")], ready="\n") as server:
        yield f":{int(server.log)}"


@pytest.fixture
def page_zoom():
    """WebKit's. Its driver misses what it clicks on a zoomed page, so such a test can only look."""
    return 1


@pytest.fixture
def webkit(display, page_zoom):
    env = own_home() | {"DISPLAY": display, "GDK_DPI_SCALE": str(page_zoom)}
    # Without a graphics card, compositing would be emulated, which is slower.
    env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    theme = Path(env["HOME"], ".config/gtk-3.0/gtk.css")
    theme.parent.mkdir(parents=True)
    theme.write_text(NARROW_TOOLBAR)
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit*/MiniBrowser")
    )
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, service) as browser:
        browser.set_window_size(SCREEN["width"] * page_zoom, SCREEN["height"] * page_zoom + TOOLBAR)
        yield browser
