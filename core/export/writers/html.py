"""One self-contained page. Its policy lets only Cutline's own search script run."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import BinaryIO

import polars as pl

from core.base import arrays, resources
from core.base.messages import tr, trn
from core.base.roles import Role
from core.base.templates import render
from core.export.publication import Publication, PublishedColumn, TeamList, text_rows

_SHORT_CHARS = 12


@dataclass(frozen=True)
class _Grid:
    """A table as the template needs it."""

    titles: list[str]
    classes: list[str]
    rows: Iterator[tuple[str, ...]]


def page_values(publication: Publication, script: str = "") -> dict[str, object]:
    """What `base.html` needs."""
    return {
        "language": tr("en"),
        "publication": publication,
        "script": script,
        "digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "provisional": tr("Provisional: a tie for a seat is not decided yet."),
    }


def _grid(publication: Publication, columns: Sequence[PublishedColumn], rows: pl.Series) -> _Grid:
    def classes(column: PublishedColumn) -> str:
        wanted = {
            "n": column.is_number,
            "who": column is publication.name_column,
            "short": arrays.extremes(column.text(rows).str.len_chars())[1] <= _SHORT_CHARS,
            "main": column is publication.main_column,
            column.role: column.role in (Role.RANK, Role.BAND, Role.TEAM),
        }
        return " ".join(name for name, is_wanted in wanted.items() if is_wanted)

    titles = [column.title.local() for column in columns]
    return _Grid(titles, list(map(classes, columns)), text_rows(columns, rows))


def _css_text(text: str) -> str:
    return "".join(ch if ch.isalnum() else f"\\{ord(ch):06x}" for ch in text)


@dataclass(frozen=True)
class _Part:
    """One standing as the template needs it."""

    publication: Publication
    ranking: _Grid
    phone_labels: list[str]
    teams: list[tuple[TeamList, _Grid]]
    charts: list[str]
    count: str


def _part(one: Publication) -> _Part:
    ranking = _grid(one, one.page_columns, one.rows)
    teams = [(team, _grid(one, one.team_columns, team.members)) for team in one.teams()]
    count = trn("{n} candidate", "{n} candidates", len(one.rows))
    return _Part(
        one, ranking, list(map(_css_text, ranking.titles)), teams, list(one.charts()), count
    )


def write(publication: Publication, stream: BinaryIO) -> None:
    pieces = render(
        "page.html",
        **page_values(publication, (resources.ROOT / "web" / "search.js").read_text("utf-8")),
        parts=list(map(_part, publication.standings)),
        words={
            "teams": tr("Teams"),
            "ranking": tr("Ranking"),
            "search": tr("Search"),
            "nobody": tr("Nobody matches the search."),
            "distribution": tr("Distribution"),
            "rules": tr("Rules"),
            "decisions": tr("Decisions"),
        },
    )
    stream.writelines(piece.encode() for piece in pieces)
