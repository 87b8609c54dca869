"""Finds the manual's pages, and puts them in the order of its contents page.

A page is named by its path inside the manual's folder, such as `how-to/appeals.md`.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

CONTENTS_PAGE = "README.md"
_HOW_TO_FOLDER = "how-to/"
_LINKED_PAGE = re.compile(r"\]\((?:\./)?([^)#]+\.md)[)#]")


@dataclass
class Section:
    """A heading of the contents page, and the pages that it links to."""

    title: str
    pages: list[str] = field(default_factory=list)


def title_of(path: Path) -> str:
    first_line = path.read_text("utf-8").lstrip().partition("\n")[0]
    return first_line.lstrip("# ").replace("`", "")


def read_sections(folder: Path) -> list[Section]:
    """Every page but the contents page, once.

    A page that the contents page omits is still listed: with the first section if it is in the
    folder of how-to pages, and otherwise with the last.
    """
    unlisted = {path.relative_to(folder).as_posix() for path in folder.rglob("*.md")}
    unlisted.remove(CONTENTS_PAGE)
    _introduction, *parts = (folder / CONTENTS_PAGE).read_text("utf-8").split("\n## ")
    sections = []
    for part in parts:
        section = Section(title=part.partition("\n")[0])
        for page in _LINKED_PAGE.findall(part):
            if page in unlisted:
                unlisted.remove(page)
                section.pages.append(page)
        sections.append(section)
    for page in sorted(unlisted):
        section = sections[0] if page.startswith(_HOW_TO_FOLDER) else sections[-1]
        section.pages.append(page)
    return sections
