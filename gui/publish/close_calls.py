"""Lays out the list of close calls, for the jury's table."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import chain, groupby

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
from core.margins.naming import Showing
from core.project.publish_options import Paper
from gui.publish.flow import ACCENT, SOFT, Columns, Flow, Style, fit_widths, natural_widths
from gui.publish.paged import MOST_ROWS, PagedDocument, add_footers, empty_pages

_SIZE = 8.5
_WIDEST = 260
"""A longer text wraps."""
_Block = list[Sequence[str]]
"""The rows of one script, or of one weight."""


def _blocks(rows: Iterable[Sequence[str]], leading: int) -> list[_Block]:
    """Rows that begin with the same `leading` cells are a block. Only its first has those cells."""
    blocks = []
    for _, (first, *others) in groupby(rows, lambda cells: cells[:leading]):
        blocks.append([first, *([""] * leading + list(cells[leading:]) for cells in others)])
    return blocks


def _table(
    flow: Flow, titles: Sequence[Message], blocks: Sequence[_Block], right: Collection[int]
) -> None:
    """`right` has the positions of the columns of figures. An empty column is left out."""
    longest = [max(cells, key=len) for cells in zip(*chain.from_iterable(blocks), strict=True)]
    kept = [position for position, text in enumerate(longest) if text]
    names = [titles[position].local() for position in kept]
    samples = [[name, longest[position]] for name, position in zip(names, kept, strict=True)]
    natural = [min(_WIDEST, width) for width in natural_widths(samples, _SIZE)]
    is_number = [position in right for position in kept]
    widths = fit_widths(natural, flow.size.width(), is_number)
    shown = ([[cells[position] for position in kept] for cells in block] for block in blocks)
    flow.table_of_blocks(Columns(names, widths, is_number, [False] * len(names), _SIZE), shown)


def lay_out_close_calls(margins: Margins, showing: Showing, paper: Paper) -> PagedDocument:
    listing = Listing(margins, Message.local, showing)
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
        _table(flow, MARK_TITLES, _blocks(listing.all_mark_rows(), leading=2), MARK_FIGURES)
    if margins.weights:
        flow.paragraph(tr("How far each weight can move"), Style(12.5, True, ACCENT), 16, keep=50)
        _table(flow, WEIGHT_TITLES, _blocks(listing.weight_rows(), leading=3), WEIGHT_FIGURES)
    add_footers(flow, [title[:70], date.today().isoformat()])
    return PagedDocument(title, flow.pages, layout)
