"""The scene of the page on putting results on the web."""

import shutil
from pathlib import Path

from tools.pictures.teacher import Teacher


def _one_result(page_file: Path, picture: Path) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 760, "height": 520})
        page.goto(page_file.absolute().as_uri())
        page.locator("tr[id] .who a").nth(3).click()
        # The real address would name a folder of this computer.
        page.locator(".copy input").evaluate(
            "box => box.value = 'https://school.example/results.html' + location.hash"
        )
        page.screenshot(path=picture)
        browser.close()


def web_page(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("olympiad")
    teacher.wait()
    teacher.choose("File", "Publish…")
    entries = teacher.front.publications.entries
    titles = [entries.item(row).text() for row in range(entries.count())]
    entries.setCurrentRow(titles.index("Web page"))
    teacher.wait()
    teacher.press("Save…")
    teacher.pick_file("results.html")
    _one_result(Path("results.html"), teacher.images / "web-page.png")
