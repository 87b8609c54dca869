"""The printed report and the candidates' slips, as PDF or on paper."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import BinaryIO

import polars as pl
from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import (
    QFont,
    QGlyphRun,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
    QTextLine,
)

from core.base.messages import msg, tr
from core.base.problems import fault
from core.base.progress import checkpoint
from core.base.roles import Role
from core.export import chart_svg
from core.export.formats import Format, Paper, Preview
from core.export.publication import Publication, text_rows
from core.tables.listing import ListedColumn
from gui.publish.flow import (
    ACCENT,
    INK,
    RULE,
    SOFT,
    Columns,
    Drawings,
    Flow,
    Style,
    fit_widths,
    natural_widths,
)

MOST_ROWS = 50_000
MOST_COLUMNS = 30
_MARGIN, _FOOTER = 42.0, 22.0
_HEADING = Style(12.5, True, ACCENT)


@dataclass(frozen=True)
class PagedDocument:
    """Finished pages, to draw, print or save."""

    title: str
    pages: list[Drawings]
    layout: QPageLayout

    def draw(self, painter: QPainter, number: int, width: float) -> None:
        """Draw a page at this width, in the painter's units."""
        painter.save()
        scale = width / self.layout.fullRect().width()
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        for part in self.pages[number]:
            part(painter)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, numbers: range | None = None) -> None:
        numbers = numbers or range(len(self.pages))
        with QPainter(device) as painter:
            if not painter.isActive():
                raise fault(msg("The printer cannot be used."))
            shape = self.layout.fullRect()
            width = min(device.width(), device.height() * shape.width() / shape.height())
            for number in numbers:
                checkpoint(None, number / len(self.pages))
                if number != numbers[0]:
                    device.newPage()
                self.draw(painter, number, width)

    def write_pdf(self, stream: BinaryIO) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("Cutline")
        writer.setPageLayout(self.layout)
        self.print_on(writer)
        stream.write(buffer.data().data())


def _layout(paper: Paper, is_wide: bool) -> tuple[QPageLayout, Flow]:
    way = QPageLayout.Orientation.Landscape if is_wide else QPageLayout.Orientation.Portrait
    layout = QPageLayout(QPageSize(QPageSize.PageSizeId[paper]), way, QMarginsF())
    whole = layout.fullRect()
    return layout, Flow(
        QSizeF(whole.width() - 2 * _MARGIN, whole.height() - 2 * _MARGIN - _FOOTER / 2)
    )


def _samples(columns: Sequence[ListedColumn], rows: pl.Series) -> list[list[str]]:
    return [[column.title.local(), *column.longest(rows, 20)] for column in columns]


def _table(
    flow: Flow,
    publication: Publication,
    columns: Sequence[ListedColumn],
    rows: pl.Series,
    sized_by: pl.Series,
) -> None:
    samples = _samples(columns, sized_by)
    room = flow.size.width()
    size = next((s for s in (9.0, 8.0) if sum(natural_widths(samples, s)) <= room * 1.1), 7.0)
    layout = Columns(
        [sample[0] for sample in samples],
        fit_widths(list(natural_widths(samples, size)), room, [c.is_number for c in columns]),
        [column.is_number for column in columns],
        [column.role is Role.RANK or column is publication.name_column for column in columns],
        size,
    )
    flow.y += 3
    flow.table(layout, text_rows(columns, rows))


def _title(flow: Flow, publication: Publication, size: float) -> None:
    flow.paragraph(publication.title, Style(size, True))
    flow.paragraph(publication.date, Style(colour=SOFT))
    if publication.is_provisional:
        flow.paragraph(
            tr("Provisional: a tie for a seat is not decided yet."), Style(11, True, "#8a4b00"), 6
        )


def _sentences(
    flow: Flow, title: str, sentences: Sequence[str], style: Style = _HEADING, before: float = 16
) -> None:
    if sentences:
        flow.paragraph(title, style, before, keep=26)
    for sentence in sentences:
        flow.paragraph(sentence, Style(9), bullet=True)


def _signatures(flow: Flow) -> None:
    flow.need(70)
    flow.y += 52
    third = flow.size.width() / 3
    for at, caption in enumerate((tr("Name"), tr("Signature"), tr("Date"))):
        flow.fill(at * third, flow.y, third - 18, 0.6, INK)
        flow.put(caption, Style(8, colour=SOFT), at * third, flow.y + 3, third)


def _footers(flow: Flow, publication: Publication) -> None:
    pages, width, y = flow.pages, flow.size.width(), flow.size.height() + _FOOTER / 2
    left = " · ".join(
        [
            publication.title[:70],
            publication.date,
            *[tr("Provisional")] * publication.is_provisional,
        ]
    )
    for number, page in enumerate(pages, 1):
        footer, style = Flow(flow.size, [page]), Style(8, colour=SOFT)
        footer.fill(0, y - 3, width, 0.4, RULE)
        footer.put(left, style, 0, y, width - 90)
        footer.put(
            tr("Page {page} of {pages}", page=number, pages=len(pages)), style, 0, y, width, True
        )


