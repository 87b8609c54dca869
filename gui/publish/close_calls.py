"""Lays out the list of close calls, for the jury's table."""

from collections.abc import Collection, Sequence
from datetime import date

from core.base.messages import Message, msg, tr
from core.base.problems import fault
from core.margins.listing import (
    MARK_FIGURES,
    MARK_TITLES,
    WEIGHT_FIGURES,
    WEIGHT_TITLES,
    Listing,
    summary,
)
from core.margins.model import Margins
from core.project.publish_options import Paper
from gui.publish.flow import ACCENT, SOFT, Columns, Flow, Style, fit_widths, natural_widths
from gui.publish.paged import MOST_ROWS, PagedDocument, add_footers, empty_pages

_SIZE = 8.5
_WIDEST = 260
"""A longer text wraps."""


def _table(
    flow: Flow, titles: Sequence[Message], rows: Sequence[Sequence[str]], right: Collection[int]
) -> None:
    """`right` has the positions of the columns of figures."""
    names = [title.local() for title in titles]
    samples = [
        [name, max(cells, key=len)]
        for name, cells in zip(names, zip(*rows, strict=True), strict=True)
    ]
    natural = [min(_WIDEST, width) for width in natural_widths(samples, _SIZE)]
    is_number = [position in right for position in range(len(names))]
    widths = fit_widths(natural, flow.size.width(), is_number)
    flow.table(Columns(names, widths, is_number, [False] * len(names), _SIZE), rows)


def lay_out_close_calls(margins: Margins, hidden: Collection[str], paper: Paper) -> PagedDocument:
    """`hidden` names the roster's columns whose cells must not be shown."""
    listing = Listing(margins, Message.local, hidden)
    if len(listing) > MOST_ROWS:
        text = msg(
            "At most {rows} close calls can be printed. Choose fewer steps, or copy the list.",
            rows=f"{MOST_ROWS:,}",
        )
        raise fault(text)
    title = " · ".join(filter(None, [tr("Close calls"), margins.standing.all_rules.title]))
    layout, flow = empty_pages(paper, is_wide=True)
    flow.paragraph(title, Style(16, True, ACCENT))
    flow.paragraph(tr("For the jury only. It is not a result."), Style(9, colour=SOFT))
    flow.paragraph(summary(margins).local(), Style(), 8)
    if len(listing):
        _table(flow, MARK_TITLES, list(listing.all_mark_rows()), MARK_FIGURES)
    if margins.weights:
        flow.paragraph(tr("How far each weight can move"), Style(12.5, True, ACCENT), 16, keep=50)
        _table(flow, WEIGHT_TITLES, listing.weight_rows(), WEIGHT_FIGURES)
    add_footers(flow, [title[:70], date.today().isoformat()])
    return PagedDocument(title, flow.pages, layout)
