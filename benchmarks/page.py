"""Searching the web page, in Chromium."""

import shutil
import subprocess
from statistics import median

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

_UNTIL_DRAWN = """async (query) => {
  const box = document.getElementById("search"), began = performance.now();
  box.value = query;
  box.dispatchEvent(new Event("input"));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""

_UNTIL_MORE_ARE_DRAWN = """async () => {
  const box = document.getElementById("search");
  box.value = "a";
  box.dispatchEvent(new Event("input"));
  const began = performance.now();
  document.querySelector(".more").click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def page(bench: Bench, largest: int) -> None:
    from playwright.sync_api import sync_playwright

    path = bench.folder / "page.html"
    make: Command = [*CUTLINE, bench.data("students", 20_000), "--format", "html", "-o", path]
    subprocess.run(make, check=True)
    table("Page of 20,000 rows", "Search, ms", "Clearing it, ms", "Show all, ms", "Target")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for width in (360, 1280):
            tab = browser.new_page(viewport={"width": width, "height": 720})
            tab.goto(path.absolute().as_uri())
            turns = [[tab.evaluate(_UNTIL_DRAWN, q) for q in (word, "")] for word in "aeiou"]
            times = [median(samples) for samples in zip(*turns, strict=True)]
            target = f"under 100 ms: {verdict(max(times) < 100)}"
            times.append(tab.evaluate(_UNTIL_MORE_ARE_DRAWN))
            line(f"{width} px wide", *(f"{time:.0f}" for time in times), target)