def _check_size(publication: Publication) -> None:
    if len(publication.rows) > MOST_ROWS or len(publication.page_columns) > MOST_COLUMNS:
        text = msg(
            "A PDF holds at most {rows} candidates and {columns} columns. Leave columns out, or "
            "use CSV.",
            rows=f"{MOST_ROWS:,}",
            columns=MOST_COLUMNS,
        )
        raise fault(text)


def _standing(flow: Flow, publication: Publication) -> None:
    sample = publication.all_rows.head(MOST_ROWS)
    for at, team in enumerate(publication.teams()):
        if not at:
            title = " · ".join(filter(None, [publication.name, tr("Teams")]))
            flow.paragraph(title, _HEADING, 16, keep=60)
        flow.paragraph(team.title, Style(10, True), 8, keep=40)
        if len(team.members):
            _table(flow, publication, publication.team_columns, team.members, sample)
        if team.note:
            flow.paragraph(team.note, Style(9, colour=SOFT))
    flow.paragraph(publication.name or tr("Ranking"), _HEADING, 16, keep=60)
    _table(flow, publication, publication.page_columns, publication.rows, sample)
    for at, svg in enumerate(publication.charts()):
        height = 450 * chart_svg.HEIGHT / chart_svg.WIDTH
        if not at:
            flow.paragraph(tr("Distribution"), _HEADING, 16, keep=height + 6)
        flow.picture(svg, 450, height)
    _sentences(flow, tr("Rules"), publication.rules)
    _sentences(flow, tr("Decisions"), publication.decisions)


def _is_wide(publication: Publication) -> bool:
    samples = _samples(publication.page_columns, publication.all_rows.head(MOST_ROWS))
    return sum(natural_widths(samples, 8)) > 570


def _report(publication: Publication) -> PagedDocument:
    """A preview has only the top of the ranking, so it cannot number its pages."""
    for one in publication.standings:
        _check_size(one)
    layout, flow = _layout(publication.choices.paper, any(map(_is_wide, publication.standings)))
    _title(flow, publication, 19)
    for one in publication.standings:
        _standing(flow, one)
    if publication.choices.most_rows is None:
        _signatures(flow)
        _footers(flow, publication)
    return PagedDocument(publication.title, flow.pages, layout)


def _slips(publication: Publication) -> PagedDocument:
    """Each candidate starts a page of their own."""
    _check_size(publication)
    layout, flow = _layout(publication.choices.paper, False)
    for at, slip in enumerate(publication.slips()):
        if at:
            flow.new_page()
        _title(flow, publication, 13)
        flow.paragraph(slip.name, Style(18, True), 14)
        flow.y += 6
        for start in range(0, len(slip.figures), 6):
            titles, values = zip(*slip.figures[start : start + 6], strict=True)
            widths = fit_widths(
                list(natural_widths(zip(titles, values, strict=True), 10)), flow.size.width()
            )
            flow.table(
                Columns(titles, widths, [False] * len(titles), [True] * len(titles), 10), [values]
            )
            flow.y += 6
        for title, sentences in slip.sections:
            _sentences(flow, title, sentences, Style(11, True, ACCENT), 12)
    return PagedDocument(publication.title, flow.pages, layout)


def lay_out(publication: Publication, form: Format) -> PagedDocument:
    return _slips(publication) if form.preview is Preview.SLIP else _report(publication)


def write_report(publication: Publication, stream: BinaryIO) -> None:
    _report(publication).write_pdf(stream)


def write_slips(publication: Publication, stream: BinaryIO) -> None:
    _slips(publication).write_pdf(stream)


def _letters(publication: Publication) -> Iterator[str]:
    rows = publication.all_rows.head(MOST_ROWS)
    yield from "".join(
        [publication.title, tr("Ranking"), *publication.rules, *publication.decisions]
    )
    for column in publication.page_columns:
        yield from column.title.local()
        yield from (
            column.text(rows).str.extract_all(r"[^\x00-\x7f]").explode().drop_nulls().unique()
        )


def unprintable(publication: Publication) -> str:
    """A few of the letters that no installed font has."""

    def is_missing(letter: str) -> bool:
        layout = QTextLayout(letter, QFont())
        layout.beginLayout()
        line: QTextLine = layout.createLine()
        layout.endLayout()
        runs: list[QGlyphRun] = line.glyphRuns()
        return any(0 in run.glyphIndexes() for run in runs)

    letters = {
        ch
        for one in publication.standings
        for ch in _letters(one)
        if not ch.isascii() and unicodedata.category(ch)[0] in "LN"
    }
    return "".join(islice(filter(is_missing, sorted(letters)), 8))
