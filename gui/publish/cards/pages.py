"""Puts report cards on pages, one, two or four to each, or into a file for each entrant."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from core.base.messages import excerpt, msg
from core.base.problems import CutlineError, Problem, fault
from core.export.cards.slip import Slip
from core.export.publication import Publication
from core.export.writers.slips import write_each
from gui.publish.cards.drawing import draw_card
from gui.publish.cards.flow import CardFlow
from gui.publish.paper.flow import Drawings, Flow
from gui.publish.paper.fonts import RULE, follow_language
from gui.publish.paper.paged import FOOTER, MOST_ROWS, PagedDocument, empty_pages

_GUTTER = 36
"""The space between cards that share a page, with the line to cut along in its middle."""
_INTO_MARGIN = 18
"""Cards that share a page reach so far into its margins. That leaves 8 mm, which printers need."""
_SCALES = (1, 0.9, 0.8)
"""Tried in turn. At the last, marks and comments are in 8 pt, and smaller would be hard to read."""
_ENLARGED = 1.3
"""For a card that would leave much of its page empty. More would look like a poster."""


class TooFullError(CutlineError):
    """The card of the entrant with this index needs more room than its share of a page."""

    def __init__(self, problems: Iterable[Problem], index: int) -> None:
        super().__init__(problems)
        self.index = index


@dataclass(frozen=True)
class _Fit:
    """One way to set a card in its room."""

    room: QSizeF
    scale: float
    is_compact: bool
    has_writing_lines: bool = True

    def flow(self, publication: Publication, slip: Slip) -> CardFlow:
        flow = CardFlow(self.room / self.scale, name=slip.name, is_compact=self.is_compact)
        draw_card(flow, publication, slip, self.has_writing_lines)
        return flow


def _enlarged(
    publication: Publication, slip: Slip, fit: _Fit, flow: CardFlow
) -> tuple[_Fit, CardFlow]:
    """The card in larger type if its page has room for that, and else as it is."""
    if flow.is_compact or flow.y * _ENLARGED > fit.room.height():
        return fit, flow
    larger = _Fit(fit.room, _ENLARGED, is_compact=False)
    larger_flow = larger.flow(publication, slip)
    return (larger, larger_flow) if larger_flow.is_one_page else (fit, flow)


def _whole_fit(publication: Publication, slip: Slip, room: QSizeF) -> tuple[_Fit, CardFlow]:
    """A card is tightened a little to save a second page. Only a wide table shrinks it further."""
    tried = []
    for scale, is_compact in ((1, False), (1, True), (_SCALES[1], True)):
        fit = _Fit(room, scale, is_compact)
        flow = fit.flow(publication, slip)
        if flow.is_one_page:
            return _enlarged(publication, slip, fit, flow)
        if not flow.is_cramped:
            tried.append((fit, flow))
    if tried:
        return tried[0]
    smallest = _Fit(room, _SCALES[-1], is_compact=False)
    return smallest, smallest.flow(publication, slip)


def _shared_fit(publication: Publication, slip: Slip, room: QSizeF) -> _Fit | None:
    """The lines to write a comment on are the last thing to give way."""
    fits = [_Fit(room, scale, is_compact=True) for scale in _SCALES]
    fits.append(replace(fits[-1], has_writing_lines=False))
    return next((fit for fit in fits if fit.flow(publication, slip).is_one_page), None)


def _shared_page(publication: Publication) -> QSizeF:
    _, empty = empty_pages(publication.options.layout.paper, is_wide=False)
    return empty.size + QSizeF(2 * _INTO_MARGIN, 2 * _INTO_MARGIN + FOOTER / 2)


def _share(publication: Publication) -> QSizeF:
    """The room of one card."""
    page = _shared_page(publication)
    across = publication.options.layout.per_page // 2
    return QSizeF((page.width() + _GUTTER) / across - _GUTTER, (page.height() - _GUTTER) / 2)


def fits_its_share(publication: Publication, slip: Slip) -> bool:
    return _shared_fit(publication, slip, _share(publication)) is not None


def _too_full(slip: Slip, per_page: int) -> TooFullError:
    text = msg(
        "The card of “{name}” is too full to be read at {count} to a page. Put fewer on a page, "
        "or untick some subjects.",
        name=excerpt(slip.name),
        count=per_page,
    )
    return TooFullError([Problem(text)], slip.index)


def _paint(corner: QPointF, scale: float, parts: Drawings, painter: QPainter) -> None:
    painter.save()
    painter.translate(corner)
    painter.scale(scale, scale)
    for part in parts:
        part(painter)
    painter.restore()


def _paint_anew(
    publication: Publication, slip: Slip, fit: _Fit, page: int, corner: QPointF, painter: QPainter
) -> None:
    """A card is laid out again to be drawn, as thousands of finished ones would fill memory."""
    _paint(corner, fit.scale, fit.flow(publication, slip).pages[page], painter)


def _whole_pages(publication: Publication, room: QSizeF) -> list[Drawings]:
    pages: list[Drawings] = []
    for slip in publication.slips():
        fit, flow = _whole_fit(publication, slip, room)
        for page in range(len(flow.pages)):
            pages.append([partial(_paint_anew, publication, slip, fit, page, QPointF())])
    return pages


def _cutting_lines(page: QSizeF, across: int) -> Drawings:
    flow = Flow(page)
    flow.fill(0, page.height() / 2, page.width(), 0.3, RULE)
    if across > 1:
        flow.fill(page.width() / 2, 0, 0.3, page.height(), RULE)
    return flow.pages[0]


def _shared_pages(publication: Publication) -> list[Drawings]:
    layout = publication.options.layout
    across = layout.per_page // 2
    room = _share(publication)
    origin = QPointF(-_INTO_MARGIN, -_INTO_MARGIN)
    cutting_lines = partial(_paint, origin, 1, _cutting_lines(_shared_page(publication), across))
    pages: list[Drawings] = []
    for number, slip in enumerate(publication.slips()):
        fit = _shared_fit(publication, slip, room)
        if fit is None:
            raise _too_full(slip, layout.per_page)
        if number % layout.per_page == 0:
            pages.append([cutting_lines])
        down, right = divmod(number % layout.per_page, across)
        corner = QPointF(right * (room.width() + _GUTTER), down * (room.height() + _GUTTER))
        pages[-1].append(partial(_paint_anew, publication, slip, fit, 0, origin + corner))
    return pages


def _check_count(publication: Publication) -> None:
    if len(publication.rows) > MOST_ROWS:
        text = msg(
            "At most {count} cards can be made at once. Publish them for fewer at a time.",
            count=f"{MOST_ROWS:,}",
        )
        raise fault(text)


def lay_out_cards(publication: Publication) -> PagedDocument:
    _check_count(publication)
    follow_language()
    layout = publication.options.layout
    paper, empty = empty_pages(layout.paper, is_wide=False)
    if layout.per_page == 1:
        pages = _whole_pages(publication, empty.size)
    else:
        pages = _shared_pages(publication)
    return PagedDocument(publication.card_title, pages or empty.pages, paper)


def _single_card(publication: Publication, slip: Slip) -> bytes:
    """A PDF that holds this card, and nothing of anybody else."""
    paper, empty = empty_pages(publication.options.layout.paper, is_wide=False)
    fit, flow = _whole_fit(publication, slip, empty.size)
    pages: list[Drawings] = [[partial(_paint, QPointF(), fit.scale, page)] for page in flow.pages]
    stream = io.BytesIO()
    PagedDocument(f"{slip.name} – {publication.card_title}", pages, paper).write_pdf(stream)
    return stream.getvalue()


def write(publication: Publication, stream: BinaryIO) -> None:
    if publication.options.layout.has_file_each:
        _check_count(publication)
        follow_language()
        write_each(publication, stream, "pdf", partial(_single_card, publication))
    else:
        lay_out_cards(publication).write_pdf(stream)
