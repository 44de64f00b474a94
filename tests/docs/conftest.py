import shutil

import pytest
from playwright.sync_api import sync_playwright

from sweeplab.kit import load_kit
from sweeplab_chapter import build_site


@pytest.fixture(scope="session")
def course(pytestconfig):
    return load_kit(pytestconfig.rootpath)


@pytest.fixture(scope="session")
def site(course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "讲义 (1)"
    build_site(course, folder)
    return folder


# Playwright's event loop must not outlive these tests, so each module has its own.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "install Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def tab(browser):
    """One for a whole module, since opening a tab costs as much as loading four pages."""
    return browser.new_context(offline=True).new_page()


@pytest.fixture
def visit(tab, site):
    """Opens a page from its folder. A script's error, or any use of the network, fails."""
    faults = []
    listeners = {
        "weberror": lambda event: faults.append(event.error),
        "request": lambda sent: sent.url.startswith("http") and faults.append(sent.url),
    }

    def open_page(name, page=tab, width=1280, color_scheme="light"):
        page.set_viewport_size({"width": width, "height": 700})
        page.emulate_media(color_scheme=color_scheme)
        page.goto(f"{site.as_uri()}/{name}")
        return page

    for event, listener in listeners.items():
        tab.context.on(event, listener)
    yield open_page
    if tab.url != "about:blank":
        tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.context.remove_listener(event, listener)
    assert faults == []
