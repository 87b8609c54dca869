import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with sync_api.sync_playwright() as driver:
        # As with a screen reader, without which blocks that are out of sight stay out of its tree.
        flags = ["--force-renderer-accessibility"]
        chromium = driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a page from a file, offline. An error or a refusal in its console fails the test."""
    errors = []

    def note_if_error(message):
        if message.type == "error":
            errors.append(message.text)

    def open_page(html, width=1280, height=700, fragment="", **options):
        Path("page.html").write_text(html, "utf-8")
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, offline=True, **options)
        page.set_default_timeout(10_000)
        page.on("pageerror", errors.append)
        page.on("console", note_if_error)
        page.goto(Path("page.html").absolute().as_uri() + fragment)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert errors == []
