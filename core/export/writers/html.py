"""One self-contained page. Its policy lets only Cutline's own search script run."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from html import escape
from typing import BinaryIO

import polars as pl

from core.base import arrays, resources
from core.base.messages import tr, trn
from core.explain.distribution import measures
from core.export.chart_svg import chart_svg
from core.export.publication import Edition
from core.tables import listing
from core.tables.listing import ListedColumn

_SHORT_CHARS = 12
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def page_start(edition: Edition, script: str = "", style: str = "") -> str:
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    style = (resources.ROOT / "web" / "page.css").read_text("utf-8") + style
    notice = escape(tr("Provisional: a tie for a seat is not decided yet."))
    banner = f'<p class="provisional">{notice}</p>'
    return (
        f'<!doctype html>\n<html lang="{tr("en")}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"<title>{escape(edition.title)}</title><style>{style}</style></head>\n"
        f'<body><main><h1>{escape(edition.title)}</h1><p class="date">{edition.date}</p>\n'
        f"{banner * edition.is_provisional}"
    )


def titled_list(title: str, sentences: Sequence[str]) -> str:
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return f"<h2>{escape(title)}</h2><ul>{items}</ul>\n" if sentences else ""


def _table(
    edition: Edition, columns: Sequence[ListedColumn], rows: pl.Series, name: str
) -> Iterator[str]:
    main = [(m.role, m.name) for m in measures(edition.result)[:1]]

    short = [c for c in columns if arrays.extremes(c.text(rows).str.len_chars())[1] <= _SHORT_CHARS]

    def classes(column: ListedColumn) -> str:
        names = ["n"] * column.is_number + ["who"] * (column is edition.name_column)
        names += ["short"] * (column in short)
        names += ["main"] * (column.key in main) + [column.role] * (
            column.role in ("rank", "band", "team")
        )
        return f' class="{" ".join(names)}"' if names else ""

    titles = "".join(f'<th scope="col"{classes(c)}>{escape(c.title.local())}</th>' for c in columns)
    yield f'<div class="scroll"><table class="{name}"><thead><tr>{titles}</tr></thead><tbody>\n'
    for batch in listing.batches(rows, 50_000):
        cells = [
            f"<td{classes(c)}>" + c.text(batch).fill_null("").str.replace_many(_ESCAPES) + "</td>"
            for c in columns
        ]
        line = pl.concat_str(pl.lit("<tr>"), *cells, pl.lit("</tr>\n"))
        yield pl.select(line.str.join("")).item()
    yield "</tbody></table></div>\n"


def _phone_labels(columns: Sequence[ListedColumn]) -> str:
    """On a phone each row is a card, whose cells carry their column's title."""
    rules = (
        f'.ranking td:nth-child({at})::before{{content:"{_css_text(column.title.local())}"}}'
        for at, column in enumerate(columns, 1)
    )
    return f"@media screen and (max-width:640px){{{''.join(rules)}}}"


def _css_text(text: str) -> str:
    return "".join(ch if ch.isalnum() else f"\\{ord(ch):06x}" for ch in text)


def _page(edition: Edition) -> Iterator[str]:
    script = (resources.ROOT / "web" / "search.js").read_text("utf-8")
    yield page_start(edition, script, _phone_labels(edition.page_columns))
    if teams := list(edition.teams()):
        yield f'<h2>{escape(tr("Teams"))}</h2><div class="teams">'
        for team in teams:
            yield f"<section><h3>{escape(team.title)}</h3>"
            yield from (
                _table(edition, edition.team_columns, team.members, "members")
                if len(team.members)
                else ()
            )
            yield f'<p class="note">{escape(team.note)}</p>' * bool(team.note) + "</section>"
        yield "</div>"
    count = trn("{n} candidate", "{n} candidates", len(edition.rows))
    search = escape(tr("Search"))
    yield (
        f'<div class="bar"><h2>{escape(tr("Ranking"))} <small>{escape(count)}</small></h2>'
        f'<input id="search" type="search" placeholder="{search}" '
        f'aria-label="{search}" hidden></div>'
    )
    yield from _table(edition, edition.page_columns, edition.rows, "ranking")
    yield f'<p id="none" class="note" hidden>{escape(tr("Nobody matches the search."))}</p>'
    if charts := [
        f"<figure>{chart_svg(title, found)}</figure>" for title, found in edition.charts()
    ]:
        yield f'<h2>{escape(tr("Distribution"))}</h2><div class="charts">{"".join(charts)}</div>'
    yield titled_list(tr("Rules"), edition.rules()) + titled_list(
        tr("Decisions"), edition.decisions()
    )
    yield f"</main><script>{script}</script></body></html>\n"


def write(edition: Edition, stream: BinaryIO) -> None:
    for piece in _page(edition):
        stream.write(piece.encode())
