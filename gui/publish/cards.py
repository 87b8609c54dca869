"""Lays out report cards, one, two or four to a page."""

from functools import partial
from itertools import count

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from core.base.messages import tr
from core.export.publication import Publication, Slip
from gui.publish import letterhead
from gui.publish.flow import (
    ACCENT,
    RULE,
    SOFT,
    Columns,
    Drawings,
    Flow,
    Style,
    fit_widths,
    natural_widths,
)
from gui.publish.paged import PagedDocument, check_size, empty_pages

_GUTTER = 48
_FIGURES_IN_A_ROW = 4


def _table(flow: Flow, rows: list[tuple[str, ...]], right: list[bool], bold: list[bool]) -> None:
    natural = list(natural_widths(zip(*rows, strict=True), 10))
    flow.y += 8
    flow.table(Columns(rows[0], fit_widths(natural, flow.size.width()), right, bold, 10), rows[1:])


def _card(flow: Flow, publication: Publication, slip: Slip, comment_lines: int) -> None:
    letterhead.head(flow, publication, 13)
    flow.paragraph(slip.name, Style(18, True), 12)
    if slip.about:
        about = "   ·   ".join(f"{title}: {value}" for title, value in slip.about)
        flow.paragraph(about, Style(colour=SOFT))
    if slip.subjects:
        places = range(len(slip.subjects[0]))
        _table(flow, slip.subjects, [at > 0 for at in places], [at == 1 for at in places])
    for start in range(0, len(slip.figures), _FIGURES_IN_A_ROW):
        rows = list(zip(*slip.figures[start : start + _FIGURES_IN_A_ROW], strict=True))
        _table(flow, rows, [False] * len(rows[0]), [True] * len(rows[0]))
    flow.paragraph(" ".join(slip.outcome), Style(12, True, ACCENT), 10)
    for title, sentences in slip.sections:
        flow.bullets(title, sentences, Style(10.5, True), 10)
    flow.paragraph(tr("Comment"), Style(8.5, colour=SOFT), 10, keep=20 * comment_lines)
    for _ in range(comment_lines):
        flow.y += 20
        flow.fill(0, flow.y, flow.size.width(), 0.4, RULE)
    letterhead.signatures(
        flow, publication.options.layout.letterhead.signers or [tr("Signature")], 32
    )


def _draw_at(corner: QPointF, scale: float, parts: Drawings, painter: QPainter) -> None:
    painter.save()
    painter.translate(corner)
    painter.scale(scale, scale)
    for part in parts:
        part(painter)
    painter.restore()


def _fitted(publication: Publication, slip: Slip, size: QSizeF) -> tuple[float, Drawings]:
    """A card that shares its page is made smaller until it fits, so that it can be cut out."""
    for step in count(3 if size.width() < 300 else 0):
        scale = 0.88**step
        flow = Flow(size / scale)
        _card(flow, publication, slip, 2)
        if len(flow.pages) == 1:
            break
    return scale, flow.pages[0]


def lay_out_cards(publication: Publication) -> PagedDocument:
    check_size(publication)
    per_page = publication.options.layout.per_page
    layout, flow = empty_pages(publication.options.layout.paper, False)
    across, whole = 2 if per_page == 4 else 1, flow.size
    size = QSizeF((whole.width() + _GUTTER) / across - _GUTTER, (whole.height() - _GUTTER) / 2)
    for at, slip in enumerate(publication.slips()):
        if at and not at % per_page:
            flow.new_page()
        if per_page == 1:
            _card(flow, publication, slip, 5)
            continue
        if not at % per_page:  # where to cut
            flow.fill(0, whole.height() / 2, whole.width(), 0.3, RULE)
            if across > 1:
                flow.fill(whole.width() / 2, 0, 0.3, whole.height(), RULE)
        down, right = divmod(at % per_page, across)
        corner = QPointF(right * (size.width() + _GUTTER), down * (size.height() + _GUTTER))
        flow.pages[-1].append(partial(_draw_at, corner, *_fitted(publication, slip, size)))
    return PagedDocument(publication.title, flow.pages, layout)
