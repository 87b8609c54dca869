"""One self-contained page. Its policy lets only Cutline's own search script run."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

import polars as pl
from wcwidth import wcswidth

from core.base import resources
from core.base.messages import msg, tr, trn
from core.base.roles import Role
from core.base.templates import render
from core.export.publication import Publication, PublishedColumn, text_rows

_BLOCK = 200
"""A long table is cut into blocks of this many rows. A browser lays out only those in sight."""
_MOST_CHARS = 28
_MOST_BEFORE_RESULTS = 8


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


def _grid(publication: Publication, columns: Sequence[PublishedColumn]) -> _Grid:
    def classes(column: PublishedColumn) -> str:
        is_id = column.role is Role.ROW or (column.role is Role.CELL and column.key in identifying)
        wanted = {
            "n": column.is_number,
            "who": column is publication.name_column,
            "id": is_id and column is not publication.name_column,
            "main": column is publication.main_column,
            column.role: column.role in (Role.RANK, Role.BAND, Role.TEAM),
        }
        return " ".join(name for name, is_wanted in wanted.items() if is_wanted)

    def chars(column: PublishedColumn) -> int:
        """A title may wrap between words."""
        texts = [*column.longest(publication.rows, 5), *column.title.local().split(), "00"]
        return min(_MOST_CHARS, max(max(wcswidth(text), len(text)) for text in texts)) + 2

    identifying = publication.identifying
    titles = [column.title.local() for column in columns]
    return _Grid(columns, titles, list(map(classes, columns)), list(map(chars, columns)))


def _ranking_columns(one: Publication) -> list[PublishedColumn]:
    """With the outcome in words. Of many columns, the results come straight after the name."""
    columns = [
        replace(column, title=msg("Outcome"), text=one.outcome)
        if column.role is Role.TEAM and one.outcome
        else column
        for column in one.page_columns
    ]
    if len(columns) > _MOST_BEFORE_RESULTS:
        columns.sort(key=lambda c: c.role is Role.CELL and c.key not in one.identifying)
    return columns


def _part(one: Publication) -> dict[str, object]:
    return {
        "publication": one,
        "ranking": _grid(one, _ranking_columns(one)),
        "members": _grid(one, one.team_columns),
        "teams": list(one.teams()),
        "groups": list(one.groups()),
        "charts": [(draw(640, 270), draw(340, 250)) for draw in one.charts()],
        "count": trn("{n} candidate", "{n} candidates", len(one.rows)),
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
