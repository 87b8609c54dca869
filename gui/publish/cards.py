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
"""The space between cards that share a page, with the line to cut along in its middle."""
_FIGURES_IN_A_ROW = 4
_SHRINK = 0.88
"""A card that does not fit is tried again at this scale. Nearer to 1 fits closer, but is slower."""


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
        is_figure = [place > 0 for place in places]
        is_mark = [place == 1 for place in places]
        _table(flow, slip.subjects, right=is_figure, bold=is_mark)
    for start in range(0, len(slip.figures), _FIGURES_IN_A_ROW):
        rows = list(zip(*slip.figures[start : start + _FIGURES_IN_A_ROW], strict=True))
        _table(flow, rows, right=[False] * len(rows[0]), bold=[True] * len(rows[0]))
    flow.paragraph(" ".join(slip.outcome), Style(12, True, ACCENT), 10)
    for title, sentences in slip.sections:
        flow.bullets(title, sentences, Style(10.5, True), 10)
    flow.paragraph(tr("Comment"), Style(8.5, colour=SOFT), 10, keep=20 * comment_lines)
    for _ in range(comment_lines):
        flow.y += 20
        flow.fill(0, flow.y, flow.size.width(), 0.4, RULE)
    signers = publication.options.layout.letterhead.signers or [tr("Signature")]
    letterhead.signatures(flow, signers, room=32)


def _draw_at(corner: QPointF, scale: float, parts: Drawings, painter: QPainter) -> None:
    painter.save()
    painter.translate(corner)
    painter.scale(scale, scale)
    for part in parts:
        part(painter)
    painter.restore()


def _fitted(publication: Publication, slip: Slip, size: QSizeF) -> tuple[float, Drawings]:
    """A card that shares its page is made smaller until it fits, so that it can be cut out."""
    is_quarter_page = size.width() < 300
    for step in count(3 if is_quarter_page else 0):
        scale = _SHRINK**step
        flow = Flow(size / scale)
        _card(flow, publication, slip, comment_lines=2)
        if len(flow.pages) == 1:
            break
    return scale, flow.pages[0]


def _share_page(flow: Flow, publication: Publication, slip: Slip, place: int) -> None:
    """Draw a card in one of the two or four places of a page."""
    page = flow.size
    across = 2 if publication.options.layout.per_page == 4 else 1
    if place == 0:  # where to cut
        flow.fill(0, page.height() / 2, page.width(), 0.3, RULE)
        if across > 1:
            flow.fill(page.width() / 2, 0, 0.3, page.height(), RULE)
    size = QSizeF((page.width() + _GUTTER) / across - _GUTTER, (page.height() - _GUTTER) / 2)
    down, right = divmod(place, across)
    corner = QPointF(right * (size.width() + _GUTTER), down * (size.height() + _GUTTER))
    flow.pages[-1].append(partial(_draw_at, corner, *_fitted(publication, slip, size)))


def lay_out_cards(publication: Publication) -> PagedDocument:
    check_size(publication)
    per_page = publication.options.layout.per_page
    layout, flow = empty_pages(publication.options.layout.paper, is_wide=False)
    for number, slip in enumerate(publication.slips()):
        place = number % per_page
        if number > 0 and place == 0:
            flow.new_page()
        if per_page == 1:
            _card(flow, publication, slip, comment_lines=5)
        else:
            _share_page(flow, publication, slip, place)
    return PagedDocument(publication.title, flow.pages, layout)
