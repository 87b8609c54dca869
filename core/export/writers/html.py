"""One self-contained page. Its policy lets only Cutline's own search script run."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

import polars as pl
from wcwidth import wcswidth

from core.base import resources
from core.base.messages import msg, tr
from core.base.roles import Role
from core.base.templates import render
from core.export.publication import Publication, PublishedColumn, text_rows

_BLOCK = 200
"""A long table is cut into blocks of this many rows. A browser lays out only those in sight."""
_MOST_CHARS = 28
"""A longer cell wraps, so that it does not squeeze the other columns."""
_MOST_BEFORE_RESULTS = 8
"""With more columns than this, the results are moved ahead of the marks."""


@dataclass(frozen=True)
class _Grid:
    """The columns of a table. They have fixed shares of its width, so that none can be cut off."""

    columns: Sequence[PublishedColumn]
    titles: list[str]
    classes: list[str]
    chars: list[int]

    def blocks(self, rows: pl.Series) -> Iterator[tuple[int, Iterator[tuple[str, ...]]]]:
        for start in range(0, len(rows), _BLOCK):
            block = rows.slice(start, _BLOCK)
            yield len(block), text_rows(self.columns, block)

    @property
    def labels(self) -> list[str]:
        """The titles as CSS strings."""
        return [
            "".join(ch if ch.isalnum() else f"\\{ord(ch):06x}" for ch in title)
            for title in self.titles
        ]


def page_values(publication: Publication, script: str = "") -> dict[str, object]:
    """What `base.html` needs."""
    return {
        "language": tr("en"),
        "publication": publication,
        "logo": base64.b64encode(publication.options.layout.letterhead.logo).decode(),
        "script": script,
        "digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "provisional": tr("Provisional: a tie for a seat is not decided yet."),
    }


def _css_classes(publication: Publication, column: PublishedColumn) -> str:
    """The classes of a column's cells, by which `page.css` and `search.js` know them."""
    is_id = column.role is Role.ROW or (
        column.role is Role.CELL and column.key in publication.identifying
    )
    classes = []
    if column.is_number:
        classes.append("n")
    if column is publication.name_column:
        classes.append("who")
    elif is_id:
        classes.append("id")
    if column is publication.main_column:
        classes.append("main")
    if column.role in (Role.RANK, Role.BAND, Role.TEAM):
        classes.append(column.role)
    return " ".join(classes)


def _chars(publication: Publication, column: PublishedColumn) -> int:
    """A column's width in characters. Its title may wrap between words."""
    texts = [*column.longest(publication.rows, 5), *column.title.local().split(), "00"]
    widest = max(max(wcswidth(text), len(text)) for text in texts)
    return min(_MOST_CHARS, widest) + 2


def _grid(publication: Publication, columns: Sequence[PublishedColumn]) -> _Grid:
    return _Grid(
        columns,
        titles=[column.title.local() for column in columns],
        classes=[_css_classes(publication, column) for column in columns],
        chars=[_chars(publication, column) for column in columns],
    )


def _ranking_columns(publication: Publication) -> list[PublishedColumn]:
    """With the outcome in words. Of many columns, the results come straight after the name."""

    def is_plain_cell(column: PublishedColumn) -> bool:
        return column.role is Role.CELL and column.key not in publication.identifying

    columns = []
    for column in publication.page_columns:
        if column.role is Role.TEAM and publication.outcome:
            column = replace(column, title=msg("Outcome"), text=publication.outcome)
        columns.append(column)
    if len(columns) > _MOST_BEFORE_RESULTS:
        columns.sort(key=is_plain_cell)
    return columns


def _part(publication: Publication) -> dict[str, object]:
    """What `page.html` needs for one standing."""
    return {
        "publication": publication,
        "ranking": _grid(publication, _ranking_columns(publication)),
        "members": _grid(publication, publication.team_columns),
        "teams": list(publication.teams()),
        "groups": list(publication.groups()),
        "charts": [(draw(640, 270), draw(340, 250)) for draw in publication.charts()],
        "count": publication.count,
        "decided": [
            *publication.line_notes(),
            *publication.decisions,
            *publication.absent().declines,
        ],
    }


def write(publication: Publication, stream: BinaryIO) -> None:
    pieces = render(
        "page.html",
        **page_values(publication, (resources.ROOT / "web" / "search.js").read_text("utf-8")),
        parts=list(map(_part, publication.standings)),
        words={
            "teams": tr("Teams"),
            "ranking": tr("Ranking"),
            "search": tr("Search by name or number"),
            "nobody": tr("Nobody matches the search."),
            "found": tr("Found: {count}", count="#"),
            "first": tr("The best {count} are shown.", count="#"),
            "unranked": tr("Not ranked."),
            "distribution": tr("Distribution"),
            "rules": tr("Rules"),
            "decisions": tr("Decisions"),
        },
    )
    stream.writelines(piece.encode() for piece in pieces)
