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


@pytest.fixture
def visit(browser, site):
    """Opens a page from its folder. A script's error, or any use of the network, fails."""
    contexts, faults = {}, []

    def open_page(name, **options):
        key = repr(options)
        if key not in contexts:
            contexts[key] = browser.new_context(offline=True, **options)
        page = contexts[key].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        page.goto(f"{site.as_uri()}/{name}")
        return page

    yield open_page
    for context in contexts.values():
        context.close()
    assert faults == []
