"""Runs the manual's examples. A fenced block whose info has a file name is written to it."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from core.rules.gallery import builtin_names

ROOT = Path(__file__).parents[1]
PAGES = [*sorted((ROOT / "docs").rglob("*.md")), *sorted(ROOT.glob("*.md"))]


@pytest.mark.parametrize(
    "name", "walkthrough rosters rules standings choices split doubts command-line".split()
)
def test_examples(cutline, name):
    page, commands = (ROOT / "docs" / f"{name}.md").read_text("utf-8"), 0
    for kind, file, body in re.findall(r"^```(\w*) ?(\S*)\n(.*?)^```", page, re.M | re.S):
        if file:
            Path(file).write_text(body, "utf-8")
        if kind == "python":
            runpy.run_path(file)
        for step in body.split("$ cutline ")[1:] if kind == "console" else ():
            command, _, expected = step.partition("\n")
            run = cutline(*shlex.split(command))
            assert (run.err, run.out) == ("", expected)
            commands += 1
    assert commands


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_gallery_lists_every_built_in_rule():
    page = (ROOT / "docs" / "gallery.md").read_text("utf-8")
    assert [name for name in builtin_names() if f"`{name}`" not in page] == []


def test_contributing_names_every_folder():
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    folders = [
        path.parent.name for top in ("core", "gui") for path in ROOT.glob(f"{top}/*/__init__.py")
    ]
    assert [name for name in folders if f"`{name}`" not in page] == []
