"""Runs the manual's examples. A fenced block whose info has a file name is written to it."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from core.rules.gallery import builtin_names
from tools.translations import sentences

ROOT = Path(__file__).parents[1]
PAGES = [*sorted((ROOT / "docs").rglob("*.md")), *sorted(ROOT.glob("*.md"))]
HOW_TO_PAGES = sorted((ROOT / "docs" / "how-to").glob("*.md"))


@pytest.mark.parametrize(
    "name", "rosters rules answer-keys standings panels choices split doubts command-line".split()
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


def without_quoted_name(text):
    """`Count in “Average”` is the program's `Count in “{name}”`."""
    return re.sub("“.*?”", "“”", text)


@pytest.fixture(scope="module")
def names_in_the_window():
    return {without_quoted_name(sentence).replace("&", "") for sentence in sentences()}


@pytest.mark.parametrize("page", HOW_TO_PAGES, ids=lambda page: page.name)
class TestHowToPage:
    def test_what_is_bold_is_a_name_in_the_window(self, page, names_in_the_window):
        text = " ".join(page.read_text("utf-8").split())
        names = set()
        for menu_path in re.findall(r"\*\*(.+?)\*\*", text):
            names.update(without_quoted_name(menu_path).split(" > "))
        assert names and names - names_in_the_window == set()

    def test_it_has_a_picture_with_a_description(self, page):
        assert re.search(r"!\[[^]]+\]\(\.\./images/.+\.png\)", page.read_text("utf-8"))

    def test_it_has_no_toml_formula_or_command(self, page):
        assert re.findall(r"`|=|\[\[|\w\(|\$ | --\w|(?i:toml)", page.read_text("utf-8")) == []

    def test_both_tables_of_contents_list_it(self, page):
        for contents in (ROOT / "README.md", ROOT / "docs" / "README.md"):
            assert f"how-to/{page.name})" in contents.read_text("utf-8")


def test_every_picture_is_shown_and_is_small():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    for picture in (ROOT / "docs" / "images").iterdir():
        assert f"images/{picture.name})" in text
        assert picture.stat().st_size < 80_000, picture.name


def test_the_gallery_lists_every_built_in_rule():
    page = (ROOT / "docs" / "gallery.md").read_text("utf-8")
    assert [name for name in builtin_names() if f"`{name}`" not in page] == []


def test_contributing_names_every_folder():
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    folders = [
        path.parent.name for top in ("core", "gui") for path in ROOT.glob(f"{top}/*/__init__.py")
    ]
    assert [name for name in folders if f"`{name}`" not in page] == []
